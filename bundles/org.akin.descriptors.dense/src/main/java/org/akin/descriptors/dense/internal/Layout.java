package org.akin.descriptors.dense.internal;

import static org.akin.kernels.GradientVotes.CHANNELS;
import static org.akin.kernels.GradientVotes.COVERAGE;
import static org.akin.kernels.GradientVotes.DEPTH;
import static org.akin.kernels.GradientVotes.GENTLE;
import static org.akin.kernels.GradientVotes.STEEP;

import java.util.List;
import java.util.stream.IntStream;

/**
 * The row that says what lies where in a whole view. On a 4x4 grid it holds all gradients, the
 * gentle ones alone, depth and coverage: the square roots of each, scaled to a fixed length.
 */
final class Layout {
  static final int SIDE = 4;

  /** A run of the row: the sum of some channels of each cell. */
  private record Section(int channels, float weight, int... sources) {
    int length() {
      return SIDE * SIDE * channels;
    }
  }

  private static final List<Section> SECTIONS =
      List.of(
          new Section(8, 1, STEEP, GENTLE),
          new Section(8, 0.7f, GENTLE),
          new Section(1, 0.5f, DEPTH),
          new Section(1, 0.5f, COVERAGE));

  static final int LENGTH = SECTIONS.stream().mapToInt(Section::length).sum();

  /** Where the row of a view finds each number of its mirror image's row. */
  static final int[] MIRRORED = order(new Turn(0, true));

  private static final List<int[]> TURNED =
      IntStream.range(0, 4).mapToObj(quarters -> order(new Turn(quarters, false))).toList();

  /** Keeps rounding noise small where a section is empty, as slopes are on a face seen flat. */
  private static final float FLOOR = 0.01f;

  private Layout() {}

  private static int[] order(Turn turn) {
    var order = IntStream.builder();
    int start = 0;
    for (Section section : SECTIONS) {
      for (int source : turn.order(SIDE, section.channels())) {
        order.add(start + source);
      }
      start += section.length();
    }
    return order.build().toArray();
  }

  /** Writes the row of each oriented view that a rendered one gives. */
  static void write(CellGrid grid, List<OrientedViews.Use> uses, float[] rows) {
    var row = new float[LENGTH];
    int start = 0;
    for (Section section : SECTIONS) {
      fill(section, grid, row, start);
      start += section.length();
    }
    for (OrientedViews.Use use : uses) {
      int[] order = TURNED.get(use.quarters());
      for (int i = 0; i < LENGTH; i++) {
        rows[use.view() * LENGTH + i] = row[order[i]];
      }
    }
  }

  private static void fill(Section section, CellGrid grid, float[] row, int start) {
    float total = FLOOR;
    for (int i = 0; i < section.length(); i++) {
      int cell = i / section.channels();
      for (int source : section.sources()) {
        row[start + i] +=
            grid.row(cell / SIDE + 1)[
                (cell % SIDE + 1) * CHANNELS + source + i % section.channels()];
      }
      total += row[start + i];
    }
    for (int i = start; i < start + section.length(); i++) {
      row[i] = section.weight() * (float) Math.sqrt(row[i] / total);
    }
  }
}
