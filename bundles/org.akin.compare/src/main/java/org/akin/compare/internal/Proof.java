package org.akin.compare.internal;

import java.util.ArrayList;
import java.util.List;
import org.akin.api.Cancellation;
import org.joml.Vector3d;

/** The attempt to show that two surfaces agree everywhere in one pose, both ways. */
final class Proof {
  private static final int WITNESSES = 12;

  private final Overlay overlay;
  private final List<Probe> sourceWitnesses = new ArrayList<>();
  private final List<Probe> targetWitnesses = new ArrayList<>();
  private boolean covered = true;
  private boolean exhausted;
  private double deviation;
  private double tolerance;
  private double hidden;

  Proof(Overlay overlay, Cancellation cancellation) {
    this.overlay = overlay;
    Overlay reversed = overlay.reversed();
    checkCorners(overlay, 1, sourceWitnesses);
    cancellation.check();
    checkCorners(reversed, overlay.scale(), targetWitnesses);
    if (covered) {
      sweep(overlay, 1, sourceWitnesses, cancellation);
    }
    if (covered && !exhausted) {
      sweep(reversed, overlay.scale(), targetWitnesses, cancellation);
    }
  }

  /** Chord error excuses a gap between two facets, but much less of one at a vertex. */
  private void checkCorners(Overlay side, double unit, List<Probe> witnesses) {
    double worst = 1;
    for (int i = 0; i < side.source().cornerCount() && covered; i++) {
      Probe corner = side.source().corner(i);
      Vector3d point = side.place(corner.point());
      double distance = side.nearest().find(point);
      deviation = Math.max(deviation, unit * distance);
      double strain = distance / side.allowed(corner);
      if (!side.holds(corner, point)) {
        covered = distance <= side.mostAllowed();
        if (witnesses.size() < WITNESSES || strain > 1.1 * worst || !covered) {
          witnesses.add(corner);
          worst = Math.max(worst, strain);
        }
      }
    }
  }

  private void sweep(Overlay side, double unit, List<Probe> witnesses, Cancellation cancellation) {
    Overlay back = side.reversed();
    int enough = witnesses.size() + WITNESSES;
    var sweep = new Sweep(side, deviation / unit, cancellation);
    Sweep.End end =
        sweep.run(
            (piece, triangle, _) -> {
              covered = false;
              witnesses.add(new Probe(back.place(piece.centre()), triangle, false));
              return witnesses.size() < enough ? Sweep.Reaction.GO_ON : Sweep.Reaction.STOP;
            });
    exhausted = end == Sweep.End.EXHAUSTED;
    deviation = unit * sweep.deviation();
    tolerance = Math.max(tolerance, unit * sweep.tolerance());
    hidden = Math.max(hidden, unit * sweep.hidden());
  }

  Overlay overlay() {
    return overlay;
  }

  /** Returns whether no gap was found that is wider than allowed. */
  boolean isCovered() {
    return covered;
  }

  /** Returns whether the work ran out before all of both surfaces was seen. */
  boolean isExhausted() {
    return exhausted;
  }

  /** Returns whether there is neither a gap nor a corner off the other surface. */
  boolean holds() {
    return sourceWitnesses.isEmpty() && targetWitnesses.isEmpty();
  }

  /** Returns some points of the source that speak against the pose. */
  List<Probe> sourceWitnesses() {
    return sourceWitnesses;
  }

  /** Returns some points of the target that speak against the pose. */
  List<Probe> targetWitnesses() {
    return targetWitnesses;
  }

  double deviation() {
    return deviation;
  }

  /** See {@link Sweep#tolerance}. */
  double tolerance() {
    return tolerance;
  }

  /** See {@link Sweep#hidden}. */
  double hidden() {
    return hidden;
  }
}
