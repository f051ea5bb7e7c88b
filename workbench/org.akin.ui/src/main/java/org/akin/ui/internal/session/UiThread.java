package org.akin.ui.internal.session;

import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;

/** The way back from background work to the widgets. */
public final class UiThread {
  private UiThread() {}

  /** Runs something on the UI thread soon, unless the workbench has ended. */
  public static void later(Runnable action) {
    Display display = PlatformUI.getWorkbench().getDisplay();
    if (!display.isDisposed()) {
      display.asyncExec(action);
    }
  }

  /** Runs something on the UI thread soon, unless its widget has gone by then. */
  public static void later(Widget owner, Runnable action) {
    later(
        () -> {
          if (!owner.isDisposed()) {
            action.run();
          }
        });
  }
}
