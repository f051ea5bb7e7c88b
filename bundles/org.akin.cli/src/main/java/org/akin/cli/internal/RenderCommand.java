package org.akin.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.picture.Painter;
import org.akin.api.picture.Picture;
import org.akin.api.picture.Scene;
import org.akin.api.stage.CanonicalForms;
import org.akin.api.stage.DepthRenderer;
import org.akin.api.stage.DepthView;
import org.akin.api.stage.PoseNormalizer;
import org.akin.geometry.ViewSphere;
import org.akin.reports.Fields;
import org.akin.reports.OutputFile;
import org.akin.reports.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "render",
    description = {
      "Draw the depth views that descriptors see, or a shaded picture.",
      "The part is put in its normal pose first. Nearer is brighter."
    })
final class RenderCommand implements Runnable {
  private static final int LARGEST_SIZE = 2048;
  private static final int LARGEST_SHEET_PIXELS = 1 << 26;

  @Parameters(paramLabel = "FILE", description = "A file, or FILE#PART for a part of an assembly.")
  Path file;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "PATH",
      description =
          "A .png file for all views on one sheet, or a folder for one file each (default: NAME-views.png).")
  Optional<Path> output = Optional.empty();

  @Option(
      names = "--views",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = "6, 18, 66 or 258 (default: ${DEFAULT-VALUE}).")
  int views = 18;

  @Option(
      names = "--size",
      paramLabel = "PIXELS",
      converter = Converters.Count.class,
      description = "The side of a view, a multiple of 16 (default: ${DEFAULT-VALUE}).")
  int size = 256;

  @Option(
      names = "--renderer",
      paramLabel = "ID",
      description = "cpu (the default), or jogl for OpenGL.")
  String renderer = "cpu";

  @Option(
      names = "--shaded",
      description = "Draw one shaded picture instead, in the file's own pose.")
  boolean shaded;

  @Option(
      names = "--canonical",
      description = "Draw the unbent form that the descriptors for flexible parts see.")
  boolean canonical;

  private final Session session;

  RenderCommand(Session session) {
    this.session = session;
  }

  @Override
  public void run() {
    if (!Set.of(6, 18, 66, 258).contains(views)) {
      throw new UsageException("--views must be 6, 18, 66 or 258");
    }
    if (size % 16 != 0
        || size > LARGEST_SIZE
        || (!shaded && views * size * size > LARGEST_SHEET_PIXELS)) {
      throw new UsageException(
          "--size must be a multiple of 16, at most "
              + LARGEST_SIZE
              + ", and all views at most 64 megapixels");
    }
    PartName name = PartName.parse(file.toString());
    Mesh mesh = name.in(new UnitOption().load(name.file(), session)).mesh();
    if (canonical) {
      mesh =
          session
              .service(CanonicalForms.class)
              .of(mesh, CanonicalForms.Method.SMACOF, Cancellation.NONE);
    }
    Painter painter = session.service(Painter.class);
    List<Picture> pictures =
        shaded ? List.of(painter.paint(Scene.of(mesh), size, size)) : depthViews(mesh);

    Path target =
        output.orElse(
            Path.of(PartName.stem(name.file()) + (shaded ? "-shaded.png" : "-views.png")));
    if (Files.isDirectory(target) || !String.valueOf(target.getFileName()).contains(".")) {
      writeEach(pictures, target, painter);
    } else {
      new OutputFile(target, "png")
          .write(painter.png(shaded ? pictures.getFirst() : sheet(name, pictures, painter)));
    }
    Path written = target.toAbsolutePath().normalize();
    session.print(
        "Wrote " + Terminal.path(written),
        new Fields()
            .with("file", name.file())
            .with("output", written)
            .with("views", pictures.size()));
  }

  private List<Picture> depthViews(Mesh mesh) {
    var pictures = new Picture[views];
    session
        .service(DepthRenderer.class, "renderer", renderer)
        .render(
            session.service(PoseNormalizer.class).normalize(mesh),
            ViewSphere.of(views).cameras(),
            size,
            Cancellation.NONE,
            (view, index) -> pictures[index] = grey(view));
    return List.of(pictures);
  }

  private static Picture grey(DepthView view) {
    int side = view.size();
    var pixels = new int[side * side];
    Arrays.setAll(
        pixels,
        i ->
            0xFF000000
                | (0x010101
                    * Math.clamp(
                        Math.round(255 * view.depths()[(side - 1 - i / side) * side + i % side]),
                        0,
                        255)));
    return new Picture(side, side, pixels);
  }

  private static Picture sheet(PartName name, List<Picture> pictures, Painter painter) {
    List<Painter.Tile> tiles =
        pictures.stream().map(picture -> new Painter.Tile(picture, List.of())).toList();
    return painter.sheet(name.toString(), tiles, (int) Math.round(Math.sqrt(1.8 * tiles.size())));
  }

  private static void writeEach(List<Picture> pictures, Path folder, Painter painter) {
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw new AkinException(folder + ": the folder cannot be made", e);
    }
    for (int i = 0; i < pictures.size(); i++) {
      new OutputFile(folder.resolve(String.format(Locale.ROOT, "view-%03d.png", i)))
          .write(painter.png(pictures.get(i)));
    }
  }
}
