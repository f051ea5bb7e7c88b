package org.akin.ui.app.internal;

import org.eclipse.jface.action.GroupMarker;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.actions.ActionFactory;
import org.eclipse.ui.actions.ContributionItemFactory;
import org.eclipse.ui.application.ActionBarAdvisor;
import org.eclipse.ui.application.IActionBarConfigurer;

/** The menus that a host workbench has of its own. The Library menu comes with the views. */
final class Menus extends ActionBarAdvisor {
  Menus(IActionBarConfigurer configurer) {
    super(configurer);
  }

  @Override
  protected void fillMenuBar(IMenuManager bar) {
    IWorkbenchWindow window = getActionBarConfigurer().getWindowConfigurer().getWindow();
    var file = new MenuManager("&File", IWorkbenchActionConstants.M_FILE);
    add(file, window, ActionFactory.CLOSE, ActionFactory.CLOSE_ALL, ActionFactory.QUIT);
    var views = new MenuManager("Show &View");
    views.add(ContributionItemFactory.VIEWS_SHORTLIST.create(window));
    var layout = new MenuManager("&Window", IWorkbenchActionConstants.M_WINDOW);
    layout.add(views);
    add(layout, window, ActionFactory.RESET_PERSPECTIVE, ActionFactory.PREFERENCES);
    var help = new MenuManager("&Help", IWorkbenchActionConstants.M_HELP);
    add(help, window, ActionFactory.ABOUT);
    bar.add(file);
    bar.add(new GroupMarker(IWorkbenchActionConstants.MB_ADDITIONS));
    bar.add(layout);
    bar.add(help);
  }

  private void add(IMenuManager menu, IWorkbenchWindow window, ActionFactory... factories) {
    for (ActionFactory factory : factories) {
      IAction action = factory.create(window);
      register(action);
      menu.add(action);
    }
  }
}
