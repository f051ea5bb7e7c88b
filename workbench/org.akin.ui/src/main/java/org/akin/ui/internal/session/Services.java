package org.akin.ui.internal.session;

import org.akin.api.AkinException;
import org.akin.api.Mesh;
import org.eclipse.core.runtime.ILog;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceReference;
import org.osgi.framework.wiring.BundleWiring;

/** Finds Akin's services. The first call starts bundles, so none is made on the UI thread. */
public final class Services {
  private static final BundleContext CONTEXT =
      FrameworkUtil.getBundle(Services.class).getBundleContext();

  static {
    startProviders();
  }

  private Services() {}

  /**
   * Returns the best-ranked service of a type.
   *
   * @throws AkinException if there is none
   */
  public static <T> T get(Class<T> type) {
    ServiceReference<T> reference = CONTEXT.getServiceReference(type);
    T service = reference == null ? null : CONTEXT.getService(reference);
    if (service == null) {
      throw new AkinException("No installed bundle provides " + type.getName());
    }
    return service;
  }

  /** Eclipse leaves an installed bundle stopped, and a stopped bundle offers no services. */
  private static void startProviders() {
    BundleWiring api = FrameworkUtil.getBundle(Mesh.class).adapt(BundleWiring.class);
    api.getProvidedWires(null).stream()
        .map(wire -> wire.getRequirer().getBundle())
        .distinct()
        .filter(bundle -> bundle.getState() == Bundle.RESOLVED)
        .forEach(Services::start);
  }

  private static void start(Bundle bundle) {
    try {
      bundle.start(Bundle.START_TRANSIENT);
    } catch (BundleException e) {
      ILog.of(Services.class).error(bundle.getSymbolicName() + " is left out.", e);
    }
  }
}
