package org.akin.ui.internal.viewer;

import org.akin.reports.DeviationScale;
import org.akin.ui.internal.session.Wording;
import org.akin.ui.internal.widgets.Palette;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** The colour bar of a deviation map, with its scale in mm. */
final class Legend {
  private static final int BAR_WIDTH = 12;
  private static final int TICKS = 4;

  private Legend() {}

  /** Draws the legend at the right side of an area. */
  static void paint(GC gc, Rectangle area, DeviationScale scale) {
    int line = gc.getFontMetrics().getHeight();
    int height = Math.min(220, area.height - 6 * line);
    int x = area.width - BAR_WIDTH - line;
    int top = (area.height - height) / 2;
    for (int y = 0; y < height; y++) {
      gc.setBackground(Palette.colour(scale.colour(scale.ceiling() * (height - y) / height)));
      gc.fillRectangle(x, top + y, BAR_WIDTH, 1);
    }
    for (int tick = 0; tick <= TICKS && height > 0; tick += height < 6 * line ? TICKS : 1) {
      String label = Wording.millimetres(scale.ceiling() * tick / TICKS);
      int y = top + height - height * tick / TICKS - line / 2;
      gc.drawString(label, x - 6 - gc.stringExtent(label).x, y, true);
    }
  }
}
