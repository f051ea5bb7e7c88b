package org.akin.reports;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.akin.api.Box;
import org.jspecify.annotations.Nullable;

/**
 * Named values in order: one JSON object, or one row. A value is null, a number, a boolean, a list,
 * other fields, or else is shown as its text.
 */
public final class Fields {
  private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

  /** Returns a box as a value: the least x, y and z, and then the greatest. */
  public static List<Double> corners(Box box) {
    return List.of(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
  }

  /** Adds a value, and returns these fields. */
  public Fields with(String name, @Nullable Object value) {
    values.put(name, value);
    return this;
  }

  /** Adds all the values of other fields, and returns these. */
  public Fields with(Fields others) {
    values.putAll(others.values);
    return this;
  }

  Map<String, @Nullable Object> values() {
    return values;
  }
}
