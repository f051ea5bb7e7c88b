package org.akin.io.brep.internal.assembly;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.akin.api.AkinException;
import org.akin.api.Shape;
import org.akin.api.Transform;
import org.akin.api.io.Model;
import org.akin.api.io.Part;
import org.akin.io.Limit;
import org.akin.io.brep.internal.assembly.Product.NamedShape;
import org.akin.io.brep.internal.geometry.Vec;

/**
 * Turns a product tree into the distinct parts of a model, each with all its placements.
 *
 * <p>A product within an assembly is one part, however many solids it has. The solids of a file's
 * top product, or of its only one, are each a part, since the file stands for their whole. Sheets
 * are kept apart from solids, so that a solid's part stays closed.
 */
public final class Flattening {
  private final Map<Product, List<Transform>> placements = new LinkedHashMap<>();
  private final Set<String> faults;
  private long visits;
  private long triangles;

  private Flattening(Collection<String> faults) {
    this.faults = new LinkedHashSet<>(faults);
  }

  /** Returns the model of a file's top products. */
  public static Model model(List<Product> roots, List<Path> references, Collection<String> faults) {
    var flattening = new Flattening(faults);
    roots.forEach(root -> flattening.visit(root, Transform.IDENTITY, 0));
    List<Part> parts = new ArrayList<>();
    flattening.placements.forEach(
        (product, places) -> {
          boolean alone = flattening.placements.size() == 1 && places.size() == 1;
          for (NamedShape body : flattening.bodies(product, alone || roots.contains(product))) {
            parts.addAll(parts(body, product.number(), places));
          }
        });
    return new Model(parts, references, List.copyOf(flattening.faults));
  }

  private void visit(Product product, Transform placement, int depth) {
    Limit.NESTING.check(depth);
    visits = Limit.PLACEMENTS.check(visits + Math.max(1, product.bodies().size()));
    for (NamedShape body : product.bodies()) {
      triangles = Limit.TRIANGLES.check(triangles + body.shape().mesh().triangleCount());
    }
    if (!product.bodies().isEmpty()) {
      placements.computeIfAbsent(product, _ -> new ArrayList<>()).add(checked(placement));
    }
    for (Product.Use use : product.uses()) {
      visit(use.product(), use.placement().then(placement), depth + 1);
    }
  }

  private static Transform checked(Transform placement) {
    if (!Arrays.stream(placement.rows()).allMatch(value -> Math.abs(value) < Vec.FARTHEST)) {
      throw new AkinException("a placement is out of range");
    }
    return placement;
  }

  private List<NamedShape> bodies(Product product, boolean separately) {
    String name = product.name();
    List<NamedShape> solids = product.bodies().stream().filter(NamedShape::solid).toList();
    List<NamedShape> sheets = product.bodies().stream().filter(body -> !body.solid()).toList();
    List<NamedShape> bodies = new ArrayList<>();
    if (separately && solids.size() > 1) {
      for (NamedShape solid : solids) {
        String own = solid.name().isEmpty() ? "body " + (bodies.size() + 1) : solid.name();
        bodies.add(new NamedShape(qualified(name, own), solid.shape(), true));
      }
    } else {
      bodies.add(joined(name, solids, true));
    }
    bodies.add(joined(solids.isEmpty() ? name : qualified(name, "surfaces"), sheets, false));
    Predicate<NamedShape> isLost = body -> body.shape().mesh().triangleCount() == 0;
    for (NamedShape lost : bodies.stream().filter(isLost).toList()) {
      String prefix = lost.name().isEmpty() ? "" : lost.name() + ": ";
      lost.shape().faults().forEach(fault -> faults.add(prefix + fault));
    }
    bodies.removeIf(isLost);
    return bodies;
  }

  private static String qualified(String product, String body) {
    return product.isEmpty() || body.startsWith(product + " ") ? body : product + " (" + body + ")";
  }

  private static NamedShape joined(String name, List<NamedShape> bodies, boolean solid) {
    return new NamedShape(
        name, Product.joined(bodies.stream().map(NamedShape::shape).toList()), solid);
  }

  /** A mirrored or scaled use has another shape, and so is a part of its own. */
  private static List<Part> parts(NamedShape body, String number, List<Transform> places) {
    Map<Long, List<Transform>> byScale = new LinkedHashMap<>();
    for (Transform place : places) {
      long scale = Math.round(1e5 * Math.cbrt(place.determinant()));
      byScale.computeIfAbsent(scale, _ -> new ArrayList<>()).add(place);
    }
    byScale.remove(0L);
    List<Part> parts = new ArrayList<>();
    byScale.forEach(
        (key, group) -> {
          double scale = key == 100_000 ? 1 : Math.cbrt(group.getFirst().determinant());
          Shape shape = body.shape().transformed(Transform.scaling(scale));
          List<Transform> motions = group.stream().map(Transform.scaling(1 / scale)::then).toList();
          parts.add(new Part(body.name(), number, shape, scale == 1 ? group : motions));
        });
    return parts;
  }
}
