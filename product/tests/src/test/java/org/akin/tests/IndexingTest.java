package org.akin.tests;

import static org.akin.tests.Shelf.counts;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.akin.api.compare.Relation;
import org.akin.api.library.Catalogue;
import org.akin.api.library.Decisions;
import org.akin.api.library.Hit;
import org.akin.api.library.IndexReport;
import org.akin.api.library.IndexRequest;
import org.akin.api.library.LibraryPart;
import org.akin.api.library.PartFilter;
import org.akin.api.library.Query;
import org.akin.geometry.Primitives;
import org.junit.jupiter.api.Test;

class IndexingTest extends ShelfFixture {
  @Test
  void doesOnlyWhatChanged() throws IOException {
    shelf.put("box.stl", BOX);
    shelf.put("rod.stl", ROD);
    Path gone = shelf.put("sub/gone.stl", Shelf.washer(8));
    assertEquals(List.of(3, 0, 0, 0, 0), counts(shelf.index()));
    assertEquals(List.of(0, 0, 3, 0, 0), counts(shelf.index()));
    shelf.put("box.stl", Primitives.box(41, 20, 10));
    Files.delete(gone);
    assertEquals(List.of(0, 1, 1, 1, 0), counts(shelf.index()));
    assertEquals(4, shelf.descriptor.described.get());
    assertEquals(List.of("box", "rod"), Shelf.names(shelf.search(BOX, Shelf.all(9))));
    assertEquals(1, shelf.library.status().missing());
  }

  @Test
  void seesAChangeThatKeepsSizeAndTime() throws IOException {
    Path file = shelf.put("box.stl", BOX);
    FileTime time = FileTime.from(Instant.now().plusSeconds(1));
    Files.setLastModifiedTime(file, time);
    shelf.index();
    Files.setLastModifiedTime(shelf.put("box.stl", Primitives.box(50, 20, 10)), time);
    shelf.index();
    assertEquals(50, shelf.part("box.stl").size().length());
  }

  @Test
  void listsFailuresAndSkipsAndReadsAHalfWrittenFileAgain() throws IOException {
    Path half = shelf.put("half.stl", ROD);
    Files.write(half, Arrays.copyOf(Files.readAllBytes(half), 1000));
    Files.writeString(shelf.parts.resolve("native.SLDPRT"), "x");
    Files.writeString(shelf.parts.resolve("notes.txt"), "x");
    IndexReport first = shelf.index();
    assertEquals(List.of(0, 0, 0, 0, 1), counts(first));
    assertEquals(List.of(shelf.parts.resolve("native.SLDPRT")), first.skipped());
    assertEquals(first, shelf.index());
    assertEquals(first.failures(), shelf.library.catalogue().failures(0, 10));
    shelf.put("half.stl", ROD);
    assertEquals(List.of(0, 1, 0, 0, 0), counts(shelf.index()));
    assertFails("no such file", () -> shelf.index(shelf.root.resolve("typo")));
  }

  @Test
  void takesEachFileOnceThroughLinksLoopsAndOverlaps() throws IOException {
    Path box = shelf.put("sub/box.stl", BOX);
    Path outside = shelf.put("../outside/rod.stl", ROD);
    Files.createSymbolicLink(shelf.parts.resolve("alias.stl"), box);
    Files.createSymbolicLink(shelf.parts.resolve("sub/loop"), shelf.parts);
    Path link = Files.createSymbolicLink(shelf.parts.resolve("share"), outside.getParent());
    assertEquals(List.of(2, 0, 0, 0, 0), counts(shelf.index(box.getParent(), shelf.parts, box)));
    assertEquals(List.of(), shelf.duplicates());
    Query alias = Query.of(shelf.parts.resolve("alias.stl"));
    assertEquals(
        List.of("rod"),
        Shelf.names(shelf.library.search(alias, Shelf.all(9), Cancellation.NONE).hits()));
    Files.move(outside.getParent(), shelf.root.resolve("unplugged"));
    assertEquals(0, shelf.index().removed());
    Files.delete(link);
    assertEquals(1, shelf.index().removed());
  }

  @Test
  void removesNothingWhileAShareIsOffline() throws IOException {
    shelf.put("box.stl", BOX);
    shelf.put("rod.stl", ROD);
    shelf.index();
    Files.move(shelf.parts, shelf.root.resolve("unplugged"));
    assertMentions("offline", shelf.index().warnings());
    Files.createDirectory(shelf.parts);
    assertMentions("offline", shelf.index().warnings());
    Path local = shelf.put("../local/box.stl", BOX);
    assertEquals(List.of(1, 0, 0, 0, 0), counts(shelf.index(local.getParent())));
    assertEquals(3, shelf.library.status().files());
    assertEquals(Relation.IDENTICAL, shelf.search(ROD, Shelf.all(1)).getFirst().relation());
  }

