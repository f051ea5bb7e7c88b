package org.akin.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.akin.api.Box;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.api.io.Model;
import org.akin.api.io.Part;
import org.akin.geometry.MassProperties;
import org.akin.geometry.bodies.Shells;
import org.akin.reports.Fields;
import org.akin.reports.Figures;
import org.akin.reports.Report;
import org.akin.reports.Table;
import org.akin.reports.Terminal;

/** What one file holds, whole and placed. Every file's row has the same columns. */
record ModelReport(String text, Fields object, Fields row) implements Report {
  private static final List<String> CORNERS =
      List.of("min_x", "min_y", "min_z", "max_x", "max_y", "max_z");

  static ModelReport failed(Path file, String reason) {
    Fields object = new Fields().with("file", file).with("error", reason);
    return new ModelReport("", object, object);
  }

  static ModelReport of(Path file, Model model) {
    Shape whole = model.whole();
    Box box = whole.mesh().box();
    double area = MassProperties.of(whole.mesh()).area();
    double volume = 0;
    List<Fields> parts = new ArrayList<>();
    List<Fields> lines = new ArrayList<>();
    for (Part part : model.parts()) {
      // Summed part by part, so that one which is inside out takes nothing away.
      Mesh mesh = part.shape().mesh();
      volume +=
          (isSheet(part.shape()) ? 0 : MassProperties.of(mesh).volume())
              * part.placements().stream()
                  .mapToDouble(place -> Math.abs(place.determinant()))
                  .sum();
      parts.add(
          new Fields()
              .with("name", part.name().isEmpty() ? PartName.stem(file) : part.name())
              .with("count", part.count())
              .with("number", part.number())
              .with("triangles", mesh.triangleCount()));
      lines.add(
          new Fields()
              .with("#", lines.size() + 1)
              .with("Part", part.name())
              .with("Number", part.number().equals(part.name()) ? "" : part.number())
              .with("Count", part.count())
              .with("Box (mm)", sides(mesh.box())));
    }
    List<Double> corners = Fields.corners(box);
    Fields object =
        new Fields()
            .with("file", file)
            .with("triangles", whole.mesh().triangleCount())
            .with("area", area)
            .with("volume", volume)
            .with("box", corners)
            .with("chord_error", whole.chordError().isKnown() ? whole.chordError().largest() : null)
            .with("parts", parts)
            .with("faults", whole.faults());
    Fields row = new Fields().with(object).with("parts", parts.size());
    IntStream.range(0, CORNERS.size()).forEach(i -> row.with(CORNERS.get(i), corners.get(i)));

    var text = new StringBuilder(Terminal.path(file));
    text.append("\n  Box        ").append(sides(box)).append(" mm");
    text.append("\n  Area       ").append(Figures.brief(area)).append(" mm²");
    text.append("\n  Volume     ").append(Figures.brief(volume)).append(" mm³");
    text.append("\n  Triangles  ").append(whole.mesh().triangleCount());
    if (whole.chordError().isKnown()) {
      text.append(", within ")
          .append(Figures.length(whole.chordError().largest()))
          .append(" mm of the surface");
    }
    whole.faults().forEach(fault -> text.append("\n  Fault      ").append(Terminal.safe(fault)));
    if (model.isAssembly()) {
      text.append("\n\n").append(Table.of(lines).aligned().indent(2).stripTrailing());
    } else if (!model.parts().getFirst().name().isEmpty()) {
      text.append("\n  Part       ").append(Terminal.safe(model.parts().getFirst().name()));
    }
    return new ModelReport(text.append('\n').toString(), object, row);
  }

  private static String sides(Box box) {
    return Figures.sides(box.sizeX(), box.sizeY(), box.sizeZ());
  }

  @Override
  public List<Fields> objects() {
    return List.of(object);
  }

  @Override
  public Table table() {
    var table =
        new Table(
            Stream.of(
                    List.of("file", "triangles", "area", "volume"),
                    CORNERS,
                    List.of("parts", "faults", "error"))
                .flatMap(List::stream)
                .toList());
    table.add(row);
    return table;
  }

  /** Exact geometry that is open without a fault was drawn as a surface, and encloses nothing. */
  private static boolean isSheet(Shape shape) {
    return shape.chordError().isKnown()
        && shape.faults().isEmpty()
        && !Shells.areClosed(shape.mesh());
  }
}
