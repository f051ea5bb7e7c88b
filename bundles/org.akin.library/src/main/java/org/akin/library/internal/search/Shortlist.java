package org.akin.library.internal.search;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.akin.api.AkinException;
import org.akin.kernels.ByteDots;
import org.akin.library.internal.shape.Profile;
import org.akin.library.internal.store.VectorPack;

/**
 * Step 1: one pass over all rows, on every core. It nominates the shapes that look most like the
 * query, those whose size and mass properties are nearest, and those whose proportions are. Views
 * cannot tell a part from a thousand others of its family; the mass properties can.
 */
final class Shortlist {
  /** Up to so many shapes, all are matched. */
  private static final int FEW = 1024;

  private static final int BY_LOOKS = 360;
  private static final int BY_MEASURES = 40;
  private static final int BY_PROPORTIONS = 20;
  private static final int ROWS_A_TASK = 4096;

  private final byte[] vector;
  private final Profile profile;
  private final IntPredicate allowed;
  private final int top;

  private record Span(VectorPack.Rows rows, int from, int to) {}

  Shortlist(byte[] vector, Profile profile, IntPredicate allowed, int top) {
    this.vector = vector;
    this.profile = profile;
    this.allowed = allowed;
    this.top = top;
  }

  /** Returns the nominees, ordered by content. Without a vector, every allowed shape is one. */
  List<Candidate> scan(List<VectorPack.Rows> blocks) {
    List<Span> spans = new ArrayList<>();
    for (VectorPack.Rows rows : blocks) {
      for (int from = 0; from < rows.count(); from += ROWS_A_TASK) {
        spans.add(new Span(rows, from, Math.min(rows.count(), from + ROWS_A_TASK)));
      }
    }
    var next = new AtomicInteger();
    Nominees all =
        IntStream.range(0, Math.clamp(spans.size(), 1, Runtime.getRuntime().availableProcessors()))
            .parallel()
            .mapToObj(_ -> scan(spans, next))
            .reduce(Nominees::addAll)
            .orElseThrow();
    return all.list();
  }

  private Nominees scan(List<Span> spans, AtomicInteger next) {
    var nominees = new Nominees();
    for (int i = next.getAndIncrement(); i < spans.size(); i = next.getAndIncrement()) {
      Span span = spans.get(i);
      int length = span.rows().rowLength();
      if (length != VectorPack.VECTOR + vector.length) {
        throw new AkinException("the descriptor's shortlist vectors have changed their length");
      }
      // One row at a time lets the processor fetch the next while it multiplies this one.
      for (long index = span.from(); index < span.to(); index++) {
        MemorySegment.copy(
            span.rows().bytes(), ValueLayout.JAVA_BYTE, index * length, nominees.bytes, 0, length);
        nominees.considerRow();
      }
    }
    return nominees;
  }

  private final class Nominees {
    private final Best first = new Best(vector.length == 0 ? Integer.MAX_VALUE : FEW);
    private final Best byLooks = new Best((int) Math.min(Integer.MAX_VALUE, BY_LOOKS + 2L * top));
    private final Best byMeasures = new Best(Math.max(BY_MEASURES, top));
    private final Best byProportions = new Best(Math.max(BY_PROPORTIONS, top));
    private final byte[] bytes = new byte[VectorPack.VECTOR + vector.length];
    private final ByteBuffer row = ByteBuffer.wrap(bytes);
    private long count;

    void considerRow() {
      if (!allowed.test(row.getInt(0))) {
        return;
      }
      count++;
      if (isFew()) {
        first.offer(0, candidate());
      }
      int looks = ByteDots.BEST.dot(vector, 0, bytes, VectorPack.VECTOR, vector.length);
      if (byLooks.admits(looks)) {
        byLooks.offer(looks, candidate());
      }
      Profile other = Profile.read(row, VectorPack.PROFILE);
      float proportions = -profile.proportionGap(other);
      if (byProportions.admits(proportions)) {
        byProportions.offer(proportions, candidate());
      }
      if (byMeasures.admits(proportions) && byMeasures.admits(-profile.gap(other))) {
        byMeasures.offer(-profile.gap(other), candidate());
      }
    }

    private boolean isFew() {
      return count <= FEW || vector.length == 0;
    }

    private Candidate candidate() {
      return new Candidate(
          row.getInt(0), row.getLong(VectorPack.KEY), Profile.read(row, VectorPack.PROFILE));
    }

    Nominees addAll(Nominees other) {
      count += other.count;
      if (isFew()) {
        first.addAll(other.first);
      }
      byLooks.addAll(other.byLooks);
      byMeasures.addAll(other.byMeasures);
      byProportions.addAll(other.byProportions);
      return this;
    }

    List<Candidate> list() {
      return (isFew() ? Stream.of(first) : Stream.of(byLooks, byMeasures, byProportions))
          .flatMap(Best::stream)
          .distinct()
          .sorted(Comparator.comparingLong(Candidate::tie))
          .toList();
    }
  }
}
