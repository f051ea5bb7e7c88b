package org.akin.ui.internal.widgets;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.akin.api.compare.Relation;
import org.akin.api.library.LibraryPart;
import org.akin.ui.internal.Settings;
import org.akin.ui.internal.session.Wording;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;

/**
 * One tile of a gallery.
 *
 * @param part what the picture shows
 * @param lines up to {@value #LINES} lines under the name
 * @param badge the relation in the upper left corner, if any
 * @param corner the text in the upper right corner
 */
public record Card(LibraryPart part, List<String> lines, @Nullable Relation badge, String corner) {
  static final int LINES = 3;
  private static final int PADDING = 8;
  private static final int ROUNDING = 10;

  /** Returns the least size of a card. */
  static Point size(int thumbnail, int lineHeight) {
    return new Point(thumbnail + 5 * PADDING, thumbnail + (LINES + 2) * lineHeight + 2 * PADDING);
  }

  /** Returns all that the card says, for a tool tip or a screen reader. */
  String describe() {
    return Stream.concat(
            Stream.of(
                Wording.fileOrName(part), badge == null ? corner : badge.label() + ", " + corner),
            lines.stream())
        .filter(line -> !line.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  void paint(GC gc, Control gallery, Rectangle box, boolean selected) {
    var palette = Palette.of(gallery);
    int line = gc.getFontMetrics().getHeight();
    gc.setBackground(selected ? palette.selected() : palette.card());
    gc.setForeground(selected ? palette.accent() : palette.border());
    gc.setLineWidth(selected ? 2 : 1);
    gc.fillRoundRectangle(box.x, box.y, box.width, box.height, ROUNDING, ROUNDING);
    gc.drawRoundRectangle(box.x, box.y, box.width, box.height, ROUNDING, ROUNDING);
    int side = Settings.thumbnail();
    int top = box.y + PADDING + line;
    ThumbnailCache.of(part, gallery, side)
        .ifPresent(image -> gc.drawImage(image, box.x + (box.width - side) / 2, top));

    int left = box.x + PADDING;
    int width = box.width - 2 * PADDING;
    gc.setForeground(palette.quiet());
    gc.drawString(corner, left + width - gc.stringExtent(corner).x, box.y + PADDING, true);
    for (int i = 0; i < lines.size(); i++) {
      gc.drawString(Widgets.cut(gc, lines.get(i), width), left, top + side + (i + 1) * line, true);
    }
    gc.setForeground(palette.text());
    gc.drawString(Widgets.shorten(gc, Wording.fileOrName(part), width), left, top + side, true);
    if (badge != null) {
      Badge.paint(gc, palette, badge, left - 2, box.y + PADDING - 2);
    }
  }
}
