package org.akin.ui.internal.search;

import java.util.List;
import org.akin.api.Mesh;
import org.akin.api.library.SearchResult;
import org.akin.ui.internal.session.Subject;
import org.akin.ui.internal.session.Wording;
import org.akin.ui.internal.widgets.ThumbnailCache;
import org.akin.ui.internal.widgets.Widgets;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/** The query's picture, name and size, and what was found. */
final class QueryHeader {
  private static final int SIDE = 56;

  private final Composite row;
  private final Canvas picture;
  private final Label name;
  private final Label detail;
  private @Nullable SearchResult result;

  QueryHeader(Composite parent) {
    row = Widgets.row(parent, 2);
    picture = new Canvas(row, SWT.NO_FOCUS);
    picture.addPaintListener(event -> paint(event.gc));
    GridDataFactory.swtDefaults().span(1, 2).hint(SIDE, SIDE).applyTo(picture);
    name = new Label(row, SWT.NONE);
    name.setFont(JFaceResources.getBannerFont());
    detail = new Label(row, SWT.NONE);
    var line = GridDataFactory.fillDefaults().grab(true, true).hint(0, SWT.DEFAULT);
    line.align(SWT.FILL, SWT.END).applyTo(name);
    line.align(SWT.FILL, SWT.BEGINNING).applyTo(detail);
  }

  Control control() {
    return row;
  }

  /** Shows a query, with its size and picture if they are known yet. */
  void show(Subject query, @Nullable SearchResult known, String progress) {
    result = known;
    name.setText(LegacyActionTools.escapeMnemonics(query.name()));
    name.setToolTipText(LegacyActionTools.escapeMnemonics(query.file().toString()));
    detail.setText(known == null ? progress : Wording.size(known.size()) + "   ·   " + progress);
    picture.redraw();
  }

  private void paint(GC gc) {
    SearchResult known = result;
    if (known != null) {
      Mesh mesh = known.query().mesh();
      ThumbnailCache.of(List.of(known.size(), mesh.hashCode()), () -> mesh, picture, SIDE)
          .ifPresent(image -> gc.drawImage(image, 0, 0));
    }
  }
}
