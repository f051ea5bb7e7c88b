package org.akin.io.brep.internal.part21;

import java.util.List;

/** One parameter of an instance. */
sealed interface Value {
  /** A real or an integer. */
  record Real(double value) implements Value {}

  /** A string, as the range of the file between its quotes. */
  record Text(int from, int to) implements Value {}

  /** An enumeration or a logical, without its dots. */
  record Word(String name) implements Value {}

  /** The name of another instance. */
  record Reference(long id) implements Value {}

  /** A list, set or bag. */
  record Aggregate(List<Value> items) implements Value {}

  /** A value with the name of its type, or one record of an instance. */
  record Typed(String type, List<Value> items) implements Value {}

  /** A parameter that is not given, is derived, or is binary. */
  record Unset() implements Value {}
}
