package org.akin.ui.internal.commands;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.akin.api.LengthUnit;
import org.akin.api.library.IndexRequest;
import org.akin.ui.internal.Ids;
import org.akin.ui.internal.Settings;
import org.akin.ui.internal.duplicates.DuplicatesView;
import org.akin.ui.internal.search.SearchView;
import org.akin.ui.internal.session.Session;
import org.akin.ui.internal.session.Subject;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.jspecify.annotations.Nullable;

/** Carries out the commands on the library. Each asks for its {@code path} if none is given. */
public final class LibraryCommands extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    var call = new Invocation(event);
    Session session = Session.get();
    IWorkbenchPage page = call.page();
    switch (Ids.commandName(event.getCommand().getId())) {
      case "searchFile" ->
          call.file("Search With a File", "3D files", session.extensions())
              .ifPresent(file -> SearchView.search(page, Subject.of(file)));
      case "addFolder" ->
          call.path(() -> askForFolder(call))
              .ifPresent(folder -> session.addFolders(List.of(folder)));
      case "update" -> session.indexing().index(IndexRequest.of(List.of()));
      case "setUnit" -> setUnit(call);
      case "forget" -> forget(call);
      case "importAttributes" ->
          call.file("Import Attributes", "CSV files", List.of("csv"))
              .ifPresent(session.indexing()::importAttributes);
      case "openLibrary" ->
          call.file("Open a Library", "Libraries", List.of("akin", "db"))
              .ifPresent(
                  file -> {
                    Settings.setLibrary(file.toString());
                    session.openOwn();
                  });
      case "openSamples" ->
          session.openSamples(query -> SearchView.search(page, Subject.of(query)));
      case "openOwn" -> session.openOwn();
      case "findDuplicates" -> findDuplicates(page, List.of());
      case "findDuplicatesHere" -> findDuplicates(page, call.paths());
      default -> throw new ExecutionException("unknown command " + event.getCommand().getId());
    }
    return null;
  }

  private static Optional<String> askForFolder(Invocation call) {
    var dialog = new DirectoryDialog(call.shell());
    dialog.setText("Add a Folder");
    return dialog.openDialog();
  }

  private static void setUnit(Invocation call) {
    IndexRequest plain = IndexRequest.of(call.paths());
    Optional<LengthUnit> unit = call.parameter("unit").map(LengthUnit::named);
    if (!plain.paths().isEmpty()) {
      Session.get()
          .indexing()
          .index(new IndexRequest(plain.paths(), plain.descriptors(), unit, plain.threads()));
    }
  }

  private static void forget(Invocation call) {
    List<Path> paths = call.paths();
    if (!paths.isEmpty()
        && MessageDialog.openConfirm(
            call.shell(),
            "Remove From the Library",
            "Forget "
                + paths.getFirst()
                + ", with the attributes of its parts and the decisions about them? The files stay as they are.")) {
      Session.get().indexing().change("Forgetting", _ -> Session.get().library().forget(paths));
    }
  }

  private static void findDuplicates(IWorkbenchPage page, List<Path> folders)
      throws ExecutionException {
    try {
      if (page.showView(Ids.DUPLICATES_VIEW) instanceof DuplicatesView view) {
        view.find(folders);
      }
    } catch (PartInitException e) {
      throw new ExecutionException(e.getMessage(), e);
    }
  }
}
