package org.akin.descriptors.bof.internal;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.akin.api.AkinException;
import org.akin.api.stage.Histogram;

/** For each channel of a descriptor, the histogram of each view. */
record ViewSignature(List<List<Histogram>> channels) {
  byte[] encode() {
    List<Histogram> all = channels.stream().flatMap(List::stream).toList();
    var bytes = new byte[Short.BYTES * all.stream().mapToInt(Histogram::storedLength).sum()];
    ShortBuffer numbers = ByteBuffer.wrap(bytes).asShortBuffer();
    all.forEach(histogram -> histogram.write(numbers));
    return bytes;
  }

  static ViewSignature decode(byte[] bytes, int channels, int views) {
    ShortBuffer numbers = ByteBuffer.wrap(bytes).asShortBuffer();
    try {
      List<List<Histogram>> read =
          Stream.generate(
                  () -> Stream.generate(() -> Histogram.read(numbers)).limit(views).toList())
              .limit(channels)
              .toList();
      if (numbers.hasRemaining()) {
        throw new IllegalArgumentException("it has too many views");
      }
      return new ViewSignature(read);
    } catch (BufferUnderflowException | NegativeArraySizeException | IllegalArgumentException e) {
      throw new AkinException("the signature is damaged, or was made with other options", e);
    }
  }
}
