package org.akin.tests;

import static org.akin.tests.Shelf.counts;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.akin.api.library.DescriptorChoice;
import org.akin.api.library.Descriptors;
import org.akin.api.library.IndexReport;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ThirdPartyDescriptorsTest extends ShelfFixture {
  @BeforeEach
  void indexThreeParts() throws IOException {
    shelf.put("box.stl", BOX);
    shelf.put("rod.stl", ROD);
    shelf.put("washer.stl", Shelf.washer(8));
    shelf.index();
  }

  private IndexReport indexWith(SpreadDescriptor descriptor) {
    return shelf.index(Optional.empty(), descriptor.id(), shelf.parts);
  }

  @Test
  void aNewDescriptorOrVersionComputesOnlyItsOwnSignatures() {
    for (int version = 1; version <= 2; version++) {
      try (var other = new SpreadDescriptor("other", version)) {
        assertEquals(List.of(0, 3, 0, 0, 0), counts(indexWith(other)));
        assertEquals(List.of(0, 0, 3, 0, 0), counts(indexWith(other)));
        assertEquals(3, other.described.get());
      }
    }
    assertEquals(3, shelf.descriptor.described.get());
  }

  @Test
  void aRemovedBundleLeavesTheLibraryUsableAndCatchesUpLater() throws IOException {
    try (var other = new SpreadDescriptor("other", 1)) {
      indexWith(other);
      shelf.descriptor.close();
      shelf.put("new.stl", Shelf.handed(50));
      assertMentions("spread is not installed", indexWith(other).warnings());
      assertEquals(4, shelf.search(BOX, Shelf.all(9)).size());
      try (var back = new SpreadDescriptor("spread", 1)) {
        indexWith(other);
        assertEquals(1, back.described.get());
      }
    }
  }

  @Test
  void oneThatThrowsFailsThatPartAlone() {
    try (var other = new SpreadDescriptor("other", 1)) {
      other.onDescribe =
          mesh -> {
            if (mesh.triangleCount() == BOX.triangleCount()) {
              throw new IllegalStateException("no boxes");
            }
          };
      IndexReport report = indexWith(other);
      assertEquals(List.of(0, 2, 0, 0, 1), counts(report));
      assertMentions(
          "SpreadDescriptor) failed: java.lang.IllegalStateException: no boxes", report.failures());
      assertEquals("box", Shelf.names(shelf.search(BOX, Shelf.all(1))).getFirst());
      other.onDescribe = mesh -> {};
      assertEquals(List.of(0, 1, 0, 0, 0), counts(shelf.index(shelf.parts.resolve("box.stl"))));
    }
  }

  @Test
  void aDistanceOfNanFailsThePart() {
    try (var other = new SpreadDescriptor("other", 1)) {
      other.distanceFactor = Double.NaN;
      assertMentions("gave the distance NaN", indexWith(other).failures());
      shelf.library.maintenance().dropDescriptor("other");
      assertEquals(List.of(0, 0, 3, 0, 0), counts(shelf.index()));
    }
  }

  @Test
  void oneThatHangsIsDisabledForTheRun() throws IOException {
    var release = new Semaphore(0);
    for (int i = 0; i < 6; i++) {
      shelf.put(i + ".stl", Shelf.handed(40 + i));
    }
    System.setProperty("akin.descriptor.seconds", "1");
    try (var other = new SpreadDescriptor("other", 1)) {
      other.onDescribe = mesh -> release.acquireUninterruptibly();
      assertMentions("disabled for this run", indexWith(other).warnings());
      assertTrue(other.described.get() <= 2, "one call on each thread");
      assertEquals(9, shelf.library.status().descriptors().getFirst().shapes());
    } finally {
      System.clearProperty("akin.descriptor.seconds");
      release.release(2);
    }
  }

  @Test
  void listenersHearOfChangesAndUnknownNamesGetTheKnownOnes() {
    Descriptors descriptors = Product.service(Descriptors.class);
    var changes = new AtomicInteger();
    Runnable listener = changes::incrementAndGet;
    descriptors.addListener(listener);
    new SpreadDescriptor("other", 1).close();
    descriptors.removeListener(listener);
    assertEquals(2, changes.get());
    assertFails("cm-dense", () -> descriptors.get(DescriptorChoice.of("other")));
    assertFails(
        "has no options",
        () -> descriptors.get(new DescriptorChoice("spread", Map.of("a", "1"), Optional.empty())));
  }
}
