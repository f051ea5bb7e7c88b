package org.akin.ui.internal.library;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.akin.api.library.LibraryStatus;
import org.akin.ui.internal.session.Latest;
import org.akin.ui.internal.session.Session;
import org.akin.ui.internal.session.UiThread;
import org.akin.ui.internal.session.Wording;
import org.akin.ui.internal.widgets.Icon;
import org.akin.ui.internal.widgets.Widgets;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;

/** The library's folders, fetched as they are opened, between "All parts" and the failed files. */
final class FolderTree extends LabelProvider implements ITreeContentProvider {
  private final Session session = Session.get();
  private final TreeViewer tree;
  private final Latest fetching;
  private Listing listing = new Listing(List.of(), Map.of());

  private record Listing(List<Path> roots, Map<Path, List<Path>> subfolders) {}

  FolderTree(Composite parent, Consumer<Place> selected) {
    tree = new TreeViewer(parent, SWT.SINGLE);
    tree.setUseHashlookup(true);
    tree.setContentProvider(this);
    tree.setLabelProvider(this);
    tree.setInput(session);
    tree.addSelectionChangedListener(_ -> selected.accept(place()));
    tree.getTree().addListener(SWT.FocusIn, _ -> selected.accept(place()));
    tree.getTree().addListener(SWT.Expand, _ -> UiThread.later(tree.getTree(), this::reload));
    Widgets.name(tree.getTree(), "Folders");
    fetching = new Latest(tree.getTree(), "Listing folders", _ -> tree.refresh());
  }

  Control control() {
    return tree.getTree();
  }

  Place place() {
    return tree.getStructuredSelection().getFirstElement() instanceof Place place
        ? place
        : new Place.Everything();
  }

  /** Fetches the children of each folder in sight, to know which can be opened. */
  void reload() {
    Set<Path> open = new HashSet<>();
    for (Object element : tree.getExpandedElements()) {
      if (element instanceof Place.Folder folder) {
        open.add(folder.path());
      }
    }
    fetching.run(
        _ -> {
          List<Path> roots = roots().toList();
          Map<Path, List<Path>> found = new HashMap<>();
          roots.forEach(root -> list(root, open, found));
          return new Listing(roots, found);
        },
        this::show);
  }

  /** A library's only folder is opened when it first gets subfolders. */
  private void show(Listing found) {
    boolean wasFlat =
        listing.roots().stream()
            .noneMatch(root -> found.roots().contains(root) && hasChildren(new Place.Folder(root)));
    listing = found;
    tree.refresh();
    if (wasFlat && found.roots().size() == 1) {
      var only = new Place.Folder(found.roots().getFirst());
      if (hasChildren(only)) {
        tree.setExpandedState(only, true);
        reload();
      }
    }
  }

  private void list(Path folder, Set<Path> open, Map<Path, List<Path>> found) {
    List<Path> children = session.library().catalogue().subfolders(folder);
    found.put(folder, children);
    if (open.contains(folder)) {
      children.forEach(child -> list(child, open, found));
    }
  }

  /**
   * Returns the folders that were added or hold an added file, less those that lie inside another.
   */
  private Stream<Path> roots() {
    Set<Path> added =
        session.status().stream()
            .flatMap(status -> status.folders().stream())
            .map(LibraryStatus.Folder::path)
            .map(path -> Files.isRegularFile(path) ? path.resolveSibling("") : path)
            .collect(Collectors.toSet());
    return added.stream()
        .filter(
            path ->
                Stream.iterate(path.getParent(), Objects::nonNull, Path::getParent)
                    .noneMatch(added::contains))
        .sorted();
  }

  @Override
  public Object[] getElements(Object input) {
    List<Place> places = new ArrayList<>(List.of(new Place.Everything()));
    listing.roots().stream().map(Place.Folder::new).forEach(places::add);
    if (count(LibraryStatus::failed) > 0) {
      places.add(new Place.Failures());
    }
    return places.toArray();
  }

  private long count(Function<LibraryStatus, Long> what) {
    return session.status().map(what).orElse(0L);
  }

  @Override
  public Object[] getChildren(Object element) {
    return element instanceof Place.Folder folder
        ? listing.subfolders().getOrDefault(folder.path(), List.of()).stream()
            .map(Place.Folder::new)
            .toArray()
        : new Object[0];
  }

  @Override
  public boolean hasChildren(Object element) {
    return getChildren(element).length > 0;
  }

  @Override
  public @Nullable Object getParent(Object element) {
    return null;
  }

  @Override
  public String getText(Object element) {
    return switch ((Place) element) {
      case Place.Everything _ ->
          (session.isSamples() ? "Sample parts (" : "All parts (")
              + count(LibraryStatus::parts)
              + ")";
      case Place.Failures _ -> "Failed files (" + count(LibraryStatus::failed) + ")";
      case Place.Folder folder -> Wording.name(folder.path());
    };
  }

  @Override
  public Image getImage(Object element) {
    return switch ((Place) element) {
      case Place.Everything _ -> Icon.LIBRARY.image();
      case Place.Failures _ -> Icon.FAILED.image();
      case Place.Folder _ -> Icon.FOLDER.image();
    };
  }
}
