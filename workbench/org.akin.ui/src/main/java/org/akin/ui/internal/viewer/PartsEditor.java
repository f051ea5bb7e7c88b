package org.akin.ui.internal.viewer;

import java.util.List;
import org.akin.ui.internal.session.Entry;
import org.akin.ui.internal.session.Session;
import org.akin.ui.internal.session.Subject;
import org.akin.ui.internal.widgets.Selection;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;

/** An editor that shows parts and never changes them. */
public abstract class PartsEditor extends EditorPart {
  private List<Subject> parts = List.of();

  @Override
  public void init(IEditorSite site, IEditorInput input) throws PartInitException {
    parts =
        input instanceof PartsInput own ? own.parts() : Subject.in(new StructuredSelection(input));
    if (parts.isEmpty()) {
      throw new PartInitException(input.getName() + " is not a file on this computer.");
    }
    // Reading a part asks the library for its unit.
    Session.get();
    setSite(site);
    setInput(input);
    setPartName(input.getName());
    var selection = new Selection();
    selection.setSelection(new StructuredSelection(parts.stream().map(Entry::of).toList()));
    site.setSelectionProvider(selection);
  }

  final List<Subject> parts() {
    return parts;
  }

  @Override
  public boolean isDirty() {
    return false;
  }

  @Override
  public boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public void doSave(IProgressMonitor monitor) {}

  @Override
  public void doSaveAs() {}
}
