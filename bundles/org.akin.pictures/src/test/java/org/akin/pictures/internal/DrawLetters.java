package org.akin.pictures.internal;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.File;
import javax.imageio.ImageIO;

/**
 * Makes the picture that {@link Lettering} reads: {@code java DrawLetters.java FONT.ttf OUT.png}.
 */
final class DrawLetters {
  private static final int CELL = 20;
  private static final int COLUMNS = 32;
  private static final int[][] RANGES = {
    {0x20, 0x7F}, {0xA0, 0x180}, {0x386, 0x3CF}, {0x400, 0x460}
  };

  private DrawLetters() {}

  static void main(String[] args) throws Exception {
    Font font = Font.createFont(Font.TRUETYPE_FONT, new File(args[0])).deriveFont(14f);
    var image =
        new BufferedImage(COLUMNS * CELL, 0x460 / COLUMNS * CELL, BufferedImage.TYPE_BYTE_GRAY);
    for (int[] range : RANGES) {
      for (int letter = range[0]; letter < range[1]; letter++) {
        Graphics2D cell =
            image
                .getSubimage(letter % COLUMNS * CELL, letter / COLUMNS * CELL, CELL, CELL)
                .createGraphics();
        cell.setFont(font);
        cell.setRenderingHint(
            RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        cell.drawString(Character.toString(letter), 0, 15);
        cell.clearRect(0, 0, CELL, 1);
        cell.fillRect(0, 0, cell.getFontMetrics().charWidth(letter), 1);
      }
    }
    ImageIO.write(image, "png", new File(args[1]));
  }
}
