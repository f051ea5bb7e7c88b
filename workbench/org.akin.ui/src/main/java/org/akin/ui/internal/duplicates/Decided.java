package org.akin.ui.internal.duplicates;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.akin.api.library.Decisions;
import org.akin.api.library.DuplicateGroup;
import org.akin.ui.internal.session.Subject;

/** Brings groups up to date with the library's decisions, without comparing any shapes again. */
final class Decided {
  private final Map<Subject, List<Decisions.Decision>> byPart = new HashMap<>();

  Decided(List<Decisions.Decision> decisions) {
    for (Decisions.Decision decision : decisions) {
      add(decision);
      decision
          .keptWith()
          .ifPresent(
              other ->
                  add(
                      new Decisions.Decision(
                          other, Optional.of(decision.part()), decision.stale())));
    }
  }

  private void add(Decisions.Decision decision) {
    byPart.computeIfAbsent(Subject.of(decision.part()), _ -> new ArrayList<>()).add(decision);
  }

  DuplicateGroup apply(DuplicateGroup group) {
    return new DuplicateGroup(
        group.members().stream().map(this::apply).toList(), group.conflicts());
  }

  private DuplicateGroup.Member apply(DuplicateGroup.Member member) {
    List<Decisions.Decision> own = byPart.getOrDefault(Subject.of(member.part()), List.of());
    return new DuplicateGroup.Member(
        member.part(),
        member.relation(),
        member.deviation(),
        own.stream().anyMatch(decision -> decision.keptWith().isEmpty()),
        own.stream().flatMap(decision -> decision.keptWith().stream()).distinct().toList(),
        own.stream().anyMatch(Decisions.Decision::stale));
  }
}
