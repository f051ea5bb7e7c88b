package org.akin.compare.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.akin.geometry.NearestPoint;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One surface laid on another, with the gap that is allowed at each place. Points and lengths are
 * in the target's frame. It holds the last point found on the target, so it belongs to one thread.
 */
final class Overlay {
  /**
   * The share of a triangle's chord error that is left at its corners, for a slightly wrong pose.
   */
  private static final double AT_CORNERS = 0.2;

  private final Surface source;
  private final Surface target;
  private final Matrix4x3dc pose;
  private final OptionalDouble tolerance;
  private final double scale;
  private final double noise;
  private final double given;
  private final double mostAllowed;
  private final NearestPoint nearest;

  /**
   * Lays the source on the target.
   *
   * @param tolerance the gap allowed everywhere, at the size of the larger surface, if there is one
   */
  Overlay(Surface source, Surface target, Matrix4x3dc pose, OptionalDouble tolerance) {
    this.source = source;
    this.target = target;
    this.pose = pose;
    this.tolerance = tolerance;
    scale = Math.cbrt(Math.abs(pose.determinant()));
    noise = Math.max(scale * source.noise(), target.noise());
    double rounding =
        2 * Math.max(scale * source.moments().rounding(), target.moments().rounding());
    given = tolerance.isPresent() ? tolerance.getAsDouble() * Math.min(1, scale) + rounding : 0;
    mostAllowed = given > 0 ? given : allow(scale * source.largestError(), target.largestError());
    nearest = new NearestPoint(target.tree());
  }

  /** Returns the same surfaces in another pose. */
  Overlay at(Matrix4x3dc otherPose) {
    return new Overlay(source, target, otherPose, tolerance);
  }

  /** Returns the same overlay with one gap allowed everywhere. */
  Overlay allowing(double gap) {
    return new Overlay(source, target, pose, OptionalDouble.of(gap / Math.min(1, scale)));
  }

  /** Returns the target laid on the source. */
  Overlay reversed() {
    return new Overlay(target, source, pose.invert(new Matrix4x3d()), tolerance);
  }

  Surface source() {
    return source;
  }

  Surface target() {
    return target;
  }

  /** Returns the map from the source's frame to the target's. */
  Matrix4x3dc pose() {
    return pose;
  }

  /** Returns the map from the source's own coordinates to the target's. */
  Matrix4x3d transform() {
    return target.intoFrame().invert(new Matrix4x3d()).mul(pose).mul(source.intoFrame());
  }

  double scale() {
    return scale;
  }

  /** Returns whether the tolerance is the caller's, and does not follow the chord errors. */
  boolean isGiven() {
    return tolerance.isPresent();
  }

  /** Returns the deviation that means nothing. */
  double noise() {
    return isGiven() ? Math.min(noise, given) : noise;
  }

  /** Returns the largest gap that is allowed anywhere. */
  double mostAllowed() {
    return mostAllowed;
  }

  NearestPoint nearest() {
    return nearest;
  }

  /** Returns where a point of the source lies. */
  Vector3d place(Vector3dc point) {
    return pose.transformPosition(point, new Vector3d());
  }

  /** Returns the gap that is allowed between a triangle of the source and one of the target. */
  double allowed(int from, int to) {
    if (isGiven()) {
      return given;
    }
    Sag own = source.sag();
    Sag other = target.sag();
    return allow(scale * own.explains(from, other, to), other.explains(to, own, from));
  }

  /**
   * Returns the gap that is allowed between a probe and the point last found. A corner lies on the
   * true surface, so only the target's error counts, and that fades toward the target's corners.
   */
  double allowed(Probe probe) {
    int to = nearest.triangle();
    if (isGiven() || !probe.isCorner()) {
      return allowed(probe.triangle(), to);
    }
    double weight = 0.5;
    for (int i = 0; i < 3; i++) {
      weight = target.isCorner(to, i) ? Math.max(weight, nearest.weight(i)) : weight;
    }
    double fading = AT_CORNERS + (1 - AT_CORNERS) * 4 * weight * (1 - weight);
    double ownError = scale * source.sag().error(probe.triangle());
    return noise + Math.max(fading * target.sag().error(to), AT_CORNERS * ownError);
  }

  /** Chords of one curve lie on the same side of it, so their errors add up only on a saddle. */
  private double allow(double oneError, double otherError) {
    return noise + Math.max(oneError, otherError) + Math.min(oneError, otherError) / 4;
  }

  /**
   * Finds the nearest triangle that is within a share of the gap allowed to it, if there is one.
   *
   * @param from the triangle of the source that the point lies on
   */
  boolean findCover(Vector3dc point, int from, double share) {
    return nearest.find(point, mostAllowed, (to, gap) -> gap <= share * allowed(from, to));
  }

  /** Returns whether a corner, which has just been sought, lies on the target as it should. */
  boolean holds(Probe corner, Vector3dc point) {
    if (nearest.distance() <= allowed(corner) && canHold(corner, nearest.triangle())) {
      return true;
    }
    List<Integer> near = new ArrayList<>();
    nearest.find(point, mostAllowed, (to, _) -> !near.add(to));
    return near.stream()
        .anyMatch(to -> nearest.findOn(to, point) <= allowed(corner) && canHold(corner, to));
  }

  /** The rim of a wider bore lies on the other part's end face, which says nothing of the bore. */
  boolean canHold(Probe corner, int to) {
    if (isGiven() || !source.sag().isCurved(corner.triangle()) || target.sag().isCurved(to)) {
      return true;
    }
    Vector3d normal = pose.transformDirection(source.normal(corner.triangle()), new Vector3d());
    return Math.abs(normal.dot(target.normal(to))) > scale * Math.cos(Creases.SMOOTH);
  }

  /** Returns by how much a probe is too far from the target: from 0 up to a limit. */
  double excess(Probe probe, double limit) {
    Vector3d point = place(probe.point());
    if (!nearest.find(point, limit + mostAllowed)) {
      return limit;
    }
    double excess = nearest.distance() - allowed(probe.triangle(), nearest.triangle());
    return excess <= 0 || findCover(point, probe.triangle(), 1) ? 0 : Math.min(excess, limit);
  }
}
