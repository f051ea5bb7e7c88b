package org.akin.library.internal.search;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Keeps the values used last, up to a total weight. It may be used from any thread. */
public final class RecentlyUsed<K, V> {
  private final Map<K, Weighed<V>> entries = new LinkedHashMap<>(16, 0.75f, true);
  private final long capacity;
  private long total;

  private record Weighed<V>(V value, long weight) {}

  /** Creates an empty cache that may weigh this share of the largest heap, in bytes. */
  public RecentlyUsed(double shareOfHeap) {
    capacity = (long) (shareOfHeap * Math.min(Runtime.getRuntime().maxMemory(), 2L << 30));
  }

  /** Returns the value of a key, if it is kept. */
  public synchronized Optional<V> get(K key) {
    return Optional.ofNullable(entries.get(key)).map(Weighed::value);
  }

  /** Keeps a value and returns it. */
  public synchronized V put(K key, V value, long weight) {
    Weighed<V> replaced = entries.put(key, new Weighed<>(value, weight));
    total += weight - (replaced == null ? 0 : replaced.weight());
    for (Iterator<Weighed<V>> oldest = entries.values().iterator(); total > capacity; ) {
      total -= oldest.next().weight();
      oldest.remove();
    }
    return value;
  }
}
