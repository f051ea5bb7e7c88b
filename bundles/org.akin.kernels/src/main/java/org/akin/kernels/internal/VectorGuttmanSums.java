package org.akin.kernels.internal;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.akin.kernels.GuttmanSums;

/** {@link GuttmanSums} on the Vector API, with one point in each lane. */
public final class VectorGuttmanSums implements GuttmanSums {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;

  private VectorGuttmanSums() {}

  /** Returns the kernel as its interface, so that verifying a caller does not load this class. */
  public static GuttmanSums create() {
    return new VectorGuttmanSums();
  }

  @Override
  public void add(float[][] points, int anchor, float[] wanted, float weight, float[][] sums) {
    float[] x = points[0];
    float[] y = points[1];
    float[] z = points[2];
    float[] sumX = sums[0];
    float[] sumY = sums[1];
    float[] sumZ = sums[2];
    FloatVector anchorX = FloatVector.broadcast(FLOATS, x[anchor]);
    FloatVector anchorY = FloatVector.broadcast(FLOATS, y[anchor]);
    FloatVector anchorZ = FloatVector.broadcast(FLOATS, z[anchor]);
    int bound = FLOATS.loopBound(wanted.length);
    for (int i = 0; i < bound; i += FLOATS.length()) {
      FloatVector dx = FloatVector.fromArray(FLOATS, x, i).sub(anchorX);
      FloatVector dy = FloatVector.fromArray(FLOATS, y, i).sub(anchorY);
      FloatVector dz = FloatVector.fromArray(FLOATS, z, i).sub(anchorZ);
      FloatVector distance = dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz)).add(SOFTENING).sqrt();
      FloatVector push = FloatVector.fromArray(FLOATS, wanted, i).mul(weight).div(distance);
      FloatVector.fromArray(FLOATS, sumX, i).add(dx.mul(push)).intoArray(sumX, i);
      FloatVector.fromArray(FLOATS, sumY, i).add(dy.mul(push)).intoArray(sumY, i);
      FloatVector.fromArray(FLOATS, sumZ, i).add(dz.mul(push)).intoArray(sumZ, i);
    }
    ScalarGuttmanSums.addFrom(bound, points, anchor, wanted, weight, sums);
  }
}
