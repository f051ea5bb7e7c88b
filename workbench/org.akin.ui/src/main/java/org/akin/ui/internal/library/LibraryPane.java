package org.akin.ui.internal.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.akin.api.library.Condition;
import org.akin.api.library.Failure;
import org.akin.api.library.LibraryPart;
import org.akin.api.library.LibraryStatus;
import org.akin.api.library.PartFilter;
import org.akin.ui.internal.session.Entry;
import org.akin.ui.internal.session.Session;
import org.akin.ui.internal.session.Subject;
import org.akin.ui.internal.session.Wording;
import org.akin.ui.internal.widgets.Banner;
import org.akin.ui.internal.widgets.Column;
import org.akin.ui.internal.widgets.Icon;
import org.akin.ui.internal.widgets.ProgressStrip;
import org.akin.ui.internal.widgets.ViewSite;
import org.akin.ui.internal.widgets.VirtualTable;
import org.akin.ui.internal.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/** The controls of the Library view: the folders, and below them what the chosen one holds. */
final class LibraryPane {
  private static final int TYPING_MILLIS = 200;
  private static final Pattern CONDITION = Pattern.compile("[<>=]");

  private final Session session = Session.get();
  private final Runnable filterChanged = this::list;
  private final ViewSite site;
  private final FolderTree folders;
  private final Text filter;
  private final Banner banner;
  private final VirtualTable<LibraryPart> partTable;
  private final PagedTable<LibraryPart> parts;
  private final PagedTable<Failure> failures;
  private Place listed = new Place.Everything();
  private Optional<Path> library = Optional.empty();

  LibraryPane(Composite parent, ViewSite site) {
    this.site = site;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    var sash = new SashForm(parent, SWT.VERTICAL);
    GridDataFactory.fillDefaults().grab(true, true).hint(0, 0).applyTo(sash);
    folders = new FolderTree(sash, this::choose);
    var lower = new Composite(sash, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(lower);
    sash.setWeights(2, 3);
    filter = new Text(Widgets.row(lower, 1), SWT.SEARCH | SWT.ICON_SEARCH | SWT.ICON_CANCEL);
    filter.setMessage("Name or attribute");
    filter.setToolTipText("Words, and conditions after semicolons: bracket; material=steel");
    filter.addModifyListener(_ -> filter.getDisplay().timerExec(TYPING_MILLIS, filterChanged));
    Widgets.name(filter, "Filter");
    GridDataFactory.fillDefaults().grab(true, false).applyTo(filter);
    Composite stack = Widgets.stack(lower);
    banner = new Banner(parent);
    new ProgressStrip(parent, session.indexing()::activity, session.indexing()::stop);

    partTable =
        new VirtualTable<>(stack, "Parts", chosen -> select(chosen.stream().map(Entry::of)));
    partTable.setIcons(LibraryPane::icon);
    parts = new PagedTable<>(partTable, banner::show);
    VirtualTable<Failure> failureTable =
        new VirtualTable<>(
            stack, "Failed files", chosen -> select(chosen.stream().map(LibraryPane::entry)));
    failureTable.setColumns(
        List.of(
            Column.text("File", 150, failure -> Wording.name(failure.file())),
            Column.text("Cause", 400, Failure::cause)));
    failures = new PagedTable<>(failureTable, banner::show);
    site.attach("findSimilar", partTable.control());
    site.attach("showInFolder", failureTable.control());
    site.attachMenu(folders.control());
    session.changed().connect(parent, this::libraryChanged);
    Widgets.raise(partTable.control());
    libraryChanged();
  }

  private static Icon icon(LibraryPart part) {
    return switch (part.kind()) {
      case PART -> Icon.PART;
      case ASSEMBLY -> Icon.ASSEMBLY;
      case COMPONENT -> Icon.COMPONENT;
    };
  }

  private static Entry entry(Failure failure) {
    return new Entry(Subject.of(failure.file()), null, null, Map.of("Cause", failure.cause()));
  }

  private void select(Stream<Entry> entries) {
    List<Entry> chosen = entries.toList();
    if (!chosen.isEmpty() || !folders.control().isFocusControl()) {
      site.selection().select(chosen);
    }
  }

  Text filter() {
    return filter;
  }

  void focus() {
    partTable.control().setFocus();
  }

  private void choose(Place place) {
    if (!place.equals(listed)) {
      listed = place;
      list();
    }
    site.selection().select(List.of(place));
  }

  private void libraryChanged() {
    List<Column<LibraryPart>> columns = new ArrayList<>();
    columns.add(Column.text("Part", 250, LibraryPane::label));
    columns.add(Column.size(part -> part));
    List<String> attributes = session.status().map(LibraryStatus::attributes).orElse(List.of());
    Column.<LibraryPart>attributes(attributes, part -> part).forEach(columns::add);
    columns.add(Column.text("File", 400, part -> part.file().toString()));
    partTable.setColumns(columns);
    folders.reload();
    Optional<Path> open =
        session.state() instanceof Session.Open state
            ? Optional.of(state.file())
            : Optional.empty();
    if (open.equals(library)) {
      parts.reload();
      failures.reload();
      showNote();
    } else {
      library = open;
      list();
    }
  }

  private void showNote() {
    banner.show(
        session.state() instanceof Session.Broken broken
            ? broken.why()
            : session.indexing().note());
  }

  private static String label(LibraryPart part) {
    return Wording.fileOrName(part) + (part.count() > 1 ? " (" + part.count() + "×)" : "");
  }

  private void list() {
    if (filter.isDisposed()) {
      return;
    }
    showNote();
    filter.setEnabled(!(listed instanceof Place.Failures));
    if (library.isEmpty()) {
      parts.show(new PagedRows.Source<>(() -> 0, (_, _) -> List.of()));
    } else if (listed instanceof Place.Failures) {
      failures.show(
          new PagedRows.Source<>(
              () -> session.library().status().failed(),
              (offset, limit) -> session.library().catalogue().failures(offset, limit)));
    } else {
      Optional<Path> folder =
          listed instanceof Place.Folder f ? Optional.of(f.path()) : Optional.empty();
      String text = filter.getText();
      parts.show(
          new PagedRows.Source<>(
              () -> session.library().catalogue().count(partFilter(folder, text)),
              (offset, limit) ->
                  session.library().catalogue().parts(partFilter(folder, text), offset, limit)));
    }
  }

  private static PartFilter partFilter(Optional<Path> folder, String text) {
    List<String> terms = List.of(text.split(";", -1));
    Predicate<String> isCondition = CONDITION.asPredicate();
    return new PartFilter(
        folder,
        true,
        true,
        terms.stream().filter(isCondition.negate()).collect(Collectors.joining(" ")),
        terms.stream().filter(isCondition).map(Condition::parse).toList());
  }
}
