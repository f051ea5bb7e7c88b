package org.akin.ui.internal.viewer;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.akin.ui.internal.session.Subject;
import org.akin.ui.internal.widgets.Icon;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;
import org.jspecify.annotations.Nullable;

/** What an editor shows: one part, or two to compare. It is restored when the workbench starts. */
public record PartsInput(List<Subject> parts) implements IEditorInput, IPersistableElement {
  private static final String PART = "part";

  @Override
  public String getName() {
    return parts.stream().map(Subject::name).collect(Collectors.joining(" ↔ "));
  }

  @Override
  public String getToolTipText() {
    return parts.stream().map(part -> part.file().toString()).collect(Collectors.joining("\n"));
  }

  @Override
  public boolean exists() {
    return true;
  }

  @Override
  public ImageDescriptor getImageDescriptor() {
    return Icon.PART.descriptor();
  }

  @Override
  public IPersistableElement getPersistable() {
    return this;
  }

  @Override
  public String getFactoryId() {
    return "org.akin.ui.parts";
  }

  @Override
  public void saveState(IMemento memento) {
    parts.forEach(part -> part.save(memento.createChild(PART)));
  }

  @Override
  public <T> @Nullable T getAdapter(Class<T> type) {
    return null;
  }

  /** Restores an input. */
  public static final class Factory implements IElementFactory {
    @Override
    public IAdaptable createElement(IMemento memento) {
      return new PartsInput(Stream.of(memento.getChildren(PART)).map(Subject::restore).toList());
    }
  }
}
