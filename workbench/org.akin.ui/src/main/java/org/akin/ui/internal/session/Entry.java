package org.akin.ui.internal.session;

import java.util.Map;
import java.util.stream.Stream;
import org.akin.api.library.LibraryPart;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.ui.views.properties.IPropertySource;
import org.jspecify.annotations.Nullable;

/**
 * One element of a view's selection. Other plug-ins adapt it to {@link Path}, {@link File} or
 * {@link LibraryPart}.
 *
 * @param counterpart what it is compared with when it is selected alone, such as a hit's query
 * @param findings what the view knows about it, by name, for the Properties view
 */
public record Entry(
    Subject subject,
    @Nullable LibraryPart part,
    @Nullable Subject counterpart,
    Map<String, String> findings)
    implements IAdaptable {
  /** Returns the entry of a part about which no more is known. */
  public static Entry of(Subject subject) {
    return new Entry(subject, null, null, Map.of());
  }

  /** Returns the entry of a library's part. */
  public static Entry of(LibraryPart part) {
    return new Entry(Subject.of(part), part, null, Map.of());
  }

  /** Returns this entry as it stands to another part. */
  public Entry against(Subject other, Map<String, String> found) {
    return new Entry(subject, part, other, found);
  }

  @Override
  public <T> @Nullable T getAdapter(Class<T> type) {
    if (type == IPropertySource.class) {
      return type.cast(new EntryProperties(this));
    }
    return Stream.of(subject, part, subject.file(), subject.file().toFile())
        .filter(candidate -> type != Object.class && type.isInstance(candidate))
        .map(type::cast)
        .findFirst()
        .orElse(null);
  }
}
