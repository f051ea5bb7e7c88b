package org.akin.ui.internal.viewer;

import org.akin.ui.internal.widgets.Later;
import org.eclipse.swt.widgets.Composite;

/** Shows one part in the editor area. */
public final class PartEditor extends PartsEditor {
  private final Later<PartViewer> part = new Later<>();

  @Override
  public void createPartControl(Composite parent) {
    part.set(new PartViewer(parent));
    part.get().show(parts().getFirst());
  }

  @Override
  public void setFocus() {
    part.get().viewer().setFocus();
  }
}
