package org.akin.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.descriptor.Descriptor;
import org.osgi.framework.BundleActivator;
import org.osgi.framework.BundleContext;

/** A third party's bundle: a descriptor that logs the id of each process that it describes in. */
public final class WitnessPlugin implements BundleActivator, Descriptor<Double> {
  private Path log;

  /** Writes the bundle. */
  static void writeJar(Path jar, Path log) throws IOException {
    var manifest = new Manifest();
    Map.of(
            "Manifest-Version",
            "1.0",
            "Bundle-ManifestVersion",
            "2",
            "Bundle-SymbolicName",
            "witness",
            "Bundle-Activator",
            WitnessPlugin.class.getName(),
            "Import-Package",
            "org.akin.api,org.akin.api.descriptor,org.osgi.framework",
            "Witness-Log",
            log.toString())
        .forEach(manifest.getMainAttributes()::putValue);
    try (var out = new JarOutputStream(Files.newOutputStream(jar), manifest);
        InputStream code = WitnessPlugin.class.getResourceAsStream("WitnessPlugin.class")) {
      out.putNextEntry(new JarEntry("org/akin/spark/WitnessPlugin.class"));
      code.transferTo(out);
    }
  }

  @Override
  public void start(BundleContext context) {
    log = Path.of(context.getBundle().getHeaders().get("Witness-Log"));
    context.registerService(Descriptor.class.getName(), this, null);
  }

  @Override
  public void stop(BundleContext context) {}

  @Override
  public String id() {
    return "witness";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public String description() {
    return "The size of the box";
  }

  @Override
  public Double describe(Mesh mesh, Cancellation cancellation) {
    try {
      Files.writeString(log, ProcessHandle.current().pid() + "\n", StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Math.log(mesh.box().diagonal());
  }

  @Override
  public byte[] encode(Double signature) {
    return ByteBuffer.allocate(Double.BYTES).putDouble(signature).array();
  }

  @Override
  public Double decode(byte[] bytes) {
    return ByteBuffer.wrap(bytes).getDouble();
  }

  @Override
  public double distance(Double query, Double candidate) {
    return Math.abs(query - candidate);
  }
}
