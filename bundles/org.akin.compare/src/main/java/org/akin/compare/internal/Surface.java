package org.akin.compare.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.api.Transform;
import org.akin.geometry.SurfaceSample;
import org.akin.geometry.Transforms;
import org.akin.geometry.Triangle;
import org.akin.geometry.TriangleTree;
import org.akin.geometry.Weld;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A shape made ready for aligning, in a frame of its own: the centroid is the origin, and the axes
 * follow its largest flat faces. Nothing here depends on the pose in which the shape came.
 */
final class Surface {
  private static final int SAMPLES = 128;
  private static final int LANDMARK_PROBES = 48;
  private static final int CORNER_PROBES = 48;

  /** What CAD systems and the digits of a text file leave uncertain, in mm. */
  private static final double MODELLING_ERROR = 0.002;

  /** The share by which any area is uncertain, and one whose chord errors are only estimated. */
  private static final double AREA_NOISE = 4e-4;

  private static final double UNSEEN_ARCS = 4e-3;

  private final Moments moments;
  private final Mesh mesh;
  private final Matrix4x3dc intoFrame;
  private final Matrix3dc principalAxes;
  private final float[] normals;
  private final Sag sag;
  private final double largestError;
  private final double radius;
  private final double areaError;
  private final TriangleTree tree;
  private final List<Landmark> landmarks;
  private final int[] corners;
  private final BitSet cornerVertices = new BitSet();
  private final List<Probe> samples;
  private final List<Probe> probes;

  /** Returns a shape's surface, without the triangles that are too thin to have a normal. */
  static Optional<Surface> of(Shape shape, Moments moments, Cancellation cancellation) {
    var triangle = new Triangle(shape.mesh());
    int[] kept =
        IntStream.range(0, shape.mesh().triangleCount())
            .filter(t -> 4 * triangle.at(t).area() > moments.rounding() * triangle.length())
            .toArray();
    if (kept.length == 0) {
      return Optional.empty();
    }
    var indices = new int[3 * kept.length];
    Arrays.setAll(indices, i -> shape.mesh().indices()[3 * kept[i / 3] + i % 3]);
    var errors = new float[shape.chordError().isKnown() ? kept.length : 0];
    for (int t = 0; t < errors.length; t++) {
      errors[t] = shape.chordError().bounds()[kept[t]];
    }
    Mesh welded = Weld.of(new Mesh(shape.mesh().positions(), indices));
    return Optional.of(new Surface(welded, errors, moments, cancellation));
  }

  private Surface(Mesh welded, float[] errors, Moments moments, Cancellation cancellation) {
    this.moments = moments;
    Vector3d shift = moments.mass().centroid().negate(new Vector3d());
    Mesh centred = welded.transformed(Transform.translation(shift.x, shift.y, shift.z));
    var creases = new Creases(centred, normalsOf(centred));
    cancellation.check();
    var facets = new Regions(centred, creases, Creases.COPLANAR);
    Sag found =
        errors.length > 0 ? Sag.measured(centred, errors) : Sag.estimated(centred, creases, facets);
    sag = found;
    largestError = sag.largest();
    cancellation.check();
    Matrix3dc rotation = FaceFrame.of(facets, sag, moments);
    intoFrame = new Matrix4x3d(rotation).translate(shift);
    principalAxes =
        moments.axes().rotation().mul(rotation.transpose(new Matrix3d()), new Matrix3d());
    mesh = welded.transformed(Transforms.of(intoFrame));
    normals = normalsOf(mesh);
    var patches = new Regions(centred, creases, Creases.SMOOTH);
    List<Landmark> smooth =
        Landmark.of(patches, patch -> found.isCurved(patches.largestTriangle(patch)), rotation);
    List<Landmark> flat =
        Landmark.of(facets, facet -> !found.isCurved(facets.largestTriangle(facet)), rotation);
    landmarks = Stream.concat(smooth.stream(), flat.stream()).toList();
    cancellation.check();
    tree = new TriangleTree(mesh);
    radius =
        IntStream.range(0, mesh.vertexCount()).mapToDouble(v -> vertex(v).length()).max().orElse(0);
    areaError =
        (errors.length > 0 ? AREA_NOISE : UNSEEN_ARCS)
            + creases.areaError(sag) / moments.mass().area();
    corners = cornersOf(mesh, facets, sag);
    for (int place : corners) {
      cornerVertices.set(mesh.indices()[place]);
    }
    samples =
        SurfaceSample.spread(mesh, SAMPLES).stream()
            .map(sample -> new Probe(sample.point(), sample.triangle(), false))
            .toList();
    probes = chooseProbes();
  }

