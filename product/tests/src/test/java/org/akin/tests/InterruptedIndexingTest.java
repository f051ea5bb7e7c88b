package org.akin.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.akin.api.Cancellation;
import org.akin.api.Progress;
import org.akin.api.Shape;
import org.akin.api.library.DuplicateOptions;
import org.akin.api.library.IndexRequest;
import org.akin.api.library.Libraries;
import org.akin.api.library.Library;
import org.akin.api.library.Query;
import org.akin.geometry.Primitives;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Indexing as a process of its own that is killed or runs out of disk. */
class InterruptedIndexingTest extends ShelfFixture {
  /** The system property {@code akin.kills} asks for more. */
  private static final int KILLS = Integer.getInteger("akin.kills", 2);

  private static final int PARTS = 12 * KILLS;

  @BeforeEach
  void writeParts() throws IOException {
    for (int i = 0; i < PARTS; i++) {
      shelf.put(i + ".stl", Shelf.handed(30 + i % (PARTS - 2) * 0.5));
    }
  }

  private ProcessBuilder index() {
    return Cli.script(Product.HOME, "index", shelf.parts, "--library", shelf.library.file());
  }

  private void assertResumesToTheAnswersOfAnUnbrokenRun() {
    assertEquals(List.of(), shelf.library.maintenance().check());
    long committed = shelf.library.status().files();
    IndexRequest request = IndexRequest.of(List.of(shelf.parts));
    assertEquals(committed, shelf.library.index(request, Progress.NONE).unchanged());
    try (Library unbroken =
        Product.service(Libraries.class).openOrCreate(shelf.root.resolve("unbroken.akin"))) {
      unbroken.index(request, Progress.NONE);
      var query = new Query.OfShape(Shape.of(Shelf.handed(31)));
      assertEquals(
          unbroken.search(query, Shelf.all(PARTS), Cancellation.NONE).hits(),
          shelf.library.search(query, Shelf.all(PARTS), Cancellation.NONE).hits());
      assertEquals(
          unbroken.duplicates(DuplicateOptions.wholeLibrary(), Progress.NONE), shelf.duplicates());
    }
  }

  @Test
  void keepsWhatWasCommittedWhenKilled() throws Exception {
    var random = new Random(1);
    Path lock = Path.of(shelf.library.file() + "-lock");
    for (int kill = 0; kill < KILLS; kill++) {
      Process process = index().start();
      String holder = "process " + process.pid();
      while (process.isAlive()
          && !(Files.exists(lock) && Files.readString(lock).startsWith(holder))) {
        Thread.sleep(20);
      }
      if (kill == 0) {
        assertFails(holder, () -> shelf.library.forget(List.of(shelf.parts)));
      }
      // Every other kill waits for a commit, so that the runs get on however slow the machine is.
      long before = shelf.library.status().files();
      while (kill % 2 == 1 && process.isAlive() && shelf.library.status().files() == before) {
        Thread.sleep(20);
      }
      Thread.sleep(random.nextInt(700));
      long seen = shelf.library.status().files();
      process.destroyForcibly().waitFor();
      try (Library reopened = Product.service(Libraries.class).open(shelf.library.file())) {
        assertTrue(reopened.status().files() >= seen);
      }
    }
    assertResumesToTheAnswersOfAnUnbrokenRun();
  }

  /** A limit on the size of files stands in for a full disk. */
  @Test
  void namesAFullDisk() throws Exception {
    shelf.library.close();
    ProcessBuilder limited = index();
    limited.command().addAll(0, List.of("sh", "-c", "ulimit -f 4000; exec \"$@\"", "sh"));
    for (int i = 0; i < 100; i++) {
      shelf.put("more/" + i + ".stl", Primitives.box(10 + i, 7, 3));
    }
    String error = Cli.finish(limited.start()).expect(1).err();
    assertTrue(error.contains("disk"), error);
    try (Library reopened = Product.service(Libraries.class).open(shelf.library.file())) {
      assertEquals(List.of(), reopened.maintenance().check());
      assertTrue(reopened.status().files() > 0);
    }
  }
}
