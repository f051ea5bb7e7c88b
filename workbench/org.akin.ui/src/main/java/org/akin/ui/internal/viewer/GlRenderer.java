package org.akin.ui.internal.viewer;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL2ES2;
import com.jogamp.opengl.GLCapabilities;
import com.jogamp.opengl.GLDrawableFactory;
import com.jogamp.opengl.GLException;
import com.jogamp.opengl.GLOffscreenAutoDrawable;
import com.jogamp.opengl.GLProfile;
import com.jogamp.opengl.util.glsl.ShaderUtil;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.akin.api.Box;
import org.akin.api.picture.Colouring;
import org.akin.api.picture.Picture;
import org.akin.ui.internal.widgets.Palette;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * Draws bodies with OpenGL into a buffer off the screen. The picture is read back and shown on a
 * plain canvas, so that a large part or a slow driver never holds the UI thread. All calls must
 * come from the thread that made the renderer.
 */
final class GlRenderer {
  private static final int SAMPLES = 4;

  private final GLOffscreenAutoDrawable surface;
  private final GL2ES2 gl;
  private final int program;
  private final Map<Body, GlBuffers> uploaded = new HashMap<>();

  /**
   * Starts OpenGL.
   *
   * @throws GLException if there is none that can run shaders
   */
  GlRenderer() {
    // Makes GlueGen load its native libraries through the framework.
    System.setProperty("jogamp.gluegen.UseTempJarCache", "false");
    GLProfile profile = GLProfile.getGL2ES2();
    var wanted = new GLCapabilities(profile);
    wanted.setOnscreen(false);
    wanted.setFBO(true);
    wanted.setAlphaBits(8);
    wanted.setDepthBits(24);
    wanted.setStencilBits(8);
    wanted.setSampleBuffers(true);
    wanted.setNumSamples(SAMPLES);
    surface =
        GLDrawableFactory.getFactory(profile).createOffscreenAutoDrawable(null, wanted, null, 8, 8);
    surface.display();
    surface.getContext().makeCurrent();
    gl = surface.getGL().getGL2ES2();
    program = gl.glCreateProgram();
    attach(GL2ES2.GL_VERTEX_SHADER, "part.vert");
    attach(GL2ES2.GL_FRAGMENT_SHADER, "part.frag");
    for (int i = 0; i < GlBuffers.ATTRIBUTES.size(); i++) {
      gl.glBindAttribLocation(program, i, GlBuffers.ATTRIBUTES.get(i));
      gl.glEnableVertexAttribArray(i);
    }
    gl.glLinkProgram(program);
    if (!ShaderUtil.isProgramStatusValid(gl, program, GL2ES2.GL_LINK_STATUS)) {
      throw new GLException(ShaderUtil.getProgramInfoLog(gl, program));
    }
    gl.glUseProgram(program);
    surface.getContext().release();
  }

