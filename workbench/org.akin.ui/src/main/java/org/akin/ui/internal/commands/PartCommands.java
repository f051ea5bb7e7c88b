package org.akin.ui.internal.commands;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.akin.ui.internal.Ids;
import org.akin.ui.internal.search.SearchView;
import org.akin.ui.internal.session.Entry;
import org.akin.ui.internal.session.Problems;
import org.akin.ui.internal.session.Session;
import org.akin.ui.internal.session.Subject;
import org.akin.ui.internal.viewer.PartsInput;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.program.Program;
import org.eclipse.ui.PartInitException;
import org.jspecify.annotations.Nullable;

/** Carries out the commands on the selected parts or files, whichever view they are in. */
public final class PartCommands extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    var call = new Invocation(event);
    List<Subject> subjects = call.subjects();
    if (subjects.isEmpty()) {
      return null;
    }
    Subject first = subjects.getFirst();
    switch (Ids.commandName(event.getCommand().getId())) {
      case "findSimilar" -> SearchView.search(call.page(), first);
      case "view" -> open(call, Ids.PART_EDITOR, List.of(first));
      case "compare" -> compare(call, subjects);
      case "openFile" -> launch(first.file());
      case "showInFolder" ->
          launch(Files.isDirectory(first.file()) ? first.file() : first.file().resolveSibling(""));
      case "copyPath" -> copy(call);
      default -> throw new ExecutionException("unknown command " + event.getCommand().getId());
    }
    return null;
  }

  /** Compares two selected parts; one is compared with its counterpart, or else with any file. */
  private static void compare(Invocation call, List<Subject> subjects) throws ExecutionException {
    if (subjects.size() > 1) {
      open(call, Ids.COMPARE_EDITOR, subjects.subList(0, 2));
      return;
    }
    Optional<Subject> other =
        Adapters.of(call.selection().getFirstElement(), Entry.class)
            .map(Entry::counterpart)
            .or(
                () ->
                    call.file("Compare With", "3D files", Session.get().extensions())
                        .map(Subject::of));
    if (other.isPresent()) {
      open(call, Ids.COMPARE_EDITOR, List.of(other.get(), subjects.getFirst()));
    }
  }

  private static void open(Invocation call, String editor, List<Subject> parts)
      throws ExecutionException {
    try {
      call.page().openEditor(new PartsInput(parts), editor);
    } catch (PartInitException e) {
      throw new ExecutionException(e.getMessage(), e);
    }
  }

  private static void launch(Path path) {
    if (!Files.exists(path)) {
      Problems.show(path + " is not there.");
    } else if (!Program.launch(path.toString())) {
      Problems.show("No program is set to open " + path + ".");
    }
  }

  private static void copy(Invocation call) {
    String text =
        call.paths().stream()
            .map(Path::toString)
            .collect(Collectors.joining(System.lineSeparator()));
    var clipboard = new Clipboard(call.shell().getDisplay());
    clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
    clipboard.dispose();
  }
}
