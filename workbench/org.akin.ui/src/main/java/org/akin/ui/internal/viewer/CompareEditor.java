package org.akin.ui.internal.viewer;

import org.akin.ui.internal.widgets.Later;
import org.eclipse.swt.widgets.Composite;

/** Shows two parts aligned, with the verdict on them. */
public final class CompareEditor extends PartsEditor {
  private final Later<ComparePane> pane = new Later<>();

  @Override
  public void createPartControl(Composite parent) {
    pane.set(new ComparePane(parent, parts().getFirst(), parts().getLast()));
  }

  @Override
  public void setFocus() {
    pane.get().focus();
  }
}
