package org.akin.descriptors.dense.internal;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Mesh;
import org.akin.api.Progress;
import org.akin.api.stage.Codebooks;
import org.akin.api.stage.DistanceMatrix;
import org.akin.api.stage.PoseNormalizer;

/**
 * Fits the model, without labels. Of the examples it keeps those that differ most, since a part
 * library is mostly screws; then it whitens their layouts and patches, and clusters the patches.
 */
record DenseTraining(PoseNormalizer normalizer, DenseFeatures features, Codebooks codebooks) {
  /** More examples than this are thinned evenly before they are read; each keeps about 120 kB. */
  private static final int MOST_READ = 2000;

  private static final int MOST_KEPT = 400;
  private static final int VIEW_STRIDE = 2;
  private static final int PATCHES_AN_EXAMPLE = 100;

  /** What is drawn from one form of one example: layout rows and patches. */
  private record Sample(float[] rows, float[] patches) {}

  byte[] fit(List<Supplier<Mesh>> examples, Progress progress) {
    List<List<Sample>> samples = read(examples, progress);
    if (samples.isEmpty()) {
      throw new AkinException("there is no part to train on");
    }
    List<List<Sample>> kept = mostDifferent(samples);
    List<FormModel> models = new ArrayList<>();
    for (Form form : Form.values()) {
      progress.report("Fitting", models.size(), Form.values().length);
      int index = models.size();
      models.add(fit(form, kept.stream().map(forms -> forms.get(index)).toList(), progress));
    }
    return DenseModel.write(models);
  }

  private List<List<Sample>> read(List<Supplier<Mesh>> examples, Progress progress) {
    int count = Math.min(examples.size(), MOST_READ);
    var done = new AtomicInteger();
    return IntStream.range(0, count)
        .parallel()
        .mapToObj(
            i -> {
              progress.report("Extracting features", done.getAndIncrement(), count);
              return sample(
                  examples.get((int) ((long) i * examples.size() / count)),
                  new Random(i),
                  progress);
            })
        .flatMap(Optional::stream)
        .toList();
  }

  private Optional<List<Sample>> sample(Supplier<Mesh> example, Random random, Progress progress) {
    try {
      Mesh normalized = normalizer.normalize(example.get());
      return Optional.of(
          Arrays.stream(Form.values())
              .map(form -> sample(form, normalized, random, progress))
              .toList());
    } catch (AkinException leftOut) {
      return Optional.empty();
    }
  }

  private Sample sample(Form form, Mesh normalized, Random random, Progress progress) {
    List<float[]> patches = new ArrayList<>();
    float[] rows =
        features.extract(
            form,
            normalized,
            progress,
            found -> patches.addAll(split(found.values(), found.count(), Patches.LENGTH, 1)));
    Collections.shuffle(patches, random);
    return new Sample(
        join(split(rows, OrientedViews.COUNT, Layout.LENGTH, VIEW_STRIDE)),
        join(patches.stream().limit(PATCHES_AN_EXAMPLE).toList()));
  }

  private static List<List<Sample>> mostDifferent(List<List<Sample>> samples) {
    List<float[]> means =
        samples.stream()
            .map(forms -> join(forms.stream().map(DenseTraining::meanRow).toList()))
            .toList();
    var distances = new float[means.size()][means.size()];
    for (int i = 0; i < distances.length; i++) {
      for (int j = 0; j < i; j++) {
        distances[i][j] = distances[j][i] = distance(means.get(i), means.get(j));
      }
    }
    return Arrays.stream(new DistanceMatrix(distances).farthestPoints(MOST_KEPT))
        .mapToObj(samples::get)
        .toList();
  }

  private static float[] meanRow(Sample sample) {
    var mean = new float[Layout.LENGTH];
    for (int i = 0; i < sample.rows().length; i++) {
      mean[i % Layout.LENGTH] += sample.rows()[i] * Layout.LENGTH / sample.rows().length;
    }
    return mean;
  }

  private static float distance(float[] a, float[] b) {
    float squares = 0;
    for (int i = 0; i < a.length; i++) {
      squares += (a[i] - b[i]) * (a[i] - b[i]);
    }
    return (float) Math.sqrt(squares);
  }

  private FormModel fit(Form form, List<Sample> samples, Progress progress) {
    float[] rows = join(samples.stream().map(Sample::rows).toList());
    float[] patches = join(samples.stream().map(Sample::patches).toList());
    if (patches.length < FormModel.WORDS * Patches.LENGTH) {
      throw new AkinException("these parts are too thin to train on");
    }
    Projection layout = mirrorPart(rows, 1, form).beside(mirrorPart(rows, -1, form));
    Projection patch = Whitening.fit(patches, Patches.LENGTH, form.patchDimensions);
    float[] projected = patch.apply(patches, patches.length / Patches.LENGTH);
    return new FormModel(
        form,
        layout,
        patch,
        codebooks.cluster(projected, form.patchDimensions, FormModel.WORDS, 1, progress));
  }

  /** Whitens what mirroring an image keeps (sign 1) or negates (sign -1) of its row. */
  private static Projection mirrorPart(float[] rows, int sign, Form form) {
    var part = new float[rows.length];
    for (int i = 0; i < rows.length; i++) {
      int column = i % Layout.LENGTH;
      part[i] = (rows[i] + sign * rows[i - column + Layout.MIRRORED[column]]) / 2;
    }
    Projection projection = Whitening.fit(part, Layout.LENGTH, form.layoutDimensions / 2);
    // Every part is as likely as its mirror image, so what changes sign has a mean of zero.
    return sign > 0
        ? projection
        : new Projection(projection.basis(), new float[projection.outputs()]);
  }

  private static List<float[]> split(float[] vectors, int count, int length, int stride) {
    return IntStream.range(0, count / stride)
        .mapToObj(i -> Arrays.copyOfRange(vectors, i * stride * length, (i * stride + 1) * length))
        .toList();
  }

  private static float[] join(List<float[]> runs) {
    var joined = FloatBuffer.allocate(runs.stream().mapToInt(run -> run.length).sum());
    runs.forEach(joined::put);
    return joined.array();
  }
}
