package org.akin.descriptors.dense.internal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The signature of {@code cm-dense}: one for each {@link Form}, stored block after block. */
record DenseSignature(List<FormSignature> forms) {
  private static final double WEIGHTS =
      Arrays.stream(Form.values()).mapToDouble(form -> form.layoutWeight + form.patchWeight).sum();

  static DenseSignature decode(byte[] bytes) {
    var in = ByteBuffer.wrap(bytes);
    List<FormSignature> forms = new ArrayList<>();
    for (Form form : Form.values()) {
      forms.add(FormSignature.read(in, form));
    }
    return new DenseSignature(forms);
  }

  byte[] encode() {
    List<Block> blocks = forms.stream().flatMap(form -> form.blocks().stream()).toList();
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
}
