package org.akin.io.mesh.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.akin.api.AkinException;
import org.akin.io.Limit;

/**
 * The files that a model refers to. They must lie in its folder or below, so that a file from a
 * stranger can make Akin neither fetch a URL nor read elsewhere on the disk.
 */
final class Siblings {
  private static final Pattern SCHEME = Pattern.compile("^\\p{Alpha}[\\w+.-]*:");
  private static final Pattern LONE_PERCENT = Pattern.compile("%(?!\\p{XDigit}{2})");

  private final Path folder;
  private final Set<Path> used = new LinkedHashSet<>();
  private long bytes;

  Siblings(Path model) {
    folder = Objects.requireNonNull(model.toAbsolutePath().normalize().getParent());
  }

  /** Returns the path of a URI. Exporters escape it or not, and some write backslashes. */
  static String unescape(String uri) {
    String escaped = LONE_PERCENT.matcher(uri).replaceAll("%25").replace("+", "%2B");
    return URLDecoder.decode(escaped, UTF_8).replace('\\', '/');
  }

  /**
   * Returns the existing file that a URI in another file refers to.
   *
   * @throws AkinException if it is missing or lies elsewhere
   */
  Path resolve(Path referrer, String uri) throws IOException {
    if (SCHEME.matcher(uri).find()) {
      throw new AkinException(uri + " is not a file beside the model, and is not fetched");
    }
    Path file;
    try {
      file = referrer.toAbsolutePath().resolveSibling(unescape(uri)).normalize();
    } catch (InvalidPathException e) {
      throw new AkinException("a reference is not a file name: " + e.getReason(), e);
    }
    if (!file.startsWith(folder)) {
      throw new AkinException(uri + " lies outside the model's folder, and is not read");
    }
    boolean isNew = used.add(file);
    if (!Files.isRegularFile(file)) {
      throw new AkinException(uri + " is missing");
    }
    bytes = Limit.BYTES.check(bytes + (isNew ? Files.size(file) : 0));
    return file;
  }

  /** Returns the files asked for so far, missing ones too. */
  List<Path> used() {
    return List.copyOf(used);
  }
}
