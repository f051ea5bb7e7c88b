package org.akin.ui.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.akin.api.samples.Samples;
import org.akin.ui.driver.Driver;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.part.ISetSelectionTarget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** Runs in a plain Eclipse IDE that got Akin from the p2 site, and none of our JVM flags. */
class InstalledSiteTest {
  @Test
  void findsSimilarPartsFromTheProjectExplorer(@TempDir(cleanup = CleanupMode.NEVER) Path folder)
      throws CoreException, IOException {
    assertFalse(ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent());

    Samples samples = Fixture.indexBrackets(folder);
    IProject project =
        ResourcesPlugin.getWorkspace().getRoot().getProject(folder.getFileName().toString());
    project.create(null);
    project.open(null);
    IFile file = project.getFile("Bracket.STL");
    file.create(Files.readAllBytes(samples.queries().getFirst()), IResource.NONE, null);

    var explorer =
        (ISetSelectionTarget)
            Driver.ask(() -> Driver.page().showView(IPageLayout.ID_PROJECT_EXPLORER));
    Driver.act(() -> explorer.selectReveal(new StructuredSelection(file)));
    Driver.command("findSimilar");
    Driver.awaitText("2 identical, 1 mirrored");

    Driver.act(
        () -> {
          Driver.page().activate((IViewPart) explorer);
          Tree files =
              Driver.visible(Tree.class)
                  .filter(tree -> tree.getSelectionCount() == 1)
                  .findFirst()
                  .orElseThrow();
          var doubleClick = new Event();
          doubleClick.item = files.getSelection()[0];
          files.notifyListeners(SWT.DefaultSelection, doubleClick);
        });
    Canvas view = Driver.control(Canvas.class, "3D view Bracket.STL");
    Driver.await("the picture", () -> Driver.picture(view).isPresent());
  }
}
