package org.akin.mds.internal;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.akin.api.Cancellation;
import org.akin.api.stage.DistanceMatrix;
import org.akin.kernels.GuttmanSums;

/**
 * Least-squares multidimensional scaling by majorisation: section 3.2.2 of Lian and others,
 * "CM-BOF" (2013), after Borg and Groenen. Each step is the Guttman transform, their equation 14.
 * (In their equation 9 the diagonal of B lacks its minus sign.)
 *
 * <p>Departures from the paper:
 *
 * <ul>
 *   <li>A pair weighs the product of its two areas, so that the form does not depend on the
 *       triangles. The transform stays explicit.
 *   <li>Most steps measure against a few landmarks only; the last ones use all pairs.
 *   <li>Steps carry Nesterov's momentum, which is dropped whenever it points uphill.
 * </ul>
 */
final class Smacof {
  private static final int LANDMARKS = 128;
  private static final int LANDMARK_STEPS = 400;
  private static final int FULL_STEPS = 10;

  /** Steps end when they move the points by less than this share of the form's radius. */
  private static final double SETTLED = 1e-4;

  private final DistanceMatrix distances;
  private final double[] weights;
  private final Cancellation cancellation;

  /** Prepares to embed points whose weights sum to 1. */
  Smacof(DistanceMatrix distances, double[] weights, Cancellation cancellation) {
    this.distances = distances;
    this.weights = weights;
    this.cancellation = cancellation;
  }

  /** Moves points, given as their x, y and z, to a local minimum of the stress. */
  float[][] minimise(float[][] start) {
    int[] landmarks = distances.farthestPoints(LANDMARKS);
    float[][] rough =
        descend(start, landmarks, distances.cellSums(landmarks, weights), LANDMARK_STEPS);
    return descend(rough, IntStream.range(0, weights.length).toArray(), weights, FULL_STEPS);
  }

  private float[][] descend(float[][] start, int[] anchors, double[] shares, int steps) {
    float[][] points = Arrays.stream(start).map(float[]::clone).toArray(float[][]::new);
    float[][] ahead = Arrays.stream(start).map(float[]::clone).toArray(float[][]::new);
    var next = new float[3][weights.length];
    int run = 0;
    for (int step = 0; step < steps; step++) {
      cancellation.check();
      for (float[] axis : next) {
        Arrays.fill(axis, 0);
      }
      for (int i = 0; i < anchors.length; i++) {
        GuttmanSums.BEST.add(ahead, anchors[i], distances.row(anchors[i]), (float) shares[i], next);
      }
      Motion motion = Motion.of(points, ahead, next);
      run = motion.downhill() ? run + 1 : 0;
      advance(points, ahead, next, run / (run + 3f));
      if (motion.share() < SETTLED) {
        break;
      }
    }
    return points;
  }

  private static void advance(float[][] points, float[][] ahead, float[][] next, float momentum) {
    for (int axis = 0; axis < 3; axis++) {
      for (int i = 0; i < next[axis].length; i++) {
        ahead[axis][i] = next[axis][i] + momentum * (next[axis][i] - points[axis][i]);
        points[axis][i] = next[axis][i];
      }
    }
  }

  /** How far a step moved the points for their size, and whether it went with the transform. */
  private record Motion(double share, boolean downhill) {
    static Motion of(float[][] points, float[][] ahead, float[][] next) {
      double moved = 0;
      double size = 0;
      double agreement = 0;
      for (int axis = 0; axis < 3; axis++) {
        for (int i = 0; i < next[axis].length; i++) {
          double step = next[axis][i] - points[axis][i];
          moved += step * step;
          size += next[axis][i] * next[axis][i];
          agreement += step * (next[axis][i] - ahead[axis][i]);
        }
      }
      return new Motion(Math.sqrt(moved / size), agreement > 0);
    }
  }
}
