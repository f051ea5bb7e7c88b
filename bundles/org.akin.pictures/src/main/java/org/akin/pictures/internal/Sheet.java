package org.akin.pictures.internal;

import java.util.Arrays;
import java.util.List;
import org.akin.api.picture.Painter.Tile;
import org.akin.api.picture.Picture;

/** A white sheet with a heading and a grid of captioned pictures. */
final class Sheet {
  private static final int GAP = 20;
  private static final int INK = 0x1C2430;
  private static final int FAINT_INK = 0x566273;

  private final int width;
  private final int[] pixels;

  private Sheet(int width, int height) {
    this.width = width;
    pixels = new int[Math.multiplyExact(width, height)];
    Arrays.fill(pixels, 0xFFFFFFFF);
  }

  static Picture of(String heading, List<Tile> tiles, int mostColumns) {
    int columns = Math.clamp(tiles.size(), 1, mostColumns);
    int tileWidth = tiles.stream().mapToInt(tile -> tile.picture().width()).max().orElse(400);
    int tileHeight = tiles.stream().mapToInt(tile -> tile.picture().height()).max().orElse(0);
    int lines = tiles.stream().mapToInt(tile -> tile.caption().size()).max().orElse(0);
    int rowHeight = tileHeight + lines * Lettering.HEIGHT + GAP;
    int firstRow = heading.isEmpty() ? 0 : 2 * GAP + Lettering.HEIGHT;
    int width = GAP + columns * (tileWidth + GAP);
    int height = firstRow + Math.ceilDiv(tiles.size(), columns) * rowHeight;

    var sheet = new Sheet(width, height);
    sheet.paste(Lettering.line(heading, INK, width - 2 * GAP), width / 2, GAP);
    for (int i = 0; i < tiles.size(); i++) {
      Tile tile = tiles.get(i);
      int middle = GAP + i % columns * (tileWidth + GAP) + tileWidth / 2;
      int top = firstRow + i / columns * rowHeight;
      sheet.paste(tile.picture(), middle, top + (tileHeight - tile.picture().height()) / 2);
      for (int line = 0; line < tile.caption().size(); line++) {
        Picture text =
            Lettering.line(tile.caption().get(line), line == 0 ? INK : FAINT_INK, tileWidth + 12);
        sheet.paste(text, middle, top + tileHeight + line * Lettering.HEIGHT);
      }
    }
    return new Picture(width, height, sheet.pixels);
  }

  private void paste(Picture picture, int middle, int top) {
    int left = middle - picture.width() / 2;
    for (int y = 0; y < picture.height(); y++) {
      for (int x = 0; x < picture.width(); x++) {
        int at = (top + y) * width + left + x;
        pixels[at] = over(picture.pixels()[y * picture.width() + x], pixels[at]);
      }
    }
  }

  private static int over(int front, int back) {
    int alpha = front >>> 24;
    int mixed = 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8) {
      int sum = ((front >> shift) & 0xFF) * alpha + ((back >> shift) & 0xFF) * (255 - alpha);
      mixed |= (sum / 255) << shift;
    }
    return mixed;
  }
}
