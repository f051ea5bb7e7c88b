package org.akin.evaluation;

import java.util.Arrays;

/**
 * Where one query found the other members of its class.
 *
 * @param ranks ascending from 1; a member that was not found has none
 * @param relevant the number of other members
 * @param candidates the number of all other files
 */
record Retrieval(int[] ranks, int relevant, int candidates) {
  /** Returns how many members are among the first hits. */
  int within(int depth) {
    return (int) Arrays.stream(ranks).filter(rank -> rank <= depth).count();
  }

  /** Returns the precision once so many members are found, or 0 if they never are. */
  double precisionAt(int members) {
    return members <= ranks.length ? (double) members / ranks[members - 1] : 0;
  }
}
