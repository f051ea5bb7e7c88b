package org.akin.reports;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.akin.api.Box;
import org.akin.api.Mesh;
import org.akin.api.compare.Comparison;
import org.akin.api.compare.DeviationMap;
import org.akin.api.picture.Colouring;
import org.akin.api.picture.Painter;
import org.akin.api.picture.Picture;
import org.akin.api.picture.Scene;
import org.akin.api.stage.Camera;

/**
 * A picture of two aligned parts, coloured by their distance from each other. Each part has a row:
 * from the side of the largest difference, from behind, and with the differences showing through,
 * so that a hidden cavity is seen too.
 */
public final class DeviationPicture {
  private static final int WIDTH = 420;
  private static final int HEIGHT = 330;
  private static final int LEGEND_HEIGHT = 14;
  private static final int GHOST_ALPHA = 70;

  private final Painter painter;
  private final Comparison comparison;
  private final DeviationMap map;
  private final DeviationScale scale;
  private final Mesh both;

  /** Creates the picture of a comparison and the map that belongs to it. */
  public DeviationPicture(Painter painter, Comparison comparison, DeviationMap map) {
    this.painter = painter;
    this.comparison = comparison;
    this.map = map;
    scale = DeviationScale.of(comparison);
    both = Mesh.join(List.of(map.first().mesh(), map.second().mesh()));
  }

  /** Returns the PNG file, with the parts under these names. */
  public byte[] png(String firstName, String secondName) {
    double[] eye = eye();
    double[] up = {0, 0, 1};
    Camera front = Camera.looking(eye, up);
    Camera back = Camera.looking(new double[] {-eye[0], -eye[1], -eye[2]}, up);
    List<Painter.Tile> tiles = new ArrayList<>(row(map.first(), firstName, front, back));
    tiles.addAll(row(map.second(), secondName, front, back));
    String heading =
        comparison.relation().label()
            + ": the largest deviation is "
            + Figures.length(comparison.deviation())
            + " mm, the tolerance "
            + Figures.length(comparison.tolerance())
            + " mm";
    Picture views = painter.sheet(heading, tiles, 3);
    return painter.png(
        painter.sheet("", List.of(new Painter.Tile(withLegend(views), List.of(legend()))), 1));
  }

  /** Returns the corner of the second part's box that is nearest to the largest difference. */
  private double[] eye() {
    if (comparison.differences().isEmpty()) {
      return new double[] {0.8, -1, 0.75};
    }
    Box part = map.second().mesh().box();
    Box place = comparison.differences().getFirst().place();
    double slack = part.diagonal() / 50;
    return new double[] {
      place.minX() + place.maxX() < part.minX() + part.maxX() - slack ? -0.8 : 0.8,
      place.minY() + place.maxY() > part.minY() + part.maxY() + slack ? 1 : -1,
      place.minZ() + place.maxZ() < part.minZ() + part.maxZ() - slack ? -0.75 : 0.75
    };
  }

  private List<Painter.Tile> row(DeviationMap.Side side, String name, Camera front, Camera back) {
    var colours = new Colouring.ByVertex(vertex -> scale.colour(side.deviations()[vertex]));
    Picture outside = paint(side.mesh(), colours, front);
    Picture through = overGhost(paint(differing(side), colours, front), outside);
    return List.of(
        new Painter.Tile(outside, List.of(name)),
        new Painter.Tile(paint(side.mesh(), colours, back), List.of("from behind")),
        new Painter.Tile(through, List.of("seen through")));
  }

  /** Both parts get one frame, so that their pictures can be compared. */
  private Picture paint(Mesh mesh, Colouring colours, Camera camera) {
    Box box = both.transformed(camera.view()).box();
    double radius = 0.53 * Math.max(box.sizeY(), box.sizeX() * HEIGHT / WIDTH);
    var frame =
        new Scene.Frame((box.minX() + box.maxX()) / 2, (box.minY() + box.maxY()) / 2, radius);
    return painter.paint(
        Scene.of(mesh).from(camera).coloured(colours).framed(frame), WIDTH, HEIGHT);
  }

  private Mesh differing(DeviationMap.Side side) {
    int[] indices = side.mesh().indices();
    IntPredicate differs = corner -> side.deviations()[indices[corner]] > scale.floor();
    int[] kept =
        IntStream.range(0, side.mesh().triangleCount())
            .filter(triangle -> IntStream.range(3 * triangle, 3 * triangle + 3).anyMatch(differs))
            .flatMap(triangle -> Arrays.stream(indices, 3 * triangle, 3 * triangle + 3))
            .toArray();
    return new Mesh(side.mesh().positions(), kept);
  }

  private static Picture overGhost(Picture front, Picture ghost) {
    int[] pixels = front.pixels().clone();
    for (int i = 0; i < pixels.length; i++) {
      int alpha = (ghost.pixels()[i] >>> 24) * GHOST_ALPHA / 255;
      if (pixels[i] >>> 24 < alpha) {
        pixels[i] = (alpha << 24) | (ghost.pixels()[i] & 0xFFFFFF);
      }
    }
    return new Picture(front.width(), front.height(), pixels);
  }

  private Picture withLegend(Picture views) {
    int width = views.width();
    int[] pixels = Arrays.copyOf(views.pixels(), width * (views.height() + LEGEND_HEIGHT));
    for (int y = views.height(); y < views.height() + LEGEND_HEIGHT; y++) {
      for (int x = 0; x < WIDTH; x++) {
        pixels[y * width + (width - WIDTH) / 2 + x] =
            0xFF000000 | scale.colour(scale.ceiling() * x / (WIDTH - 1));
      }
    }
    return new Picture(width, views.height() + LEGEND_HEIGHT, pixels);
  }

  private String legend() {
    return "Distance from the other part: grey up to "
        + Figures.length(scale.floor())
        + " mm, red at "
        + Figures.length(scale.ceiling())
        + " mm";
  }
}
