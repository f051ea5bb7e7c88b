package org.akin.ui.internal;

import java.util.stream.Stream;
import org.eclipse.ui.IFolderLayout;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPerspectiveFactory;

/**
 * The library at the left, searches in the middle above the editors, the selection at the right.
 */
public final class Perspective implements IPerspectiveFactory {
  @Override
  public void createInitialLayout(IPageLayout layout) {
    String editors = layout.getEditorArea();
    layout.createFolder("left", IPageLayout.LEFT, 0.22f, editors).addView(Ids.LIBRARY_VIEW);
    layout.createFolder("right", IPageLayout.RIGHT, 0.7f, editors).addView(Ids.PREVIEW_VIEW);
    layout
        .createFolder("facts", IPageLayout.BOTTOM, 0.5f, "right")
        .addView(IPageLayout.ID_PROP_SHEET);
    IFolderLayout middle = layout.createFolder("middle", IPageLayout.TOP, 0.48f, editors);
    middle.addView(Ids.SEARCH_VIEW);
    middle.addView(Ids.DUPLICATES_VIEW);
    middle.addPlaceholder("*");
    layout.setEditorAreaVisible(false);
    Stream.of(
            Ids.LIBRARY_VIEW,
            Ids.SEARCH_VIEW,
            Ids.DUPLICATES_VIEW,
            Ids.PREVIEW_VIEW,
            IPageLayout.ID_PROP_SHEET,
            "org.eclipse.pde.runtime.LogView")
        .forEach(layout::addShowViewShortcut);
  }
}
