package org.akin.io.brep.internal.part21;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.akin.api.AkinException;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of an instance, or the items of one of its lists, counted from 0. Asking for one
 * that is missing or of another kind gives an {@link AkinException} that names the instance.
 */
public sealed class Parameters permits Instance {
  private final Exchange exchange;
  private final long id;
  private final List<Value> values;

  Parameters(Exchange exchange, long id, List<Value> values) {
    this.exchange = exchange;
    this.id = id;
    this.values = values;
  }

  /** Returns the name of the instance that they belong to. */
  public long id() {
    return id;
  }

  /** Returns how many there are. */
  public int size() {
    return values.size();
  }

  /** Returns those from an index on. */
  public Parameters from(int index) {
    return slice(Math.clamp(index, 0, size()), size());
  }

  /** Returns those from one index up to another. */
  public Parameters slice(int from, int to) {
    return sibling(values.subList(from, to));
  }

  /** Returns whether one is a number. */
  public boolean isNumber(int index) {
    return plain(index) instanceof Value.Real;
  }

  Parameters sibling(List<Value> others) {
    return new Parameters(exchange, id, others);
  }

  /** Returns whether one names an instance. */
  public boolean isReference(int index) {
    return index < size() && values.get(index) instanceof Value.Reference;
  }

  /** Returns whether one names an instance that the file has. */
  public boolean resolves(int index) {
    return isReference(index) && exchange.defines(reference(index));
  }

  /** Returns the instances in a list, without what is unset or undefined; none if it is no list. */
  public List<Instance> resolved(int index) {
    if (!isList(index)) {
      return List.of();
    }
    Parameters list = list(index);
    return IntStream.range(0, list.size()).filter(list::resolves).mapToObj(list::instance).toList();
  }

  /** Returns whether one is a list. */
  public boolean isList(int index) {
    return index < size() && values.get(index) instanceof Value.Aggregate;
  }

  /** Returns the name that one refers to, without parsing that instance. */
  public long reference(int index) {
    if (plain(index) instanceof Value.Reference(long target)) {
      return target;
    }
    throw expected("a reference");
  }

  /** Returns the instance that one refers to. */
  public Instance instance(int index) {
    return exchange.get(reference(index));
  }

  /** Returns a number. */
  public double number(int index) {
    if (plain(index) instanceof Value.Real(double value)) {
      return value;
    }
    throw expected("a number");
  }

  /** Returns a whole number. */
  public int integer(int index) {
    return (int) number(index);
  }

  /** Returns a decoded string without surrounding blanks, or an empty one if there is none. */
  public String text(int index) {
    return plain(index) instanceof Value.Text text ? exchange.decode(text).strip() : "";
  }

  /** Returns an enumeration without its dots, or an empty string if there is none. */
  public String word(int index) {
    return plain(index) instanceof Value.Word(String name) ? name : "";
  }

  /** Returns false for {@code .F.}, and true for any other logical. */
  public boolean flag(int index) {
    return !word(index).startsWith("F");
  }

  /** Returns a list. */
  public Parameters list(int index) {
    if (plain(index) instanceof Value.Aggregate(List<Value> items)) {
      return sibling(items);
    }
    throw expected("a list");
  }

  /** Returns each of them, as read by a function of this list and an index. */
  public <T> List<T> each(BiFunction<Parameters, Integer, T> reader) {
    List<T> all = new ArrayList<>(size());
    for (int i = 0; i < size(); i++) {
      all.add(reader.apply(this, i));
    }
    return all;
  }

  /** Returns the instances that a list refers to. */
  public List<Instance> instances(int index) {
    return list(index).each(Parameters::instance);
  }

  /** Returns a list of numbers. */
  public double[] numbers(int index) {
    Parameters list = list(index);
    var numbers = new double[list.size()];
    Arrays.setAll(numbers, list::number);
    return numbers;
  }

  private @Nullable Value plain(int index) {
    Value value = index < size() ? values.get(index) : null;
    return value instanceof Value.Typed typed && typed.items().size() == 1
        ? typed.items().getFirst()
        : value;
  }

  private AkinException expected(String kind) {
    return new AkinException("#" + id + " lacks " + kind);
  }
}
