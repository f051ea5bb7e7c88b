package org.akin.compare.internal;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One step of point-to-plane alignment (Chen and Medioni, 1992): the small turn, move and change of
 * scale that bring points closest to their planes, by weighted least squares. A little damping
 * leaves alone what the planes do not fix, such as the spin of a cylinder.
 */
public final class PoseFit {
  private static final double DAMPING = 1e-3;

  private final Vector3dc centre;
  private final double radius;
  private final int unknowns;
  private final DMatrixRMaj normal;
  private final DMatrixRMaj right;
  private final double[] row = new double[7];
  private double leastWeight = Double.MAX_VALUE;

  /** Starts a fit for points that lie within about a radius of a centre. */
  public PoseFit(Vector3dc centre, double radius, boolean mayScale) {
    this.centre = centre;
    this.radius = radius;
    unknowns = mayScale ? 7 : 6;
    normal = new DMatrixRMaj(unknowns, unknowns);
    right = new DMatrixRMaj(unknowns, 1);
  }

  /** Asks for a point to be moved by a distance along a unit vector. */
  public void add(Vector3dc point, Vector3dc direction, double distance, double weight) {
    Vector3d arm = point.sub(centre, new Vector3d()).div(radius);
    row[6] = arm.dot(direction);
    arm.cross(direction);
    for (int axis = 0; axis < 3; axis++) {
      row[axis] = arm.get(axis);
      row[3 + axis] = direction.get(axis);
    }
    for (int i = 0; i < unknowns; i++) {
      for (int j = 0; j < unknowns; j++) {
        normal.data[unknowns * i + j] += weight * row[i] * row[j];
      }
      right.data[i] += weight * row[i] * distance;
    }
    leastWeight = Math.min(leastWeight, weight);
  }

  /** Applies the best step to a pose, and returns about how far it moves the points. */
  public double improve(Matrix4x3d pose) {
    double trace = CommonOps_DDRM.trace(normal);
    for (int i = 0; i < unknowns; i++) {
      normal.add(i, i, DAMPING * leastWeight + 1e-9 * trace);
    }
    var step = new DMatrixRMaj(unknowns, 1);
    if (trace == 0 || !CommonOps_DDRM.solveSPD(normal, right, step)) {
      return 0;
    }
    Vector3d turn = new Vector3d(step.get(0), step.get(1), step.get(2));
    Vector3d move = new Vector3d(step.get(3), step.get(4), step.get(5));
    double growth = unknowns == 7 ? step.get(6) : 0;
    var rotation = new Quaterniond(turn.x, turn.y, turn.z, 2 * radius).normalize();
    new Matrix4x3d()
        .translation(centre)
        .translate(move)
        .rotate(rotation)
        .scale(Math.exp(Math.clamp(growth / radius, -0.1, 0.1)))
        .translate(centre.negate(new Vector3d()))
        .mul(pose, pose);
    return turn.length() + move.length() + Math.abs(growth);
  }
}
