package org.akin.samples.internal;

import java.util.Arrays;
import java.util.List;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.akin.geometry.Transforms;
import org.joml.Vector3dc;

/**
 * A strip of sheet metal, made from one end to the other as flats and bends. In the frame of each
 * flat, x runs along the strip, y across it from its straight edge and z through it.
 */
final class Sheet {
  private final Skin skin = new Skin();
  private final int segments;
  private final double thickness;
  private double width;
  private Transform frame = Transform.IDENTITY;

  /** Starts a strip whose bends have this many segments to a full turn. */
  Sheet(int segments, double thickness, double width) {
    this.segments = segments;
    this.thickness = thickness;
    this.width = width;
    skin.face(section().reversed());
  }

  /** Adds a flat with holes, over which the strip tapers to a new width. */
  Sheet flat(double length, double endWidth, Ring... holes) {
    List<Ring> below = Arrays.stream(holes).map(hole -> hole.moved(frame)).toList();
    List<Ring> above = Arrays.stream(holes).map(h -> h.raised(thickness).moved(frame)).toList();
    Ring start = section();
    frame = Transform.translation(length, 0, 0).then(frame);
    width = endWidth;
    Ring end = section();
    for (int side = 0; side < 4; side++) {
      List<Vector3dc> a = start.points();
      List<Vector3dc> b = end.points();
      int next = (side + 1) % 4;
      var outline = new Ring(List.of(a.get(side), a.get(next), b.get(next), b.get(side)));
      skin.face(outline, side == 0 ? below : side == 2 ? above : List.of());
    }
    skin.bores(below, above);
    return this;
  }

  /** Adds a quarter turn toward the top face, with the sheet's thickness as its inner radius. */
  Sheet bendUp() {
    return bend(2 * thickness, -1);
  }

  /** Adds a quarter turn toward the bottom face. */
  Sheet bendDown() {
    return bend(-thickness, 1);
  }

  Mesh mesh() {
    return skin.face(section()).mesh();
  }

  private Sheet bend(double axisZ, int direction) {
    Transform step =
        Transform.translation(0, 0, -axisZ)
            .then(Transforms.rotation(direction * Math.TAU / segments, 0, 1, 0))
            .then(Transform.translation(0, 0, axisZ));
    for (int i = 0; i < segments / 4; i++) {
      Ring start = section();
      frame = step.then(frame);
      skin.walls(start, section());
    }
    return this;
  }

  /** Returns the cut across the strip's present end: bottom, far side, top and near side. */
  private Ring section() {
    var upright = new Transform(0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0);
    return Ring.polygon(0, 0, width, 0, width, thickness, 0, thickness).moved(upright).moved(frame);
  }
}
