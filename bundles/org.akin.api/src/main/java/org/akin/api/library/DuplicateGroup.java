package org.akin.api.library;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import org.akin.api.compare.Relation;

/**
 * Parts of which every two are identical, mirror images, or one part in two units.
 *
 * @param members at least two; the master, or else the first by path, comes first
 * @param conflicts the attributes in which members differ: equal shapes may not be interchangeable
 */
public record DuplicateGroup(List<Member> members, List<String> conflicts) {
  /**
   * One part of a group.
   *
   * @param relation to the group's first member
   * @param deviation the largest distance from the first member's surface, in mm
   * @param master whether a user named it the master
   * @param keptWith the members with which a user marked it "keep both"
   * @param stale whether a shape has changed since one of those decisions was made
   */
  public record Member(
      LibraryPart part,
      Relation relation,
      double deviation,
      boolean master,
      List<LibraryPart> keptWith,
      boolean stale) {}

  /** Returns whether the members have different names, in their files or as files. */
  public boolean namesDiffer() {
    return members.stream().map(member -> names(member.part())).distinct().count() > 1;
  }

  private static String names(LibraryPart part) {
    String own =
        part.kind() == LibraryPart.Kind.COMPONENT
            ? part.name()
            : String.valueOf(part.file().getFileName()).replaceFirst("\\.[^.]*$", "");
    return own.toLowerCase(Locale.ROOT);
  }

  /** Returns the spread of a numeric attribute over the members that have it. */
  public DoubleSummaryStatistics spread(String attribute) {
    return members.stream()
        .flatMap(member -> member.part().attribute(attribute).stream())
        .flatMapToDouble(value -> value.number().stream())
        .summaryStatistics();
  }
}
