package org.akin.ui.internal.duplicates;

import java.nio.file.Path;
import java.util.List;
import org.akin.ui.internal.widgets.Later;
import org.akin.ui.internal.widgets.ViewSite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.ViewPart;

/** The Duplicates view. */
public final class DuplicatesView extends ViewPart {
  private final Later<DuplicatesPane> pane = new Later<>();

  /** Looks for duplicates below some folders, or in the whole library if there are none. */
  public void find(List<Path> folders) {
    pane.get().find(folders);
  }

  @Override
  public void createPartControl(Composite parent) {
    pane.set(new DuplicatesPane(parent, new ViewSite(getSite(), parent)));
  }

  @Override
  public void setFocus() {
    pane.get().focus();
  }
}
