package org.akin.ui.internal.viewer;

import java.util.List;
import org.akin.ui.internal.session.Latest;
import org.akin.ui.internal.session.Subject;
import org.eclipse.swt.widgets.Composite;

/** A viewer that reads one part in the background and shows it. */
final class PartViewer {
  private final Viewer viewer;
  private final Latest loading;

  PartViewer(Composite parent) {
    viewer = new Viewer(parent);
    loading = new Latest(viewer, "Reading a part", viewer::say);
  }

  Viewer viewer() {
    return viewer;
  }

  void show(Subject subject) {
    viewer.say("Reading " + subject.name() + "…");
    loading.run(
        progress -> Body.of(subject.shape(progress).mesh()),
        body -> viewer.show(List.of(Panel.of(body, subject.name()))));
  }
}
