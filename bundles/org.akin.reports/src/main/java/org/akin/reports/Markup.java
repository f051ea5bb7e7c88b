package org.akin.reports;

import java.util.Base64;
import java.util.List;

/**
 * A piece of HTML or SVG. Text gets in only by being escaped. A tag is written by the program, and
 * may carry attributes, such as {@code td class=figure}.
 */
public final class Markup {
  /** No markup at all. */
  public static final Markup NOTHING = new Markup("");

  private final String html;

  private Markup(String html) {
    this.html = html;
  }

  /** Returns text as it is to be read. */
  public static Markup text(String text) {
    return new Markup(
        text.replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;"));
  }

  /** Returns an element that holds text. */
  public static Markup text(String tag, String text) {
    return element(tag, text(text));
  }

  /** Returns an element that holds others. */
  public static Markup element(String tag, Markup... children) {
    return element(tag, List.of(children));
  }

  /** Returns an element that holds others. */
  public static Markup element(String tag, List<Markup> children) {
    var html = new StringBuilder("<").append(tag).append('>');
    children.forEach(child -> html.append(child.html));
    int space = tag.indexOf(' ');
    return new Markup(
        html.append("</").append(space < 0 ? tag : tag.substring(0, space)).append('>').toString());
  }

  /** Returns a table's row of headings. */
  public static Markup headings(List<String> names) {
    return element("tr", names.stream().map(name -> text("th", name)).toList());
  }

  /** Returns an image that carries its own PNG file. */
  static Markup image(byte[] png, String description) {
    String data = Base64.getEncoder().encodeToString(png);
    return new Markup(
        "<img alt=\"" + text(description).html + "\" src=\"data:image/png;base64," + data + "\">");
  }

  /** Returns the markup's source. */
  public String html() {
    return html;
  }
}
