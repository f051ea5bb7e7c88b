package org.akin.ui.internal.widgets;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.akin.reports.IllustratedReport;
import org.akin.ui.internal.Ids;
import org.akin.ui.internal.session.Problems;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.NotEnabledException;
import org.eclipse.core.commands.NotHandledException;
import org.eclipse.core.commands.State;
import org.eclipse.core.commands.common.NotDefinedException;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.IWorkbenchPartSite;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.contexts.IContextService;
import org.eclipse.ui.handlers.IHandlerActivation;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.handlers.RegistryToggleState;
import org.eclipse.ui.services.IServiceLocator;
import org.jspecify.annotations.Nullable;

/** What each of our views needs from the workbench: a selection, menus, commands and keys. */
public final class ViewSite {
  private final IWorkbenchPartSite site;
  private final Composite area;
  private final Selection selection = new Selection();
  private final MenuManager menu = new MenuManager();
  private final Map<String, Handler> handlers = new HashMap<>();

  /** Connects a view to the workbench. */
  public ViewSite(IWorkbenchPartSite site, Composite area) {
    this.area = area;
    area.addDisposeListener(_ -> menu.dispose());
    this.site = site;
    site.setSelectionProvider(selection);
    menu.setRemoveAllWhenShown(true);
    menu.addMenuListener(shown -> shown.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS)));
    site.registerContextMenu(Ids.BUNDLE + ".popup", menu, selection);
    site.getService(IContextService.class).activateContext(Ids.BUNDLE + ".context");
  }

  /** Returns the view's selection. */
  public Selection selection() {
    return selection;
  }

  /** Gives some controls the view's context menu, and runs a command on Enter or a double click. */
  public void attach(String defaultCommand, Control... controls) {
    for (Control control : controls) {
      attachMenu(control);
      control.addListener(SWT.DefaultSelection, _ -> execute(defaultCommand));
    }
  }

  /** Gives a control the view's context menu. */
  public void attachMenu(Control control) {
    control.setMenu(menu.createContextMenu(control));
  }

  /** Adds a button for a command that this view handles. */
  public void button(Composite parent, String label, String command) {
    Handler handler = Objects.requireNonNull(handlers.get(command));
    Button button = Widgets.button(parent, SWT.PUSH, label, () -> execute(command));
    handler.addHandlerListener(_ -> button.setEnabled(handler.isEnabled()));
  }

  /** Runs one of our commands, if it is enabled. */
  public void execute(String command) {
    try {
      site.getService(IHandlerService.class).executeCommand(Ids.command(command), null);
    } catch (NotEnabledException | NotHandledException _) {
      site.getShell().getDisplay().beep();
    } catch (ExecutionException | NotDefinedException e) {
      Problems.show(Problems.explain(e));
    }
  }

  /** Carries out a command on the view's selection, while the view is active. */
  public void handleWhileActive(String command, BooleanSupplier possible, Runnable action) {
    activate(site, command, new Handler(possible, _ -> action.run()));
  }

  /** Carries out a command of the view's tool bar, whichever part is active. */
  public void handle(String command, BooleanSupplier possible, Runnable action) {
    activate(site.getWorkbenchWindow(), command, new Handler(possible, _ -> action.run()));
  }

  /** Carries out an export command, to the file of its {@code path} or one that the user picks. */
  public void handleExport(
      String command, String name, BooleanSupplier possible, Supplier<IllustratedReport> report) {
    activate(
        site.getWorkbenchWindow(),
        command,
        new Handler(
            possible,
            event -> {
              String path = event.getParameter("path");
              if (path == null) {
                Export.ask(site.getShell(), name, report.get());
              } else {
                Export.write(Path.of(path), report.get());
              }
            }));
  }

  /** Carries out a command that turns something on and off, and applies its remembered state. */
  public void toggle(String command, Consumer<Boolean> apply) {
    State state =
        site.getService(ICommandService.class)
            .getCommand(Ids.command(command))
            .getState(RegistryToggleState.STATE_ID);
    apply.accept((Boolean) state.getValue());
    handle(
        command,
        () -> true,
        () -> {
          state.setValue(!(Boolean) state.getValue());
          apply.accept((Boolean) state.getValue());
        });
  }

  private void activate(IServiceLocator scope, String command, Handler handler) {
    handlers.put(command, handler);
    IHandlerService service = scope.getService(IHandlerService.class);
    IHandlerActivation activation = service.activateHandler(Ids.command(command), handler);
    area.addDisposeListener(_ -> service.deactivateHandler(activation));
  }

  /** Enables and disables the view's commands, after what they depend on has changed. */
  public void updateCommands() {
    handlers.values().forEach(handler -> handler.setEnabled(null));
  }

  private static final class Handler extends AbstractHandler {
    private final BooleanSupplier possible;
    private final Consumer<ExecutionEvent> action;

    Handler(BooleanSupplier possible, Consumer<ExecutionEvent> action) {
      this.possible = possible;
      this.action = action;
    }

    @Override
    public void setEnabled(@Nullable Object context) {
      setBaseEnabled(possible.getAsBoolean());
    }

    @Override
    public @Nullable Object execute(ExecutionEvent event) {
      action.accept(event);
      return null;
    }
  }
}
