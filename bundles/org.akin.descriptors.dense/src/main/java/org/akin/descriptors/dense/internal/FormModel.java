package org.akin.descriptors.dense.internal;

import java.nio.FloatBuffer;
import java.util.List;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.stage.Codebook;
import org.akin.api.stage.Codebooks;

/** What was learned for one {@link Form}: the two projections, and the words for patches. */
record FormModel(Form form, Projection layout, Projection patches, Codebook words) {
  static final int WORDS = 64;

  static FormModel read(FloatBuffer in, Form form, Codebooks codebooks) {
    return new FormModel(
        form,
        new Projection(
            take(in, Layout.LENGTH * form.layoutDimensions), take(in, form.layoutDimensions)),
        new Projection(
            take(in, Patches.LENGTH * form.patchDimensions), take(in, form.patchDimensions)),
        codebooks.of(take(in, WORDS * form.patchDimensions), form.patchDimensions));
  }

  private static float[] take(FloatBuffer in, int count) {
    var values = new float[count];
    in.get(values);
    return values;
  }

  /** Returns the numbers in the order that {@link #read} expects. */
  List<float[]> numbers() {
    return List.of(
        layout.basis(), layout.offset(), patches.basis(), patches.offset(), words.words());
  }

  FormSignature describe(Mesh normalized, DenseFeatures features, Cancellation cancellation) {
    var vlad = new Vlad(patches, words);
    float[] rows = features.extract(form, normalized, cancellation, vlad::add);
    var views = ViewSpectrum.of(layout.apply(rows, OrientedViews.COUNT), form.layoutDimensions);
    return new FormSignature(form, views, Block.of(vlad.result()));
  }
}
