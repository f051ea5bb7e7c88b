package org.akin.ui.internal.library;

import java.util.Objects;
import org.akin.ui.internal.session.Session;
import org.akin.ui.internal.widgets.Later;
import org.akin.ui.internal.widgets.ViewSite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IViewSite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;

/** The Library view. */
public final class LibraryView extends ViewPart {
  private static final String FILTER = "filter";

  private final Later<LibraryPane> pane = new Later<>();
  private String filter = "";

  @Override
  public void init(IViewSite site, @Nullable IMemento memento) throws PartInitException {
    super.init(site, memento);
    filter = memento == null ? "" : Objects.toString(memento.getString(FILTER), "");
  }

  @Override
  public void saveState(IMemento memento) {
    memento.putString(FILTER, filter);
  }

  @Override
  public void createPartControl(Composite parent) {
    pane.set(new LibraryPane(parent, new ViewSite(getSite(), parent)));
    Text field = pane.get().filter();
    field.setText(filter);
    field.addModifyListener(_ -> filter = field.getText());
  }

  @Override
  public void setFocus() {
    pane.get().focus();
    // Another process may have changed the library.
    Session.get().refresh();
  }
}
