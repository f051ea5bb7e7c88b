package org.akin.io.brep.internal.iges;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Transform;
import org.akin.io.Limit;
import org.akin.io.brep.internal.geometry.Arc;
import org.akin.io.brep.internal.geometry.SurfaceCurve;
import org.akin.io.brep.internal.geometry.Uv;
import org.akin.io.brep.internal.geometry.Vec;
import org.akin.io.brep.internal.topology.Coedge;
import org.akin.io.brep.internal.topology.Edge;
import org.akin.io.brep.internal.topology.Face;
import org.akin.io.brep.internal.topology.Loop;
import org.akin.io.brep.internal.topology.Vertex;

/**
 * Reads the faces that stand by themselves: trimmed and bounded surfaces, and whole ones.
 *
 * <p>A boundary is taken in space where the file gives it there, since that is what the
 * neighbouring face gives too. IGES leaves its direction open; where it is also given in the
 * parameter plane, that tells which side is the face.
 */
final class TrimmedFaces {
  private final IgesFile file;
  private final IgesCurves curves;
  private final IgesSurfaces surfaces;

  /** A boundary, and the area that it encloses in the parameter plane, or 0 if that is unknown. */
  private record Boundary(Loop loop, double area) {}

  TrimmedFaces(IgesFile file, IgesCurves curves, IgesSurfaces surfaces) {
    this.file = file;
    this.curves = curves;
    this.surfaces = surfaces;
  }

  Face face(Entity entity, Transform outer) {
    Transform map = file.placement(entity, outer);
    Fields fields = file.fields(entity);
    boolean trimmed = entity.type() == 144;
    if (!trimmed && entity.type() != 143) {
      Carrier carrier = surfaces.carrier(entity, outer);
      Loop loop =
          entity.type() == 108
              ? loop(curves.arcs(file.target(entity, 5), map))
              : carrier.boundary();
      return new Face(entity.toString(), carrier.surface(), carrier.sameSense(), List.of(loop));
    }
    Carrier carrier = surfaces.carrier(file.target(entity, trimmed ? 1 : 2), map);
    List<Loop> loops = new ArrayList<>();
    List<Entity> bounds = new ArrayList<>(file.targets(entity, trimmed ? 5 : 4, fields.count(3)));
    if (trimmed && fields.integer(4) != 0) {
      bounds.addFirst(file.target(entity, 4));
    } else if (trimmed) {
      loops.add(carrier.boundary());
    }
    List<Boundary> boundaries =
        bounds.stream().distinct().map(b -> boundary(b, carrier, map)).toList();
    double largest = boundaries.stream().mapToDouble(b -> Math.abs(b.area)).max().orElse(0);
    boolean outerIsGiven = loops.isEmpty();
    for (Boundary boundary : boundaries) {
      boolean isOuter = outerIsGiven && Math.abs(boundary.area) == largest;
      boolean backward = boundary.area * (isOuter == carrier.sameSense() ? 1 : -1) < 0;
      loops.add(backward ? boundary.loop.reversed() : boundary.loop);
    }
    return new Face(entity.toString(), carrier.surface(), carrier.sameSense(), loops);
  }

  private Boundary boundary(Entity entity, Carrier carrier, Transform outer) {
    Transform map = file.placement(entity, outer);
    Fields fields = file.fields(entity);
    List<Arc> inSpace = new ArrayList<>();
    List<Arc> drawn = new ArrayList<>();
    if (entity.type() == 142) {
      if (fields.integer(4) != 0) {
        inSpace.addAll(curves.arcs(file.target(entity, 4), map));
      }
      if (fields.integer(3) != 0) {
        drawn.addAll(curves.arcs(file.target(entity, 3), carrier.toParameters()));
      }
    } else if (entity.type() == 141) {
      for (int i = 0, at = 5; i < fields.count(4); i++, at += 3 + fields.count(at + 2)) {
        List<Arc> arcs = curves.arcs(file.target(entity, at), map);
        inSpace.addAll(fields.integer(at + 1) == 2 ? Arc.reversed(arcs) : arcs);
        for (Entity curve : file.targets(entity, at + 3, fields.count(at + 2))) {
          drawn.addAll(curves.arcs(curve, carrier.toParameters()));
          Limit.CORNERS.check(drawn.size());
        }
        Limit.CORNERS.check(inSpace.size());
      }
    } else {
      throw entity.unsupported("a boundary");
    }
    if (inSpace.isEmpty()) {
      for (Arc arc : drawn) {
        var curve = new SurfaceCurve(carrier.surface(), arc.curve(), new Uv(1, 1));
        inSpace.add(new Arc(curve, arc.from(), arc.to()));
      }
    }
    return new Boundary(loop(inSpace), area(drawn));
  }

  /** The pieces of a composite curve need not all run the same way. */
  private static Loop loop(List<Arc> arcs) {
    List<Coedge> apart = new ArrayList<>();
    for (Arc arc : arcs) {
      apart.add(
          new Coedge(new Edge(new Vertex(arc.point(0)), new Vertex(arc.point(1)), arc), true));
    }
    if (apart.isEmpty()) {
      throw new AkinException("a boundary has no curves");
    }
    return Loop.of(Loop.chained(apart).coedges().stream().map(Coedge::arc).toList());
  }

  private static double area(List<Arc> drawn) {
    List<Vec> points = new ArrayList<>();
    for (Arc arc : drawn) {
      IntStream.rangeClosed(0, 16).forEach(i -> points.add(arc.point(i / 16.0)));
    }
    return points.isEmpty() ? 0 : Vec.areaNormal(points).z();
  }
}
