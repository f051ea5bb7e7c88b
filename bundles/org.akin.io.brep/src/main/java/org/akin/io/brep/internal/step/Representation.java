package org.akin.io.brep.internal.step;

import java.util.List;
import java.util.stream.IntStream;
import org.akin.io.brep.internal.part21.Instance;
import org.akin.io.brep.internal.part21.Parameters;

/** A set of geometric items that share their coordinates and units. */
record Representation(Instance instance) {
  private Parameters attributes() {
    return instance.declaredBy("REPRESENTATION", 0);
  }

  String name() {
    return Names.meaningful(attributes().text(0));
  }

  Parameters items() {
    return attributes().isList(1) ? attributes().list(1) : attributes().from(Integer.MAX_VALUE);
  }

  Units units() {
    return attributes().isReference(2) ? Units.of(attributes().instance(2)) : new Units(1, 1);
  }

  List<Instance> mappedItems() {
    return attributes().resolved(1).stream().filter(item -> item.has("MAPPED_ITEM")).toList();
  }

  boolean holds(long item) {
    Parameters items = items();
    return IntStream.range(0, items.size())
        .anyMatch(i -> items.isReference(i) && items.reference(i) == item);
  }
}
