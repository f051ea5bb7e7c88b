package org.akin.features.internal;

import boofcv.alg.feature.detect.interest.SiftDetector;
import boofcv.alg.feature.detect.interest.SiftDetector.SiftPoint;
import boofcv.alg.feature.detect.selector.FeatureSelectNBest;
import boofcv.alg.feature.orientation.OrientationHistogramSift;
import boofcv.struct.feature.TupleDesc_F64;
import boofcv.struct.image.GrayF32;
import georegression.struct.GeoTuple2D_F64;
import java.util.Arrays;
import org.akin.api.stage.DepthView;
import org.akin.kernels.ImageFilters;
import org.ddogleg.struct.DogArray_F32;

/** BoofCV's stages of SIFT in a row, with their working images. For one thread at a time. */
final class SiftExtractor {
  /** In grey levels, of which the depth of the unit ball has 255. */
  private static final float CONTRAST = 1;

  private static final int ORIENTATION_BINS = 36;
  private static final double ORIENTATION_SCALE = 1.5;
  private static final double ORIENTATION_REACH = 2.5;
  private static final double NORM = 512;

  private final CroppedScaleSpace space = new CroppedScaleSpace();
  private final SiftDetector detector;
  private final OrientationHistogramSift<GrayF32> orientation =
      new OrientationHistogramSift<>(ORIENTATION_BINS, ORIENTATION_REACH, GrayF32.class);
  private final CentredSiftDescriber describer;
  private final GrayF32 slopeX = new GrayF32(1, 1);
  private final GrayF32 slopeY = new GrayF32(1, 1);
  private final TupleDesc_F64 descriptor = new TupleDesc_F64(CentredSiftDescriber.DIMENSIONS);
  private final DogArray_F32 features = new DogArray_F32();

  /** Takes the cell width in scales of the point. */
  SiftExtractor(double edgeRatio, double cellWidth) {
    detector =
        new SiftDetector(new FeatureSelectNBest<>(), edgeRatio, new ContrastExtrema(CONTRAST));
    describer = new CentredSiftDescriber(cellWidth);
  }

  float[] extract(DepthView view, Window part) {
    space.process(view, part);
    detector.process(space);
    features.reset();
    GrayF32 differentiated = null;
    for (SiftPoint point : detector.getDetections()) {
      GrayF32 level = space.octaves[point.octaveIdx].scales[point.scaleIdx];
      if (!level.equals(differentiated)) {
        differentiate(level);
        differentiated = level;
      }
      double pixel = 1 << point.octaveIdx;
      GeoTuple2D_F64<?> place = point.pixel;
      describe(place.x / pixel, place.y / pixel, point.scale / pixel);
    }
    return Arrays.copyOf(features.data, features.size);
  }

  private void differentiate(GrayF32 level) {
    centralDifference(level, 1, slopeX);
    centralDifference(level, level.width, slopeY);
    orientation.setImageGradient(slopeX, slopeY);
    describer.setImageGradient(slopeX, slopeY);
  }

  private static void centralDifference(GrayF32 level, int step, GrayF32 slope) {
    slope.reshape(level.width, level.height);
    int pixels = level.totalPixels();
    Arrays.fill(slope.data, 0, step, 0);
    Arrays.fill(slope.data, pixels - step, pixels, 0);
    ImageFilters.BEST.subtract(
        level.data, 2 * step, level.data, 0, slope.data, step, pixels - 2 * step);
  }

  /** Adds a RootSIFT vector (Arandjelović and Zisserman, 2012) for each main direction. */
  private void describe(double x, double y, double scale) {
    orientation.process(x, y, ORIENTATION_SCALE * scale);
    var angles = orientation.getOrientations();
    for (int i = 0; i < angles.size; i++) {
      describer.process(x, y, scale, angles.get(i), descriptor);
      double sum = Double.MIN_NORMAL;
      for (double value : descriptor.data) {
        sum += value;
      }
      for (double value : descriptor.data) {
        features.add((float) Math.min(255, Math.rint(NORM * Math.sqrt(value / sum))));
      }
    }
  }
}
