package org.akin.features.internal;

import boofcv.abst.feature.detect.extract.ConfigExtract;
import boofcv.abst.feature.detect.extract.NonMaxLimiter;
import boofcv.alg.feature.detect.selector.FeatureSelectNBest;
import boofcv.factory.feature.detect.extract.FactoryFeatureExtractor;
import boofcv.struct.image.GrayF32;
import georegression.struct.point.Point2D_I16;
import org.akin.kernels.ImageFilters;
import org.ddogleg.struct.DogArray;
import org.ddogleg.struct.FastAccess;

/**
 * Gives BoofCV's detector the extrema of one difference of Gaussians that have enough contrast.
 * Unlike BoofCV's search it is vectorised, and it finds a blob whose centre lies between two pixels
 * of equal value, as symmetric parts have them.
 */
final class ContrastExtrema extends NonMaxLimiter {
  private final float threshold;
  private final DogArray<LocalExtreme> extrema = new DogArray<>(LocalExtreme::new);
  private int[] found = {};

  ContrastExtrema(float threshold) {
    super(
        FactoryFeatureExtractor.nonmax(new ConfigExtract(1, threshold, 1, true, true, true)),
        new FeatureSelectNBest<>(),
        0);
    this.threshold = threshold;
  }

  @Override
  public void process(GrayF32 image) {
    int width = image.width;
    int length = image.totalPixels() - 2 * (width + 1);
    if (found.length < length) {
      found = new int[length];
    }
    int count = ImageFilters.BEST.extrema(image.data, width, width + 1, length, threshold, found);
    extrema.reset();
    for (int i = 0; i < count; i++) {
      float value = image.data[found[i]];
      var pixel = new Point2D_I16((short) (found[i] % width), (short) (found[i] / width));
      extrema.grow().set(Math.abs(value), value > 0, pixel);
    }
  }

  @Override
  public FastAccess<LocalExtreme> getFeatures() {
    return extrema;
  }
}
