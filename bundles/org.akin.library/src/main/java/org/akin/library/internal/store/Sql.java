package org.akin.library.internal.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.akin.api.AkinException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** One connection, used by one thread at a time. A {@link Path} binds as a {@link StoredPath}. */
public final class Sql {
  private static final int KEPT_STATEMENTS = 128;

  private final Path file;
  private final Connection connection;
  private final Map<String, PreparedStatement> statements = new HashMap<>();

  Sql(Path file, Connection connection) {
    this.file = file;
    this.connection = connection;
  }

  /** Turns the current row into a value. */
  @FunctionalInterface
  public interface Row<T> {
    /** Reads the row. */
    T read(ResultSet row) throws SQLException;
  }

  /** Does something with the current row. */
  @FunctionalInterface
  public interface Visitor {
    /** Visits the row. */
    void visit(ResultSet row) throws SQLException;
  }

  /** Visits each row of a query. The visitor must not run the same query. */
  public void each(String query, Visitor visitor, @Nullable Object... values) {
    try (ResultSet rows = bind(query, values).executeQuery()) {
      while (rows.next()) {
        visitor.visit(rows);
      }
    } catch (SQLException e) {
      throw failure(query, e);
    }
  }

  /** Returns the rows of a query. */
  public <T> List<T> list(String query, Row<T> reader, @Nullable Object... values) {
    List<T> rows = new ArrayList<>();
    each(query, row -> rows.add(reader.read(row)), values);
    return rows;
  }

  /** Returns the row of a query that has at most one. */
  public <T> Optional<T> one(String query, Row<T> reader, @Nullable Object... values) {
    return list(query, reader, values).stream().findFirst();
  }

  /** Returns the number that a query gives, or 0 if it has no row. */
  public long number(String query, @Nullable Object... values) {
    return one(query, row -> row.getLong(1), values).orElse(0L);
  }

  /** Returns the ids in a query's first column. */
  public BitSet ids(String query, @Nullable Object... values) {
    var ids = new BitSet();
    each(query, row -> ids.set(row.getInt(1)), values);
    return ids;
  }

  /** Returns the paths in a query's first column. */
  public List<Path> paths(String query, @Nullable Object... values) {
    return list(query, row -> Path.of(row.getString(1)), values);
  }

  /** Runs a statement and returns how many rows it changed. */
  public int update(String statement, @Nullable Object... values) {
    try {
      return bind(statement, values).executeUpdate();
    } catch (SQLException e) {
      throw failure(statement, e);
    }
  }

  /** Runs the statements in a resource of this package. */
  public void resource(String name) {
    try (InputStream in = Objects.requireNonNull(Sql.class.getResourceAsStream(name))) {
      script(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Runs any number of statements. */
  void script(String text) {
    try (Statement statement = connection.createStatement()) {
      statement.executeUpdate(text);
    } catch (SQLException e) {
      throw explain(file, e);
    }
  }

  private PreparedStatement bind(String text, @Nullable Object[] values) throws SQLException {
    PreparedStatement statement = statements.get(text);
    if (statement == null) {
      statement = connection.prepareStatement(text);
      statements.put(text, statement);
    }
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i] instanceof Path path ? StoredPath.of(path) : values[i]);
    }
    return statement;
  }

  /** Returns whether the connection has gathered so many statements that it should be closed. */
  boolean isWorn() {
    return statements.size() > KEPT_STATEMENTS;
  }

  /** Closes the connection, which rolls back whatever is not committed. */
  void close() {
    try {
      connection.close();
    } catch (SQLException e) {
      throw explain(file, e);
    }
  }

  private AkinException failure(String text, SQLException cause) {
    statements.remove(text);
    return explain(file, cause);
  }

  static AkinException explain(Path file, SQLException cause) {
    int code = cause instanceof SQLiteException sqlite ? sqlite.getResultCode().code & 0xff : 0;
    String problem =
        switch (SQLiteErrorCode.getErrorCode(code)) {
          case SQLITE_BUSY, SQLITE_LOCKED -> "is being written by another program; try again";
          case SQLITE_READONLY -> "is read-only";
          case SQLITE_FULL -> "cannot grow: the disk is full. All that was committed is kept";
          case SQLITE_IOERR -> "could not be read or written; the disk may be full or offline";
          case SQLITE_CORRUPT -> "is damaged; restore a backup, or index into a new library";
          case SQLITE_NOTADB -> "is damaged, or is not an Akin library";
          case SQLITE_CANTOPEN -> "cannot be opened; check the folder and its permissions";
          default -> "failed: " + cause.getMessage();
        };
    return new AkinException("the library " + file + " " + problem, cause);
  }
}
