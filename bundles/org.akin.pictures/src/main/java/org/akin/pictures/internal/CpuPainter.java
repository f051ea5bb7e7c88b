package org.akin.pictures.internal;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.akin.api.picture.Painter;
import org.akin.api.picture.Picture;
import org.akin.api.picture.Scene;
import org.osgi.service.component.annotations.Component;

/**
 * Draws in three steps, on a grid finer than the picture: find the nearest triangle at each sample,
 * light the samples and darken those on an edge, and average them into pixels.
 */
@Component
public final class CpuPainter implements Painter {
  /** Up to this many pixels a picture takes 3 by 3 samples a pixel; above it, 2 by 2. */
  private static final int SMALL = 320 * 320;

  @Override
  public Picture paint(Scene scene, int width, int height) {
    int fineness = width * height <= SMALL ? 3 : 2;
    var projection = new Projection(scene, fineness * width, fineness * height);
    var visibility = new Visibility(projection, fineness * width, fineness * height);
    var shader = new Shader(projection, scene);
    var pixels = new int[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        pixels[y * width + x] = average(visibility, shader, fineness * x, fineness * y, fineness);
      }
    }
    return new Picture(width, height, pixels);
  }

  private static int average(Visibility visibility, Shader shader, int left, int top, int side) {
    int covered = 0;
    int red = 0;
    int green = 0;
    int blue = 0;
    int lastTriangle = Visibility.BACKGROUND;
    int lit = 0;
    for (int y = top; y < top + side; y++) {
      for (int x = left; x < left + side; x++) {
        int triangle = visibility.triangle(x, y);
        if (triangle == Visibility.BACKGROUND) {
          continue;
        }
        if (triangle != lastTriangle) {
          lit = shader.colour(triangle, x + 0.5, y + 0.5);
          lastTriangle = triangle;
        }
        int colour = visibility.isEdge(x, y) ? Shader.inked(lit) : lit;
        red += (colour >> 16) & 0xFF;
        green += (colour >> 8) & 0xFF;
        blue += colour & 0xFF;
        covered++;
      }
    }
    if (covered == 0) {
      return 0;
    }
    int alpha = 255 * covered / (side * side);
    return (alpha << 24) | ((red / covered) << 16) | ((green / covered) << 8) | (blue / covered);
  }

  @Override
  public Picture sheet(String heading, List<Tile> tiles, int columns) {
    return Sheet.of(heading, tiles, columns);
  }

  @Override
  public byte[] png(Picture picture) {
    var image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_INT_ARGB);
    image.getRaster().setDataElements(0, 0, picture.width(), picture.height(), picture.pixels());
    var bytes = new ByteArrayOutputStream();
    try (var stream = new MemoryCacheImageOutputStream(bytes)) {
      ImageIO.write(image, "png", stream);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
