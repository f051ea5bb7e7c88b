package org.akin.descriptors.bof.internal;

import static org.akin.descriptors.bof.internal.Vocabulary.DIMENSIONS;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Mesh;
import org.akin.api.Progress;
import org.akin.api.stage.Camera;
import org.akin.api.stage.ViewFeatures;

/**
 * Draws the features that a codebook is fitted to: about 120,000, as in the paper, and an equal
 * share from each example. Only as many views are rendered as that share needs.
 */
record TrainingSet(Stages stages, Views views, ViewFeatures sift) {
  private static final int SIZE = 120_000;

  /** Half of the usual number, so that most examples can fill their share. */
  private static final int FEATURES_A_VIEW = 15;

  /** Returns the features one after another, in a random order. */
  float[] draw(List<Supplier<Mesh>> examples, Progress progress) {
    int share = Math.ceilDiv(SIZE, Math.max(1, examples.size()));
    var done = new AtomicInteger();
    List<float[]> features = new ArrayList<>();
    IntStream.range(0, examples.size())
        .parallel()
        .mapToObj(
            i -> {
              List<float[]> drawn = drawFrom(examples.get(i), share, new Random(i), progress);
              progress.report("Extracting features", done.incrementAndGet(), examples.size());
              return drawn;
            })
        .toList()
        .forEach(features::addAll);
    var flat = FloatBuffer.allocate(features.size() * DIMENSIONS);
    some(features, features.size(), new Random(0)).forEach(flat::put);
    return flat.array();
  }

  private List<float[]> drawFrom(
      Supplier<Mesh> example, int share, Random random, Progress progress) {
    List<Camera> cameras = some(views.cameras(), Math.ceilDiv(share, FEATURES_A_VIEW), random);
    var byView = new float[cameras.size()][];
    progress.check();
    Mesh posed;
    try {
      posed = stages.normalizer.normalize(example.get());
    } catch (AkinException leftOut) {
      return List.of();
    }
    views.from(cameras).render(posed, progress, (view, i) -> byView[i] = sift.extract(view));
    List<float[]> features = new ArrayList<>();
    for (float[] view : byView) {
      for (int at = 0; at < view.length; at += DIMENSIONS) {
        features.add(Arrays.copyOfRange(view, at, at + DIMENSIONS));
      }
    }
    return some(features, share, random);
  }

  private static <T> List<T> some(List<T> all, int most, Random random) {
    List<T> shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, random);
    return shuffled.stream().limit(most).toList();
  }
}
