package org.akin.ui.internal.session;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;

/** The only class that needs Eclipse's workspace, which the stand-alone workbench lacks. */
final class WorkspaceFiles {
  private WorkspaceFiles() {}

  static Optional<Path> pathOf(Object element) {
    return Adapters.of(element, IResource.class).map(IResource::getLocation).map(IPath::toPath);
  }
}
