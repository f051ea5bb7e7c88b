package org.akin.samples.internal;

import static org.akin.samples.internal.Fasteners.Size.M10;
import static org.akin.samples.internal.Fasteners.Size.M4;
import static org.akin.samples.internal.Fasteners.Size.M5;
import static org.akin.samples.internal.Fasteners.Size.M6;
import static org.akin.samples.internal.Fasteners.Size.M8;

import java.util.ArrayList;
import java.util.List;
import org.akin.api.LengthUnit;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.akin.geometry.Transforms;
import org.akin.samples.internal.Fasteners.Size;

/** The parts of an invented machine builder, with the copies that such a library gathers. */
final class Catalogue {
  private static final Fasteners FASTENERS = new Fasteners(48);
  private static final Brackets BRACKETS = new Brackets(48);
  private static final Wheels WHEELS = new Wheels(96);
  private static final Transform ELSEWHERE =
      Transforms.rotation(1.1, 1, 2, 3).then(Transform.translation(120, -45, 30));

  /** The stuff of a part, with the price of a finished cubic centimetre. */
  enum Material {
    STEEL("Steel", 0.06),
    STAINLESS("Stainless steel", 0.15),
    ALUMINIUM("Aluminium", 0.2),
    BRASS("Brass", 0.35);

    final String label;
    final double price;

    Material(String label, double price) {
      this.label = label;
      this.price = price;
    }
  }

  /**
   * One part of the library.
   *
   * @param path its folder and file name, without the ending
   * @param unit what its file is written in; the mesh is in mm
   */
  record Entry(String path, Material material, Mesh mesh, LengthUnit unit) {}

  /** A part to search with. */
  record Query(String name, Mesh mesh) {}

  private final List<Entry> entries = new ArrayList<>();

  private Catalogue() {}

  static List<Entry> library() {
    var catalogue = new Catalogue();
    catalogue.addFasteners();
    catalogue.addBrackets();
    catalogue.addWheels();
    catalogue.addCopies();
    return catalogue.entries;
  }

  static List<Query> queries() {
    Transform turned = Transforms.rotation(2, -1, 1, 0.5);
    return List.of(
        new Query("new-bracket", new Brackets(56).sensorMount(60).transformed(turned)),
        new Query("unknown-screw", new Fasteners(60).socketScrew(M6, 20).transformed(turned)),
        new Query("new-gear", WHEELS.gear(2, 26, 12)),
        new Query("supplier-flange", new Wheels(120).flange(140, 38, 100, 4).transformed(turned)));
  }

  private void addFasteners() {
    for (Size size : List.of(M5, M6, M8, M10)) {
      add("fasteners/nuts/hex-nut-" + size, Material.STEEL, FASTENERS.nut(size));
      add("fasteners/washers/washer-" + size, Material.STAINLESS, FASTENERS.washer(size));
    }
    screws(M4, 12);
    screws(M6, 20);
    screws(M8, 30);
    screws(M10, 50);
    add("fasteners/screws/socket-screw-M6x22", Material.STAINLESS, FASTENERS.socketScrew(M6, 22));
    for (int length : new int[] {10, 25}) {
      add("spacers/spacer-M5x" + length, Material.ALUMINIUM, FASTENERS.spacer(M5, 10, length));
      add("spacers/standoff-M4x" + length, Material.BRASS, FASTENERS.standoff(M4, length));
    }
  }

  private void screws(Size size, int length) {
    String name = size + "x" + length;
    add("fasteners/bolts/hex-bolt-" + name, Material.STEEL, FASTENERS.hexBolt(size, length));
    add(
        "fasteners/screws/socket-screw-" + name,
        Material.STAINLESS,
        FASTENERS.socketScrew(size, length));
    add(
        "fasteners/screws/countersunk-screw-" + name,
        Material.STAINLESS,
        FASTENERS.countersunkScrew(size, length));
  }

  private void addBrackets() {
    Mesh left = BRACKETS.sensorMount(60);
    add("brackets/sensor-bracket-left", Material.ALUMINIUM, left);
    add(
        "brackets/sensor-bracket-right",
        Material.ALUMINIUM,
        left.transformed(Transform.scaling(1, -1, 1)));
    add("brackets/sensor-bracket-tall", Material.ALUMINIUM, BRACKETS.sensorMount(75));
    add("brackets/angle-30x20", Material.STEEL, BRACKETS.angle(30, 20, 2, 1));
    add("brackets/angle-50x20", Material.STEEL, BRACKETS.angle(50, 20, 2, 2));
    add("brackets/angle-80x30", Material.STEEL, BRACKETS.angle(80, 30, 3, 3));
    add("brackets/motor-mount-42", Material.STEEL, BRACKETS.motorMount(46, 23, 31));
    add("brackets/motor-mount-57", Material.STEEL, BRACKETS.motorMount(62, 39, 47));
    for (int size : new int[] {20, 35}) {
      add("brackets/clevis-" + size, Material.STEEL, BRACKETS.clevis(size, size + 10));
      add("brackets/offset-bracket-" + size, Material.STAINLESS, BRACKETS.offset(size));
    }
    for (int size : new int[] {60, 90}) {
      add("plates/link-" + size, Material.STEEL, BRACKETS.link(size));
      add("plates/corner-plate-" + size, Material.ALUMINIUM, BRACKETS.cornerPlate(size));
    }
  }

  private void addWheels() {
    add("flanges/flange-DN20", Material.STAINLESS, WHEELS.flange(105, 22, 75, 4));
    add("flanges/flange-DN32", Material.STAINLESS, WHEELS.flange(140, 38, 100, 4));
    add("flanges/flange-DN50", Material.STEEL, WHEELS.flange(165, 55, 125, 4));
    add("flanges/flange-DN80", Material.STEEL, WHEELS.flange(200, 82, 160, 8));
    for (int teeth : new int[] {18, 24, 30, 40, 56}) {
      add("gears/spur-gear-m2-z" + teeth, Material.STEEL, WHEELS.gear(2, teeth, 12));
    }
    add("pulleys/v-pulley-63x1", Material.ALUMINIUM, WHEELS.pulley(63, 1, 12));
    add("pulleys/v-pulley-90x1", Material.ALUMINIUM, WHEELS.pulley(90, 1, 16));
    add("pulleys/v-pulley-80x2", Material.ALUMINIUM, WHEELS.pulley(80, 2, 16));
    add("bushings/flanged-bushing-10x12", Material.BRASS, WHEELS.bushing(10, 12));
    add("bushings/flanged-bushing-16x20", Material.BRASS, WHEELS.bushing(16, 20));
  }

  /** Adds parts that were drawn or exported a second time. */
  private void addCopies() {
    add(
        "projects/conveyor/switch-holder",
        Material.ALUMINIUM,
        new Brackets(72).sensorMount(60).transformed(ELSEWHERE));
    add(
        "projects/conveyor/cap-screw",
        Material.STEEL,
        new Fasteners(72).socketScrew(M6, 20).transformed(ELSEWHERE));
    entries.add(
        new Entry(
            "projects/pump/inlet-flange-inches",
            Material.STAINLESS,
            WHEELS.flange(140, 38, 100, 4),
            LengthUnit.INCH));
  }

  private void add(String path, Material material, Mesh mesh) {
    entries.add(new Entry(path, material, mesh, LengthUnit.MILLIMETRE));
  }
}
