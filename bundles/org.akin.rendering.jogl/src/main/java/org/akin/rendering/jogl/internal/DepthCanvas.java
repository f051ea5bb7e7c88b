package org.akin.rendering.jogl.internal;

import com.jogamp.common.nio.Buffers;
import com.jogamp.nativewindow.NativeWindowFactory;
import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL2ES2;
import com.jogamp.opengl.GLContext;
import com.jogamp.opengl.GLOffscreenAutoDrawable;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.function.Consumer;
import org.akin.api.AkinException;
import org.akin.api.Mesh;
import org.akin.api.stage.Camera;

/**
 * One offscreen image that threads draw on in turn. OpenGL ES cannot read a depth buffer, so each
 * fragment writes its depth as the 24 bits of its colour.
 */
final class DepthCanvas {
  private static final float LEVELS = (1 << 24) - 1;
  private static final String VERTEX_SHADER =
      """
      attribute vec3 position;
      uniform mat3 view;
      varying float depth;
      void main() {
        vec3 seen = position * view;
        depth = 0.5 + 0.5 * seen.z;
        gl_Position = vec4(seen.xy, -seen.z, 1.0);
      }
      """;
  private static final String FRAGMENT_SHADER =
      """
      #ifdef GL_ES
      precision highp float;
      #endif
      varying float depth;
      void main() {
        float level = floor(clamp(depth, 0.0, 1.0) * 16777215.0);
        gl_FragColor = vec4(mod(floor(level / vec3(65536.0, 256.0, 1.0)), 256.0) / 255.0, 1.0);
      }
      """;

  private final GLOffscreenAutoDrawable drawable;
  private final int size;
  private final ByteBuffer pixels;
  private final int[] framebuffer = new int[1];
  private int viewUniform;

  /** A mesh in the driver's memory. */
  record Triangles(int vertexBuffer, int indexBuffer, int corners) {}

  DepthCanvas(GLOffscreenAutoDrawable drawable, int size) {
    this.drawable = drawable;
    this.size = size;
    pixels = Buffers.newDirectByteBuffer(4 * size * size).order(ByteOrder.BIG_ENDIAN);
    withGl(this::prepare);
    // JOGL complains on standard error if the process ends with the context still open.
    NativeWindowFactory.addCustomShutdownHook(true, this::destroy);
  }

  private void prepare(GL2ES2 gl) {
    gl.glGenFramebuffers(1, framebuffer, 0);
    gl.glBindFramebuffer(GL.GL_FRAMEBUFFER, framebuffer[0]);
    addImage(gl, GL.GL_COLOR_ATTACHMENT0, GL.GL_RGBA8);
    addImage(gl, GL.GL_DEPTH_ATTACHMENT, GL.GL_DEPTH_COMPONENT24);
    int program = gl.glCreateProgram();
    attach(gl, program, GL2ES2.GL_VERTEX_SHADER, VERTEX_SHADER);
    attach(gl, program, GL2ES2.GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
    gl.glBindAttribLocation(program, 0, "position");
    gl.glLinkProgram(program);
    gl.glUseProgram(program);
    viewUniform = gl.glGetUniformLocation(program, "view");
    gl.glEnableVertexAttribArray(0);
    gl.glEnable(GL.GL_DEPTH_TEST);
    gl.glDisable(GL.GL_DITHER);
    gl.glViewport(0, 0, size, size);
  }

  private void addImage(GL2ES2 gl, int attachment, int format) {
    var image = new int[1];
    gl.glGenRenderbuffers(1, image, 0);
    gl.glBindRenderbuffer(GL.GL_RENDERBUFFER, image[0]);
    gl.glRenderbufferStorage(GL.GL_RENDERBUFFER, format, size, size);
    gl.glFramebufferRenderbuffer(GL.GL_FRAMEBUFFER, attachment, GL.GL_RENDERBUFFER, image[0]);
  }

  private static void attach(GL2ES2 gl, int program, int type, String source) {
    int shader = gl.glCreateShader(type);
    gl.glShaderSource(shader, 1, new String[] {source}, null);
    gl.glCompileShader(shader);
    gl.glAttachShader(program, shader);
  }

  Triangles upload(Mesh mesh) {
    float[] positions = mesh.positions();
    int[] indices = mesh.indices();
    var names = new int[2];
    withGl(
        gl -> {
          gl.glGenBuffers(2, names, 0);
          gl.glBindBuffer(GL.GL_ARRAY_BUFFER, names[0]);
          gl.glBufferData(
              GL.GL_ARRAY_BUFFER,
              4L * positions.length,
              FloatBuffer.wrap(positions),
              GL.GL_STATIC_DRAW);
          gl.glBindBuffer(GL.GL_ELEMENT_ARRAY_BUFFER, names[1]);
          gl.glBufferData(
              GL.GL_ELEMENT_ARRAY_BUFFER,
              4L * indices.length,
              IntBuffer.wrap(indices),
              GL.GL_STATIC_DRAW);
        });
    return new Triangles(names[0], names[1], indices.length);
  }

  void draw(Triangles triangles, Camera camera, float[] depths) {
    double[] rows = camera.view().rows();
    var rotation = new float[9];
    for (int i = 0; i < rotation.length; i++) {
      rotation[i] = (float) rows[i + i / 3];
    }
    withGl(
        gl -> {
          gl.glBindFramebuffer(GL.GL_FRAMEBUFFER, framebuffer[0]);
          gl.glClear(GL.GL_COLOR_BUFFER_BIT | GL.GL_DEPTH_BUFFER_BIT);
          gl.glUniformMatrix3fv(viewUniform, 1, false, rotation, 0);
          gl.glBindBuffer(GL.GL_ARRAY_BUFFER, triangles.vertexBuffer());
          gl.glBindBuffer(GL.GL_ELEMENT_ARRAY_BUFFER, triangles.indexBuffer());
          gl.glVertexAttribPointer(0, 3, GL.GL_FLOAT, false, 0, 0L);
          gl.glDrawElements(GL.GL_TRIANGLES, triangles.corners(), GL.GL_UNSIGNED_INT, 0L);
          gl.glReadPixels(0, 0, size, size, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, pixels);
          for (int i = 0; i < size * size; i++) {
            depths[i] = (pixels.getInt(4 * i) >>> 8) / LEVELS;
          }
        });
  }

  void delete(Triangles triangles) {
    int[] names = {triangles.vertexBuffer(), triangles.indexBuffer()};
    withGl(gl -> gl.glDeleteBuffers(names.length, names, 0));
  }

  synchronized void destroy() {
    drawable.destroy();
  }

  private synchronized void withGl(Consumer<GL2ES2> work) {
    GLContext context = drawable.getContext();
    if (context == null || context.makeCurrent() == GLContext.CONTEXT_NOT_CURRENT) {
      throw new AkinException("the renderer jogl has lost its OpenGL context");
    }
    try {
      GL2ES2 gl = context.getGL().getGL2ES2();
      work.accept(gl);
      int error = gl.glGetError();
      if (error != GL.GL_NO_ERROR) {
        throw new AkinException("OpenGL failed with error 0x" + Integer.toHexString(error));
      }
    } finally {
      context.release();
    }
  }
}
