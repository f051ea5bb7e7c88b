package org.akin.tests;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.descriptor.Shortlisting;
import org.akin.geometry.MassProperties;
import org.akin.geometry.PrincipalAxes;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.osgi.framework.ServiceRegistration;

/**
 * A quick descriptor, installed from its making until it is closed: the shares of a surface's
 * spread along its principal axes. It counts its calls, and can be made to misbehave.
 */
final class SpreadDescriptor implements Descriptor<byte[]>, Shortlisting<byte[]>, AutoCloseable {
  final AtomicInteger described = new AtomicInteger();
  volatile Consumer<Mesh> onDescribe = mesh -> {};
  volatile double distanceFactor = 1;

  private final String id;
  private final int version;
  private ServiceRegistration<?> registration;

  SpreadDescriptor(String id, int version) {
    this.id = id;
    this.version = version;
    registration = Product.AKIN.context().registerService(Descriptor.class.getName(), this, null);
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public int version() {
    return version;
  }

  @Override
  public String description() {
    return "for tests";
  }

  @Override
  public byte[] describe(Mesh mesh, Cancellation cancellation) {
    described.incrementAndGet();
    onDescribe.accept(mesh);
    Vector3dc variances = PrincipalAxes.of(MassProperties.of(mesh).covariance()).variances();
    double total = variances.x() + variances.y() + variances.z();
    var shares = new byte[3];
    for (int axis = 0; axis < 3; axis++) {
      shares[axis] = (byte) Math.round(127 * Math.sqrt(Math.abs(variances.get(axis)) / total));
    }
    return shares;
  }

  @Override
  public byte[] encode(byte[] signature) {
    return signature;
  }

  @Override
  public byte[] decode(byte[] bytes) {
    return bytes;
  }

  @Override
  public double distance(byte[] a, byte[] b) {
    return distanceFactor * Vector3d.length(a[0] - b[0], a[1] - b[1], a[2] - b[2]) / 15;
  }

  @Override
  public byte[] shortlistVector(byte[] signature) {
    return signature;
  }

  @Override
  public void close() {
    if (registration != null) {
      registration.unregister();
      registration = null;
    }
  }
}
