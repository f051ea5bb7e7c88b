package org.akin.api.contract;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.descriptor.Descriptor;

/**
 * What Akin relies on in a {@link Descriptor}, as rules to run in a test. With JUnit 5:
 *
 * {@snippet :
 * class MyDescriptorTest extends DescriptorContract<float[]> {
 *   MyDescriptorTest() {
 *     super(new MyDescriptor());
 *   }
 *
 *   @TestFactory
 *   Stream<DynamicTest> keepsTheContract() {
 *     return DynamicTest.stream(rules(), Rule::name, Rule::verify);
 *   }
 * }
 * }
 *
 * @param <S> the descriptor's signature
 */
public abstract class DescriptorContract<S> {
  /** How far from 0, against the distance to another shape, rounding may leave a distance. */
  private static final double ROUNDING = 1e-3;

  private final Descriptor<S> descriptor;
  private List<S> signatures = List.of();

  /**
   * One rule of the contract.
   *
   * @param name what it asks for
   * @param check the trial of it
   */
  public record Rule(String name, Runnable check) {
    /**
     * Tries the rule.
     *
     * @throws AssertionError if the descriptor breaks it
     */
    public void verify() {
      check.run();
    }
  }

  /** Prepares the rules for a descriptor. */
  protected DescriptorContract(Descriptor<S> descriptor) {
    this.descriptor = descriptor;
  }

  /** Returns at least two shapes that the descriptor must tell apart. Override it to use yours. */
  protected List<Mesh> shapes() {
    return TestShapes.solids();
  }

  /**
   * Returns how far a shape may be from its own turned, moved and enlarged copy, as a share of its
   * distance to the nearest other shape.
   */
  protected double poseTolerance() {
    return 0.25;
  }

  /** Returns the rules, to be verified in any order, one at a time. */
  public final Stream<Rule> rules() {
    return Stream.of(
        new Rule("has an id, a version and a description", this::checkNames),
        new Rule("tells shapes apart", this::checkDistances),
        new Rule("ignores pose, position and size", this::checkPose),
        new Rule("gives the same bytes on any thread", this::checkDeterminism),
        new Rule("loses nothing in its bytes", this::checkRoundTrip),
        new Rule("stops when cancelled", this::checkCancellation),
        new Rule("describes or clearly refuses a degenerate mesh", this::checkDegenerate));
  }

  private void checkNames() {
    require(
        descriptor.id().matches("[a-z0-9][a-z0-9.-]*"),
        "the id must be lower-case letters, digits, dots and hyphens");
    require(descriptor.version() > 0, "the version must be positive");
    require(
        descriptor.description().strip().lines().count() == 1, "the description must be one line");
  }

  private void checkDistances() {
    List<Double> distances = new ArrayList<>();
    for (int i = 0; i < signatures().size(); i++) {
      S signature = signatures().get(i);
      double nearest = nearestOther(i);
      require(nearest > 0, "different shapes must not be at distance 0");
      require(
          distance(signature, signature) <= ROUNDING * nearest,
          "a signature must be at distance 0 from itself");
      signatures().forEach(other -> distances.add(distance(signature, other)));
    }
    double higher = 1;
    for (double distance : distances.stream().sorted().toList()) {
      double score = descriptor.score(distance);
      require(score >= 0 && score <= higher, "scores must fall from 1 toward 0 with the distance");
      higher = score;
    }
  }

  private void checkPose() {
    for (int i = 0; i < signatures().size(); i++) {
      S signature = signatures().get(i);
      S posed = describe(shapes().get(i).transformed(TestShapes.POSE));
      double share = distance(posed, signature) / nearestOther(i);
      require(
          share <= poseTolerance(),
          "a posed copy of shape " + i + " is " + (float) share + " times as far as another shape");
    }
  }

  private void checkDeterminism() {
    byte[] expected = descriptor.encode(signatures().getFirst());
    Mesh original = shapes().getFirst();
    var mesh = new Mesh(original.positions().clone(), original.indices().clone());
    CompletableFuture<S> elsewhere =
        CompletableFuture.supplyAsync(() -> describe(mesh), task -> new Thread(task).start());
    for (S again : List.of(describe(mesh), elsewhere.join())) {
      require(
          Arrays.equals(expected, descriptor.encode(again)), "one mesh gave different signatures");
    }
    require(
        Arrays.equals(mesh.positions(), original.positions())
            && Arrays.equals(mesh.indices(), original.indices()),
        "the mesh must not be changed");
  }

  private void checkRoundTrip() {
    S other = signatures().getLast();
    for (S signature : signatures()) {
      byte[] bytes = descriptor.encode(signature);
      S decoded = descriptor.decode(bytes.clone());
      require(
          Arrays.equals(bytes, descriptor.encode(decoded)),
          "a decoded signature must encode to the same bytes");
      require(
          distance(decoded, other) == distance(signature, other)
              && distance(other, decoded) == distance(other, signature),
          "a decoded signature must be at the same distances");
    }
  }

  private void checkCancellation() {
    try {
      descriptor.describe(shapes().getFirst(), () -> true);
    } catch (CancellationException _) {
      return;
    }
    throw failure("describe must call Cancellation.check");
  }

  private void checkDegenerate() {
    S sound = signatures().getFirst();
    TestShapes.degenerate()
        .forEach(
            (what, mesh) -> {
              try {
                checkUsable(mesh, sound);
              } catch (RuntimeException | AssertionError e) {
                throw new AssertionError(descriptor.id() + " fails on a mesh with " + what, e);
              }
            });
  }

  private void checkUsable(Mesh mesh, S sound) {
    S signature;
    try {
      signature = describe(mesh);
    } catch (AkinException _) {
      return;
    }
    S stored = descriptor.decode(descriptor.encode(signature));
    distance(stored, sound);
    distance(sound, stored);
    distance(stored, stored);
  }

  private List<S> signatures() {
    if (signatures.isEmpty()) {
      signatures = shapes().stream().map(this::describe).toList();
    }
    return signatures;
  }

  private S describe(Mesh mesh) {
    return descriptor.describe(mesh, Cancellation.NONE);
  }

  private double nearestOther(int shape) {
    return IntStream.range(0, signatures().size())
        .filter(other -> other != shape)
        .mapToDouble(other -> distance(signatures().get(shape), signatures().get(other)))
        .min()
        .orElseThrow();
  }

  private double distance(S query, S candidate) {
    double distance = descriptor.distance(query, candidate);
    require(distance >= 0 && Double.isFinite(distance), "a distance is " + distance);
    return distance;
  }

  private void require(boolean kept, String rule) {
    if (!kept) {
      throw failure(rule);
    }
  }

  private AssertionError failure(String rule) {
    return new AssertionError(descriptor.id() + ": " + rule);
  }
}
