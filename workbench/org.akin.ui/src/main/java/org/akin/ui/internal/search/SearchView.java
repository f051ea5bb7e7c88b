package org.akin.ui.internal.search;

import org.akin.ui.internal.Ids;
import org.akin.ui.internal.session.Problems;
import org.akin.ui.internal.session.Subject;
import org.akin.ui.internal.widgets.Later;
import org.akin.ui.internal.widgets.ViewSite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;

/** The Shape Search view. Its last search is made again when the workbench starts. */
public final class SearchView extends ViewPart {
  private static final String SEARCH = "search";

  private final Later<SearchPane> pane = new Later<>();
  private final History history = new History();

  /** Brings the view to the front of a page, and searches for a part. */
  public static void search(IWorkbenchPage page, Subject query) {
    try {
      if (page.showView(Ids.SEARCH_VIEW) instanceof SearchView view) {
        view.pane.get().search(query);
      }
    } catch (PartInitException e) {
      Problems.show(Problems.explain(e));
    }
  }

  @Override
  public void init(IViewSite site, @Nullable IMemento memento) throws PartInitException {
    super.init(site, memento);
    IMemento saved = memento == null ? null : memento.getChild(SEARCH);
    if (saved != null) {
      history.add(new History.Search(Subject.restore(saved), Criteria.restore(saved)));
    }
  }

  @Override
  public void saveState(IMemento memento) {
    history
        .current()
        .ifPresent(
            search -> {
              IMemento saved = memento.createChild(SEARCH);
              search.query().save(saved);
              search.criteria().save(saved);
            });
  }

  @Override
  public void createPartControl(Composite parent) {
    var site = new ViewSite(getSite(), parent);
    pane.set(new SearchPane(parent, site, history));
    site.toggle("asTable", pane.get().hits()::setAsTable);
  }

  @Override
  public void setFocus() {
    pane.get().focus();
  }
}
