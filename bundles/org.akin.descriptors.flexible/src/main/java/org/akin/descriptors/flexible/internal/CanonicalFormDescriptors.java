package org.akin.descriptors.flexible.internal;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.akin.api.descriptor.Configurable;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.descriptor.ModelFile;
import org.akin.api.descriptor.Trainable;
import org.akin.api.stage.CanonicalForms;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceFactory;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.ServiceRegistration;
import org.osgi.service.component.ComponentServiceObjects;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/**
 * Registers {@code mds-cm-bof} and {@code mds-hybrid} while their rigid descriptors are installed.
 * Neither those nor the canonical forms are activated until one is used.
 *
 * <p>Both pose the form by PCA alone, and use Lowe's own SIFT with a codebook fitted to canonical
 * forms. The wider features that suit rigid parts span several limbs, whose order varies.
 */
@Component(immediate = true)
public final class CanonicalFormDescriptors {
  /** The distance that scores 0.5, by rigid descriptor. */
  private static final Map<String, Double> HALF_SCORES = Map.of("cm-bof", 0.945, "hybrid", 0.915);

  /** Unrelated forms lie only a little farther, so the score reaches 0 this share beyond. */
  private static final double MARGIN = 0.06;

  private static final ModelFile CODEBOOK = new ModelFile("cm-bof", 1);

  private final BundleContext context;
  private final ComponentServiceObjects<CanonicalForms> forms;
  private final Map<ServiceReference<?>, ServiceRegistration<?>> registrations =
      new ConcurrentHashMap<>();

  @Activate
  public CanonicalFormDescriptors(
      BundleContext context, @Reference ComponentServiceObjects<CanonicalForms> forms) {
    this.context = context;
    this.forms = forms;
  }

  @Reference(
      service = Descriptor.class,
      target = "(|(id=cm-bof)(id=hybrid))",
      cardinality = ReferenceCardinality.MULTIPLE,
      policy = ReferencePolicy.DYNAMIC)
  void addRigid(ComponentServiceObjects<Descriptor<?>> rigid) {
    String id = "mds-" + rigid.getServiceReference().getProperty("id");
    registrations.put(
        rigid.getServiceReference(),
        context.registerService(
            Descriptor.class.getName(),
            new Wrapping(forms, rigid),
            FrameworkUtil.asDictionary(Map.of("id", id))));
  }

  void removeRigid(ComponentServiceObjects<Descriptor<?>> rigid) {
    ServiceRegistration<?> registration = registrations.remove(rigid.getServiceReference());
    if (registration != null) {
      registration.unregister();
    }
  }

  private static double score(double distance, double half) {
    double left = Math.max(0, (1 + MARGIN) * half - distance);
    return left / (left + MARGIN * distance);
  }

  private record Wrapping(
      ComponentServiceObjects<CanonicalForms> forms, ComponentServiceObjects<Descriptor<?>> rigid)
      implements ServiceFactory<Descriptor<?>> {
    @Override
    public Descriptor<?> getService(Bundle user, ServiceRegistration<Descriptor<?>> registration) {
      Descriptor<?> lowe =
          ((Configurable) rigid.getService()).configure(Map.of("sift", "lowe", "pose", "pca"));
      Descriptor<?> fitted = ((Trainable) lowe).withModel(CODEBOOK.shipped(Wrapping.class));
      double half = Objects.requireNonNull(HALF_SCORES.get(fitted.id()));
      return forms.getService().wrap(fitted, distance -> score(distance, half));
    }

    @Override
    public void ungetService(
        Bundle user, ServiceRegistration<Descriptor<?>> registration, Descriptor<?> service) {
      // Declarative Services releases both services when it unbinds them.
    }
  }
}
