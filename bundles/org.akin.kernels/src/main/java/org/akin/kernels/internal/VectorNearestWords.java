package org.akin.kernels.internal;

import static org.akin.kernels.internal.WordPanels.WIDTH;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.akin.kernels.NearestWords;

/** {@link NearestWords} on the Vector API. Each load of words serves four vectors. */
public final class VectorNearestWords implements NearestWords {
  private static final VectorSpecies<Float> FLOATS =
      FloatVector.SPECIES_PREFERRED.length() > WIDTH / 2
          ? FloatVector.SPECIES_512
          : FloatVector.SPECIES_PREFERRED;
  private static final int LANES = FLOATS.length();
  private static final int BLOCK = 4;

  private final WordPanels panels;

  private VectorNearestWords(WordPanels panels) {
    this.panels = panels;
  }

  /** Returns the kernel as its interface, so that verifying a caller does not load this class. */
  public static NearestWords create(WordPanels panels) {
    return new VectorNearestWords(panels);
  }

  @Override
  public void search(float[] vectors, int from, int to, int[] nearest) {
    int words = panels.halfNorms.length;
    var costs = new float[BLOCK * words];
    var block = new float[BLOCK * panels.dimensions];
    for (int first = from; first < to; first += BLOCK) {
      int count = Math.min(BLOCK, to - first);
      System.arraycopy(vectors, first * panels.dimensions, block, 0, count * panels.dimensions);
      for (int word = 0; word < words; word += 2 * LANES) {
        costs(block, word, costs);
      }
      for (int i = 0; i < count; i++) {
        nearest[first + i] = least(costs, i * words, words);
      }
    }
  }

  private void costs(float[] block, int word, float[] costs) {
    int dimensions = panels.dimensions;
    float[] values = panels.values;
    FloatVector a0 = FloatVector.fromArray(FLOATS, panels.halfNorms, word);
    FloatVector b0 = FloatVector.fromArray(FLOATS, panels.halfNorms, word + LANES);
    FloatVector a1 = a0;
    FloatVector b1 = b0;
    FloatVector a2 = a0;
    FloatVector b2 = b0;
    FloatVector a3 = a0;
    FloatVector b3 = b0;
    int start = panels.start(word);
    for (int d = 0; d < dimensions; d++) {
      FloatVector a = FloatVector.fromArray(FLOATS, values, start + d * WIDTH);
      FloatVector b = FloatVector.fromArray(FLOATS, values, start + d * WIDTH + LANES);
      FloatVector x0 = FloatVector.broadcast(FLOATS, block[d]);
      FloatVector x1 = FloatVector.broadcast(FLOATS, block[dimensions + d]);
      FloatVector x2 = FloatVector.broadcast(FLOATS, block[2 * dimensions + d]);
      FloatVector x3 = FloatVector.broadcast(FLOATS, block[3 * dimensions + d]);
      a0 = a0.sub(a.mul(x0));
      b0 = b0.sub(b.mul(x0));
      a1 = a1.sub(a.mul(x1));
      b1 = b1.sub(b.mul(x1));
      a2 = a2.sub(a.mul(x2));
      b2 = b2.sub(b.mul(x2));
      a3 = a3.sub(a.mul(x3));
      b3 = b3.sub(b.mul(x3));
    }
    int words = panels.halfNorms.length;
    a0.intoArray(costs, word);
    b0.intoArray(costs, word + LANES);
    a1.intoArray(costs, words + word);
    b1.intoArray(costs, words + word + LANES);
    a2.intoArray(costs, 2 * words + word);
    b2.intoArray(costs, 2 * words + word + LANES);
    a3.intoArray(costs, 3 * words + word);
    b3.intoArray(costs, 3 * words + word + LANES);
  }

  private static int least(float[] costs, int from, int words) {
    FloatVector lows = FloatVector.fromArray(FLOATS, costs, from);
    for (int word = LANES; word < words; word += LANES) {
      FloatVector next = FloatVector.fromArray(FLOATS, costs, from + word);
      lows = lows.blend(next, next.lt(lows));
    }
    float low = lows.reduceLanes(VectorOperators.MIN);
    for (int word = 0; word < words; word += LANES) {
      int lane = FloatVector.fromArray(FLOATS, costs, from + word).eq(low).firstTrue();
      if (lane < LANES) {
        return word + lane;
      }
    }
    return 0;
  }
}
