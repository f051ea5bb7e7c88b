package org.akin.ui.app.internal;

import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;

/** Runs the workbench. {@code --library FILE} names the library, as it does on the command line. */
public final class Application implements IApplication {
  private static final String LIBRARY_OPTION = "--library";

  @Override
  public Object start(IApplicationContext context) {
    library(List.of(Platform.getApplicationArgs()))
        .or(() -> Optional.ofNullable(System.getenv("AKIN_LIBRARY")))
        .filter(file -> !file.isBlank())
        .ifPresent(file -> System.setProperty("akin.library", file));
    PluginFolders.install();
    Display display = PlatformUI.createDisplay();
    try {
      PlatformUI.createAndRunWorkbench(display, new Advisor());
      return EXIT_OK;
    } finally {
      display.dispose();
    }
  }

  private static Optional<String> library(List<String> arguments) {
    int place = arguments.indexOf(LIBRARY_OPTION);
    if (place >= 0) {
      return arguments.stream().skip(place + 1L).findFirst();
    }
    return arguments.stream()
        .filter(argument -> argument.startsWith(LIBRARY_OPTION + "="))
        .map(argument -> argument.substring(LIBRARY_OPTION.length() + 1))
        .findFirst();
  }

  @Override
  public void stop() {
    if (PlatformUI.isWorkbenchRunning()) {
      PlatformUI.getWorkbench().getDisplay().syncExec(PlatformUI.getWorkbench()::close);
    }
  }
}
