package org.akin.reports;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** A self-contained web page. It has no script, and its policy lets it load nothing. */
public final class HtmlPage {
  private final Writer out;

  /** Starts a page under a heading. */
  public HtmlPage(Writer out, String title) throws IOException {
    this.out = out;
    try (InputStream css =
        Objects.requireNonNull(HtmlPage.class.getResourceAsStream("report.css"))) {
      add(
          """
          <!DOCTYPE html>
          <html lang="en">
          <head>
          <meta charset="utf-8">
          <meta name="viewport" content="width=device-width, initial-scale=1">
          <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
          """);
      add(Markup.text("title", title));
      add(
          "<style>\n"
              + new String(css.readAllBytes(), StandardCharsets.UTF_8)
              + "</style>\n</head>\n<body>\n");
    }
    add(Markup.text("h1", title));
  }

  /** Adds a line of markup. */
  public void add(Markup markup) throws IOException {
    add(markup.html() + "\n");
  }

  private void add(String html) throws IOException {
    out.write(html);
  }

  /** Ends the page. */
  public void end() throws IOException {
    add("</body>\n</html>\n");
  }
}
