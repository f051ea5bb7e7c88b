package org.akin.ui.driver;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;

/** Finds controls by what a user or a screen reader sees, and works them. Not for the UI thread. */
public final class Driver {
  private static final Duration PATIENCE = Duration.ofMinutes(4);
  private static final String NAME = "org.akin.ui.name";

  private static final String COMMANDS = "org.akin.ui.commands.";

  private Driver() {}

  /** Computes something on the UI thread. */
  public static <T> T ask(Callable<T> question) {
    var answer = new FutureTask<>(question);
    PlatformUI.getWorkbench().getDisplay().syncExec(answer);
    if (answer.state() != Future.State.SUCCESS) {
      throw new AssertionError(answer.exceptionNow());
    }
    return answer.resultNow();
  }

  /** Does something on the UI thread. */
  public static void act(Runnable action) {
    ask(Executors.callable(action, true));
  }

  /** Waits until something holds on the UI thread. */
  public static void await(String what, BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!ask(condition::getAsBoolean)) {
      if (System.nanoTime() - start > PATIENCE.toNanos()) {
        throw new AssertionError("waited in vain for " + what + "; shown: " + ask(Driver::text));
      }
      LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
    }
  }

  /** Waits until a label or a button shows some words. */
  public static void awaitText(String words) {
    await("'" + words + "'", () -> text().contains(words));
  }

  /** Waits until no progress bar of Akin's is shown and its short jobs have ended. */
  public static void awaitRest() {
    await(
        "rest",
        () ->
            Stream.of(Job.getJobManager().find("org.akin.ui"))
                .allMatch(job -> job.getName().startsWith("Watching")));
  }

  /** Returns the page; on the UI thread. */
  public static IWorkbenchPage page() {
    return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
  }

  /** Returns the visible controls of a type; on the UI thread. */
  public static <T extends Control> Stream<T> visible(Class<T> type) {
    return Stream.of(Display.getCurrent().getShells())
        .flatMap(Driver::descend)
        .filter(type::isInstance)
        .map(type::cast);
  }

  private static Stream<Control> descend(Control control) {
    Stream<Control> children =
        control instanceof Composite parent ? Stream.of(parent.getChildren()) : Stream.empty();
    return control.getVisible()
        ? Stream.concat(Stream.of(control), children.flatMap(Driver::descend))
        : Stream.empty();
  }

  /** Returns what a screen reader calls a control; on the UI thread. */
  public static String name(Control control) {
    return Objects.toString(control.getData(NAME), "");
  }

  /** Returns the visible control whose name starts so; on the UI thread. */
  public static <T extends Control> Optional<T> find(Class<T> type, String name) {
    return visible(type).filter(control -> name(control).startsWith(name)).findFirst();
  }

  /** Waits for the visible control whose name starts so. */
  public static <T extends Control> T control(Class<T> type, String name) {
    await(name, () -> find(type, name).isPresent());
    return ask(() -> find(type, name).orElseThrow());
  }

  /** Returns all that the visible labels, buttons and named controls say; on the UI thread. */
  public static String text() {
    return visible(Control.class)
        .map(
            control ->
                switch (control) {
                  case Label label -> label.getText();
                  case Button button -> button.getText();
                  default -> name(control);
                })
        .filter(text -> !text.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  /** Returns the cells of a table's column; on the UI thread. */
  public static List<String> column(Table table, String title) {
    int index = Stream.of(table.getColumns()).map(TableColumn::getText).toList().indexOf(title);
    return Stream.of(table.getItems()).map(item -> item.getText(index)).toList();
  }

  /** Presses the button, or the button of a tool bar, whose text or tip starts so. */
  public static void press(String label) {
    await(label, () -> buttons(label).findAny().isPresent());
    act(
        () -> {
          Widget button = buttons(label).toList().getLast();
          if (button instanceof ToolItem tool) {
            for (ToolItem other : tool.getParent().getItems()) {
              boolean radio = (other.getStyle() & SWT.RADIO) != 0;
              other.setSelection(
                  other.equals(tool)
                      ? radio || !tool.getSelection()
                      : !radio && other.getSelection());
            }
          } else if (button instanceof Button check) {
            check.setSelection(!check.getSelection());
          }
          button.notifyListeners(SWT.Selection, new Event());
        });
  }

  private static Stream<Widget> buttons(String label) {
    return Stream.concat(
        visible(Button.class).filter(b -> b.isEnabled() && b.getText().startsWith(label)),
        visible(ToolBar.class)
            .flatMap(bar -> Stream.of(bar.getItems()))
            .filter(
                tool ->
                    tool.isEnabled()
                        && Objects.toString(tool.getToolTipText(), tool.getText())
                            .startsWith(label)));
  }

  /** Types into a field, and presses Enter. */
  public static void enter(String field, String text) {
    Text control = control(Text.class, field);
    act(
        () -> {
          control.setText(text);
          control.notifyListeners(SWT.DefaultSelection, new Event());
        });
  }

  /** Presses a key in a control. */
  public static void type(Control control, int key) {
    var event = new Event();
    event.keyCode = key;
    event.character = key < SWT.KEYCODE_BIT ? (char) key : 0;
    act(() -> control.notifyListeners(SWT.KeyDown, event));
  }

  /** Selects rows of a table. */
  public static void select(Table table, int... rows) {
    act(
        () -> {
          table.setSelection(rows);
          table.notifyListeners(SWT.Selection, new Event());
        });
  }

  /** Brings one of Akin's views to the front, and makes it the active part. */
  public static IViewPart show(String view) {
    return ask(() -> page().showView("org.akin.ui." + view));
  }

  /** Runs one of Akin's commands on the active part's selection. */
  public static void command(String name) {
    execute(COMMANDS + name, Map.of());
  }

  /** Runs one of Akin's commands with the path that it would ask for. */
  public static void command(String name, Path path) {
    execute(COMMANDS + name, Map.of("path", path.toString()));
  }

  private static void execute(String id, Map<String, String> parameters) {
    ask(
        () -> {
          IWorkbenchWindow window = page().getWorkbenchWindow();
          Command command = window.getService(ICommandService.class).getCommand(id);
          window
              .getService(IHandlerService.class)
              .executeCommand(ParameterizedCommand.generateCommand(command, parameters), null);
          return true;
        });
  }

  /** Drops a file on the Shape Search view. SWT has no public way to make that event. */
  public static void drop(Path file) {
    ask(
        () -> {
          var constructor = Class.forName("org.eclipse.swt.dnd.DNDEvent").getDeclaredConstructor();
          constructor.setAccessible(true);
          var event = (Event) constructor.newInstance();
          event.data = new String[] {file.toString()};
          Control area = find(Composite.class, "Shape Search").orElseThrow();
          ((DropTarget) area.getData(DND.DROP_TARGET_KEY)).notifyListeners(DND.Drop, event);
          return true;
        });
  }

  /** Returns the picture that a 3D view shows; on the UI thread. */
  public static Optional<Image> picture(Control viewport) {
    return Optional.ofNullable((Image) viewport.getData("org.akin.ui.picture"));
  }

  /** Sets one of Akin's preferences. */
  public static void prefer(String key, Object value) {
    InstanceScope.INSTANCE.getNode("org.akin.ui").put(key, value.toString());
  }
}
