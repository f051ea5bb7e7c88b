package org.akin.io.brep.internal.step;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.akin.api.Cancellation;
import org.akin.api.ChordError;
import org.akin.api.Mesh;
import org.akin.api.Shape;
import org.akin.geometry.bodies.Shells;
import org.akin.io.brep.internal.assembly.Product;
import org.akin.io.brep.internal.part21.Instance;
import org.akin.io.brep.internal.part21.Parameters;
import org.akin.io.brep.internal.topology.Body;
import org.akin.io.brep.internal.topology.Face;

/** Meshes the items of a product's representations into its bodies. */
final class Contents {
  private static final Set<String> SOLIDS =
      Set.of("MANIFOLD_SOLID_BREP", "BREP_WITH_VOIDS", "FACETED_BREP");

  /** Solids that are described by how they are made, which exporters hardly ever write. */
  private static final Pattern PROCEDURAL =
      Pattern.compile(
          "CSG_SOLID|SOLID_REPLICA|.*_(AREA|FACE|DISK)_SOLID|.*_SOLID_BREP|BOOLEAN_RESULT");

  private final Product product;
  private final Cancellation cancellation;
  private final Set<Long> seen = new HashSet<>();
  private final List<Face> looseFaces = new ArrayList<>();
  private final List<String> looseFaults = new ArrayList<>();
  private final List<Runnable> tessellated = new ArrayList<>();
  private boolean exactSolids;

  private Contents(Product product, Cancellation cancellation) {
    this.product = product;
    this.cancellation = cancellation;
  }

  /** Returns whether there were any bodies. */
  static boolean addTo(
      Product product, List<Representation> representations, Cancellation cancellation) {
    var contents = new Contents(product, cancellation);
    representations.forEach(contents::read);
    product.addLoose(contents.looseFaces, contents.looseFaults, cancellation);
    // Triangles beside exact geometry are the same part once more.
    if (!contents.exactSolids && contents.looseFaces.isEmpty()) {
      contents.tessellated.forEach(Runnable::run);
      return !contents.tessellated.isEmpty();
    }
    return true;
  }

  private void read(Representation representation) {
    Units units = representation.units();
    var loose = new StepTopology(units, cancellation);
    List<Instance> triangles = new ArrayList<>();
    Parameters items = representation.items();
    for (int i = 0; i < items.size(); i++) {
      if (!items.isReference(i) || !seen.add(items.reference(i))) {
        continue;
      }
      if (!items.resolves(i)) {
        looseFaults.add("item #" + items.reference(i) + " is not defined");
        continue;
      }
      Instance item = items.instance(i);
      if (SOLIDS.stream().anyMatch(item::has)) {
        exactSolids = true;
        product.add(name(item), new StepTopology(units, cancellation).solid(item), cancellation);
      } else if (item.has("SHELL_BASED_SURFACE_MODEL") || item.has("FACE_BASED_SURFACE_MODEL")) {
        item.instances(1).stream()
            .filter(shell -> seen.add(shell.id()))
            .forEach(shell -> looseFaces.addAll(loose.shell(shell).faces()));
      } else if (item.has("GEOMETRIC_SET")) {
        looseFaces.addAll(loose.looseFaces(item.declaredBy("GEOMETRIC_SET", 1).list(0)));
      } else if (item.has("ADVANCED_FACE") || item.has("FACE_SURFACE")) {
        looseFaces.addAll(loose.looseFaces(items.slice(i, i + 1)));
      } else if (item.has("TESSELLATED_SOLID")) {
        tessellated.add(() -> addTriangles(name(item), List.of(item), units, true));
      } else if (Tessellated.isTessellated(item)) {
        triangles.add(item);
      } else if (PROCEDURAL.matcher(item.type()).matches()) {
        looseFaults.add(String.valueOf(item.unsupported("a solid").getMessage()));
      }
    }
    looseFaults.addAll(loose.faults());
    if (!triangles.isEmpty()) {
      tessellated.add(() -> addTriangles("", triangles, units, false));
    }
  }

  private static String name(Instance item) {
    return Names.meaningful(item.type().isEmpty() ? "" : item.text(0));
  }

  private void addTriangles(String name, List<Instance> items, Units units, boolean solid) {
    Mesh mesh = Tessellated.mesh(items, units);
    List<String> faults = solid && !Shells.areClosed(mesh) ? List.of(Body.OPEN) : List.of();
    product.add(new Product.NamedShape(name, new Shape(mesh, ChordError.UNKNOWN, faults), solid));
  }
}
