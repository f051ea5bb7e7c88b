package org.akin.api.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Which parts to list.
 *
 * @param folder only files in this folder
 * @param recursive whether those in its subfolders count too
 * @param components whether to list the parts of assemblies besides whole files
 * @param text words that must each occur in the path, name, number or an attribute, in any case
 * @param where conditions that must all hold
 */
public record PartFilter(
    Optional<Path> folder,
    boolean recursive,
    boolean components,
    String text,
    List<Condition> where) {
  /** Lets every part pass. */
  public static final PartFilter ALL = new PartFilter(Optional.empty(), true, true, "", List.of());
}
