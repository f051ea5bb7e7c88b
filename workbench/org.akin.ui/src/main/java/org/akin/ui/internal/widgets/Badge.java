package org.akin.ui.internal.widgets;

import org.akin.api.compare.Relation;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** A relation's name on a coloured pill. */
public final class Badge extends Canvas {
  private static final int PADDING = 8;

  private @Nullable Relation relation;

  /** Creates an empty badge. */
  public Badge(Composite parent) {
    super(parent, SWT.NONE);
    addPaintListener(
        event -> {
          if (relation != null) {
            paint(event.gc, Palette.of(this), relation, 0, 0);
          }
        });
  }

  /** Shows a relation, or nothing. */
  public void show(@Nullable Relation shown) {
    relation = shown;
    Widgets.name(this, shown == null ? "" : shown.label());
    requestLayout();
    redraw();
  }

  @Override
  public Point computeSize(int widthHint, int heightHint, boolean changed) {
    var gc = new GC(this);
    Point size = relation == null ? new Point(0, 0) : size(gc, relation);
    gc.dispose();
    return size;
  }

  private static Point size(GC gc, Relation relation) {
    Point text = gc.stringExtent(relation.label());
    return new Point(text.x + 2 * PADDING, text.y + 4);
  }

  static void paint(GC gc, Palette palette, Relation relation, int x, int y) {
    int hue =
        switch (relation) {
          case IDENTICAL -> 0x2DA44E;
          case MIRRORED, SCALED, MIRRORED_SCALED -> 0x3584E4;
          case VARIANT -> 0xE09B13;
          case SIMILAR, DIFFERENT, UNVERIFIED -> 0x8791A0;
        };
    Point size = size(gc, relation);
    gc.setAntialias(SWT.ON);
    gc.setBackground(palette.tint(hue, 0.24));
    gc.fillRoundRectangle(x, y, size.x, size.y, size.y, size.y);
    gc.setForeground(palette.legible(hue));
    gc.drawString(relation.label(), x + PADDING, y + 2, true);
  }
}
