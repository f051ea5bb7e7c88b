package org.akin.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.contract.DescriptorContract;
import org.akin.api.contract.DescriptorContract.Rule;
import org.akin.api.descriptor.Descriptor;
import org.akin.geometry.MassProperties;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class DescriptorContractTest {
  private static <S> Stream<Rule> rules(Descriptor<S> descriptor) {
    return new DescriptorContract<S>(descriptor) {}.rules();
  }

  @TestFactory
  Stream<DynamicContainer> everyBuiltInDescriptorKeepsIt() {
    List<Descriptor<?>> descriptors =
        Product.services(Descriptor.class).stream().<Descriptor<?>>map(found -> found).toList();
    assertFalse(descriptors.isEmpty());
    return descriptors.stream()
        .map(
            descriptor ->
                DynamicContainer.dynamicContainer(
                    descriptor.id(),
                    DynamicTest.stream(rules(descriptor), Rule::name, Rule::verify)));
  }

  @Test
  void eachRuleCatchesItsFault() {
    assertEquals(List.of(), broken(new Roundness(Fault.NONE)));
    List<String> names = rules(new Roundness(Fault.NONE)).map(Rule::name).toList();
    for (int rule = 0; rule < names.size(); rule++) {
      Fault fault = Fault.values()[rule];
      assertEquals(List.of(names.get(rule)), broken(new Roundness(fault)), fault.name());
    }
  }

  private static List<String> broken(Descriptor<?> descriptor) {
    List<String> names = new ArrayList<>();
    for (Rule rule : rules(descriptor).toList()) {
      try {
        rule.verify();
      } catch (AssertionError _) {
        names.add(rule.name());
      }
    }
    return names;
  }

  /** In the order of the rules. */
  private enum Fault {
    BAD_ID,
    RISING_SCORE,
    SEES_SIZE,
    DRIFTS,
    ROUNDS_WHEN_STORED,
    NEVER_STOPS,
    DIVIDES_BY_ZERO,
    NONE
  }

  /** A descriptor of one number, with a fault. */
  private static final class Roundness implements Descriptor<Double> {
    private final Fault fault;
    private final AtomicInteger calls = new AtomicInteger();

    Roundness(Fault fault) {
      this.fault = fault;
    }

    @Override
    public String id() {
      return fault == Fault.BAD_ID ? "My Roundness" : "roundness";
    }

    @Override
    public int version() {
      return 1;
    }

    @Override
    public String description() {
      return "Volume against area.";
    }

    @Override
    public Double describe(Mesh mesh, Cancellation cancellation) {
      if (fault != Fault.NEVER_STOPS) {
        cancellation.check();
      }
      var mass = MassProperties.of(mesh);
      if (mass.area() == 0 && fault != Fault.DIVIDES_BY_ZERO) {
        throw new AkinException("no area");
      }
      double drift = fault == Fault.DRIFTS ? 1e-9 * calls.incrementAndGet() : 0;
      return mass.volume() / Math.pow(mass.area(), fault == Fault.SEES_SIZE ? 1 : 1.5) + drift;
    }

    @Override
    public byte[] encode(Double signature) {
      double stored = fault == Fault.ROUNDS_WHEN_STORED ? signature.floatValue() : signature;
      return ByteBuffer.allocate(Double.BYTES).putDouble(stored).array();
    }

    @Override
    public Double decode(byte[] bytes) {
      return ByteBuffer.wrap(bytes).getDouble();
    }

    @Override
    public double distance(Double query, Double candidate) {
      return Math.abs(query - candidate);
    }

    @Override
    public double score(double distance) {
      return fault == Fault.RISING_SCORE ? distance : 1 / (1 + distance);
    }
  }
}
