package org.akin.io.mesh.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.io.Decimals;

/**
 * Reads a stream as words on lines, or as binary records, through one small buffer.
 *
 * <p>Words are set apart by spaces and control characters. A line ends with LF, CRLF or CR, unless
 * a backslash stands before that; {@code #} begins a comment. The current word stays in the buffer,
 * so that matching and parsing it allocate nothing.
 */
final class Input {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final int LONGEST_QUOTE = 30;

  private final InputStream stream;
  private final Cancellation cancellation;
  private final byte[] buffer = new byte[BUFFER_BYTES];
  private final ByteBuffer binary = ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN);
  private int start;
  private int next;
  private int end;
  private int line = 1;

  Input(InputStream stream, Cancellation cancellation) {
    this.stream = stream;
    this.cancellation = cancellation;
  }

  /** Steps over the byte order mark that some editors put before UTF-8 text. */
  void skipByteOrderMark() throws IOException {
    if (has(3) && binary.getShort(next) == (short) 0xBBEF && buffer[next + 2] == (byte) 0xBF) {
      next += 3;
    }
  }

  /** Moves to the next word, on any line; returns false at the end of the stream. */
  boolean word() throws IOException {
    while (!wordOnLine()) {
      if (!has(1)) {
        return false;
      }
      skipLine();
    }
    return true;
  }

  /** Moves to the next word of this line; returns false if there is none. */
  boolean wordOnLine() throws IOException {
    while (scanWord() && buffer[next - 1] == '\\') {
      if (next - start > 1) {
        next--;
        return true;
      }
      skipLine();
    }
    return next > start;
  }

  private boolean scanWord() throws IOException {
    start = next;
    while (has(1) && isSpace(buffer[next]) && !isLineEnd(buffer[next])) {
      start = ++next;
    }
    do {
      int at = next;
      while (at < end && !isSpace(buffer[at]) && buffer[at] != '#') {
        at++;
      }
      next = at;
    } while (next == end && has(1));
    return next > start;
  }

  /** Moves to the next word, which must be there. */
  Input expectWord() throws IOException {
    if (!word()) {
      throw truncated();
    }
    return this;
  }

  /** Moves to the next word of this line, which must be there. */
  Input expectWordOnLine() throws IOException {
    if (!wordOnLine()) {
      throw has(1) ? error("a value is missing") : truncated();
    }
    return this;
  }

  double numberOnLine() throws IOException {
    return expectWordOnLine().number();
  }

  /** Moves to the start of the next line. */
  void skipLine() throws IOException {
    if (toLineEnd() && buffer[next++] == '\r' && has(1) && buffer[next] == '\n') {
      next++;
    }
    line++;
  }

  /** Moves to the end of this line; returns false if the stream ends first. */
  boolean toLineEnd() throws IOException {
    start = next;
    while (has(1) && !isLineEnd(buffer[next])) {
      start = ++next;
    }
    return next < end;
  }

  /** Returns the remaining words of this line. */
  String restOfLine() throws IOException {
    var words = new StringBuilder();
    while (wordOnLine()) {
      words.append(words.isEmpty() ? "" : " ").append(text());
    }
    return words.toString();
  }

  /** Returns whether the word is this lower-case keyword, in any letter case. */
  boolean is(String keyword) {
    if (next - start != keyword.length()) {
      return false;
    }
    for (int i = 0; i < keyword.length(); i++) {
      if ((buffer[start + i] | 0x20) != (keyword.charAt(i) | 0x20)) {
        return false;
      }
    }
    return true;
  }

  String text() {
    return new String(buffer, start, next - start, UTF_8);
  }

  /** Takes back the word from this offset on, so that its rest is the next word. */
  void unread(int offset) {
    next = start + offset;
  }

  /** Returns the word as a number. Exporters that follow their locale write a decimal comma. */
  double number() {
    double value = Decimals.parse(buffer, start, next);
    if (Double.isNaN(value)) {
      byte[] pointed = text().replace(',', '.').getBytes(UTF_8);
      value = Decimals.parse(pointed, 0, pointed.length);
    }
    if (!Double.isFinite(value)) {
      throw unexpected("a finite number");
    }
    return value;
  }

  /** Returns the word, up to a slash if it has one, as a whole number. */
  long integer() {
    int stop = start;
    while (stop < next && buffer[stop] != '/') {
      stop++;
    }
    double value = Decimals.parse(buffer, start, stop);
    if (value != Math.rint(value)) {
      throw unexpected("a whole number");
    }
    return (long) value;
  }

  /** Returns the word as a whole number that is not negative. */
  long count() {
    long count = integer();
    if (count < 0) {
      throw unexpected("a count");
    }
    return count;
  }

  /** Consumes a few bytes, and returns the position of the first in {@link #binary}. */
  int take(int bytes) throws IOException {
    start = next;
    if (!has(bytes)) {
      throw truncated();
    }
    next += bytes;
    return start;
  }

  /** Returns a view of the buffer, which is little-endian until its order is changed. */
  ByteBuffer binary() {
    return binary;
  }

  Cancellation cancellation() {
    return cancellation;
  }

  AkinException error(String problem) {
    return new AkinException("line " + line + ": " + problem);
  }

  /** Returns the error for the current word, which the end of the stream may have cut short. */
  AkinException unexpected(String wanted) {
    if (next == end) {
      return truncated();
    }
    String word = text().replaceAll("\\p{C}", "?");
    String quote = word.length() > LONGEST_QUOTE ? word.substring(0, LONGEST_QUOTE) + "..." : word;
    return error("expected " + wanted + " but found '" + quote + "'");
  }

  static AkinException truncated() {
    return new AkinException("the file is truncated");
  }

  private boolean has(int bytes) throws IOException {
    return end - next >= bytes || refill(bytes);
  }

  private boolean refill(int bytes) throws IOException {
    cancellation.check();
    if (next - start + bytes > buffer.length) {
      throw error("a word is longer than " + BUFFER_BYTES + " bytes");
    }
    System.arraycopy(buffer, start, buffer, 0, end - start);
    next -= start;
    end -= start;
    start = 0;
    end += stream.readNBytes(buffer, end, buffer.length - end);
    return end - next >= bytes;
  }

  private static boolean isSpace(byte value) {
    return (value & 0xFF) <= ' ';
  }

  private static boolean isLineEnd(byte value) {
    return value == '\n' || value == '\r';
  }
}
