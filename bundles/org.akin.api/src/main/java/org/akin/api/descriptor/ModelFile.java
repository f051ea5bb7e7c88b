package org.akin.api.descriptor;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.akin.api.AkinException;

/**
 * Frames the model of a {@link Trainable} descriptor, so that a wrong file, another format and
 * damage are three different errors. The layout is the line {@code akin model ID}, the format as an
 * int, the content, and a CRC-32C of all that.
 *
 * @param descriptor the id of the descriptor that the model is for
 * @param format a number that rises whenever the content's layout changes
 */
public record ModelFile(String descriptor, int format) {
  /** Returns the file for some content. */
  public byte[] wrap(byte[] content) {
    byte[] title = title();
    var file = ByteBuffer.allocate(title.length + content.length + 2 * Integer.BYTES);
    return file.put(title).putInt(format).put(content).putInt(checksum(file.array())).array();
  }

  /**
   * Returns the content of a file.
   *
   * @throws AkinException if it is not a whole model of this descriptor and format
   */
  public ByteBuffer open(byte[] file) {
    byte[] title = title();
    int start = title.length + Integer.BYTES;
    int end = file.length - Integer.BYTES;
    if (end < start || !Arrays.equals(file, 0, title.length, title, 0, title.length)) {
      throw new AkinException("this is not a model of " + descriptor);
    }
    var bytes = ByteBuffer.wrap(file).asReadOnlyBuffer();
    if (bytes.getInt(end) != checksum(file)) {
      throw new AkinException("the model is damaged");
    }
    int found = bytes.getInt(title.length);
    if (found != format) {
      throw new AkinException(
          "the model is of " + (found < format ? "an older" : "a newer") + " Akin; train it again");
    }
    return bytes.slice(start, end - start);
  }

  /** Returns the file {@code ID.model} that lies beside a class in its bundle. */
  public byte[] shipped(Class<?> beside) {
    String name = descriptor + ".model";
    try (InputStream in = beside.getResourceAsStream(name)) {
      return Objects.requireNonNull(in, name).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a short hash of a file, for {@link Descriptor#fingerprint}. */
  public static String fingerprint(byte[] file) {
    return HexFormat.of().toHexDigits(checksum(file));
  }

  private byte[] title() {
    return ("akin model " + descriptor + "\n").getBytes(StandardCharsets.UTF_8);
  }

  private static int checksum(byte[] file) {
    var crc = new CRC32C();
    crc.update(file, 0, file.length - Integer.BYTES);
    return (int) crc.getValue();
  }
}
