package org.akin.library.internal.descriptor;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.library.DescriptorChoice;
import org.akin.api.library.Descriptors;
import org.osgi.service.component.ComponentServiceObjects;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/**
 * Follows the descriptor services as they come and go. A service that carries its id as the
 * property {@code id} is found without starting the others.
 */
@Component(service = {Descriptors.class, Installed.class})
public final class DescriptorRegistry implements Descriptors, Installed {
  private final List<ComponentServiceObjects<Descriptor<?>>> services =
      new CopyOnWriteArrayList<>();
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

  @Reference(
      service = Descriptor.class,
      cardinality = ReferenceCardinality.MULTIPLE,
      policy = ReferencePolicy.DYNAMIC)
  void addDescriptor(ComponentServiceObjects<Descriptor<?>> service) {
    services.add(service);
    listeners.forEach(Runnable::run);
  }

  void removeDescriptor(ComponentServiceObjects<Descriptor<?>> service) {
    services.removeIf(known -> known.getServiceReference().equals(service.getServiceReference()));
    listeners.forEach(Runnable::run);
  }

  @Override
  public Stream<Descriptor<?>> stream(String wanted) {
    return services.stream()
        .sorted(
            Comparator.comparing(
                service -> !wanted.equals(service.getServiceReference().getProperty("id"))))
        .toList()
        .stream()
        .<Descriptor<?>>map(ComponentServiceObjects::getService)
        .filter(Objects::nonNull);
  }

  @Override
  public List<Descriptor<?>> all() {
    return stream(DEFAULT).sorted(Comparator.comparing(Descriptor::id)).toList();
  }

  @Override
  public Descriptor<?> get(DescriptorChoice choice) {
    return Settings.of(choice).applyTo(require(choice.id()));
  }

  @Override
  public void addListener(Runnable listener) {
    listeners.add(listener);
  }

  @Override
  public void removeListener(Runnable listener) {
    listeners.remove(listener);
  }
}
