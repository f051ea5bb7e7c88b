package org.akin.io.brep.internal.part21;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.akin.api.AkinException;
import org.akin.io.Decimals;
import org.akin.io.Limit;
import org.jspecify.annotations.Nullable;

/** Reads the tokens of a file whose line breaks have been removed. */
final class Scanner {
  private final byte[] text;
  private final int end;
  private int at;

  /** The last name of each hash, so that a type's name is made once and not for each instance. */
  private final @Nullable String[] names = new String[4096];

  Scanner(byte[] text, int end) {
    this.text = text;
    this.end = end;
  }

  int position() {
    return at;
  }

  void seek(int position) {
    at = position;
  }

  /** Returns the first byte of the next token, or -1 at the end. */
  int peek() {
    while (at < end) {
      if (text[at] >= 0 && text[at] <= ' ') {
        at++;
      } else if (!skipComment()) {
        return text[at] & 0xff;
      }
    }
    return -1;
  }

  private boolean skipComment() {
    if (text[at] != '/' || at + 1 == end || text[at + 1] != '*') {
      return false;
    }
    at += 3;
    while (at < end && (text[at] != '/' || text[at - 1] != '*')) {
      at++;
    }
    at = Math.min(at + 1, end);
    return true;
  }

  /** Passes the next token if it is the given one. */
  boolean accept(char token) {
    boolean found = peek() == token;
    at += found ? 1 : 0;
    return found;
  }

  /** Passes the next semicolon, and returns whether there was one. */
  boolean skipStatement() {
    while (at < end) {
      byte next = text[at];
      if (next == '\'') {
        skipString();
      } else if (next != '/' || !skipComment()) {
        at++;
        if (next == ';') {
          return true;
        }
      }
    }
    return false;
  }

  /** Passes a list without parsing it. */
  void skipBrackets() {
    int depth = 0;
    do {
      int next = peek();
      if (next == '\'') {
        skipString();
      } else if (next == ';' || next < 0) {
        return;
      } else {
        depth += next == '(' ? 1 : next == ')' ? -1 : 0;
        at++;
      }
    } while (depth > 0);
  }

  /** Exporters forget to double apostrophes, so one ends a string only before a delimiter. */
  private void skipString() {
    for (at++; at < end; ) {
      if (text[at++] != '\'') {
        continue;
      }
      if (at < end && text[at] == '\'') {
        at++;
      } else if (isDelimiterNext()) {
        return;
      }
    }
  }

  private boolean isDelimiterNext() {
    int next = at;
    while (next < end && (text[next] == ' ' || text[next] == '\t')) {
      next++;
    }
    return next + 1 >= end
        || text[next] == ','
        || text[next] == ')'
        || (text[next] == '/' && text[next + 1] == '*');
  }

  /** Reads a keyword into upper case; it is empty if none comes next. */
  String name() {
    peek();
    int from = at;
    int hash = 0;
    for (; at < end && isNameByte(text[at]); at++) {
      hash = 31 * hash + text[at];
    }
    int slot = (hash ^ (hash >>> 15)) & (names.length - 1);
    String name = names[slot];
    if (name == null || !matches(name, from)) {
      name = new String(text, from, at - from, StandardCharsets.US_ASCII).toUpperCase(Locale.ROOT);
      names[slot] = name;
    }
    return name;
  }

  private static boolean isNameByte(byte b) {
    int letter = b | 0x20;
    return (letter >= 'a' && letter <= 'z')
        || (b >= '0' && b <= '9')
        || b == '_'
        || b == '-'
        || b == '!';
  }

  private boolean matches(String name, int from) {
    boolean same = name.length() == at - from;
    for (int i = 0; same && i < name.length(); i++) {
      same = name.charAt(i) == text[from + i];
    }
    return same;
  }

  /** Reads the digits of an instance's name. */
  long id() {
    int from = at;
    long id = 0;
    for (; at < end && text[at] >= '0' && text[at] <= '9'; at++) {
      id = 10 * id + text[at] - '0';
    }
    if (at == from || at - from > 11) {
      throw new AkinException("an instance name must have 1 to 11 digits");
    }
    return id;
  }

  /** Reads one record, such as {@code LINE('',#1,#2)}. */
  Value.Typed record(int depth) {
    String type = name();
    if (type.isEmpty()) {
      throw new AkinException("a parameter cannot be read");
    }
    return new Value.Typed(type, list(depth));
  }

  private List<Value> list(int depth) {
    Limit.NESTING.check(depth);
    if (!accept('(')) {
      throw new AkinException("an opening bracket is missing");
    }
    List<Value> items = new ArrayList<>(4);
    if (accept(')')) {
      return items;
    }
    do {
      items.add(value(depth + 1));
    } while (accept(','));
    if (!accept(')')) {
      throw new AkinException("a comma or a closing bracket is missing");
    }
    return items;
  }

  private Value value(int depth) {
    int first = peek();
    int from = at;
    if (accept('#')) {
      return new Value.Reference(id());
    }
    if (first == '\'') {
      skipString();
      return new Value.Text(from + 1, Math.max(from + 1, at - 1));
    }
    if (first == '(') {
      return new Value.Aggregate(list(depth));
    }
    if (first == ',' || first == ')' || accept('$') || accept('*')) {
      return new Value.Unset();
    }
    if (accept('"')) {
      name();
      accept('"');
      return new Value.Unset();
    }
    if (first == '.' && at + 1 < end && text[at + 1] > '9') {
      at++;
      var word = new Value.Word(name());
      accept('.');
      return word;
    }
    return first > '9' ? record(depth) : number();
  }

  private Value number() {
    int from = at;
    while (at < end && text[at] > ')' && text[at] != ',' && text[at] != '/') {
      at++;
    }
    double value = Decimals.parse(text, from, at);
    if (!Double.isFinite(value)) {
      throw new AkinException("a number cannot be read");
    }
    return new Value.Real(value);
  }
}
