package org.akin.compare.internal.inside;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.compare.Containment;
import org.akin.compare.internal.PoseFit;
import org.akin.geometry.NearestPoint;
import org.akin.geometry.SurfaceSample;
import org.akin.geometry.Transforms;
import org.akin.geometry.Triangle;
import org.akin.geometry.TriangleTree;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A query, ready to be placed on other shapes. {@link PairVoting} proposes poses; they are thinned
 * out in stages, each of which iterates closest points on more samples and at a finer blur.
 */
final class Fragment {
  /** A point this close to the whole lies on it, as a share of the fragment's extent. */
  private static final double TOLERANCE = 0.012;

  /** Surfaces whose normals are further apart than this cosine do not match. */
  private static final double FACING = 0.4;

  /** The weight in the score of the share of the whole, which decides between equal fits. */
  private static final double TIE_BREAK = 0.02;

  /**
   * One stage of the search.
   *
   * @param kept how many poses enter it
   * @param points how many samples it uses
   * @param blurs the scale of each step, in tolerances; poses are then judged at the last
   * @param hopeless the fit below which a pose is dropped
   */
  private record Stage(int kept, int points, List<Double> blurs, double hopeless) {}

  private static final List<Stage> STAGES =
      List.of(
          new Stage(32, 24, List.of(6.0), 0.6),
          new Stage(10, 48, List.of(5.0, 3.5, 2.5), 0.6),
          new Stage(5, 160, List.of(2.0, 1.5, 1.0), 0.5),
          new Stage(1, 400, List.of(1.0, 1.0, 0.7), 0));

  private record Placed(Matrix4x3dc pose, double fit) {}

  private static final int SPACED = 160;

  private final Cloud cloud;
  private final List<SurfaceSample> spaced;
  private final PairVoting voting;
  private final double diameter;
  private final double tolerance;

  Fragment(Cloud cloud) {
    this.cloud = cloud;
    // Points that lie far apart include the small features that tell near symmetries apart.
    spaced = cloud.spaced(SPACED);
    voting = new PairVoting(cloud);
    diameter = cloud.diameter();
    tolerance = TOLERANCE * Math.min(diameter, 2 * Math.sqrt(cloud.area()));
  }

  /** Returns the best place on a mesh, unless none is any good. */
  Optional<Containment> placeOn(Mesh mesh, double area, Cancellation cancellation) {
    double ratio = area / cloud.area();
    var whole =
        new Cloud(SurfaceSample.spread(mesh, (int) Math.clamp(300 * ratio, 400, 6000)), area);
    List<Placed> poses =
        voting.poses(whole, (int) Math.clamp(16 * ratio, 32, 200)).stream()
            .map(pose -> new Placed(pose, 0))
            .toList();
    cancellation.check();
    var target = new Target(mesh);
    for (Stage stage : STAGES) {
      cancellation.check();
      poses =
          distinct(poses, stage.kept()).stream()
              .map(placed -> target.refine(placed.pose(), stage))
              .filter(placed -> placed.fit() >= stage.hopeless())
              .sorted(Comparator.comparingDouble(placed -> -placed.fit()))
              .toList();
    }
    return poses.stream()
        .findFirst()
        .map(
            best -> {
              double share = target.share(best.pose());
              double containerShare = Math.min(1, share / ratio);
              double score = (1 - TIE_BREAK) * best.fit() + TIE_BREAK * containerShare;
              return new Containment(share, containerShare, score, Transforms.of(best.pose()));
            });
  }

  /**
   * Returns the first few poses that differ, so that a near symmetry does not hide the right one.
   */
  private List<Placed> distinct(List<Placed> poses, int count) {
    List<Placed> kept = new ArrayList<>();
    for (Placed next : poses) {
      if (kept.size() < count
          && kept.stream().allMatch(other -> differ(next.pose(), other.pose()))) {
        kept.add(next);
      }
    }
    return kept;
  }

  private boolean differ(Matrix4x3dc one, Matrix4x3dc other) {
    return cloud.first(8).stream()
        .map(SurfaceSample::point)
        .anyMatch(
            p ->
                one.transformPosition(p, new Vector3d())
                        .distance(other.transformPosition(p, new Vector3d()))
                    > 4 * tolerance);
  }

  /** The whole, with the point on it that was found last. */
  private final class Target {
    private final NearestPoint nearest;
    private final Triangle triangle;
    private final Vector3d point = new Vector3d();
    private final Vector3d ownNormal = new Vector3d();
    private final Vector3d normal = new Vector3d();
    private final NearestPoint.Filter facing =
        (found, _) -> normalOf(found).dot(ownNormal) > FACING;

    Target(Mesh mesh) {
      nearest = new NearestPoint(new TriangleTree(mesh));
      triangle = new Triangle(mesh);
    }

    private Vector3dc normalOf(int found) {
      return triangle.at(found).normal(normal);
    }

    /** The far side of a thin wall may be nearer than the right one, but faces the other way. */
    private boolean find(SurfaceSample sample, Matrix4x3dc pose, double limit) {
      pose.transformPosition(sample.point(), point);
      pose.transformDirection(sample.normal(), ownNormal);
      return nearest.find(point, limit, facing);
    }

    Placed refine(Matrix4x3dc start, Stage stage) {
      var pose = new Matrix4x3d(start);
      List<SurfaceSample> samples =
          stage.points() <= SPACED
              ? spaced.subList(0, stage.points())
              : cloud.first(stage.points());
      for (double blur : stage.blurs()) {
        step(pose, samples, blur * tolerance);
      }
      double blur = stage.blurs().getLast() * tolerance;
      double sum = 0;
      for (SurfaceSample sample : samples) {
        sum += find(sample, pose, 2 * blur) ? closeness(blur) : 0;
      }
      return new Placed(pose, sum / samples.size());
    }

    private void step(Matrix4x3d pose, List<SurfaceSample> samples, double blur) {
      Vector3d centre = pose.transformPosition(samples.getFirst().point(), new Vector3d());
      var fit = new PoseFit(centre, diameter / 2, false);
      var gap = new Vector3d();
      for (SurfaceSample sample : samples) {
        if (find(sample, pose, 2 * blur)) {
          double weight = closeness(blur);
          nearest.point(gap).sub(point);
          Vector3dc plane = normalOf(nearest.triangle());
          fit.add(point, plane, gap.dot(plane), weight);
          // A weak pull along the surface brings back what hangs over an edge.
          double sideways = gap.fma(-gap.dot(plane), plane).length();
          if (sideways > blur / 100) {
            fit.add(point, gap.div(sideways), sideways, weight / 2);
          }
        }
      }
      fit.improve(pose);
    }

    private double closeness(double blur) {
      return 1 / (1 + nearest.distance() * nearest.distance() / (blur * blur));
    }

    double share(Matrix4x3dc pose) {
      long on =
          cloud.samples().stream()
              .filter(s -> nearest.find(pose.transformPosition(s.point(), point), tolerance))
              .count();
      return on / (double) cloud.samples().size();
    }
  }
}
