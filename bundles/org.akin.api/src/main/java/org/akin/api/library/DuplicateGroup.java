package org.akin.api.library;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.akin.api.compare.Relation;

/**
 * Parts of which every two are identical or mirror images.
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

  /** Returns whether the members have different names. */
  public boolean namesDiffer() {
    String first = members.getFirst().part().name();
    return members.stream().anyMatch(member -> !member.part().name().equalsIgnoreCase(first));
  }

  /** Returns the spread of a numeric attribute over the members that have it. */
  public DoubleSummaryStatistics spread(String attribute) {
    return members.stream()
        .flatMap(member -> member.part().attribute(attribute).stream())
        .flatMapToDouble(value -> value.number().stream())
        .summaryStatistics();
  }
}