  private void attach(int type, String resource) {
    try (InputStream in = GlRenderer.class.getResourceAsStream(resource)) {
      int shader = gl.glCreateShader(type);
      String source = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      ShaderUtil.shaderSource(
          gl, shader, new String[] {gl.getContext().getGLSLVersionString(), source});
      gl.glCompileShader(shader);
      gl.glAttachShader(program, shader);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Draws a body on a transparent background. */
  Picture draw(Body body, Look look, int width, int height) {
    surface.setSurfaceSize(width, height);
    surface.getContext().makeCurrent();
    try {
      paint(body, look, width, height);
      return read(width, height);
    } finally {
      surface.getContext().release();
    }
  }

  private void paint(Body body, Look look, int width, int height) {
    gl.glViewport(0, 0, width, height);
    gl.glClearColor(0, 0, 0, 0);
    gl.glClear(GL.GL_COLOR_BUFFER_BIT | GL.GL_DEPTH_BUFFER_BIT | GL.GL_STENCIL_BUFFER_BIT);
    gl.glEnable(GL.GL_DEPTH_TEST);
    gl.glDepthFunc(GL.GL_LEQUAL);
    gl.glEnable(GL.GL_POLYGON_OFFSET_FILL);
    gl.glPolygonOffset(1, 2);
    aim(look.viewpoint(), body.box(), width, height);
    Section section = look.section();
    set("plane", section == null ? new Vector4d().zero() : section.equation(look.viewpoint()));
    set("ink", new Vector4d().zero());
    buffers(body).drawTriangles();
    Body solid = Objects.requireNonNullElse(body.outline(), body);
    if (look.edges()) {
      set("ink", new Vector4d(0.1, 0.13, 0.18, 1));
      buffers(solid).drawEdges();
    }
    if (section != null && solid.creases().isClosed()) {
      cap(solid, section);
    }
  }

  /** Frees the memory of all bodies but these. */
  void retain(Set<Body> shown) {
    for (Body body : List.copyOf(uploaded.keySet())) {
      if (shown.stream().noneMatch(kept -> body.equals(kept) || body.equals(kept.outline()))) {
        surface.getContext().makeCurrent();
        Objects.requireNonNull(uploaded.remove(body)).delete();
        surface.getContext().release();
      }
    }
  }

  private GlBuffers buffers(Body body) {
    return uploaded.computeIfAbsent(body, _ -> new GlBuffers(gl, body));
  }

  private void aim(Viewpoint viewpoint, Box box, int width, int height) {
    double halfPixel = viewpoint.radius() / Math.min(width, height);
    double depth = box.diagonal() + Viewpoint.centre(box).distance(viewpoint.target());
    Matrix4d toScreen =
        new Matrix4d()
            .orthoSymmetric(2 * halfPixel * width, 2 * halfPixel * height, -depth, depth)
            .mul(new Matrix4d(viewpoint.rotation()))
            .translate(new Vector3d(viewpoint.target()).negate());
    gl.glUniformMatrix4fv(location("toScreen"), 1, false, toScreen.get(new float[16]), 0);
    gl.glUniformMatrix3fv(location("toEye"), 1, false, viewpoint.rotation().get(new float[9]), 0);
  }

  /** Fills the section where an odd number of surfaces lies behind it: that is the inside. */
  private void cap(Body solid, Section section) {
    gl.glEnable(GL.GL_STENCIL_TEST);
    gl.glDisable(GL.GL_DEPTH_TEST);
    gl.glColorMask(false, false, false, false);
    gl.glStencilFunc(GL.GL_ALWAYS, 0, 1);
    gl.glStencilOp(GL.GL_KEEP, GL.GL_KEEP, GL.GL_INVERT);
    buffers(solid).drawTriangles();
    gl.glColorMask(true, true, true, true);
    gl.glStencilFunc(GL.GL_EQUAL, 1, 1);
    gl.glStencilOp(GL.GL_KEEP, GL.GL_KEEP, GL.GL_KEEP);
    set("plane", new Vector4d().zero());
    int own = solid.colouring() instanceof Colouring.Plain plain ? plain.colour() : 0;
    int pale = Palette.mix(own, 0xFFFFFF, 0.45);
    set("ink", new Vector4d(pale >> 16, (pale >> 8) & 0xFF, pale & 0xFF, 0xFF).div(0xFF));
    gl.glUniform1f(location("hatching"), 0.5f);
    GlBuffers face = GlBuffers.of(gl, section, solid.box());
    face.drawTriangles();
    face.delete();
    gl.glUniform1f(location("hatching"), 0);
    gl.glDisable(GL.GL_STENCIL_TEST);
  }

  /** Resolves the samples, and turns the rows over and the premultiplied colours back. */
  private Picture read(int width, int height) {
    surface.swapBuffers();
    ByteBuffer bytes = ByteBuffer.allocate(4 * width * height);
    gl.glReadPixels(0, 0, width, height, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, bytes);
    var pixels = new int[width * height];
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        int rgba = bytes.getInt(4 * ((height - 1 - y) * width + x));
        int alpha = rgba & 0xFF;
        int pixel = Integer.rotateRight(rgba, 8);
        for (int shift = 0; shift < 24 && alpha > 0 && alpha < 0xFF; shift += 8) {
          int channel = Math.min(0xFF, ((pixel >> shift) & 0xFF) * 0xFF / alpha);
          pixel = (pixel & ~(0xFF << shift)) | (channel << shift);
        }
        pixels[y * width + x] = pixel;
      }
    }
    return new Picture(width, height, pixels);
  }

  private void set(String uniform, Vector4d v) {
    gl.glUniform4f(location(uniform), (float) v.x, (float) v.y, (float) v.z, (float) v.w);
  }

  private int location(String uniform) {
    return gl.glGetUniformLocation(program, uniform);
  }
}
