package org.akin.pictures.internal;

import java.awt.image.Raster;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.Objects;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.akin.api.picture.Picture;

/**
 * Sets text from a picture of the Latin, Greek and Cyrillic letters, because Java's own fonts fail
 * on a server without fontconfig. Any other character shows as a question mark.
 *
 * <p>{@code letters.png} has one cell for each code point, in rows. The first row of a cell is
 * white as far as the pen advances; the rest is the glyph's coverage.
 */
final class Lettering {
  static final int HEIGHT = 20;

  private static final int CELL_WIDTH = 20;
  private static final Raster LETTERS = read();
  private static final int COLUMNS = LETTERS.getWidth() / CELL_WIDTH;
  private static final int COUNT = COLUMNS * (LETTERS.getHeight() / HEIGHT);

  private Lettering() {}

  private static Raster read() {
    try (InputStream png = Lettering.class.getResourceAsStream("letters.png")) {
      return ImageIO.read(new MemoryCacheImageInputStream(Objects.requireNonNull(png))).getRaster();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a line in one colour on a transparent ground, cut in the middle to fit a width. */
  static Picture line(String text, int colour, int widest) {
    int[] letters = letters(text);
    int[] all = letters;
    for (int kept = Math.min(all.length, widest) / 2;
        width(letters) > widest && kept >= 0;
        kept--) {
      letters =
          letters(new String(all, 0, kept) + "..." + new String(all, all.length - kept, kept));
    }
    int width = width(letters);
    var pixels = new int[width * HEIGHT];
    int pen = 0;
    for (int letter : letters) {
      int advance = advance(letter);
      for (int y = 1; y < HEIGHT; y++) {
        for (int x = 0; x < advance; x++) {
          pixels[y * width + pen + x] = (sample(letter, x, y) << 24) | colour;
        }
      }
      pen += advance;
    }
    return new Picture(width, HEIGHT, pixels);
  }

  private static int[] letters(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFC)
        .codePoints()
        .map(letter -> letter < COUNT && advance(letter) > 0 ? letter : '?')
        .toArray();
  }

  private static int width(int[] letters) {
    int width = 0;
    for (int letter : letters) {
      width += advance(letter);
    }
    return width;
  }

  private static int advance(int letter) {
    int advance = 0;
    while (advance < CELL_WIDTH && sample(letter, advance, 0) > 0) {
      advance++;
    }
    return advance;
  }

  private static int sample(int letter, int x, int y) {
    return LETTERS.getSample(letter % COLUMNS * CELL_WIDTH + x, letter / COLUMNS * HEIGHT + y, 0);
  }
}
