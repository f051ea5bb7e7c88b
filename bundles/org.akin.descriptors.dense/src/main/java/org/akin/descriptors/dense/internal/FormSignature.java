package org.akin.descriptors.dense.internal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * What is kept of one {@link Form} of a part.
 *
 * @param views what lies where in each view
 * @param patches the {@link Vlad} of all views
 * @param patchNorm its length
 */
record FormSignature(Form form, ViewSpectrum views, Block patches, double patchNorm) {
  FormSignature(Form form, ViewSpectrum views, Block patches) {
    this(form, views, patches, Math.sqrt(patches.dot(patches)));
  }

  static FormSignature read(ByteBuffer in, Form form) {
    return new FormSignature(
        form,
        ViewSpectrum.read(in, form.layoutDimensions),
        Block.read(in, FormModel.WORDS * form.patchDimensions));
  }

  /** Returns the blocks in the order that {@link #read} expects. */
  List<Block> blocks() {
    List<Block> blocks = new ArrayList<>(views.blocks());
    blocks.add(patches);
    return blocks;
  }

  double distance(FormSignature other) {
    // A thread-thin part has no patches at all: it agrees with its like, and with nothing else.
    double patchCosine =
        patchNorm == 0 || other.patchNorm == 0
            ? (patchNorm == other.patchNorm ? 1 : 0)
            : patches.dot(other.patches) / (patchNorm * other.patchNorm);
    return form.layoutWeight * chord(views.similarity(other.views))
        + form.patchWeight * chord(patchCosine);
  }

  /** Returns the distance between two unit vectors, with rounding errors near 0 taken off. */
  static double chord(double cosine) {
    return Math.sqrt(Math.max(2 - 2 * cosine - 1e-12, 0));
  }
}
