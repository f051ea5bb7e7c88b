package org.akin.io.mesh.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.akin.api.AkinException;
import org.akin.io.Decimals;

/** Splits VRML into brackets, strings, numbers and names. Commas count as spaces. */
final class VrmlLexer {
  private final byte[] text;
  private int start;
  private int end;

  /** Starts on the first token at or after this offset. */
  VrmlLexer(byte[] text, int offset) {
    this.text = text;
    end = offset;
    advance();
  }

  boolean atEnd() {
    return start == text.length;
  }

  /** Returns whether the token starts with this character. */
  boolean at(char first) {
    return !atEnd() && text[start] == first;
  }

  boolean atNumber() {
    return at('-') || at('+') || at('.') || (!atEnd() && text[start] >= '0' && text[start] <= '9');
  }

  /** Consumes the token if it is this keyword or bracket, and returns whether it was. */
  boolean accept(String token) {
    boolean found = end - start == token.length() && at(token.charAt(0)) && peek().equals(token);
    if (found) {
      advance();
    }
    return found;
  }

  void expect(String token) {
    if (!accept(token)) {
      throw error("expected '" + token + "'");
    }
  }

  String peek() {
    return new String(text, start, end - start, UTF_8);
  }

  String name() {
    if (atEnd() || isDelimiter(text[start])) {
      throw error("expected a name");
    }
    String name = peek();
    advance();
    return name;
  }

  String string() {
    String quoted = peek();
    advance();
    return quoted.substring(1, quoted.length() - 1).replace("\\\\", "\\");
  }

  double number() {
    double value = Decimals.parse(text, start, end);
    if (Double.isNaN(value) && peek().matches("0[xX]\\p{XDigit}{1,8}")) {
      value = Integer.parseUnsignedInt(peek().substring(2), 16);
    }
    if (!Double.isFinite(value)) {
      throw error("expected a finite number");
    }
    advance();
    return value;
  }

  AkinException error(String problem) {
    int line = 1;
    for (int i = 0; i < start; i++) {
      line += text[i] == '\n' ? 1 : 0;
    }
    return atEnd() ? Input.truncated() : new AkinException("line " + line + ": " + problem);
  }

  private void advance() {
    start = afterSpace(end);
    end = Math.min(start + 1, text.length);
    if (at('"')) {
      while (end < text.length && text[end] != '"') {
        end += text[end] == '\\' ? 2 : 1;
      }
      if (++end > text.length) {
        throw Input.truncated();
      }
    } else if (!atEnd() && !isDelimiter(text[start])) {
      while (end < text.length && !isSpace(text[end]) && !isDelimiter(text[end])) {
        end++;
      }
    }
  }

  private int afterSpace(int from) {
    int at = from;
    for (boolean inComment = false; at < text.length; at++) {
      inComment = text[at] == '#' || (inComment && text[at] != '\n' && text[at] != '\r');
      if (!inComment && !isSpace(text[at])) {
        break;
      }
    }
    return at;
  }

  private static boolean isSpace(byte value) {
    return (value & 0xFF) <= ' ' || value == ',';
  }

  private static boolean isDelimiter(byte value) {
    return value == '{'
        || value == '}'
        || value == '['
        || value == ']'
        || value == '"'
        || value == '#';
  }
}
