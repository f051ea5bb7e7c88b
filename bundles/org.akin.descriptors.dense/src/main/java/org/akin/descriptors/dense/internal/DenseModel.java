package org.akin.descriptors.dense.internal;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.akin.api.descriptor.ModelFile;
import org.akin.api.stage.Codebooks;

/** The model of {@code cm-dense}: one for each {@link Form}, stored as floats one after another. */
record DenseModel(List<FormModel> forms, String fingerprint) {
  static final ModelFile FILE = new ModelFile(CmDense.ID, 1);

  static DenseModel read(byte[] file, Codebooks codebooks) {
    FloatBuffer in = FILE.open(file).asFloatBuffer();
    List<FormModel> forms = new ArrayList<>();
    for (Form form : Form.values()) {
      forms.add(FormModel.read(in, form, codebooks));
    }
    return new DenseModel(forms, ModelFile.fingerprint(file));
  }

  static byte[] write(List<FormModel> forms) {
    List<float[]> numbers = forms.stream().flatMap(form -> form.numbers().stream()).toList();
    var content =
        ByteBuffer.allocate(Float.BYTES * numbers.stream().mapToInt(run -> run.length).sum());
    numbers.forEach(content.asFloatBuffer()::put);
    return FILE.wrap(content.array());
  }
}
