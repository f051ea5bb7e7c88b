package org.akin.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.io.Model;
import org.akin.api.io.ModelReader;
import org.akin.api.samples.Samples;
import org.akin.ui.driver.Driver;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(NoLoggedErrors.class)
class LibraryViewTest {
  @TempDir(cleanup = CleanupMode.NEVER)
  Path folder;

  @Test
  void aFirstStartOffersAFolderAndTheSamples() {
    Fixture.openEmptyLibrary(folder);
    Driver.press("Open the sample library");
    Driver.awaitText("1 mirrored");
    assertTrue(Driver.ask(Driver::text).contains("new-bracket.stl"));
  }

  @Test
  void aFolderIsIndexedListedAndWatched() throws IOException {
    Fixture.openEmptyLibrary(folder);
    Path samples = Fixture.samples(folder.resolve("samples")).library();
    Path gears = samples.resolve("gears");
    Files.writeString(gears.resolve("empty.stl"), "solid empty\nendsolid empty\n");
    Driver.command("addFolder", gears);
    Table parts = Driver.control(Table.class, "Parts");
    Driver.await("the gears", () -> Driver.column(parts, "Part").contains("spur-gear-m2-z56.stl"));

    Files.copy(samples.resolve("plates/link-60.stl"), gears.resolve("R&D link.stl"));
    Driver.await("the new file", () -> Driver.column(parts, "Part").contains("R&D link.stl"));

    Driver.enter("Filter", "gear-m2; length<45");
    Driver.await(
        "one gear", () -> Driver.column(parts, "Part").equals(List.of("spur-gear-m2-z18.stl")));
    Driver.enter("Filter", "");

    Tree tree = Driver.control(Tree.class, "Folders");
    Driver.await("the failures", () -> tree.getItemCount() == 3);
    choose(tree, 2);
    Table failed = Driver.control(Table.class, "Failed files");
    Driver.await("the cause", () -> Driver.column(failed, "Cause").equals(List.of("no triangles")));
    choose(tree, 0);
  }

  private static void choose(Tree tree, int row) {
    Driver.act(
        () -> {
          var event = new Event();
          event.item = tree.getItem(row);
          tree.setSelection(tree.getItem(row));
          tree.notifyListeners(SWT.Selection, event);
        });
  }

  @Test
  void searchWorksWhileIndexingWhichCanBeStopped() throws IOException {
    Samples samples = Fixture.indexBrackets(folder);
    var reader = Fixture.context().registerService(ModelReader.class, new EndlessReader(), null);
    try {
      Driver.command("addFolder", Files.writeString(folder.resolve("part.endless"), "?"));
      Driver.awaitText("0 of 1");
      Driver.drop(samples.queries().getFirst());
      Driver.awaitText("2 identical, 1 mirrored");
      Driver.press("Stop");
      Driver.awaitText("Indexing was stopped");
      Driver.awaitRest();
    } finally {
      reader.unregister();
    }
  }

  /** Reads until it is cancelled. */
  private static final class EndlessReader implements ModelReader {
    @Override
    public String id() {
      return "endless";
    }

    @Override
    public int version() {
      return 1;
    }

    @Override
    public Set<String> extensions() {
      return Set.of("endless");
    }

    @Override
    public boolean hasUnits() {
      return true;
    }

    @Override
    public Model read(Path file, LengthUnit unit, Cancellation cancellation) {
      while (true) {
        cancellation.check();
        LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
      }
    }
  }

  @Test
  void aDamagedLibraryGivesAMessageAndAnotherCanBeOpened() throws IOException {
    Path damaged = Files.writeString(folder.resolve("damaged.akin"), "not a database ".repeat(500));
    Driver.show("search");
    Driver.command("openLibrary", damaged);
    Driver.awaitText("The library cannot be opened");
    assertTrue(Driver.ask(Driver::text).contains("damaged.akin"));
    Fixture.openEmptyLibrary(folder);
    assertEquals("not a database ".repeat(500), Files.readString(damaged));
  }
}
