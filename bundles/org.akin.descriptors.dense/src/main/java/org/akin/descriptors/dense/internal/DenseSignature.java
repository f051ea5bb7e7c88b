package org.akin.descriptors.dense.internal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The signature of {@code cm-dense}, stored block after block.
 *
 * @param forms one for each {@link Form}
 * @param sketch their {@link ShortlistVector}, at unit length
 */
record DenseSignature(List<FormSignature> forms, Block sketch) {
  private static final double WEIGHTS =
      Arrays.stream(Form.values()).mapToDouble(form -> form.layoutWeight + form.patchWeight).sum();

  DenseSignature(List<FormSignature> forms) {
    this(forms, ShortlistVector.of(forms));
  }

  static DenseSignature decode(byte[] bytes) {
    var in = ByteBuffer.wrap(bytes);
    List<FormSignature> forms = new ArrayList<>();
    for (Form form : Form.values()) {
      forms.add(FormSignature.read(in, form));
    }
    return new DenseSignature(forms, Block.read(in, ShortlistVector.LENGTH));
  }

  byte[] encode() {
    List<Block> blocks =
        Stream.concat(forms.stream().flatMap(form -> form.blocks().stream()), Stream.of(sketch))
            .toList();
    var out = ByteBuffer.allocate(blocks.stream().mapToInt(Block::storedLength).sum());
    blocks.forEach(block -> block.write(out));
    return out.array();
  }

  /** Returns the weighted mean of four distances between unit vectors, from 0 to 2. */
  double distance(DenseSignature other) {
    double sum = 0;
    for (int i = 0; i < forms.size(); i++) {
      sum += forms.get(i).distance(other.forms.get(i));
    }
    return sum / WEIGHTS;
  }

  /** Returns a rough distance that needs no matching of poses. */
  double estimate(DenseSignature other) {
    return FormSignature.chord(sketch.dot(other.sketch));
  }
}
