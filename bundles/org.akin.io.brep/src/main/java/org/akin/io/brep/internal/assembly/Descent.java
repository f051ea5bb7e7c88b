package org.akin.io.brep.internal.assembly;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.akin.api.AkinException;
import org.akin.io.Limit;

/** Guards a walk along a file's references against cycles and against too great a depth. */
public final class Descent {
  private final Set<Object> path = new HashSet<>();
  private final String cycle;

  /** Takes the message for a reference that leads back to where it came from. */
  public Descent(String cycle) {
    this.cycle = cycle;
  }

  /** Returns the guard of a product tree. */
  public static Descent ofAssembly() {
    return new Descent("the assembly is cyclic: it contains itself");
  }

  /** Returns what is known for a key, or else makes it and adds it to what is known. */
  public <K, V> V once(Map<K, V> known, K key, Supplier<V> maker) {
    V value = known.get(key);
    if (value != null) {
      return value;
    }
    if (!path.add(key)) {
      throw new AkinException(cycle);
    }
    try {
      Limit.NESTING.check(path.size());
      value = maker.get();
    } finally {
      path.remove(key);
    }
    known.put(key, value);
    return value;
  }
}
