package org.akin.geometry;

import java.util.ArrayList;
import java.util.List;
import org.akin.api.Transform;

/** The symmetries of a cube: the ways of putting three axes back onto x, y and z. */
public final class CubeGroup {
  /** The 24 rotations; the first is the identity. */
  public static final List<Transform> ROTATIONS = signedPermutations(1);

  /** The 24 reflections. */
  public static final List<Transform> REFLECTIONS = signedPermutations(-1);

  private CubeGroup() {}

  private static List<Transform> signedPermutations(int determinant) {
    int[][] permutations = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    List<Transform> maps = new ArrayList<>();
    for (int[] permutation : permutations) {
      for (int signs = 0; signs < 8; signs++) {
        var m = new double[9];
        for (int row = 0; row < 3; row++) {
          m[3 * row + permutation[row]] = ((signs >> row) & 1) == 0 ? 1 : -1;
        }
        var map = new Transform(m[0], m[1], m[2], 0, m[3], m[4], m[5], 0, m[6], m[7], m[8], 0);
        if (map.determinant() == determinant) {
          maps.add(map);
        }
      }
    }
    return List.copyOf(maps);
  }
}
