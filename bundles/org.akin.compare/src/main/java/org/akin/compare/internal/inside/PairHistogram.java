package org.akin.compare.internal.inside;

import java.nio.ByteBuffer;
import java.util.List;
import org.akin.api.AkinException;
import org.akin.geometry.SurfaceSample;
import org.joml.Vector3dc;

/**
 * How much of a surface's pairs of points have each distance and each set of angles: the surflet
 * pairs of Wahl, Hillenbrand and Hirzinger (2003), but in mm and weighted by area. Every pair of a
 * fragment is a pair of the whole, so a container's histogram lies above its fragment's everywhere.
 *
 * <p>The stored form is the area as a float, the number of the farthest shell as an int, and a byte
 * for each bin: the square root of its count. There are four shells for each doubling of distance.
 */
final class PairHistogram {
  static final int POINTS = 400;

  private static final int SHELLS = 20;
  private static final int SLOPES = 7;
  private static final int TURNS = 5;
  private static final int ANGLES = SLOPES * (SLOPES + 1) / 2 * TURNS;
  private static final int HEADER = Float.BYTES + Integer.BYTES;
  private static final int PAIRS = POINTS * (POINTS - 1) / 2;
  private static final float ROOT_SCALE = 2;
  private static final float UNSEEN = 0.5f;

  /** The share of the whole that each stored byte stands for. */
  private static final float[] SHARES = new float[256];

  private static final float[] LOGS = new float[256];

  static {
    for (int stored = 0; stored < SHARES.length; stored++) {
      SHARES[stored] = stored * stored / (ROOT_SCALE * ROOT_SCALE * PAIRS);
      LOGS[stored] = (float) StrictMath.log(SHARES[stored] + UNSEEN / PAIRS);
    }
  }

  private final byte[] bytes;
  private final double area;
  private final int farthestShell;

  PairHistogram(byte[] bytes) {
    if (bytes.length != HEADER + SHELLS * ANGLES) {
      throw new AkinException("a stored part-in-part summary is damaged; index the file again");
    }
    this.bytes = bytes;
    ByteBuffer header = ByteBuffer.wrap(bytes);
    area = header.getFloat();
    farthestShell = header.getInt();
  }

  static PairHistogram of(Cloud cloud) {
    List<SurfaceSample> samples = cloud.first(POINTS);
    int farthestShell = samples.isEmpty() ? 0 : shell(1.1 * cloud.diameter() * cloud.diameter());
    var counts = new int[SHELLS * ANGLES];
    for (int i = 0; i < samples.size(); i++) {
      Vector3dc point = samples.get(i).point();
      Vector3dc normal = samples.get(i).normal();
      for (int j = 0; j < i; j++) {
        SurfaceSample other = samples.get(j);
        double x = other.point().x() - point.x();
        double y = other.point().y() - point.y();
        double z = other.point().z() - point.z();
        double square = x * x + y * y + z * z;
        int depth = Math.max(0, farthestShell - shell(square));
        if (depth < SHELLS) {
          double inverse = 1 / Math.sqrt(square);
          int one = bin(normal.dot(x, y, z) * inverse, SLOPES);
          int two = bin(-other.normal().dot(x, y, z) * inverse, SLOPES);
          int high = Math.max(one, two);
          int slopes = high * (high + 1) / 2 + Math.min(one, two);
          counts[depth * ANGLES + slopes * TURNS + bin(normal.dot(other.normal()), TURNS)]++;
        }
      }
    }
    ByteBuffer bytes = ByteBuffer.allocate(HEADER + counts.length);
    bytes.putFloat((float) cloud.area()).putInt(farthestShell);
    for (int count : counts) {
      bytes.put((byte) Math.min(255, Math.round(ROOT_SCALE * Math.sqrt(count))));
    }
    return new PairHistogram(bytes.array());
  }

  /** The exponent and the first bit of the mantissa are a logarithm that costs nothing. */
  private static int shell(double squaredDistance) {
    return (int) (Double.doubleToRawLongBits(squaredDistance) >> 51);
  }

  /** The number of bins is odd, so that a right angle lies in the middle of one. */
  private static int bin(double cosine, int bins) {
    return (int) ((cosine + 1) * (bins * 0.4999));
  }

  byte[] bytes() {
    return bytes;
  }

  double area() {
    return area;
  }

  /** Returns the share of this surface's pairs that another surface has no room for. */
  double excessOver(PairHistogram whole) {
    float ratio = (float) (whole.area * whole.area / (area * area));
    // A bin that the sample found empty may still hold this much.
    float unseen = UNSEEN * ratio / PAIRS;
    int shift = (whole.farthestShell - farthestShell) * ANGLES;
    float excess = 0;
    for (int i = HEADER; i < bytes.length; i++) {
      float share = SHARES[bytes[i] & 0xFF];
      int other = i + shift;
      if (share > 0 && other < bytes.length) {
        float room = other < HEADER ? 0 : ratio * SHARES[whole.bytes[other] & 0xFF] + unseen;
        excess += Math.max(0, share - room);
      }
    }
    return excess;
  }

  /** Returns the Kullback-Leibler divergence of another surface's pairs from this one's. */
  double divergenceFrom(PairHistogram whole) {
    int shift = (whole.farthestShell - farthestShell) * ANGLES;
    float divergence = 0;
    for (int i = HEADER; i < bytes.length; i++) {
      int own = bytes[i] & 0xFF;
      int other = i + shift;
      int stored = other < HEADER || other >= bytes.length ? 0 : whole.bytes[other] & 0xFF;
      divergence += SHARES[own] * (LOGS[own] - LOGS[stored]);
    }
    return divergence;
  }
}
