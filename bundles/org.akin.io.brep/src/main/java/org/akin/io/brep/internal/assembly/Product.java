package org.akin.io.brep.internal.assembly;

import java.util.ArrayList;
import java.util.List;
import org.akin.api.Cancellation;
import org.akin.api.ChordError;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.api.Transform;
import org.akin.io.brep.internal.tessellation.Tessellator;
import org.akin.io.brep.internal.topology.Body;
import org.akin.io.brep.internal.topology.Face;
import org.akin.io.brep.internal.topology.Sewing;

/** A part or an assembly: its own bodies, and the other products that it places. */
public final class Product {
  private String name;
  private String number;
  private boolean adopted;
  private final List<NamedShape> bodies = new ArrayList<>();
  private final List<Use> uses = new ArrayList<>();

  /**
   * One body, meshed.
   *
   * @param solid false for a sheet
   */
  public record NamedShape(String name, Shape shape, boolean solid) {}

  record Use(Product product, Transform placement) {}

  /** Creates a product with nothing in it. */
  public Product(String name, String number) {
    this.name = name;
    this.number = number;
  }

  /** Adds a body of its own. */
  public void add(NamedShape body) {
    bodies.add(body);
  }

  /** Meshes a body and adds it. */
  public void add(String bodyName, Body body, Cancellation cancellation) {
    add(new NamedShape(bodyName, Tessellator.tessellate(body, cancellation), body.solid()));
  }

  /** Sews loose faces into solids and a sheet, and adds those. */
  public void addLoose(List<Face> faces, List<String> faults, Cancellation cancellation) {
    List<Shape> closed = new ArrayList<>();
    for (Body body : Sewing.bodies(faces, faults, cancellation)) {
      if (body.solid()) {
        closed.add(Tessellator.tessellate(body, cancellation));
      } else {
        add("", body, cancellation);
      }
    }
    Cavities.solids(closed, cancellation).forEach(shape -> add(new NamedShape("", shape, true)));
  }

  /** Returns some shapes as one. */
  static Shape joined(List<Shape> shapes) {
    List<Shape> meshed = shapes.stream().filter(shape -> shape.mesh().triangleCount() > 0).toList();
    return new Shape(
        Mesh.join(meshed.stream().map(Shape::mesh).toList()),
        ChordError.join(meshed.stream().map(Shape::chordError).toList()),
        shapes.stream().flatMap(shape -> shape.faults().stream()).distinct().toList());
  }

  /** Adds one use of another product. */
  public void place(Product other, Transform placement) {
    uses.add(new Use(other, placement));
  }

  /** Places the top product of this one's own file, which takes the name it has in the assembly. */
  public void standFor(Product external) {
    if (!name.isEmpty() && !external.adopted) {
      external.name = name;
      external.number = number;
      external.adopted = true;
    }
    place(external, Transform.IDENTITY);
  }

  /** Returns whether it has neither bodies nor uses. */
  public boolean isEmpty() {
    return bodies.isEmpty() && uses.isEmpty();
  }

  /** Returns its name, which may be empty. */
  public String name() {
    return name;
  }

  String number() {
    return number;
  }

  List<NamedShape> bodies() {
    return bodies;
  }

  List<Use> uses() {
    return uses;
  }
}
