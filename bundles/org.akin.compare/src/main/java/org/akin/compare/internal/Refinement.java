package org.akin.compare.internal;

import java.util.Arrays;
import java.util.List;
import org.akin.geometry.NearestPoint;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Improves a pose by iterating closest points, both ways. Each probe counts by the inverse square
 * of the gap allowed to it, so that flat faces fix whatever they can and curved ones only the rest.
 * That gap is widened by a blur, which shrinks as the pose settles.
 */
final class Refinement {
  private static final int MOST_STEPS = 16;

  /** A probe that uses more than this share of its gap gains weight, as in Lawson's algorithm. */
  private static final double STRAINED = 0.8;

  private static final double HOPELESS = 4;
  private static final double SLACK_WEIGHT = 0.05;

  private final List<Probe> sourceProbes;
  private final List<Probe> targetProbes;
  private final boolean mayScale;
  private final double[] urgencies;
  private double strain;
  private double squares;

  Refinement(List<Probe> sourceProbes, List<Probe> targetProbes, boolean mayScale) {
    this.sourceProbes = sourceProbes;
    this.targetProbes = targetProbes;
    this.mayScale = mayScale;
    urgencies = new double[sourceProbes.size() + targetProbes.size()];
  }

  /**
   * Seeks the pose in which every probe is within its allowed gap.
   *
   * @param error about how far the starting pose is off
   */
  Overlay fitAll(Overlay start, double error) {
    Arrays.fill(urgencies, 1);
    Overlay overlay = start;
    double blur = error;
    for (int step = 0; step < MOST_STEPS; step++) {
      var pose = new Matrix4x3d(overlay.pose());
      double moved = gather(overlay, blur, false).improve(pose);
      overlay = overlay.at(pose);
      double typical = Math.sqrt(squares / urgencies.length);
      boolean fits = strain <= STRAINED && moved < typical / 2;
      boolean stuck = step > 1 && moved < typical / 10 && typical > overlay.mostAllowed();
      // While a few probes are just outside their gaps, their growing weights may yet move the
      // pose.
      boolean atRest = moved < overlay.noise() / 50 && (strain < 1 || strain > HOPELESS);
      if (stuck || (blur == 0 && (fits || atRest))) {
        break;
      }
      blur = Math.min(blur / 3, moved / 2);
      blur = blur < overlay.noise() ? 0 : blur;
    }
    return overlay;
  }

  /** Seeks the pose in which most probes fit, by Geman and McClure's weights at a falling scale. */
  Overlay fitMost(Overlay start, double fromBlur, double toBlur) {
    Arrays.fill(urgencies, 1);
    Overlay overlay = start;
    for (double blur = fromBlur; blur >= toBlur; blur /= 2) {
      var pose = new Matrix4x3d(overlay.pose());
      gather(overlay, blur, true).improve(pose);
      overlay = overlay.at(pose);
    }
    return overlay;
  }

  private PoseFit gather(Overlay overlay, double blur, boolean robust) {
    var fit = new PoseFit(new Vector3d(), overlay.target().radius(), mayScale);
    strain = 0;
    squares = 0;
    Overlay reversed = overlay.reversed();
    for (int i = 0; i < urgencies.length; i++) {
      boolean forward = i < sourceProbes.size();
      Overlay side = forward ? overlay : reversed;
      Probe probe = forward ? sourceProbes.get(i) : targetProbes.get(i - sourceProbes.size());
      double unit = forward ? 1 : overlay.scale();
      Vector3d point = side.place(probe.point());
      NearestPoint nearest = side.nearest();
      double limit = robust ? 4 * (blur / unit + side.mostAllowed()) : Double.POSITIVE_INFINITY;
      if (!nearest.find(point, limit, (to, _) -> !probe.isCorner() || side.canHold(probe, to))) {
        continue;
      }
      Vector3dc direction = side.target().normal(nearest.triangle());
      double gap = unit * nearest.point(new Vector3d()).sub(point).dot(direction);
      double allowed = unit * side.allowed(probe);
      double scale = allowed * allowed + blur * blur;
      double weight = urgencies[i] / scale;
      if (robust) {
        double outlying = 1 + Math.pow(unit * nearest.distance(), 2) / scale;
        weight /= outlying * outlying;
      } else if (blur == 0 && Math.abs(gap) > STRAINED * allowed) {
        urgencies[i] *= 2;
      }
      strain = Math.max(strain, Math.abs(gap) / allowed);
      squares += gap * gap;
      if (!robust && blur == 0 && !overlay.isGiven()) {
        // A gap that chord error explains must not pull, or the luck of the sample would shift the
        // pose.
        double explained = STRAINED * Math.max(0, allowed - overlay.noise());
        weight *= Math.abs(gap) < explained ? SLACK_WEIGHT : 1;
        gap -= Math.clamp(gap, -explained, explained);
      }
      if (forward) {
        fit.add(point, direction, gap, weight);
      } else {
        Vector3d turned = overlay.pose().transformDirection(direction, new Vector3d());
        fit.add(probe.point(), turned.div(unit), -gap, weight);
      }
    }
    return fit;
  }
}
