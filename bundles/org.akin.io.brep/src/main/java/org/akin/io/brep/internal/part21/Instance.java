package org.akin.io.brep.internal.part21;

import java.util.List;
import java.util.stream.Collectors;
import org.akin.api.AkinException;
import org.jspecify.annotations.Nullable;

/**
 * One entity instance. A simple one has a single record with all its attributes; a complex one has
 * a record for each of its types, with that type's own attributes. Instances are equal by name.
 */
public final class Instance extends Parameters {
  private final List<Value.Typed> records;

  Instance(Exchange exchange, long id, List<Value.Typed> records) {
    super(exchange, id, records.getFirst().items());
    this.records = records;
  }

  /** Returns the type of a simple instance, or an empty string for a complex one. */
  public String type() {
    return records.size() == 1 ? records.getFirst().type() : "";
  }

  /** Returns whether one of its records has this type. */
  public boolean has(String type) {
    for (Value.Typed record : records) {
      if (record.type().equals(type)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Returns the attributes that one type declares.
   *
   * @param inherited how many attributes come before them in a simple instance
   */
  public Parameters declaredBy(String type, int inherited) {
    if (records.size() == 1) {
      return from(inherited);
    }
    for (Value.Typed record : records) {
      if (record.type().equals(type)) {
        return sibling(record.items());
      }
    }
    throw new AkinException(this + " is no " + type);
  }

  /** Returns the failure for an instance that is not of a type that can be used here. */
  public AkinException unsupported(String wanted) {
    String types = records.stream().map(Value.Typed::type).collect(Collectors.joining(" "));
    return new AkinException(this + " (" + types + ") cannot be read as " + wanted);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Instance instance && instance.id() == id();
  }

  @Override
  public int hashCode() {
    return Long.hashCode(id());
  }

  @Override
  public String toString() {
    return "#" + id();
  }
}
