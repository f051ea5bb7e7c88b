package org.akin.io.brep.internal.step;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.akin.io.brep.internal.part21.Exchange;
import org.akin.io.brep.internal.part21.Instance;
import org.akin.io.brep.internal.part21.Parameters;

/**
 * The relations between a file's products and representations, indexed by where they start. STEP
 * states each as an instance of its own, which points at both ends.
 */
final class Links {
  private static final String[] OCCURRENCES = {
    "NEXT_ASSEMBLY_USAGE_OCCURRENCE", "QUANTIFIED_ASSEMBLY_COMPONENT_USAGE"
  };
  private static final String[] RELATIONSHIPS = {
    "SHAPE_REPRESENTATION_RELATIONSHIP",
    "REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION",
    "SHAPE_REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION"
  };

  /** Product definitions, occurrences and shape aspects, to the representations of their shape. */
  private final Map<Long, List<Instance>> shapes = new HashMap<>();

  private final Map<Long, Instance> owners = new HashMap<>();
  private final Map<Long, List<Instance>> aspects = new HashMap<>();
  private final Map<Long, List<Instance>> occurrences = new HashMap<>();
  private final Map<Long, Instance> placements = new HashMap<>();
  private final Map<Long, List<Instance>> equivalents = new HashMap<>();
  private final Map<Long, List<Instance>> looseChildren = new HashMap<>();
  private final Set<Instance> definitions = new LinkedHashSet<>();

  Links(Exchange exchange) {
    definitions.addAll(
        exchange.all("PRODUCT_DEFINITION", "PRODUCT_DEFINITION_WITH_ASSOCIATED_DOCUMENTS"));
    exchange.all("SHAPE_DEFINITION_REPRESENTATION").forEach(this::addShape);
    for (Instance occurrence : exchange.all(OCCURRENCES)) {
      Parameters ends = occurrence.declaredBy("PRODUCT_DEFINITION_RELATIONSHIP", 0);
      add(occurrences, ends.reference(3), occurrence);
    }
    Set<Instance> placing = new HashSet<>();
    for (Instance link : exchange.all("CONTEXT_DEPENDENT_SHAPE_REPRESENTATION")) {
      placements.put(link.instance(1).reference(2), link.instance(0));
      placing.add(link.instance(0));
    }
    for (Instance relationship : exchange.all(RELATIONSHIPS)) {
      Parameters ends = ends(relationship);
      if (placing.contains(relationship) || !ends.isReference(0) || !ends.isReference(1)) {
        continue;
      }
      if (transformation(relationship).isPresent()) {
        add(looseChildren, ends.reference(1), relationship);
      } else {
        add(equivalents, ends.reference(0), ends.instance(1));
        add(equivalents, ends.reference(1), ends.instance(0));
      }
    }
  }

  private void addShape(Instance link) {
    if (!link.resolves(0) || !link.isReference(1) || !link.instance(0).resolves(2)) {
      return;
    }
    Instance subject = link.instance(0).instance(2);
    Instance representation = link.instance(1);
    add(shapes, subject.id(), representation);
    if (definitions.contains(subject)) {
      owners.putIfAbsent(representation.id(), subject);
    } else if (subject.has("SHAPE_ASPECT") && subject.resolves(2)) {
      add(aspects, subject.instance(2).reference(2), representation);
    }
  }

  private static void add(Map<Long, List<Instance>> map, long key, Instance value) {
    map.computeIfAbsent(key, _ -> new ArrayList<>(1)).add(value);
  }

  /** Returns the two representations of a relationship. */
  static Parameters ends(Instance relationship) {
    return relationship.declaredBy("REPRESENTATION_RELATIONSHIP", 0).from(2);
  }

  static Optional<Instance> transformation(Instance relationship) {
    String type = "REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION";
    return relationship.has(type) || relationship.has("SHAPE_" + type)
        ? Optional.of(relationship.declaredBy(type, 4).instance(0))
        : Optional.empty();
  }

  /** Returns all product definitions. */
  Set<Instance> definitions() {
    return definitions;
  }

  /** Returns the representations that are stated for a product definition or an occurrence. */
  List<Instance> shapesOf(Instance subject) {
    return shapes.getOrDefault(subject.id(), List.of());
  }

  /** Returns the representations of parts of a product's shape. */
  List<Instance> aspectsOf(Instance definition) {
    return aspects.getOrDefault(definition.id(), List.of());
  }

  Optional<Instance> ownerOf(long representation) {
    return Optional.ofNullable(owners.get(representation));
  }

  List<Instance> occurrencesIn(Instance definition) {
    return occurrences.getOrDefault(definition.id(), List.of());
  }

  /** Returns the relationship that places an occurrence. */
  Optional<Instance> placementOf(Instance occurrence) {
    return Optional.ofNullable(placements.get(occurrence.id()));
  }

  /** Returns the relationships that place something in a representation without an occurrence. */
  List<Instance> placedIn(Instance representation) {
    return looseChildren.getOrDefault(representation.id(), List.of());
  }

  /** Returns some representations and all that share their coordinates, short of other products. */
  Set<Instance> withEquivalents(List<Instance> representations) {
    Set<Instance> group = new LinkedHashSet<>(representations);
    Deque<Instance> open = new ArrayDeque<>(group);
    while (!open.isEmpty()) {
      for (Instance other : equivalents.getOrDefault(open.remove().id(), List.of())) {
        if (!owners.containsKey(other.id()) && group.add(other)) {
          open.add(other);
        }
      }
    }
    return group;
  }
}
