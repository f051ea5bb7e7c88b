package org.akin.api.stage;

import java.nio.ShortBuffer;
import java.util.Arrays;

/**
 * The histogram of one view. Only the bins that are not empty are kept, in rising order (Lian,
 * Godil, Sun and Xiao, 2013, figure 8).
 */
public final class Histogram {
  /** The largest bin number, and the largest sum of the counts. */
  public static final int LIMIT = Short.MAX_VALUE;

  private final short[] bins;
  private final short[] counts;
  private final int total;

  private Histogram(short[] bins, short[] counts) {
    this.bins = bins;
    this.counts = counts;
    int sum = 0;
    for (int i = 0; i < bins.length; i++) {
      sum += counts[i];
      if (bins[i] <= (i == 0 ? -1 : bins[i - 1]) || counts[i] < 0 || sum > LIMIT) {
        throw new IllegalArgumentException("a histogram's bins or counts are out of range");
      }
    }
    total = sum;
  }

  /** Counts how often each word occurs. */
  public static Histogram ofWords(int... words) {
    var counts = new int[Arrays.stream(words).max().orElse(-1) + 1];
    for (int word : words) {
      counts[word]++;
    }
    return ofCounts(counts);
  }

  /** Returns the histogram with the given count in each bin. */
  public static Histogram ofCounts(int... dense) {
    var bins = new short[dense.length];
    var counts = new short[dense.length];
    int size = 0;
    for (int bin = 0; bin < dense.length; bin++) {
      if (dense[bin] != 0) {
        if (bin > LIMIT || dense[bin] < 0 || dense[bin] > LIMIT) {
          throw new IllegalArgumentException("bin " + bin + " cannot hold " + dense[bin]);
        }
        bins[size] = (short) bin;
        counts[size++] = (short) dense[bin];
      }
    }
    return new Histogram(Arrays.copyOf(bins, size), Arrays.copyOf(counts, size));
  }

  /** Reads what {@link #write} wrote. */
  public static Histogram read(ShortBuffer from) {
    var bins = new short[from.get()];
    var counts = new short[bins.length];
    from.get(bins).get(counts);
    return new Histogram(bins, counts);
  }

  /** Writes {@link #storedLength} numbers. */
  public void write(ShortBuffer to) {
    to.put((short) bins.length).put(bins).put(counts);
  }

  /** Returns how many numbers {@link #write} writes. */
  public int storedLength() {
    return 1 + 2 * bins.length;
  }

  /** Returns the numbers of the bins in use, rising. Do not change the array. */
  public short[] bins() {
    return bins;
  }

  /** Returns the count in each of {@link #bins}. Do not change the array. */
  public short[] counts() {
    return counts;
  }

  /** Returns the sum of the counts. */
  public int total() {
    return total;
  }

  /** Returns the histogram with each count as its share of {@link #LIMIT}, rounded down. */
  public Histogram normalized() {
    var shares = new short[counts.length];
    for (int i = 0; i < shares.length; i++) {
      shares[i] = (short) (counts[i] * LIMIT / total);
    }
    return new Histogram(bins, shares);
  }
}
