package org.akin.library.internal.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.sqlite.Function;

/** The functions that the library's queries add to SQLite's. */
public final class SqlFunctions {
  private SqlFunctions() {}

  /** Returns the checksum that is stored with a signature; SQLite keeps none of its own. */
  public static long checksum(byte[] bytes) {
    var checksum = new CRC32C();
    checksum.update(bytes);
    return checksum.getValue();
  }

  /**
   * Offers {@code fold(text)}, since {@code lower} knows only ASCII, and {@code checksum(blob)}.
   */
  static void register(Connection connection) throws SQLException {
    Function.create(
        connection,
        "fold",
        new Function() {
          @Override
          protected void xFunc() throws SQLException {
            result(Folding.fold(value_text(0)));
          }
        });
    Function.create(
        connection,
        "checksum",
        new Function() {
          @Override
          protected void xFunc() throws SQLException {
            result(checksum(Objects.requireNonNullElse(value_blob(0), new byte[0])));
          }
        });
  }
}