  @Test
  void movedFilesKeepTheirOwnAttributesAndDecisions() throws IOException {
    Path first = shelf.put("220R.stl", ROD);
    Path second = shelf.put("1k.stl", ROD);
    shelf.index();
    shelf.annotate("file,ohm\n220R.stl,220\n1k.stl,1000\n");
    shelf.library.decisions().keepBoth(shelf.part("220R.stl"), shelf.part("1k.stl"));
    int described = shelf.descriptor.described.get();
    Path folder = Files.createDirectory(shelf.parts.resolve("new"));
    Files.move(first, folder.resolve("220R.stl"));
    Files.move(second, folder.resolve("resistor.stl"));
    assertEquals(List.of(0, 2, 0, 0, 0), counts(shelf.index()));
    assertEquals(described, shelf.descriptor.described.get());
    assertEquals("220", shelf.attribute("new/220R.stl", "ohm"));
    assertEquals("1000", shelf.attribute("new/resistor.stl", "ohm"));
    assertEquals(
        List.of(
            new Decisions.Decision(
                shelf.part("new/220R.stl"), Optional.of(shelf.part("new/resistor.stl")), false)),
        shelf.library.decisions().all());
  }

  @Test
  void followsAFolderThatWasRenamedWithItsUnit() throws IOException {
    shelf.put("box.stl", BOX);
    shelf.put("rod.stl", ROD);
    shelf.index(Optional.of(LengthUnit.INCH), "spread", shelf.parts);
    shelf.annotate("file,material\nbox,steel\n");
    assertEquals(
        List.of(0, 2, 0, 0, 0),
        counts(shelf.index(Files.move(shelf.parts, shelf.root.resolve("new")))));
    assertEquals("steel", shelf.attribute("../new/box.stl", "material"));
    assertEquals(1016, shelf.part("../new/box.stl").size().length());
    assertEquals(List.of(), shelf.duplicates());
  }

  @Test
  void onlyForgettingDeletesAttributes() throws IOException {
    Path box = shelf.put("box.stl", BOX);
    shelf.put("rod.stl", ROD);
    shelf.index();
    shelf.annotate("file,material\nbox,steel\n");
    Files.delete(box);
    shelf.index();
    shelf.put("box.stl", Primitives.box(5, 6, 7));
    shelf.index();
    assertEquals("steel", shelf.attribute("box.stl", "material"));
    assertEquals(1, shelf.library.forget(List.of(box)));
    assertTrue(Files.exists(box));
    shelf.index();
    assertEquals("", shelf.attribute("box.stl", "material"));
  }

  @Test
  void remembersTheUnitOfOneFileAndPointsOutOddSizes() throws IOException {
    Path metres = shelf.put("metres.stl", BOX.transformed(Transform.scaling(0.001)));
    shelf.put("rod.stl", ROD);
    assertMentions("metres.stl is 0.04 mm long", shelf.index().warnings());
    assertEquals(
        List.of(), shelf.index(Optional.of(LengthUnit.METRE), "spread", metres).warnings());
    assertEquals(List.of(0, 0, 2, 0, 0), counts(shelf.index()));
    Files.move(metres, shelf.parts.resolve("renamed.stl"));
    assertEquals(List.of(), shelf.index().warnings());
    assertEquals(40, shelf.part("renamed.stl").size().length());
    assertEquals(90, shelf.part("rod.stl").size().length());
  }

  @Test
  void browsesFoldersAndTheBodiesOfAPlate() throws IOException {
    shelf.put("a/Träger.stl", BOX);
    shelf.put("a b/x/rod.stl", ROD);
    shelf.put(
        "plate.stl", Mesh.join(List.of(BOX, ROD.transformed(Transform.translation(90, 0, 0)))));
    shelf.index();
    Catalogue catalogue = shelf.library.catalogue();
    assertEquals(
        List.of(shelf.parts.resolve("a"), shelf.parts.resolve("a b")),
        catalogue.subfolders(shelf.parts));
    assertEquals(5, catalogue.count(PartFilter.ALL));
    assertEquals(
        3, catalogue.count(new PartFilter(Optional.of(shelf.parts), false, true, "", List.of())));
    assertEquals(
        List.of(shelf.part("a/Träger.stl")),
        catalogue.parts(new PartFilter(Optional.empty(), true, false, "TRÄG", List.of()), 0, 9));
    assertEquals(LibraryPart.Kind.ASSEMBLY, shelf.part("plate.stl").kind());
    Hit body =
        shelf.search(ROD, Shelf.all(2)).stream()
            .filter(hit -> hit.part().position() > 0)
            .findAny()
            .orElseThrow();
    assertEquals(List.of(shelf.parts.resolve("plate.stl")), body.usedIn());
  }

  @Test
  void watchingFollowsNewFoldersAndBursts() throws Exception {
    shelf.put("box.stl", BOX);
    shelf.index();
    var reports = new LinkedBlockingQueue<IndexReport>();
    var progress = new RecordedProgress();
    Thread watcher =
        Thread.ofPlatform()
            .start(() -> shelf.library.watch(IndexRequest.of(List.of()), progress, reports::add));
    try {
      assertEquals(1, reports.poll(60, TimeUnit.SECONDS).unchanged());
      // More events than Java's watch service keeps for one folder.
      for (int i = 0; i < 600; i++) {
        Files.writeString(shelf.parts.resolve("note" + i), "");
      }
      shelf.put("new/deep/rod.stl", ROD);
      while (shelf.library.status().files() < 2) {
        assertTrue(reports.poll(60, TimeUnit.SECONDS) != null);
      }
    } finally {
      progress.cancelled = true;
      watcher.join();
    }
  }
}
