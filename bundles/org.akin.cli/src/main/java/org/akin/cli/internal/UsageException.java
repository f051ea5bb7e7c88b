package org.akin.cli.internal;

import java.io.Serial;
import org.akin.api.AkinException;

/** The options make no sense, in a way that the parser cannot see. */
final class UsageException extends AkinException {
  @Serial private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }
}
