package org.akin.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.akin.ui.driver.Driver;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.ui.IViewPart;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(NoLoggedErrors.class)
class ViewerTest {
  @TempDir(cleanup = CleanupMode.NEVER)
  static Path folder;

  private static Path parts;

  @BeforeAll
  static void writeParts() {
    Fixture.openEmptyLibrary(folder);
    parts = Fixture.samples(folder.resolve("samples")).library();
    Driver.act(() -> Driver.page().hideView(Driver.page().findView("org.akin.ui.preview")));
  }

  @AfterEach
  void closeEditors() {
    Driver.act(() -> Driver.page().closeAllEditors(false));
    Driver.prefer("openGl", true);
  }

  private static void open(String command, String... files) {
    IViewPart view = Driver.show("search");
    var selection = new StructuredSelection(Stream.of(files).map(parts::resolve).toList());
    Driver.act(() -> view.getSite().getSelectionProvider().setSelection(selection));
    Driver.command(command);
  }

  /** Waits until a view's picture has so many covered pixels of some colours, and counts them. */
  private static long awaitPixels(Canvas view, Predicate<RGB> colours, LongPredicate count) {
    var found = new AtomicLong();
    Driver.await(
        "a picture",
        () ->
            Driver.picture(view)
                .map(image -> count(image.getImageData(), colours))
                .filter(pixels -> count.test(pixels) && found.compareAndSet(0, pixels))
                .isPresent());
    return found.get();
  }

  private static long count(ImageData data, Predicate<RGB> colours) {
    return IntStream.range(0, data.width * data.height)
        .filter(i -> data.getAlpha(i % data.width, i / data.width) > 200)
        .mapToObj(i -> data.palette.getRGB(data.getPixel(i % data.width, i / data.width)))
        .filter(colours)
        .count();
  }

  private static boolean isRed(RGB colour) {
    return colour.red > 2 * colour.green && colour.red > 2 * colour.blue;
  }

  @Test
  void theKeysZoomFitAndCut() {
    open("view", "flanges/flange-DN50.stl");
    Canvas view = Driver.control(Canvas.class, "3D view flange-DN50");
    Driver.awaitRest();
    long whole = awaitPixels(view, _ -> true, pixels -> pixels > 1000);
    Driver.type(view, '-');
    awaitPixels(view, _ -> true, pixels -> Math.abs(1.44 * pixels / whole - 1) < 0.05);
    Driver.type(view, 'f');
    awaitPixels(view, _ -> true, pixels -> pixels == whole);
    Driver.type(view, 's');
    Driver.control(Scale.class, "Section position");
    awaitPixels(view, _ -> true, pixels -> pixels > 0.4 * whole && pixels < 0.8 * whole);
  }

  @Test
  void withoutOpenGlTheCpuDrawsTheSameOutline() {
    open("view", "brackets/clevis-35.stl");
    Canvas view = Driver.control(Canvas.class, "3D view clevis-35");
    long whole = awaitPixels(view, _ -> true, pixels -> pixels > 1000);
    Image first = Driver.ask(() -> Driver.picture(view).orElseThrow());
    Driver.prefer("openGl", false);
    Driver.await("another picture", first::isDisposed);
    assertEquals(1, awaitPixels(view, _ -> true, pixels -> pixels > 0) / (double) whole, 0.05);
  }

  @Test
  void aMirrorImageIsNamedAndShownMirrored() {
    open("compare", "brackets/sensor-bracket-left.stl", "brackets/sensor-bracket-right.stl");
    Driver.control(Canvas.class, "mirrored");
    Canvas first = Driver.control(Canvas.class, "3D view sensor-bracket-left.stl, shown mirrored");
    Canvas second = Driver.control(Canvas.class, "3D view sensor-bracket-right.stl");
    long whole = awaitPixels(second, _ -> true, pixels -> pixels > 1000);
    Driver.type(first, '-');
    awaitPixels(second, _ -> true, pixels -> pixels > 0 && pixels < 0.8 * whole);
    Driver.press("Overlaid");
    assertTrue(Driver.ask(second::isDisposed));
  }

  @Test
  void theDeviationMapShowsTheLongerEndInRed() {
    open(
        "compare",
        "fasteners/screws/socket-screw-M6x20.stl",
        "fasteners/screws/socket-screw-M6x22.stl");
    Driver.awaitText("Largest deviation");
    Driver.press("Deviation");
    Canvas longer = Driver.control(Canvas.class, "3D view socket-screw-M6x22");
    long whole = awaitPixels(longer, _ -> true, pixels -> pixels > 1000);
    assertTrue(awaitPixels(longer, ViewerTest::isRed, pixels -> pixels > 10) < whole / 4);
    Driver.enter("Tolerance", "2,5");
    Driver.awaitText("tolerance 2.5 mm");
  }
}
