package org.akin.io.brep.internal.part21;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decodes the control directives of a string, ISO 10303-21 section 6.4.3. */
final class Escapes {
  private static final Pattern DIRECTIVE =
      Pattern.compile(
          "''|\\\\\\\\|\\\\X\\\\(?:\\p{XDigit}{2})|\\\\X2\\\\(?:(?:\\p{XDigit}{4})++)\\\\X0\\\\"
              + "|\\\\X4\\\\(?:(?:\\p{XDigit}{8})++)\\\\X0\\\\|\\\\S\\\\(?:''|[ -~])"
              + "|\\\\P(?:[A-I])\\\\");

  private Charset page = StandardCharsets.ISO_8859_1;

  private Escapes() {}

  /** Returns what the text between a string's quotes stands for. */
  static String decode(String written) {
    var escapes = new Escapes();
    return DIRECTIVE
        .matcher(written)
        .replaceAll(found -> Matcher.quoteReplacement(escapes.meaning(found.group())));
  }

  private String meaning(String directive) {
    String body = directive.substring(Math.min(3, directive.length()));
    return switch (directive.substring(0, directive.length() - body.length())) {
      case "''" -> "'";
      case "\\\\" -> "\\";
      case "\\X\\" -> decode(body, StandardCharsets.ISO_8859_1);
      case "\\X2" -> decode(body.substring(1, body.length() - 4), StandardCharsets.UTF_16BE);
      case "\\X4" -> decode(body.substring(1, body.length() - 4), StandardCharsets.UTF_32BE);
      case "\\S\\" -> new String(new byte[] {(byte) (body.charAt(0) + 128)}, page);
      default -> {
        page = Charset.forName("ISO-8859-" + (directive.charAt(2) - 'A' + 1), page);
        yield "";
      }
    };
  }

  private static String decode(String hex, Charset charset) {
    return new String(HexFormat.of().parseHex(hex), charset);
  }
}
