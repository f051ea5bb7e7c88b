package org.akin.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** What Open CASCADE measured of one file of a data set. */
record OcctFigures(Path file, double volume, double area, double[] box) {
  /** Returns the figures of a set's files. */
  static List<OcctFigures> of(Path set) throws IOException {
    return Files.readAllLines(set.resolve("occt.tsv")).stream()
        .skip(1)
        .map(line -> line.split("\t", -1))
        .map(
            row ->
                new OcctFigures(
                    set.resolve(row[0]),
                    Double.parseDouble(row[2]),
                    Double.parseDouble(row[3]),
                    Arrays.stream(row, 4, 10).mapToDouble(Double::parseDouble).toArray()))
        .toList();
  }

  /** Returns the mean side of the box, which is given by its lowest and its highest corner. */
  double meanSide() {
    return (box[3] + box[4] + box[5] - box[0] - box[1] - box[2]) / 3;
  }

  /** Returns whether volume and area agree to 0.1%, as those of identical parts must. */
  boolean agreesWith(OcctFigures other) {
    return Math.abs(volume - other.volume) <= 1e-3 * Math.abs(volume)
        && Math.abs(area - other.area) <= 1e-3 * area;
  }
}
