package org.akin.ui.internal.widgets;

import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Control;

/**
 * The colours for what we draw ourselves, which follow the theme's background.
 *
 * @param background as {@code 0xRRGGBB}
 */
public record Palette(int background) {
  private static final int WHITE = 0xFFFFFF;
  private static final int ACCENT = 0x3584E4;

  /** Returns the colours that go with a control. */
  public static Palette of(Control control) {
    Color colour = control.getBackground();
    return new Palette((colour.getRed() << 16) | (colour.getGreen() << 8) | colour.getBlue());
  }

  /** Returns the colour of {@code 0xRRGGBB}. */
  public static Color colour(int rgb) {
    return new Color((rgb >> 16) & 0xFF, (rgb >> 8) & 0xFF, rgb & 0xFF);
  }

  /** Returns the colour that lies a share of the way from one to another, without alpha. */
  public static int mix(int from, int to, double share) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int start = (from >> shift) & 0xFF;
      mixed |= (int) Math.round(start + share * (((to >> shift) & 0xFF) - start)) << shift;
    }
    return mixed;
  }

  private boolean isDark() {
    return ((background >> 8) & 0xFF) < 0x80;
  }

  private int ink() {
    return isDark() ? 0xEEEEEE : 0x1C2128;
  }

  private int paper() {
    return mix(background, WHITE, isDark() ? 0.07 : 1);
  }

  /** Returns the colour of text. */
  public Color text() {
    return colour(ink());
  }

  /** Returns the colour of text that matters less. */
  public Color quiet() {
    return colour(mix(paper(), ink(), 0.66));
  }

  /** Returns the colour behind a part. */
  public Color card() {
    return colour(paper());
  }

  /** Returns the colour at the foot of a 3D view. */
  public Color floor() {
    return colour(mix(paper(), isDark() ? 0x10141A : 0x8FA3BA, isDark() ? 0.5 : 0.25));
  }

  Color desk() {
    return colour(isDark() ? background : mix(WHITE, 0x8FA3BA, 0.1));
  }

  Color border() {
    return colour(mix(paper(), ink(), 0.14));
  }

  Color accent() {
    return colour(ACCENT);
  }

  Color selected() {
    return tint(ACCENT, 0.12);
  }

  /** Returns the card's colour with some of a hue in it. */
  Color tint(int hue, double share) {
    return colour(mix(paper(), hue, isDark() ? 1.6 * share : share));
  }

  /** Returns a hue made dark or light enough to be read on its tint. */
  Color legible(int hue) {
    return colour(mix(hue, ink(), isDark() ? 0.65 : 0.5));
  }
}
