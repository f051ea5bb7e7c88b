package org.akin.api.library;

import java.util.List;

/**
 * What an import of attributes did.
 *
 * @param keyColumn the column that named the parts
 * @param columns the attributes that were set
 * @param matched the rows that matched a part
 * @param parts the parts that they matched
 * @param unmatched the rows that matched nothing
 * @param warnings whole sentences on such things as two rows for one part
 */
public record AttributeReport(
    String keyColumn,
    List<String> columns,
    int matched,
    int parts,
    List<Row> unmatched,
    List<String> warnings) {
  /** A row by its line in the file, from 1, and the text in its key column. */
  public record Row(int line, String key) {}
}
