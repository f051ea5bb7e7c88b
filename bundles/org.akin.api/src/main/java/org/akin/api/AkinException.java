package org.akin.api;

import java.io.Serial;

/** A failure that the user can act on. Its message is shown as it is, without a stack trace. */
public class AkinException extends RuntimeException {
  @Serial private static final long serialVersionUID = 1;

  /** Creates a failure whose message names the cause in plain words. */
  public AkinException(String message) {
    super(message);
  }

  /** Creates a failure that keeps its technical cause for verbose output. */
  public AkinException(String message, Throwable cause) {
    super(message, cause);
  }
}
