package org.akin.ui.internal.session;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.akin.api.library.LibraryPart;
import org.akin.reports.Figures;
import org.eclipse.ui.views.properties.IPropertyDescriptor;
import org.eclipse.ui.views.properties.IPropertySource;
import org.eclipse.ui.views.properties.PropertyDescriptor;
import org.jspecify.annotations.Nullable;

/** What the Properties view shows of an entry. Nothing can be edited. */
final class EntryProperties implements IPropertySource {
  private final Map<Key, String> values = new LinkedHashMap<>();

  private record Key(String category, String name) {}

  EntryProperties(Entry entry) {
    entry.findings().forEach((name, value) -> put("Match", name, value));
    LibraryPart part = entry.part();
    put("Part", "Name", part == null ? entry.subject().name() : part.name());
    if (part != null) {
      put("Part", "Number", part.number());
      put("Part", "Size", Wording.size(part.size()));
      put("Part", "Area", Figures.brief(part.size().area()) + " mm²");
      put("Part", "Volume", Figures.brief(part.size().volume()) + " mm³");
      put("Part", "Triangles", String.valueOf(part.triangles()));
      put("Part", "Faults", String.join("; ", part.faults()));
      part.attributes().forEach(attribute -> put("Attributes", attribute.name(), attribute.text()));
      put("Source", "Uses in file", part.position() > 0 ? String.valueOf(part.count()) : "");
    }
    put("Source", "File", Wording.name(entry.subject().file()));
    put("Source", "Folder", Objects.toString(entry.subject().file().getParent(), ""));
  }

  private void put(String category, String name, String value) {
    if (!value.isEmpty()) {
      values.put(new Key(category, name), value);
    }
  }

  @Override
  public IPropertyDescriptor[] getPropertyDescriptors() {
    return values.keySet().stream()
        .map(EntryProperties::describe)
        .toArray(IPropertyDescriptor[]::new);
  }

  private static IPropertyDescriptor describe(Key key) {
    var descriptor = new PropertyDescriptor(key, key.name());
    descriptor.setCategory(key.category());
    return descriptor;
  }

  @Override
  public @Nullable Object getPropertyValue(Object id) {
    return values.get(id);
  }

  @Override
  public Object getEditableValue() {
    return "";
  }

  @Override
  public boolean isPropertySet(Object id) {
    return false;
  }

  @Override
  public void resetPropertyValue(Object id) {}

  @Override
  public void setPropertyValue(Object id, Object value) {}
}
