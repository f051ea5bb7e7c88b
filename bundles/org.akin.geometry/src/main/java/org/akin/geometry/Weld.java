package org.akin.geometry;

import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.akin.api.Mesh;

/**
 * Gives equal points one vertex number, counting in the order in which they first appear.
 *
 * <p>Points are equal if their coordinates are. The one tolerance is that a coordinate below 1e-10
 * is zero: rounding to floats removes the noise of a CAD system's doubles everywhere but there.
 * They are found in an open-addressed table that is at most half full. Its hash is salted so that
 * no file can crowd it; the numbers do not depend on the salt.
 */
public final class Weld {
  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private static final float NOISE = 1e-10f;

  private final long salt = ThreadLocalRandom.current().nextLong();
  private float[] positions;
  private int count;

  /** A vertex number plus one, or 0 for a free slot. */
  private int[] slots;

  /** Starts with room for about this many distinct points, and grows as needed. */
  public Weld(int expectedVertices) {
    int room = Integer.highestOneBit(Math.max(expectedVertices, 8)) * 2;
    positions = new float[3 * room];
    slots = new int[2 * room];
  }

  /**
   * Returns the mesh with equal vertices merged and unused ones dropped. Every triangle keeps its
   * place, even one whose corners coincide.
   */
  public static Mesh of(Mesh mesh) {
    float[] p = mesh.positions();
    int[] indices = mesh.indices();
    var weld = new Weld(Math.min(mesh.vertexCount(), mesh.triangleCount() / 2));
    var numbers = new int[mesh.vertexCount()];
    Arrays.fill(numbers, -1);
    var welded = new int[indices.length];
    for (int i = 0; i < indices.length; i++) {
      int old = indices[i];
      if (numbers[old] < 0) {
        numbers[old] = weld.vertex(p[3 * old], p[3 * old + 1], p[3 * old + 2]);
      }
      welded[i] = numbers[old];
    }
    return new Mesh(weld.positions(), welded);
  }

  /** Returns the number of the vertex at this point, which is added if it is new. */
  public int vertex(float x, float y, float z) {
    float px = Math.abs(x) < NOISE ? 0 : x;
    float py = Math.abs(y) < NOISE ? 0 : y;
    float pz = Math.abs(z) < NOISE ? 0 : z;
    int slot = slotOf(px, py, pz);
    if (slots[slot] != 0) {
      return slots[slot] - 1;
    }
    positions[3 * count] = px;
    positions[3 * count + 1] = py;
    positions[3 * count + 2] = pz;
    slots[slot] = ++count;
    if (3 * count == positions.length) {
      grow();
    }
    return count - 1;
  }

  /** Returns x, y and z of each vertex so far. */
  public float[] positions() {
    return Arrays.copyOf(positions, 3 * count);
  }

  private int slotOf(float x, float y, float z) {
    int bitsX = Float.floatToRawIntBits(x);
    int bitsY = Float.floatToRawIntBits(y);
    int bitsZ = Float.floatToRawIntBits(z);
    long hash = ((((long) bitsX << 32) + bitsY) ^ salt) * GOLDEN;
    hash = ((hash ^ (hash >>> 32)) + bitsZ) * GOLDEN;
    int mask = slots.length - 1;
    int slot = (int) (hash >>> Long.numberOfLeadingZeros(mask));
    while (slots[slot] != 0) {
      int at = 3 * (slots[slot] - 1);
      if (Float.floatToRawIntBits(positions[at]) == bitsX
          && Float.floatToRawIntBits(positions[at + 1]) == bitsY
          && Float.floatToRawIntBits(positions[at + 2]) == bitsZ) {
        break;
      }
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    positions = Arrays.copyOf(positions, 2 * positions.length);
    slots = new int[2 * slots.length];
    for (int i = 0; i < count; i++) {
      slots[slotOf(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2])] = i + 1;
    }
  }
}
