package org.akin.ui.internal.viewer;

import org.jspecify.annotations.Nullable;

/** How bodies are shown. Viewports with linked cameras share one. */
record Look(Viewpoint viewpoint, boolean edges, @Nullable Section section) {}
