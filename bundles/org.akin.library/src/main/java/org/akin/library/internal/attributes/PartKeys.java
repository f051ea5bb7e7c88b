package org.akin.library.internal.attributes;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.akin.library.internal.store.Folding;
import org.akin.library.internal.store.Sql;
import org.akin.library.internal.store.StoredPath;

/** Finds the parts that the cells of a sheet name. It reads the library once. */
final class PartKeys {
  private static final Pattern LEADING_ZEROS = Pattern.compile("^0+(?=\\d+$)");

  private final Set<String> wanted = new HashSet<>();

  /** By path or its end, file name with or without its ending, and part number. */
  private final Map<String, Set<Target>> exact = new HashMap<>();

  /** By the name inside the file, and by a number from which a spreadsheet has dropped zeros. */
  private final Map<String, Set<Target>> loose = new HashMap<>();

  /** What attributes are kept under. */
  record Target(int file, String label) {}

  PartKeys(Sql sql, Sheet sheet) {
    sheet.rows().forEach(row -> row.cells().forEach(cell -> wanted.add(key(cell))));
    wanted.remove("");
    sql.each(
        "SELECT file, label, path, position, name, number FROM parts",
        row -> {
          var target = new Target(row.getInt(1), row.getString(2));
          offer(loose, key(row.getString(5)), target);
          offerNumber(key(row.getString(6)), target);
          if (row.getInt(4) == 0) {
            offerPath(row.getString(3), target);
          }
        });
  }

  private void offerPath(String stored, Target target) {
    String path = key(stored);
    offer(exact, path, target);
    for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
      offer(exact, path.substring(slash + 1), target);
    }
    offerNumber(key(StoredPath.stem(Path.of(stored))), target);
  }

  private void offerNumber(String number, Target target) {
    offer(exact, number, target);
    offer(loose, LEADING_ZEROS.matcher(number).replaceFirst(""), target);
  }

  private void offer(Map<String, Set<Target>> keys, String key, Target target) {
    if (wanted.contains(key)) {
      keys.computeIfAbsent(key, _ -> new HashSet<>()).add(target);
    }
  }

  private static String key(String text) {
    String key = Folding.fold(text).replace('\\', '/');
    return key.startsWith("./") ? key.substring(2) : key;
  }

  /** Returns the parts that a cell names. */
  Set<Target> find(String cell) {
    String key = key(cell);
    return exact.getOrDefault(key, loose.getOrDefault(key, Set.of()));
  }

  /** Returns how strongly a cell shows its column to be the key. */
  int weight(String cell) {
    String key = key(cell);
    return (exact.containsKey(key) ? 2 : 0) + (loose.containsKey(key) ? 1 : 0);
  }
}
