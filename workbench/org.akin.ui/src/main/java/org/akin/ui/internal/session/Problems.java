package org.akin.ui.internal.session;

import java.util.concurrent.CompletionException;
import org.akin.api.AkinException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.PlatformUI;

/** Turns failures into sentences. */
public final class Problems {
  private Problems() {}

  /** Returns what to tell the user. A failure that is not theirs to mend goes to the error log. */
  public static String explain(Throwable failure) {
    return switch (failure) {
      case CompletionException wrapper when wrapper.getCause() != null ->
          explain(wrapper.getCause());
      case AkinException known -> Wording.sentence(String.valueOf(known.getMessage()));
      case OutOfMemoryError _ -> "There is not enough memory for this.";
      default -> {
        ILog.of(Problems.class).error("Akin met an unexpected error.", failure);
        yield "An unexpected error occurred. The Error Log has the details.";
      }
    };
  }

  /** Shows a message in a dialog, from any thread. */
  public static void show(String message) {
    UiThread.later(
        () ->
            MessageDialog.openError(
                PlatformUI.getWorkbench().getModalDialogShellProvider().getShell(),
                "Akin",
                message));
  }
}
