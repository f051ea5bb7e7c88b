package org.akin.api.io;

import java.io.Serial;
import java.nio.file.Path;
import org.akin.api.AkinException;

/** A file could not be read. The message names the file and the reason. */
public final class UnreadableFileException extends AkinException {
  @Serial private static final long serialVersionUID = 1;

  private final String reason;

  /** Creates the failure. */
  public UnreadableFileException(Path file, String reason) {
    super(file + ": " + reason);
    this.reason = reason;
  }

  /** Creates the failure with its technical cause. */
  public UnreadableFileException(Path file, String reason, Throwable cause) {
    super(file + ": " + reason, cause);
    this.reason = reason;
  }

  /** Returns the reason alone, such as {@code no triangles}. */
  public String reason() {
    return reason;
  }
}
