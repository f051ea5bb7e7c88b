package org.akin.ui.internal.widgets;

import org.akin.api.picture.Picture;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;

/**
 * The size of a picture on a screen that may have several pixels to a point.
 *
 * @param zoom the pixels to a hundred points
 */
public record Pixels(int width, int height, int zoom) {
  /** Returns the pixels that cover so many points of a control. */
  public static Pixels of(Control control, int width, int height) {
    int zoom = control.getShell().getZoom();
    return new Pixels(Math.ceilDiv(width * zoom, 100), Math.ceilDiv(height * zoom, 100), zoom);
  }

  /** Returns a picture of this size as an image, which the caller disposes. Any thread may call. */
  public Image image(Picture picture) {
    var data = new ImageData(width, height, 24, new PaletteData(0xFF0000, 0xFF00, 0xFF));
    int[] pixels = picture.pixels();
    data.setPixels(0, 0, pixels.length, pixels, 0);
    data.alphaData = new byte[pixels.length];
    for (int i = 0; i < pixels.length; i++) {
      data.alphaData[i] = (byte) (pixels[i] >>> 24);
    }
    ImageDataProvider scaled =
        wanted ->
            wanted == zoom
                ? data
                : data.scaledTo(
                    Math.ceilDiv(width * wanted, zoom), Math.ceilDiv(height * wanted, zoom));
    return new Image(PlatformUI.getWorkbench().getDisplay(), scaled);
  }
}
