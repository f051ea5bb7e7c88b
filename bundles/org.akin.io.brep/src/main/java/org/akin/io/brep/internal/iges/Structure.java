package org.akin.io.brep.internal.iges;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.Transform;
import org.akin.geometry.Transforms;
import org.akin.io.brep.internal.assembly.Descent;
import org.akin.io.brep.internal.assembly.Product;
import org.akin.io.brep.internal.geometry.Vec;
import org.akin.io.brep.internal.topology.Face;

/** Finds the faces, solids and subfigures of a file, and builds its products. */
final class Structure {
  private static final Set<Integer> FACES = Set.of(143, 144);
  private static final Set<Integer> INSTANCES = Set.of(184, 186, 408, 430);

  /** Solids that are described by how they are made, which exporters hardly ever write. */
  private static final Set<Integer> PROCEDURAL =
      Set.of(150, 152, 154, 156, 158, 160, 162, 164, 168, 180, 412, 414, 416);

  private final IgesFile file;
  private final IgesCurves curves;
  private final IgesSurfaces surfaces;
  private final Transform toMillimetres;
  private final Cancellation cancellation;
  private final Descent descent = Descent.ofAssembly();
  private final Map<Entity, Product> products = new HashMap<>();

  Structure(IgesFile file, Cancellation cancellation) {
    this.file = file;
    this.cancellation = cancellation;
    curves = new IgesCurves(file);
    surfaces = new IgesSurfaces(file, curves);
    toMillimetres = Transform.scaling(file.unit());
  }

  /** Returns all that no other entity holds. The flags that should say so are often wrong. */
  Product root() {
    Set<Entity> held = new HashSet<>();
    file.entities().forEach(entity -> held.addAll(members(entity)));

    List<Entity> free =
        file.entities().stream().filter(e -> !held.contains(e) && standsAlone(e)).toList();
    return product("", free);
  }

  private static boolean standsAlone(Entity entity) {
    return FACES.contains(entity.type())
        || INSTANCES.contains(entity.type())
        || entity.type() == 510
        || entity.type() == 514
        || (!entity.dependent() && entity.use() == 0);
  }

  private List<Entity> members(Entity entity) {
    return switch (entity.type()) {
      case 144, 430, 510 -> List.of(file.target(entity, 1));
      case 143 -> List.of(file.target(entity, 2));
      case 140 -> List.of(file.target(entity, 5));
      case 184 -> file.targets(entity, 2, file.fields(entity).count(1));
      case 186 -> SolidObject.shells(file, entity);
      case 514 ->
          IntStream.range(0, file.fields(entity).count(1))
              .mapToObj(i -> file.target(entity, 2 + 2 * i))
              .toList();
      case 308 -> withGroups(file.targets(entity, 4, file.fields(entity).count(3)));
      default -> List.of();
    };
  }

  /** Returns some entities and the members of the groups among them. */
  private List<Entity> withGroups(List<Entity> entities) {
    Set<Entity> seen = new HashSet<>(entities);
    List<Entity> all = new ArrayList<>(entities);
    for (int i = 0; i < all.size(); i++) {
      Entity group = all.get(i);
      if (group.type() == 402 && List.of(1, 7, 14, 15).contains(group.form())) {
        file.targets(group, 2, file.fields(group).count(1)).stream()
            .filter(seen::add)
            .forEach(all::add);
      }
    }
    return all;
  }

  private Product product(String name, List<Entity> members) {
    var product = new Product(name, "");
    var trimmed = new TrimmedFaces(file, curves, surfaces);
    var shared = new SolidObject(file, curves, surfaces, toMillimetres);
    List<Face> faces = new ArrayList<>();
    List<String> faults = new ArrayList<>();
    Set<Entity> carriers = new HashSet<>();
    members.stream()
        .filter(e -> FACES.contains(e.type()))
        .forEach(e -> carriers.addAll(members(e)));
    for (Entity entity : new LinkedHashSet<>(members)) {
      cancellation.check();
      int type = entity.type();
      boolean whole = IgesSurfaces.BOUNDED.contains(type) || (type == 108 && entity.form() == 1);
      if (FACES.contains(type) || type == 510 || (whole && !carriers.contains(entity))) {
        try {
          faces.add(type == 510 ? shared.face(entity) : trimmed.face(entity, toMillimetres));
        } catch (AkinException e) {
          faults.add(Face.missing(entity.toString(), e));
        }
      } else if (type == 514) {
        faces.addAll(shared.shell(entity, cancellation).faces());
      } else if (type == 186) {
        var solid = new SolidObject(file, curves, surfaces, file.placement(entity, toMillimetres));
        product.add("", solid.body(entity, cancellation), cancellation);
      } else if (INSTANCES.contains(type)) {
        place(entity, product);
      } else if (PROCEDURAL.contains(type)) {
        faults.add(String.valueOf(entity.unsupported("a solid").getMessage()));
      }
    }
    faults.addAll(shared.faults());
    product.addLoose(faces, faults, cancellation);
    return product;
  }

  private void place(Entity instance, Product parent) {
    Fields fields = file.fields(instance);
    if (instance.type() == 184) {
      int count = fields.count(1);
      for (int i = 0; i < count; i++) {
        boolean moved = fields.integer(2 + count + i) != 0;
        Transform map =
            moved ? file.matrix(file.target(instance, 2 + count + i)) : Transform.IDENTITY;
        parent.place(definition(file.target(instance, 2 + i)), placement(map, instance));
      }
      return;
    }
    Transform map = Transform.IDENTITY;
    if (instance.type() == 408) {
      Vec move = fields.point(2);
      map =
          Transform.scaling(fields.number(5) == 0 ? 1 : fields.number(5))
              .then(Transform.translation(move.x(), move.y(), move.z()));
    }
    parent.place(definition(file.target(instance, 1)), placement(map, instance));
  }

  /** Returns a map in the file's unit, followed by an instance's own, as one in mm. */
  private Transform placement(Transform map, Entity instance) {
    return Transforms.inverse(toMillimetres)
        .then(map)
        .then(file.placement(instance, toMillimetres));
  }

  private Product definition(Entity entity) {
    return descent.once(
        products,
        entity,
        () ->
            entity.type() == 308
                ? product(file.fields(entity).text(2), members(entity))
                : product("", List.of(entity)));
  }
}
