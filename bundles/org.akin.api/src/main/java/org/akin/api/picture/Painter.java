package org.akin.api.picture;

import java.util.List;

/** The service that draws pictures. It needs no display, and may be called from many threads. */
public interface Painter {
  /** Draws a scene shaded and anti-aliased, with its sharp edges, on a transparent background. */
  Picture paint(Scene scene, int width, int height);

  /** Lays pictures out in rows on a white sheet, under a heading and each above its caption. */
  Picture sheet(String heading, List<Tile> tiles, int columns);

  /** Returns a picture as a PNG file. */
  byte[] png(Picture picture);

  /**
   * One picture of a sheet.
   *
   * @param caption its lines of text; one that is too long loses its middle
   */
  record Tile(Picture picture, List<String> caption) {}
}
