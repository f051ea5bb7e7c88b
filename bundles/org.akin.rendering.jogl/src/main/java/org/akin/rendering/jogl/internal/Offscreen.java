package org.akin.rendering.jogl.internal;

import com.jogamp.opengl.GLCapabilities;
import com.jogamp.opengl.GLDrawableFactory;
import com.jogamp.opengl.GLOffscreenAutoDrawable;
import com.jogamp.opengl.GLProfile;
import java.io.FilterOutputStream;
import java.io.PrintStream;

/**
 * Opens OpenGL without a window: through the desktop's driver, or on Linux without a display
 * through EGL and OpenGL ES. Mesa then needs {@code EGL_PLATFORM=surfaceless}, which the launcher
 * sets.
 */
final class Offscreen {
  private Offscreen() {}

  /** Returns a drawable that serves only to hold a context. */
  static synchronized GLOffscreenAutoDrawable drawable() {
    // The natives come from the bundle, not from a jar that JOGL would unpack.
    System.setProperty("jogamp.gluegen.UseTempJarCache", "false");
    if ("Linux".equals(System.getProperty("os.name"))
        && System.getenv().getOrDefault("DISPLAY", "").isEmpty()) {
      System.setProperty("nativewindow.ws.name", ".egl");
      System.setProperty("jogl.disable.opengldesktop", "true");
      // JOGL's probe without a surface fails on Mesa; the one with a pixel buffer works.
      System.setProperty("jogl.quirks.force", "NoSurfacelessCtx");
    }
    startQuietly();
    GLProfile profile = GLProfile.get(new String[] {GLProfile.GL2, GLProfile.GLES3}, true);
    var capabilities = new GLCapabilities(profile);
    capabilities.setOnscreen(false);
    capabilities.setFBO(true);
    capabilities.setDoubleBuffered(false);

    GLOffscreenAutoDrawable drawable =
        GLDrawableFactory.getFactory(profile)
            .createOffscreenAutoDrawable(null, capabilities, null, 16, 16);
    drawable.display();
    return drawable;
  }

  /**
   * JOGL prints a stack trace for each driver that it probes in vain, and has no setting against
   * it. What other threads write meanwhile is let through.
   */
  private static void startQuietly() {
    PrintStream errors = System.err;
    String starter = Thread.currentThread().getName();
    var others =
        new FilterOutputStream(errors) {
          @Override
          public void write(int b) {
            // JOGL names its threads after the one that starts it.
            String writer = Thread.currentThread().getName();
            if (!writer.equals(starter) && !writer.startsWith(starter + "-")) {
              errors.write(b);
            }
          }
        };
    System.setErr(new PrintStream(others, true, errors.charset()));
    try {
      GLProfile.initSingleton();
    } finally {
      System.setErr(errors);
    }
  }
}
