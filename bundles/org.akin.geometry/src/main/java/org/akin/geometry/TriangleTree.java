package org.akin.geometry;

import java.util.Arrays;
import org.akin.api.Mesh;

/**
 * A hierarchy of boxes over a mesh's triangles, to be searched by {@link NearestPoint}.
 *
 * <p>Each node is split at the middle of the longest side of the box round its triangles' centres.
 * The tree takes about 70 bytes a triangle and never changes, so threads can share it. Its boxes
 * lie along the axes: it is quickest for a part whose long triangles do too.
 */
public final class TriangleTree {
  /** Nodes this deep are halved by count, so that no path is twice as long. */
  static final int DEEPEST_SPATIAL_SPLIT = 32;

  private static final int LEAF = 4;

  /** Nine coordinates for each triangle, in the mesh's order. */
  final float[] corners;

  /** The triangles in the order of the leaves. */
  final int[] order;

  /** The low and the high corner of each node. */
  float[] boxes;

  /**
   * For a leaf, its first place in the order and its count. For any other node, its second child
   * and 0; the first child is the next node.
   */
  int[] links;

  private int nodes;

  /** Builds the tree of a mesh that has at least one triangle. */
  public TriangleTree(Mesh mesh) {
    int count = mesh.triangleCount();
    if (count == 0) {
      throw new IllegalArgumentException("a tree needs a triangle");
    }
    float[] positions = mesh.positions();
    int[] indices = mesh.indices();
    corners = new float[9 * count];
    var centres = new float[3 * count];
    for (int i = 0; i < indices.length; i++) {
      for (int axis = 0; axis < 3; axis++) {
        corners[3 * i + axis] = positions[3 * indices[i] + axis];
        centres[i - i % 3 + axis] += corners[3 * i + axis] / 3;
      }
    }
    order = new int[count];
    Arrays.setAll(order, i -> i);
    boxes = new float[6 * count];
    links = new int[2 * count];
    build(centres, 0, count, 0);
  }

  private int build(float[] centres, int from, int to, int depth) {
    int node = nodes++;
    if (2 * node == links.length) {
      links = Arrays.copyOf(links, 2 * links.length);
      boxes = Arrays.copyOf(boxes, 2 * boxes.length);
    }
    if (to - from <= LEAF) {
      links[2 * node] = from;
      links[2 * node + 1] = to - from;
      boundLeaf(node, from, to);
      return node;
    }
    int middle = depth < DEEPEST_SPATIAL_SPLIT ? partition(centres, from, to) : from;
    if (middle == from || middle == to) {
      middle = (from + to) >>> 1;
    }
    int first = build(centres, from, middle, depth + 1);
    int second = build(centres, middle, to, depth + 1);
    links[2 * node] = second;
    for (int low = 0; low < 3; low++) {
      int high = low + 3;
      boxes[6 * node + low] = Math.min(boxes[6 * first + low], boxes[6 * second + low]);
      boxes[6 * node + high] = Math.max(boxes[6 * first + high], boxes[6 * second + high]);
    }
    return node;
  }

  private void boundLeaf(int node, int from, int to) {
    for (int axis = 0; axis < 3; axis++) {
      float low = Float.MAX_VALUE;
      float high = -Float.MAX_VALUE;
      for (int i = from; i < to; i++) {
        for (int at = 9 * order[i] + axis; at < 9 * order[i] + 9; at += 3) {
          low = corners[at] < low ? corners[at] : low;
          high = corners[at] > high ? corners[at] : high;
        }
      }
      boxes[6 * node + axis] = low;
      boxes[6 * node + axis + 3] = high;
    }
  }

  /** Moves the triangles of the lower half to the front, with their centres, and counts them. */
  private int partition(float[] centres, int from, int to) {
    int longest = 0;
    float length = -1;
    float middle = 0;
    for (int axis = 0; axis < 3; axis++) {
      float low = Float.MAX_VALUE;
      float high = -Float.MAX_VALUE;
      for (int at = 3 * from + axis; at < 3 * to; at += 3) {
        low = centres[at] < low ? centres[at] : low;
        high = centres[at] > high ? centres[at] : high;
      }
      if (high - low > length) {
        longest = axis;
        length = high - low;
        middle = low + length / 2;
      }
    }
    int front = from;
    for (int i = from; i < to; i++) {
      if (centres[3 * i + longest] < middle) {
        int triangle = order[i];
        order[i] = order[front];
        order[front] = triangle;
        for (int axis = 0; axis < 3; axis++) {
          float centre = centres[3 * i + axis];
          centres[3 * i + axis] = centres[3 * front + axis];
          centres[3 * front + axis] = centre;
        }
        front++;
      }
    }
    return front;
  }
}
