package org.akin.io.brep.internal.step;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.akin.io.brep.internal.part21.Instance;
import org.akin.io.brep.internal.part21.Parameters;

/** A set of geometric items that share their coordinates and units. */
final class Representation {
  private final Instance instance;
  private final Parameters attributes;
  private final Set<Long> itemNames = new HashSet<>();
  private final Units units;

  Representation(Instance instance) {
    this.instance = instance;
    attributes = instance.declaredBy("REPRESENTATION", 0);
    units = attributes.isReference(2) ? Units.of(attributes.instance(2)) : new Units(1, 1);
    Parameters items = items();
    IntStream.range(0, items.size())
        .filter(items::isReference)
        .forEach(i -> itemNames.add(items.reference(i)));
  }

  Instance instance() {
    return instance;
  }

  String name() {
    return Names.meaningful(attributes.text(0));
  }

  Parameters items() {
    return attributes.isList(1) ? attributes.list(1) : attributes.slice(0, 0);
  }

  Units units() {
    return units;
  }

  List<Instance> mappedItems() {
    return attributes.resolved(1).stream().filter(item -> item.has("MAPPED_ITEM")).toList();
  }

  boolean holds(long item) {
    return itemNames.contains(item);
  }
}