  private static float[] normalsOf(Mesh mesh) {
    var normals = new float[3 * mesh.triangleCount()];
    var triangle = new Triangle(mesh);
    var normal = new Vector3d();
    for (int at = 0; at < normals.length; at += 3) {
      triangle.at(at / 3).normal(normal);
      normals[at] = (float) normal.x;
      normals[at + 1] = (float) normal.y;
      normals[at + 2] = (float) normal.z;
    }
    return normals;
  }

  /**
   * Returns a place in the index array for each vertex where three facets meet, on the most curved
   * of them. Other vertices may come from subdividing the triangles, and then do not lie on the
   * true surface.
   */
  private static int[] cornersOf(Mesh mesh, Regions facets, Sag sag) {
    int[] indices = mesh.indices();
    var seen = new int[2 * mesh.vertexCount()];
    var places = new int[mesh.vertexCount()];
    var isCorner = new boolean[mesh.vertexCount()];
    Arrays.fill(seen, -1);
    Arrays.fill(places, -1);
    for (int i = 0; i < indices.length; i++) {
      int facet = facets.of(i / 3);
      int at = 2 * indices[i];
      if (seen[at] < 0 || seen[at] == facet) {
        seen[at] = facet;
      } else if (seen[at + 1] < 0 || seen[at + 1] == facet) {
        seen[at + 1] = facet;
      } else {
        isCorner[indices[i]] = true;
      }
      if (places[indices[i]] < 0 || sag.rise(i / 3) > sag.rise(places[indices[i]] / 3)) {
        places[indices[i]] = i;
      }
    }
    return IntStream.range(0, places.length).filter(v -> isCorner[v]).map(v -> places[v]).toArray();
  }

  private List<Probe> chooseProbes() {
    var random = new Random(1);
    List<Probe> chosen = new ArrayList<>(samples);
    List<Landmark> shuffled = new ArrayList<>(landmarks);
    Collections.shuffle(shuffled, random);
    var triangle = new Triangle(mesh);
    for (Landmark landmark : shuffled.subList(0, Math.min(shuffled.size(), LANDMARK_PROBES))) {
      Vector3d centre = triangle.at(landmark.triangle()).centre(new Vector3d());
      chosen.add(new Probe(centre, landmark.triangle(), false));
    }
    int count = Math.min(corners.length, CORNER_PROBES);
    for (int i = 0; i < count; i++) {
      chosen.add(corner((int) ((long) i * corners.length / count)));
    }
    Collections.shuffle(chosen, random);
    return List.copyOf(chosen);
  }

  Moments moments() {
    return moments;
  }

  Mesh mesh() {
    return mesh;
  }

  TriangleTree tree() {
    return tree;
  }

  Sag sag() {
    return sag;
  }

  /** Returns the largest chord error. */
  double largestError() {
    return largestError;
  }

  /** Returns the map from the shape's coordinates into this frame. */
  Matrix4x3dc intoFrame() {
    return intoFrame;
  }

  /** Returns the rotation that takes the principal axes, in this frame, to x, y and z. */
  Matrix3dc principalAxes() {
    return principalAxes;
  }

  /** Returns the distance of the farthest vertex from the centroid. */
  double radius() {
    return radius;
  }

  /** Returns the deviation that means nothing even between flat faces. */
  double noise() {
    return Math.min(MODELLING_ERROR, 5e-4 * radius) + 2 * moments.rounding();
  }

  /** Returns the share by which the area may be off that of the true surface. */
  double areaError() {
    return areaError;
  }

  Vector3d vertex(int vertex) {
    return read(mesh.positions(), vertex);
  }

  Vector3dc normal(int triangle) {
    return read(normals, triangle);
  }

  private static Vector3d read(float[] vectors, int index) {
    return new Vector3d(vectors[3 * index], vectors[3 * index + 1], vectors[3 * index + 2]);
  }

  /** Returns the smooth patches and the flat faces. */
  List<Landmark> landmarks() {
    return landmarks;
  }

  /** Returns whether vertex 0, 1 or 2 of a triangle is known to lie on the true surface. */
  boolean isCorner(int triangle, int vertex) {
    return cornerVertices.get(mesh.indices()[3 * triangle + vertex]);
  }

  int cornerCount() {
    return corners.length;
  }

  Probe corner(int index) {
    return new Probe(vertex(mesh.indices()[corners[index]]), corners[index] / 3, true);
  }

  /** Returns points spread evenly by area. */
  List<Probe> samples() {
    return samples;
  }

  /** Returns the samples, some corners and points on small features, shuffled. */
  List<Probe> probes() {
    return probes;
  }
}
