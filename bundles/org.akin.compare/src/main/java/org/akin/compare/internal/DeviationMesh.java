package org.akin.compare.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.akin.api.compare.DeviationMap;
import org.akin.geometry.NearestPoint;
import org.akin.geometry.Transforms;
import org.akin.geometry.Triangle;
import org.akin.geometry.Weld;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Cuts a surface finely enough for its deviation to be shown by the colours of its vertices. A
 * {@link Sweep} finds the pieces that stand off, so no small hole is missed inside a large
 * triangle.
 */
final class DeviationMesh implements Sweep.Listener {
  /** Deviations below this share of the largest all look alike. */
  private static final double FAINT = 0.08;

  /** Pieces that stand off are cut down to this share of the radius. */
  private static final double PIECE = 0.03;

  private final Overlay overlay;
  private final boolean[] cut;
  private final List<Polygon> pieces = new ArrayList<>();
  private final Weld vertices;
  private final IntStream.Builder indices = IntStream.builder();
  private int current;

  private DeviationMesh(Overlay overlay) {
    this.overlay = overlay;
    cut = new boolean[overlay.source().mesh().triangleCount()];
    vertices = new Weld(overlay.source().mesh().vertexCount());
  }

  /**
   * Maps the source of an overlay.
   *
   * @param largest the largest deviation, in the target's frame
   * @param outOfFrame takes the target's frame to the coordinates wanted
   */
  static DeviationMap.Side of(
      Overlay overlay, double largest, Matrix4x3dc outOfFrame, Cancellation cancellation) {
    Overlay sensitive = overlay.allowing(Math.max(FAINT * largest, overlay.noise()));
    var builder = new DeviationMesh(sensitive);
    new Sweep(sensitive, largest, cancellation).run(builder);
    return builder.finish(outOfFrame, cancellation);
  }

  @Override
  public Sweep.Reaction gap(Polygon piece, int triangle, double distance) {
    moveTo(triangle);
    Vector3d centre = piece.centre();
    double size = piece.farthestFrom(centre).distance(centre);
    if (size > PIECE * overlay.target().radius()) {
      return Sweep.Reaction.SPLIT;
    }
    cut[triangle] = true;
    pieces.add(piece);
    return Sweep.Reaction.GO_ON;
  }

  @Override
  public void covered(Polygon piece, int triangle) {
    moveTo(triangle);
    pieces.add(piece);
  }

  /** Keeps the pieces of the triangle before, if any of them stood off. */
  private void moveTo(int triangle) {
    if (triangle != current) {
      if (cut[current]) {
        pieces.forEach(this::addFan);
      }
      pieces.clear();
      current = triangle;
    }
  }

  /** The fan is round the centre, which may stand off where the corners do not. */
  private void addFan(Polygon piece) {
    Vector3dc centre = piece.centre();
    Vector3dc last = piece.corners().getLast();
    for (Vector3dc corner : piece.corners()) {
      add(centre);
      add(last);
      add(corner);
      last = corner;
    }
  }

  private void add(Vector3dc point) {
    indices.add(vertices.vertex((float) point.x(), (float) point.y(), (float) point.z()));
  }

  private DeviationMap.Side finish(Matrix4x3dc outOfFrame, Cancellation cancellation) {
    // The pieces in hand are incomplete if the sweep ran out of work.
    var triangle = new Triangle(overlay.source().mesh());
    double area = triangle.at(current).area() * overlay.scale() * overlay.scale();
    cut[current] &= pieces.stream().mapToDouble(Polygon::area).sum() > 0.999 * area;
    moveTo(-1);
    for (int t = 0; t < cut.length; t++) {
      for (int corner = 0; corner < 3 && !cut[t]; corner++) {
        add(overlay.place(triangle.at(t).corner(corner)));
      }
    }
    int[] corners = indices.build().toArray();
    boolean insideOut = overlay.pose().determinant() < 0;
    for (int i = 0; i < corners.length && insideOut; i += 3) {
      int first = corners[i];
      corners[i] = corners[i + 1];
      corners[i + 1] = first;
    }
    var mesh = new Mesh(vertices.positions(), corners);
    float[] p = mesh.positions();
    var deviations = new float[mesh.vertexCount()];
    Transform out = Transforms.of(outOfFrame);
    double unit = out.scale();
    NearestPoint nearest = overlay.nearest();
    var point = new Vector3d();
    for (int v = 0; v < deviations.length; v++) {
      cancellation.check();
      deviations[v] =
          (float) (unit * nearest.find(point.set(p[3 * v], p[3 * v + 1], p[3 * v + 2])));
    }
    return new DeviationMap.Side(mesh.transformed(out), deviations);
  }
}
