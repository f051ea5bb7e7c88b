package org.akin.io.mesh.internal;

import java.util.List;
import java.util.Map;
import org.akin.api.AkinException;
import org.akin.api.Transform;
import org.akin.geometry.Transforms;

/** A node of a VRML scene. A node that is used again is the same object. */
final class VrmlNode {
  /**
   * The value of a field, whose type the syntax does not give. TRUE and FALSE are 1 and 0.
   *
   * @param parameter the name after {@code IS} in a prototype's body, or empty
   */
  record Value(double[] numbers, List<String> strings, List<VrmlNode> nodes, String parameter) {
    static final Value EMPTY = new Value(new double[0], List.of(), List.of(), "");
  }

  private final String type;
  private final Map<String, Value> fields;

  VrmlNode(String type, Map<String, Value> fields) {
    this.type = type;
    this.fields = fields;
  }

  String type() {
    return type;
  }

  Map<String, Value> fields() {
    return fields;
  }

  List<VrmlNode> nodes(String field) {
    return fields.getOrDefault(field, Value.EMPTY).nodes();
  }

  List<String> strings(String field) {
    return fields.getOrDefault(field, Value.EMPTY).strings();
  }

  /** Returns the numbers of a field that holds any count of vectors of this width. */
  double[] vectors(String field, int width, double... absent) {
    double[] numbers = fields.getOrDefault(field, Value.EMPTY).numbers();
    if (numbers.length % width != 0) {
      throw new AkinException("the " + field + " of a " + type + " has a wrong count of numbers");
    }
    return numbers.length == 0 ? absent : numbers;
  }

  /** Returns the numbers of a field that holds one vector, as long as its default. */
  double[] vector(String field, double... absent) {
    return vectors(field, absent.length, absent);
  }

  double number(String field, double absent) {
    return vector(field, absent)[0];
  }

  boolean isOn(String field) {
    return number(field, 1) != 0;
  }

  /** Returns the rotation given by an axis and an angle, from this place in the numbers. */
  static Transform rotation(double[] r, int at) {
    boolean hasAxis = r[at] != 0 || r[at + 1] != 0 || r[at + 2] != 0;
    return hasAxis
        ? Transforms.rotation(r[at + 3], r[at], r[at + 1], r[at + 2])
        : Transform.IDENTITY;
  }
}
