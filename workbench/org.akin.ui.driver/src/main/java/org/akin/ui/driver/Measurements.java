package org.akin.ui.driver;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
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

  private static void drops(List<String> files, UiClock clock) {
    print(
        "first drop after the start, to its first hits on screen",
        drop(Path.of(files.getFirst())),
        "ms");
    Driver.ask(clock::lap);
    double[] times =
        files.stream().skip(1).map(Path::of).mapToDouble(Measurements::drop).sorted().toArray();
    print("drop to first hits on screen, median", times[times.length / 2], "ms");
    print("drop to first hits on screen, 9 in 10", times[times.length * 9 / 10], "ms");
    printHold("searches", clock);
  }

  /** Returns the time from a drop until the answer, or its preview, has been painted. */
  private static double drop(Path file) {
    var painted = new AtomicLong();
    Listener watch =
        event -> {
          if (painted.get() == 0 && event.widget instanceof Control control && isAnswer(control)) {
            event.display.asyncExec(() -> painted.compareAndSet(0, System.nanoTime()));
          }
        };
    long start = System.nanoTime();
    Driver.act(
        () -> {
          Driver.drop(file);
          Display.getCurrent().addFilter(SWT.Paint, watch);
        });
    Driver.await("hits", () -> painted.get() != 0);
    Driver.act(() -> Display.getCurrent().removeFilter(SWT.Paint, watch));
    Driver.awaitRest();
    return (painted.get() - start) / 1e6;
  }

  private static boolean isAnswer(Control painted) {
    return painted instanceof Canvas && !Driver.text().contains("Searching…");
  }

  private static void viewer(Path file, UiClock clock) {
    IViewPart view = Driver.show("search");
    Driver.ask(clock::lap);
    long start = System.nanoTime();
    Driver.act(
        () -> view.getSite().getSelectionProvider().setSelection(new StructuredSelection(file)));
    Canvas viewport = Driver.control(Canvas.class, "3D view " + file.getFileName());
    Driver.await("the picture", () -> Driver.picture(viewport).isPresent());
    print(
        "a million triangles, from the file to the picture",
        (System.nanoTime() - start) / 1e6,
        "ms");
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
    print("longest UI event, " + what, longest[0], "ms");
    print("longest UI event, " + what + ", CPU", longest[1], "ms");
  }

  private static void print(String what, double value, String unit) {
    System.out.println(what + "\t" + value + "\t" + unit);
  }
}
