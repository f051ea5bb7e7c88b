package org.akin.io.brep.internal.geometry;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The xy plane of a frame. */
public record Plane(Frame frame) implements Surface {
  /** Returns the plane about which a polygon runs counter-clockwise. */
  public static Plane of(List<Vec> polygon) {
    Vec first = polygon.getFirst();
    Vec normal = Vec.areaNormal(polygon);
    Vec side = polygon.getLast().minus(first);
    return new Plane(Frame.of(first, normal.length() > 0 ? normal : Vec.Z, side));
  }

  @Override
  public Jet jet(Uv at) {
    return new Jet(frame.point(at.u(), at.v(), 0), frame.x(), frame.y());
  }

  @Override
  public Range range(int axis) {
    return Range.ENDLESS;
  }

  @Override
  public Uv closest(Vec point, @Nullable Uv near, double enough) {
    Vec local = frame.local(point);
    return new Uv(local.x(), local.y());
  }

  @Override
  public boolean isStraight(int axis) {
    return true;
  }
}
