package org.akin.io.brep.internal.part21;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.akin.api.AkinException;

/**
 * The instances of one file. It is for one thread.
 *
 * <p>One pass notes where each instance starts and what its type is; its parameters are parsed only
 * when it is asked for. So a file takes its own size in memory and about 20 bytes an instance.
 */
public final class Exchange {
  private static final int INDEX_BITS = 26;
  private static final int MOST_INSTANCES = 50_000_000;

  private final byte[] text;
  private final Scanner scanner;

  /** Each instance's name above its place in the file's order; sorted. */
  private long[] keys = new long[1024];

  /** Names that are defined twice. That does no harm unless one of them is needed. */
  private final Set<Long> ambiguous = new HashSet<>();

  private int[] starts = new int[1024];

  /** The type of each instance in the file's order; empty for a complex instance. */
  private final List<String> types = new ArrayList<>();

  /**
   * Indexes a file. The array is changed and kept.
   *
   * @throws AkinException if it is not a whole exchange structure
   */
  public Exchange(byte[] content) {
    text = content;
    scanner = new Scanner(content, removeLineBreaks(content));
    scanner.seek(content.length > 2 && content[0] == (byte) 0xEF ? 3 : 0);
    if (!scanner.name().equals("ISO-10303-21")) {
      throw new AkinException("not a STEP file: it does not begin with ISO-10303-21");
    }
    index();
    Arrays.sort(keys, 0, types.size());
    for (int i = 1; i < types.size(); i++) {
      if (keys[i] >>> INDEX_BITS == keys[i - 1] >>> INDEX_BITS) {
        ambiguous.add(keys[i] >>> INDEX_BITS);
      }
    }
  }

  /** Line breaks mean nothing, and may even fall within a number. */
  private static int removeLineBreaks(byte[] text) {
    int kept = 0;
    for (byte next : text) {
      text[kept] = next;
      kept += next == '\n' || next == '\r' ? 0 : 1;
    }
    return kept;
  }

  private void index() {
    boolean inData = false;
    while (scanner.skipStatement()) {
      if (inData && scanner.accept('#')) {
        add(scanner.id());
        continue;
      }
      String keyword = scanner.name();
      if (keyword.equals("END-ISO-10303-21")) {
        break;
      }
      inData = keyword.equals("DATA") || (inData && !keyword.equals("ENDSEC"));
    }
    if (inData || types.isEmpty()) {
      throw new AkinException(inData ? "the file is cut short" : "the file has no data section");
    }
  }

  private void add(long id) {
    int index = types.size();
    if (index == MOST_INSTANCES) {
      throw new AkinException(
          String.format(Locale.ROOT, "over the limit of %,d instances", MOST_INSTANCES));
    }
    if (index == keys.length) {
      keys = Arrays.copyOf(keys, 2 * index);
      starts = Arrays.copyOf(starts, 2 * index);
    }
    scanner.accept('=');
    keys[index] = id << INDEX_BITS | index;
    starts[index] = scanner.position();
    types.add(scanner.name());
  }

  /** Returns the instances of any of these types, complex ones too, in the order of their names. */
  public List<Instance> all(String... wanted) {
    Set<String> set = Set.of(wanted);
    List<Instance> found = new ArrayList<>();
    for (int i = 0; i < types.size(); i++) {
      String type = types.get(indexOf(keys[i]));
      if (set.contains(type) || (type.isEmpty() && hasRecord(keys[i], set))) {
        found.add(parse(keys[i]));
      }
    }
    return found;
  }

  private boolean hasRecord(long key, Set<String> wanted) {
    scanner.seek(starts[indexOf(key)]);
    scanner.accept('(');
    boolean found = false;
    while (!found && scanner.peek() > '@') {
      found = wanted.contains(scanner.name());
      scanner.skipBrackets();
    }
    return found;
  }

  Instance get(long id) {
    int at = find(id);
    if (at < 0) {
      throw new AkinException("#" + id + " is not defined");
    }
    return parse(keys[at]);
  }

  boolean defines(long id) {
    return find(id) >= 0;
  }

  private int find(long id) {
    // Most files number their instances without gaps.
    long guess = id - (keys[0] >>> INDEX_BITS);
    if (guess >= 0 && guess < types.size() && keys[(int) guess] >>> INDEX_BITS == id) {
      return (int) guess;
    }
    int at = Arrays.binarySearch(keys, 0, types.size(), id << INDEX_BITS);
    at = at < 0 ? -at - 1 : at;
    return at < types.size() && keys[at] >>> INDEX_BITS == id ? at : -1;
  }

  private static int indexOf(long key) {
    return (int) (key & ((1 << INDEX_BITS) - 1));
  }

  private Instance parse(long key) {
    long id = key >>> INDEX_BITS;
    scanner.seek(starts[indexOf(key)]);
    if (!ambiguous.isEmpty() && ambiguous.contains(id)) {
      throw new AkinException("#" + id + " is defined twice");
    }
    try {
      if (!scanner.accept('(')) {
        return new Instance(this, id, List.of(scanner.record(0)));
      }
      List<Value.Typed> records = new ArrayList<>();
      do {
        records.add(scanner.record(0));
      } while (!scanner.accept(')'));
      return new Instance(this, id, records);
    } catch (AkinException e) {
      throw new AkinException("#" + id + ": " + e.getMessage(), e);
    }
  }

  String decode(Value.Text string) {
    return Escapes.decode(
        new String(text, string.from(), string.to() - string.from(), StandardCharsets.UTF_8));
  }
}
