package org.akin.ui.internal.viewer;

import java.util.List;
import org.akin.ui.internal.session.Session;
import org.akin.ui.internal.session.Subject;
import org.akin.ui.internal.widgets.Later;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.ISelectionListener;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;

/** Shows the part that is selected, in any view of the page. */
public final class PreviewView extends ViewPart implements ISelectionListener {
  private final Later<PartViewer> part = new Later<>();
  private @Nullable Subject shown;

  @Override
  public void createPartControl(Composite parent) {
    part.set(new PartViewer(parent));
    part.get().viewer().say("Select a part to see it here.");
    getSite().getPage().addSelectionListener(this);
    selectionChanged(this, getSite().getPage().getSelection());
  }

  @Override
  public void selectionChanged(IWorkbenchPart source, @Nullable ISelection selection) {
    List<Subject> selected = Subject.in(selection);
    if (!(source instanceof PartsEditor)
        && !selected.isEmpty()
        && !selected.getFirst().equals(shown)
        && Session.get().canRead(selected.getFirst().file())) {
      shown = selected.getFirst();
      part.get().show(shown);
    }
  }

  @Override
  public void setFocus() {
    part.get().viewer().setFocus();
  }

  @Override
  public void dispose() {
    getSite().getPage().removeSelectionListener(this);
    super.dispose();
  }
}
