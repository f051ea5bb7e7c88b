package org.akin.ui.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.akin.api.samples.SampleParts;
import org.akin.api.samples.Samples;
import org.akin.ui.driver.Driver;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.Platform;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IViewPart;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** The sample parts on disk, and libraries made of them through the workbench's own commands. */
final class Fixture {
  private Fixture() {}

  static BundleContext context() {
    return FrameworkUtil.getBundle(Platform.class).getBundleContext();
  }

  /** Opens a new library, waiting for the page that a first start shows. */
  static void openEmptyLibrary(Path folder) {
    Driver.act(() -> Driver.page().closeAllEditors(false));
    Driver.show("search");
    Driver.command("openLibrary", folder.resolve("test.akin"));
    Driver.awaitText("Add a folder");
    Driver.awaitRest();
  }

  /** Writes the samples; the services must have started. */
  static Samples samples(Path folder) {
    BundleContext context = context();
    return context.getService(context.getServiceReference(SampleParts.class)).write(folder);
  }

  /** Opens a new library of the sample brackets, with their attributes. */
  static Samples indexBrackets(Path folder) {
    openEmptyLibrary(folder);
    Samples samples = samples(folder.resolve("samples"));
    Driver.command("addFolder", samples.library().resolve("brackets"));
    Driver.command("addFolder", samples.library().resolve("projects"));
    Driver.command("importAttributes", samples.attributes());
    Driver.show("library");
    Table parts = Driver.control(Table.class, "Parts");
    Driver.await(
        "the attributes",
        () ->
            Stream.of(parts.getColumns()).anyMatch(column -> column.getText().equals("material")));
    Driver.awaitRest();
    return samples;
  }

  /** Returns the first element that a view has selected, as another plug-in would adapt it. */
  static <T> T selected(IViewPart view, Class<T> type) {
    var selection =
        (IStructuredSelection)
            Driver.ask(() -> view.getSite().getSelectionProvider().getSelection());
    return Adapters.adapt(selection.getFirstElement(), type);
  }

  static String awaitFile(Path file) throws IOException {
    Driver.await(file.toString(), () -> Files.exists(file));
    return Files.readString(file);
  }
}
