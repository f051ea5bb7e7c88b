package org.akin.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.akin.api.Mesh;
import org.akin.api.Progress;
import org.akin.api.Transform;
import org.akin.api.library.Decisions;
import org.akin.api.library.DuplicateGroup;
import org.akin.api.library.DuplicateOptions;
import org.akin.geometry.Primitives;
import org.junit.jupiter.api.Test;

class DuplicateGroupsTest extends ShelfFixture {
  private static final Mesh HANDED = Shelf.handed(60);

  private static List<List<String>> names(List<DuplicateGroup> groups) {
    return groups.stream()
        .map(
            group ->
                group.members().stream()
                    .map(m -> m.part().name() + " " + m.relation().label())
                    .toList())
        .toList();
  }

  @Test
  void groupsPosesHandsAndUnitsButNotOtherSizes() throws IOException {
    shelf.put("a.stl", HANDED);
    shelf.put("b.stl", Shelf.posed(HANDED, 1));
    shelf.put("c.stl", Shelf.posed(HANDED.transformed(Transform.scaling(1, -1, 1)), 2));
    shelf.put("d.stl", HANDED.transformed(Transform.scaling(1 / 25.4)));
    shelf.put("double.stl", HANDED.transformed(Transform.scaling(2)));
    shelf.put("longer.stl", Shelf.handed(60.6));
    shelf.index();
    assertEquals(
        List.of(List.of("a identical", "b identical", "c mirrored", "d scaled")),
        names(shelf.duplicates()));
  }

  @Test
  void listsCopiesOfAnAssemblyOnceAndItsPartsOnlyWhereTheyOccurElsewhere() throws IOException {
    Mesh plate = Mesh.join(List.of(BOX, ROD.transformed(Transform.translation(90, 0, 0))));
    shelf.put("plate.stl", plate);
    shelf.put("plate copy.stl", plate);
    shelf.put("rod.stl", ROD);
    shelf.index();
    assertEquals(
        List.of(3, 2), shelf.duplicates().stream().map(group -> group.members().size()).toList());
  }

  @Test
  void doesNotChain() throws IOException {
    for (int i = 0; i < 3; i++) {
      shelf.put(i + ".stl", Primitives.box(40 + 0.16 * i, 20, 10));
    }
    shelf.index();
    List<DuplicateGroup> groups =
        shelf.library.duplicates(
            new DuplicateOptions(OptionalDouble.of(0.1), List.of(), 2), Progress.NONE);
    assertEquals(1, groups.size());
    assertEquals(2, groups.getFirst().members().size());
    assertMentions("1 identical", names(groups));
  }

  @Test
  void betweenFoldersListsOnlyGroupsThatReachIntoBoth() throws IOException {
    shelf.put("box.stl", BOX);
    shelf.put("rod.stl", ROD);
    shelf.put("rod again.stl", ROD);
    Path theirs = shelf.put("supplier/block.stl", Shelf.posed(BOX, 1)).getParent();
    shelf.index();
    var options = new DuplicateOptions(OptionalDouble.empty(), List.of(shelf.parts, theirs), 1);
    assertEquals(
        List.of(List.of("box identical", "block identical")),
        names(shelf.library.duplicates(options, Progress.NONE)));
    assertEquals(2, shelf.duplicates().size());
  }

  @Test
  void flagsConflictsAndKeepsOneMasterUntilItGoesStale() throws IOException {
    shelf.put("a.stl", BOX);
    shelf.put("b.stl", Shelf.posed(BOX, 1));
    shelf.index();
    shelf.annotate("file,material,price\na,Steel,1.5\nb,steel,4\n");
    Decisions decisions = shelf.library.decisions();
    decisions.nameMaster(shelf.part("a.stl"));
    decisions.nameMaster(shelf.part("b.stl"));
    DuplicateGroup group = shelf.duplicates().getFirst();
    assertEquals(List.of("price"), group.conflicts());
    assertEquals(4, group.spread("Price").getMax());
    assertEquals(shelf.part("b.stl"), group.members().getFirst().part());
    assertEquals(
        List.of(true, false), group.members().stream().map(DuplicateGroup.Member::master).toList());
    shelf.put("b.stl", ROD);
    shelf.index();
    assertEquals(
        List.of(new Decisions.Decision(shelf.part("b.stl"), Optional.empty(), true)),
        decisions.all());
    decisions.clear(shelf.part("b.stl"));
    assertEquals(List.of(), decisions.all());
  }
}
