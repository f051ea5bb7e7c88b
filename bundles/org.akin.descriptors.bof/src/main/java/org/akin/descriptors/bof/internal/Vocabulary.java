package org.akin.descriptors.bof.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.stage.Codebook;
import org.akin.api.stage.Codebooks;

/**
 * The model of {@code cm-bof}: a fitted codebook, and a small sample of the training features from
 * which a codebook of another size or method can be made. The paper finds that the size of the
 * training set hardly matters (section 4.3).
 *
 * <p>Layout: the ints {@link #MAGIC}, format, method, words and sampled features; then the words
 * and the sample, 128 unsigned bytes each; then a CRC-32C of all that.
 */
final class Vocabulary {
  static final int DIMENSIONS = 128;

  private static final int MAGIC = 0x414b4246;
  private static final int FORMAT = 1;
  private static final int HEADER = 5 * Integer.BYTES;
  private static final int SAMPLE = 3000;
  private static final long SEED = 2013;

  /** How the words are made. */
  enum Method {
    KMEANS,
    RANDOM;

    float[] words(Codebooks codebooks, float[] features, int count, Cancellation cancellation) {
      return switch (this) {
        case KMEANS -> codebooks.cluster(features, DIMENSIONS, count, SEED, cancellation).words();
        case RANDOM -> codebooks.sample(features, DIMENSIONS, count, SEED).words();
      };
    }
  }

  private static final class Shipped {
    static final Vocabulary VOCABULARY = read();

    private static Vocabulary read() {
      try (InputStream in = Vocabulary.class.getResourceAsStream("cm-bof.model")) {
        return new Vocabulary(Objects.requireNonNull(in, "cm-bof.model").readAllBytes());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private final byte[] bytes;
  private final Method method;
  private final int words;
  private final int sampled;
  private final int checksum;

  /** Checks and wraps what {@link #fit} returned. */
  Vocabulary(byte[] model) {
    bytes = model.clone();
    var in = ByteBuffer.wrap(bytes);
    if (bytes.length < HEADER || in.getInt() != MAGIC) {
      throw new AkinException("this is not a model of cm-bof");
    }
    int format = in.getInt();
    if (format != FORMAT) {
      throw new AkinException(
          "the model is of "
              + (format < FORMAT ? "an older" : "a newer")
              + " Akin; train it again");
    }
    int code = in.getInt();
    words = in.getInt();
    sampled = in.getInt();
    checksum = in.getInt(bytes.length - Integer.BYTES);
    if (checksum != checksum(bytes)
        || Integer.compareUnsigned(code, Method.values().length) >= 0
        || Math.min(words, sampled) < 1
        || bytes.length != length(words, sampled)) {
      throw new AkinException("the model is damaged");
    }
    method = Method.values()[code];
  }

  static Vocabulary shipped() {
    return Shipped.VOCABULARY;
  }

  /** Fits a model to features with whole values from 0 to 255, in a random order. */
  static byte[] fit(
      Codebooks codebooks, float[] features, Method method, int words, Cancellation cancellation) {
    float[] fitted = method.words(codebooks, features, words, cancellation);
    int sampled = Math.min(SAMPLE, features.length / DIMENSIONS);
    var out = ByteBuffer.allocate(Math.toIntExact(length(words, sampled)));
    out.putInt(MAGIC).putInt(FORMAT).putInt(List.of(Method.values()).indexOf(method));
    out.putInt(words).putInt(sampled);
    for (float value : fitted) {
      out.put((byte) Math.round(value));
    }
    for (int i = 0; i < sampled * DIMENSIONS; i++) {
      out.put((byte) Math.round(features[i]));
    }
    return out.putInt(checksum(out.array())).array();
  }

  private static long length(int words, int sampled) {
    return HEADER + ((long) words + sampled) * DIMENSIONS + Integer.BYTES;
  }

  private static int checksum(byte[] model) {
    var crc = new CRC32C();
    crc.update(model, 0, model.length - Integer.BYTES);
    return (int) crc.getValue();
  }

  Method method() {
    return method;
  }

  int words() {
    return words;
  }

  String fingerprint() {
    return Integer.toHexString(checksum);
  }

  /** Returns the fitted codebook if it is the one asked for, or else makes one from the sample. */
  Codebook codebook(Codebooks codebooks, Method wanted, int count) {
    if (wanted == method && count == words) {
      return codebooks.of(vectors(0, words), DIMENSIONS);
    }
    try {
      float[] sample = vectors(words, sampled);
      return codebooks.of(wanted.words(codebooks, sample, count, Cancellation.NONE), DIMENSIONS);
    } catch (AkinException e) {
      throw new AkinException(
          "the model keeps too few features for " + count + " words; fit one with 'akin train'", e);
    }
  }

  private float[] vectors(int first, int count) {
    var vectors = new float[count * DIMENSIONS];
    for (int i = 0; i < vectors.length; i++) {
      vectors[i] = Byte.toUnsignedInt(bytes[HEADER + first * DIMENSIONS + i]);
    }
    return vectors;
  }
}
