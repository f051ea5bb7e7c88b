package org.akin.ui.internal.viewer;

import java.util.List;
import org.akin.reports.DeviationScale;
import org.jspecify.annotations.Nullable;

/**
 * What one viewport shows.
 *
 * @param bodies drawn in one place
 * @param captions one for each body, or none
 * @param scale the meaning of the bodies' colours, if they have one
 */
record Panel(List<Body> bodies, List<String> captions, @Nullable DeviationScale scale) {
  static Panel of(Body body, String caption) {
    return new Panel(List.of(body), List.of(caption), null);
  }
}
