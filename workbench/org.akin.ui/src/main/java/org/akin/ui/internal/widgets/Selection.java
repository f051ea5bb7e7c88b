package org.akin.ui.internal.widgets;

import java.util.List;
import org.eclipse.core.runtime.ListenerList;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jface.viewers.ISelection;
import org.eclipse.jface.viewers.ISelectionChangedListener;
import org.eclipse.jface.viewers.ISelectionProvider;
import org.eclipse.jface.viewers.SelectionChangedEvent;
import org.eclipse.jface.viewers.StructuredSelection;

/** The selection that a view or an editor offers to the workbench. */
public final class Selection implements ISelectionProvider {
  private final ListenerList<ISelectionChangedListener> listeners = new ListenerList<>();
  private ISelection selection = StructuredSelection.EMPTY;

  /** Selects some elements. */
  public void select(List<?> elements) {
    setSelection(new StructuredSelection(elements));
  }

  @Override
  public void setSelection(ISelection selected) {
    if (!selected.equals(selection)) {
      selection = selected;
      var event = new SelectionChangedEvent(this, selected);
      listeners.forEach(listener -> SafeRunner.run(() -> listener.selectionChanged(event)));
    }
  }

  @Override
  public ISelection getSelection() {
    return selection;
  }

  @Override
  public void addSelectionChangedListener(ISelectionChangedListener listener) {
    listeners.add(listener);
  }

  @Override
  public void removeSelectionChangedListener(ISelectionChangedListener listener) {
    listeners.remove(listener);
  }
}
