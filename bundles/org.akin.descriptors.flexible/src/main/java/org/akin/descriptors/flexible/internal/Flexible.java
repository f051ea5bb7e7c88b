package org.akin.descriptors.flexible.internal;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.descriptor.Reranking;
import org.akin.api.descriptor.Shortlisting;
import org.akin.api.stage.CanonicalForms;
import org.akin.api.stage.Diffusion;
import org.akin.api.stage.DistanceMatrix;
import org.akin.api.stage.Geodesics;
import org.akin.api.stage.Remesher;
import org.akin.api.stage.Spectra;
import org.akin.api.stage.Surface;
import org.akin.api.stage.VectorDescriptor;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * Akin's own descriptor for parts that bend.
 *
 * <ol>
 *   <li>Remesh the part and measure its geodesics.
 *   <li>Describe its canonical form by {@code cm-dense}.
 *   <li>Add its {@link IntrinsicProfile}, which is steady where the form is not: limbs of equal
 *       length can settle round a body in several ways.
 *   <li>Take the geometric mean of the two distances, and re-rank the nearest parts by {@link
 *       Diffusion}.
 * </ol>
 *
 * @param <V> the signature of the views
 */
@Component(service = Descriptor.class, property = "id=flexible")
public final class Flexible<V>
    implements Descriptor<Flexible.Signature<V>>,
        Shortlisting<Flexible.Signature<V>>,
        Reranking<Flexible.Signature<V>> {
  private static final double HALF_SCORE = 0.72;
  private static final int RERANK_DEPTH = 128;

  /** What is kept of a part. */
  record Signature<V>(IntrinsicProfile profile, V views) {}

  private final Remesher remesher;
  private final Geodesics geodesics;
  private final Spectra spectra;
  private final CanonicalForms forms;
  private final Descriptor<V> views;
  private final Diffusion diffusion;

  @Activate
  public Flexible(
      @Reference Remesher remesher,
      @Reference Geodesics geodesics,
      @Reference Spectra spectra,
      @Reference CanonicalForms forms,
      @Reference(target = "(id=cm-dense)") Descriptor<V> views,
      @Reference Diffusion diffusion) {
    this.remesher = remesher;
    this.geodesics = geodesics;
    this.spectra = spectra;
    this.forms = forms;
    this.views = views;
    this.diffusion = diffusion;
  }

  @Override
  public String id() {
    return "flexible";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public String description() {
    return "Views of the unbent form with spectra, re-ranked: the best for parts that bend";
  }

  @Override
  public String fingerprint() {
    return views.id() + "=" + views.version() + " " + views.fingerprint();
  }

  @Override
  public Signature<V> describe(Mesh mesh, Cancellation cancellation) {
    Surface surface = remesher.remesh(mesh, Remesher.USUAL_VERTICES, cancellation);
    DistanceMatrix distances = geodesics.distances(surface, cancellation);
    Mesh form = forms.of(surface, distances, CanonicalForms.Method.SMACOF, cancellation);
    return new Signature<>(
        IntrinsicProfile.of(surface, distances, spectra, cancellation),
        views.describe(form, cancellation));
  }

  @Override
  public byte[] encode(Signature<V> signature) {
    byte[] seen = views.encode(signature.views());
    return ByteBuffer.allocate(IntrinsicProfile.BYTES + seen.length)
        .put(signature.profile().encode())
        .put(seen)
        .array();
  }

  @Override
  public Signature<V> decode(byte[] bytes) {
    return new Signature<>(
        IntrinsicProfile.decode(Arrays.copyOf(bytes, IntrinsicProfile.BYTES)),
        views.decode(Arrays.copyOfRange(bytes, IntrinsicProfile.BYTES, bytes.length)));
  }

  @Override
  public double distance(Signature<V> query, Signature<V> candidate) {
    return Math.sqrt(
        query.profile().distance(candidate.profile())
            * views.distance(query.views(), candidate.views()));
  }

  @Override
  public double score(double distance) {
    return VectorDescriptor.score(distance, HALF_SCORE);
  }

  @Override
  public byte[] shortlistVector(Signature<V> signature) {
    return signature.profile().shortlistVector();
  }

  @Override
  public int rerankDepth() {
    return RERANK_DEPTH;
  }

  @Override
  public double[] rerank(Signature<V> query, List<Signature<V>> nearest) {
    return diffusion.rerank(query, nearest, this::distance);
  }
}
