package org.akin.library.internal.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import org.akin.library.internal.shape.Profile;
import org.akin.library.internal.store.VectorPack;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ShortlistTest {
  private static final int ROWS = 20_000;
  private static final int LENGTH = 64;
  private static final Profile QUERY = new Profile(100, 1, 2, 3, 4, 5, 6);

  private final List<byte[]> rows = new ArrayList<>();
  private final byte[] vector = new byte[LENGTH];

  @BeforeEach
  void makeRowsWithManyTies() {
    var random = new Random(1);
    Arrays.fill(vector, (byte) 1);
    for (int shape = 0; shape < ROWS; shape++) {
      var profile = new Profile(random.nextInt(200), 9 + random.nextInt(9), 2, 3, 4, 5, 6);
      add(shape, random.nextLong(), profile, random.nextInt(20));
    }
  }

  private void add(int shape, long key, Profile profile, int looks) {
    ByteBuffer row = ByteBuffer.allocate(VectorPack.VECTOR + LENGTH);
    rows.add(row.putInt(shape).putLong(key).put(profile.bytes()).put((byte) looks).array());
  }

  private List<Integer> scan(IntPredicate allowed) {
    ByteBuffer all = ByteBuffer.allocate(rows.size() * rows.getFirst().length);
    rows.forEach(all::put);
    var block = new VectorPack.Rows(MemorySegment.ofArray(all.array()), rows.getFirst().length);
    return new Shortlist(vector, QUERY, allowed, 10)
        .scan(List.of(block)).stream().map(Candidate::shape).toList();
  }

  @Test
  void nominatesByLooksByMeasuresAndByProportions() {
    add(ROWS, 1, new Profile(0, 50, 0, 0, 0, 0, 0), 100);
    add(ROWS + 1, 2, QUERY, -100);
    add(ROWS + 2, 3, new Profile(900, 1, 2, 3, 4, 5, 6), -100);
    List<Integer> nominees = scan(shape -> true);
    assertTrue(nominees.containsAll(List.of(ROWS, ROWS + 1, ROWS + 2)));
    assertTrue(nominees.size() < ROWS / 20);
  }

  @Test
  void theOrderOfIndexingChangesNothing() {
    List<Integer> before = scan(shape -> true);
    Collections.shuffle(rows, new Random(2));
    assertEquals(before, scan(shape -> true));
  }

  @Test
  void aNarrowFilterKeepsAllThatPass() {
    assertEquals(ROWS / 100, scan(shape -> shape % 100 == 0).size());
  }
}
