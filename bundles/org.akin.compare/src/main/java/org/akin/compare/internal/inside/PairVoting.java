package org.akin.compare.internal.inside;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.akin.geometry.SurfaceSample;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Proposes poses of a fragment on a whole by point-pair voting (Drost, Ulrich, Navab and Ilic,
 * "Model globally, match locally", 2010).
 *
 * <p>The fragment's pairs of points are filed by their distance and three angles. Each pair from
 * one point of the whole votes, through the like pairs of the fragment, for a point of the fragment
 * and a turn about the normal. Unlike in the paper, a cell keeps a limited random share of its
 * pairs: machine parts are mostly planes, whose pairs would cost nearly all the time and tell
 * nothing.
 */
final class PairVoting {
  private static final int POINTS = 256;
  private static final int DISTANCES = 24;
  private static final int ANGLES = 11;
  private static final int TURNS = 32;
  private static final int CELL = 48;
  private static final int MOST_PARTNERS = 400;
  private static final int TELLING = 12;

  /** The bin of an angle, by its cosine. */
  private static final byte[] ANGLE_BINS = new byte[513];

  static {
    for (int i = 0; i < ANGLE_BINS.length; i++) {
      ANGLE_BINS[i] = (byte) Math.round(StrictMath.acos(i / 256.0 - 1) / Math.PI * (ANGLES - 1));
    }
  }

  private record Peak(Matrix4x3dc pose, int votes) {}

  private final List<Matrix4x3dc> frames = new ArrayList<>();
  private final double reach;

  /** For each cell, its pairs: the number of the first point times 256, plus the bearing. */
  private final char[][] cells = new char[DISTANCES * ANGLES * ANGLES * ANGLES][];

  private final int[] counts = new int[cells.length];

  PairVoting(Cloud fragment) {
    reach = 1.05 * fragment.diameter();
    List<SurfaceSample> points = fragment.spaced(POINTS);
    var random = new Random(1);
    var local = new Vector3d();
    for (SurfaceSample point : points) {
      Matrix4x3dc frame = frameAt(point);
      for (SurfaceSample other : points) {
        int cell = cell(point, other);
        if (cell >= 0) {
          cells[cell] = counts[cell] == 0 ? new char[CELL] : cells[cell];
          int place = counts[cell] < CELL ? counts[cell] : random.nextInt(counts[cell] + 1);
          if (place < CELL) {
            cells[cell][place] = (char) (frames.size() << 8 | bearing(frame, other, local));
          }
          counts[cell]++;
        }
      }
      frames.add(frame);
    }
  }

  /** Returns the map that takes a point to the origin and its normal to x. */
  private static Matrix4x3dc frameAt(SurfaceSample sample) {
    return new Matrix4x3d()
        .rotation(new Quaterniond().rotationTo(sample.normal(), new Vector3d(1, 0, 0)))
        .translate(sample.point().negate(new Vector3d()));
  }

  /** Returns the direction of a point round the x axis of a frame, in 256ths of a turn. */
  private static int bearing(Matrix4x3dc frame, SurfaceSample other, Vector3d local) {
    frame.transformPosition(other.point(), local);
    double y = Math.abs(local.y);
    double z = Math.abs(local.z);
    // This parabola is within a quarter of a degree of the arc tangent, and many times quicker.
    double slope = y > z ? z / y : y / z;
    double octant = slope * (32 + 11.1 * (1 - slope));
    double quadrant = y > z ? octant : 64 - octant;
    double half = local.y < 0 ? 128 - quadrant : quadrant;
    return (int) (256.5 + (local.z < 0 ? -half : half)) & 0xFF;
  }

  /** Returns the cell of a pair, or -1 if the fragment can have no such pair. */
  private int cell(SurfaceSample one, SurfaceSample other) {
    Vector3dc from = one.point();
    double x = other.point().x() - from.x();
    double y = other.point().y() - from.y();
    double z = other.point().z() - from.z();
    double distance = Math.sqrt(x * x + y * y + z * z);
    if (distance == 0 || distance >= reach) {
      return -1;
    }
    int cell = (int) (distance / reach * DISTANCES);
    cell = cell * ANGLES + angle(one.normal().dot(x, y, z) / distance);
    cell = cell * ANGLES + angle(other.normal().dot(x, y, z) / distance);
    return cell * ANGLES + angle(one.normal().dot(other.normal()));
  }

  private static int angle(double cosine) {
    return ANGLE_BINS[(int) (cosine * 256 + 256.5)];
  }

  /** Returns the winning pose for each of the first few points of a whole, the clearest first. */
  List<Matrix4x3dc> poses(Cloud whole, int references) {
    List<Peak> peaks = new ArrayList<>();
    var votes = new int[POINTS * TURNS];
    for (SurfaceSample reference : whole.first(references)) {
      Arrays.fill(votes, 0);
      Matrix4x3dc frame = frameAt(reference);
      vote(reference, frame, whole, votes);
      int best = 0;
      for (int i = 0; i < votes.length; i++) {
        best = votes[i] > votes[best] ? i : best;
      }
      Matrix4x3d pose = frame.invert(new Matrix4x3d()).rotateX(Math.TAU * (best % TURNS) / TURNS);
      peaks.add(new Peak(pose.mul(frames.get(best / TURNS)), votes[best]));
    }
    peaks.sort(Comparator.comparingInt(peak -> -peak.votes()));
    return peaks.stream().map(Peak::pose).toList();
  }

  private void vote(SurfaceSample reference, Matrix4x3dc frame, Cloud whole, int[] votes) {
    var local = new Vector3d();
    int partners = 0;
    for (SurfaceSample other : whole.samples()) {
      int cell = cell(reference, other);
      if (cell >= 0 && counts[cell] > 0) {
        int bearing = bearing(frame, other, local) + 128 / TURNS;
        char[] pairs = cells[cell];
        // Points on parallel planes agree however far the fragment slides along them.
        int weight = cell % ANGLES % (ANGLES - 1) == 0 ? 1 : TELLING;
        for (int i = Math.min(counts[cell], CELL) - 1; i >= 0; i--) {
          votes[(pairs[i] >> 8) * TURNS + ((bearing - pairs[i]) & 0xFF) / (256 / TURNS)] += weight;
        }
        if (++partners == MOST_PARTNERS) {
          return;
        }
      }
    }
  }
}
