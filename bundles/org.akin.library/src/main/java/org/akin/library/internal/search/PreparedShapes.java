package org.akin.library.internal.search;

import java.util.Optional;
import java.util.OptionalDouble;
import org.akin.api.Cancellation;
import org.akin.api.compare.Comparison;
import org.akin.api.compare.PreparedShape;
import org.akin.api.compare.ShapeComparer;
import org.akin.library.internal.store.Geometry;

/** The library's shapes, ready for comparing; those used last are kept. */
public final class PreparedShapes {
  /** The memory that a prepared shape grows to. */
  public static final long BYTES_A_TRIANGLE = 250;

  private final Geometry geometry;
  private final ShapeComparer comparer;
  private final RecentlyUsed<String, PreparedShape> kept = new RecentlyUsed<>(1.0 / 8);

  /** Creates an empty set. */
  public PreparedShapes(Geometry geometry, ShapeComparer comparer) {
    this.geometry = geometry;
    this.comparer = comparer;
  }

  /** Returns the comparer that prepared them. */
  public ShapeComparer comparer() {
    return comparer;
  }

  /** Returns what {@link ShapeComparer#match} finds, or nothing if either shape is unavailable. */
  public Optional<Comparison> match(
      String one, String other, OptionalDouble tolerance, Cancellation cancellation) {
    return find(one, cancellation)
        .flatMap(
            first ->
                find(other, cancellation)
                    .flatMap(second -> comparer.match(first, second, tolerance, cancellation)));
  }

  /** Returns the shape with a key, unless its geometry is unavailable. */
  public Optional<PreparedShape> find(String key, Cancellation cancellation) {
    return kept.get(key)
        .or(
            () ->
                geometry
                    .find(key, cancellation)
                    .map(
                        shape ->
                            kept.put(
                                key,
                                comparer.prepare(shape),
                                BYTES_A_TRIANGLE * shape.mesh().triangleCount())));
  }
}
