package org.akin.features.internal;

import java.nio.FloatBuffer;
import org.akin.api.stage.DepthView;
import org.akin.api.stage.ViewFeatures;
import org.osgi.service.component.annotations.Component;

/**
 * The 47 numbers that GSMD keeps of a view (Lian, Godil, Sun and Xiao, 2013, section 4.5): 35
 * Zernike moments of the depths, 10 Fourier coefficients of the outline, eccentricity and
 * compactness.
 *
 * <p>The paper gives no scales. Here each lies between 0 and 1, all but the eccentricity enter by
 * their square roots, and they are weighted and rounded, ready for an L1 distance.
 */
@Component(property = "features=global")
public final class GlobalFeatures implements ViewFeatures {
  private static final int HARMONICS = 10;
  private static final double MOMENT_WEIGHT = 255;
  private static final double HARMONIC_WEIGHT = 128;
  private static final double ECCENTRICITY_WEIGHT = 255;
  private static final double COMPACTNESS_WEIGHT = 1020;

  /** The side of the squares of pixels that enter the moments as one mass. */
  private static final int BLOCK = 4;

  @Override
  public int dimensions() {
    return ZernikeMoments.COUNT + HARMONICS + 2;
  }

  @Override
  public float[] extract(DepthView view) {
    return Window.around(view).map(part -> extract(view, part)).orElse(new float[0]);
  }

  private float[] extract(DepthView view, Window part) {
    Silhouette silhouette = Silhouette.of(view, part);
    var outline = new Outline(view, part, silhouette);
    var features = FloatBuffer.allocate(dimensions());
    for (double moment : moments(view, part, silhouette, outline.radius())) {
      features.put(level(Math.sqrt(moment), MOMENT_WEIGHT));
    }
    double mean = outline.harmonic(0);
    for (int order = 1; order <= HARMONICS; order++) {
      features.put(level(Math.sqrt(outline.harmonic(order) / mean), HARMONIC_WEIGHT));
    }
    features.put(level(silhouette.eccentricity(), ECCENTRICITY_WEIGHT));
    double compactness = 4 * Math.PI * silhouette.area() / outline.length() / outline.length();
    return features.put(level(Math.sqrt(compactness), COMPACTNESS_WEIGHT)).array();
  }

  private static float level(double value, double weight) {
    return (float) Math.rint(Math.min(value, 1) * weight);
  }

  /** Returns the moments on the disc around the centroid that just holds the part. */
  private static double[] moments(DepthView view, Window part, Silhouette centre, double radius) {
    var moments = new ZernikeMoments();
    float[] depths = view.depths();
    int top = part.bottom() + part.height();
    for (int bottom = part.bottom() & -BLOCK; bottom < top; bottom += BLOCK) {
      for (int left = part.left() & -BLOCK; left < part.left() + part.width(); left += BLOCK) {
        double mass = 0;
        double sumX = 0;
        double sumY = 0;
        for (int y = bottom; y < bottom + BLOCK; y++) {
          for (int x = left; x < left + BLOCK; x++) {
            double depth = depths[y * view.size() + x];
            mass += depth;
            sumX += depth * x;
            sumY += depth * y;
          }
        }
        if (mass > 0) {
          moments.add(
              (sumX / mass - centre.x()) / radius, (sumY / mass - centre.y()) / radius, mass);
        }
      }
    }
    return moments.magnitudes();
  }
}
