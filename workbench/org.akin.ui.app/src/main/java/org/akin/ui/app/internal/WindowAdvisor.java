package org.akin.ui.app.internal;

import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;

/** Sets the window up. The editor area takes room only while an editor is open. */
final class WindowAdvisor extends WorkbenchWindowAdvisor {
  private static final int WIDTH = 1560;
  private static final int HEIGHT = 960;

  WindowAdvisor(IWorkbenchWindowConfigurer configurer) {
    super(configurer);
  }

  @Override
  public void preWindowOpen() {
    Rectangle screen = Display.getCurrent().getPrimaryMonitor().getClientArea();
    IWorkbenchWindowConfigurer window = getWindowConfigurer();
    window.setTitle("Akin");
    window.setInitialSize(
        new Point(Math.min(WIDTH, screen.width), Math.min(HEIGHT, screen.height)));
    window.setShowCoolBar(false);
    window.setShowProgressIndicator(true);
  }

  @Override
  public void postWindowOpen() {
    IWorkbenchPage page = getWindowConfigurer().getWindow().getActivePage();
    page.addPartListener(
        new IPartListener2() {
          @Override
          public void partClosed(IWorkbenchPartReference part) {
            Display.getCurrent().asyncExec(() -> hideEmptyEditorArea(page));
          }
        });
  }

  private static void hideEmptyEditorArea(IWorkbenchPage page) {
    if (!PlatformUI.getWorkbench().isClosing() && page.getEditorReferences().length == 0) {
      page.setEditorAreaVisible(false);
    }
  }

  @Override
  public ActionBarAdvisor createActionBarAdvisor(IActionBarConfigurer configurer) {
    return new Menus(configurer);
  }
}
