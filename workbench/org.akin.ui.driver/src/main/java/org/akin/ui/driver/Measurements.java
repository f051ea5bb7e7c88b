package org.akin.ui.driver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.ScrollBar;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.PlatformUI;

/**
 * The half of WorkbenchBenchmark that runs inside the workbench. The system property {@code
 * akin.measure} names a folder with {@code queries.txt}, {@code million.stl}, {@code rows.akin} and
 * {@code row.off}. Each figure is a line of standard output: what, value and unit, between tabs.
 */
public final class Measurements implements IStartup {
  private static final int ROWS = 100_000;
  private static final int SCROLLS = 60;

  @Override
  public void earlyStartup() {
    String folder = System.getProperty("akin.measure");
    if (folder != null) {
      Thread.ofPlatform().start(() -> measure(Path.of(folder)));
    }
  }

  private static void measure(Path folder) {
    try {
      UiClock clock = Driver.ask(() -> new UiClock(Display.getCurrent()));
      Driver.show("search");
      Driver.awaitText("Drop a part here");
      Driver.awaitRest();
      drops(Files.readAllLines(folder.resolve("queries.txt")), clock);
      viewer(folder.resolve("million.stl"), clock);
      rows(folder.resolve("rows.akin"), folder.resolve("row.off"), clock);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      PlatformUI.getWorkbench().getDisplay().asyncExec(PlatformUI.getWorkbench()::close);
    }
  }

  /** Times in ms: on the clock, and of the CPU for all threads, compilers included. */
  private record Times(double wall, double cpu) {
    static Times now() {
      return new Times(
          System.nanoTime() / 1e6,
          (double) ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis());
    }

    Times since(Times start) {
      return new Times(wall - start.wall, cpu - start.cpu);
    }
  }

  private static void drops(List<String> files, UiClock clock) {
    print("first drop after the start, to hits on screen", drop(Path.of(files.getFirst())));
    Driver.ask(clock::lap);
    List<Times> times = files.stream().skip(1).map(Path::of).map(Measurements::drop).toList();
    double[] wall = times.stream().mapToDouble(Times::wall).sorted().toArray();
    double[] cpu = times.stream().mapToDouble(Times::cpu).sorted().toArray();
    int median = times.size() / 2;
    int most = times.size() * 9 / 10;
    print("drop to first hits on screen, median", new Times(wall[median], cpu[median]));
    print("drop to first hits on screen, 9 in 10", new Times(wall[most], cpu[most]));
    printHold("searches", clock);
  }

  /** Returns the time from a drop until the answer, or its preview, has been painted. */
  private static Times drop(Path file) {
    var painted = new CompletableFuture<Times>();
    Listener watch =
        event -> {
          if (!painted.isDone() && event.widget instanceof Control control && isAnswer(control)) {
            event.display.asyncExec(() -> painted.complete(Times.now()));
          }
        };
    Times start = Times.now();
    Driver.act(
        () -> {
          Driver.drop(file);
          Display.getCurrent().addFilter(SWT.Paint, watch);
        });
    Driver.await("hits", painted::isDone);
    Driver.act(() -> Display.getCurrent().removeFilter(SWT.Paint, watch));
    Driver.awaitRest();
    return painted.join().since(start);
  }

  private static boolean isAnswer(Control painted) {
    return painted instanceof Canvas && !Driver.text().contains("Searching…");
  }

  private static void viewer(Path file, UiClock clock) {
    IViewPart view = Driver.show("search");
    Driver.ask(clock::lap);
    Times start = Times.now();
    Driver.act(
        () -> view.getSite().getSelectionProvider().setSelection(new StructuredSelection(file)));
    Canvas viewport = Driver.control(Canvas.class, "3D view " + file.getFileName());
    Driver.await("the picture", () -> Driver.picture(viewport).isPresent());
    print("a million triangles, from the file to the picture", Times.now().since(start));
    Image first = Driver.ask(() -> Driver.picture(viewport).orElseThrow());
    Driver.type(viewport, SWT.ARROW_LEFT);
    Driver.await("the next picture", first::isDisposed);
    printHold("opening and turning it", clock);
  }

  private static void rows(Path library, Path query, UiClock clock) {
    Driver.prefer("hits", ROWS);
    Driver.prefer("watch", false);
    Driver.command("openLibrary", library);
    Table parts = Driver.control(Table.class, "Parts");
    Driver.await("the rows", () -> parts.getItemCount() >= ROWS);
    printHold("listing 100,000 parts", clock);
    scroll("the library's table", parts, step -> parts.setTopIndex(step * (ROWS / SCROLLS)), clock);
    Driver.awaitRest();
    drop(query);
    Canvas gallery = Driver.control(Canvas.class, "Hits: " + ROWS);
    printHold("showing 100,000 hits", clock);
    scroll(
        "the gallery",
        gallery,
        step -> {
          ScrollBar bar = gallery.getVerticalBar();
          bar.setSelection(bar.getMaximum() / SCROLLS * step);
          bar.notifyListeners(SWT.Selection, new Event());
        },
        clock);
    Driver.command("asTable");
    Table hits = Driver.control(Table.class, "Table of hits");
    Driver.await("the rows", () -> hits.getItemCount() == ROWS);
    scroll("the table of hits", hits, step -> hits.setTopIndex(step * (ROWS / SCROLLS)), clock);
  }

  private static void scroll(String what, Control control, IntConsumer jump, UiClock clock) {
    for (int step = 0; step < SCROLLS; step++) {
      int place = step;
      Driver.act(() -> jump.accept(place));
      LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
    }
    Driver.act(control::update);
    printHold("scrolling " + what, clock);
  }

  private static void printHold(String what, UiClock clock) {
    double[] longest = Driver.ask(clock::lap);
    print("longest UI event, " + what, new Times(longest[0], longest[1]));
  }

  private static void print(String what, Times times) {
    System.out.println(what + "\t" + times.wall() + "\tms");
    System.out.println("  the same in CPU time\t" + times.cpu() + "\tms");
  }
}
