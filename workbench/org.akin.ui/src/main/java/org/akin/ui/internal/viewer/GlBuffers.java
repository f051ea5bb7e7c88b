package org.akin.ui.internal.viewer;

import com.jogamp.opengl.GL;
import com.jogamp.opengl.GL2ES2;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.List;
import org.akin.api.Box;
import org.akin.api.picture.Colouring;
import org.akin.geometry.Creases;
import org.joml.Vector3d;

/** One body in the memory of the graphics card. */
final class GlBuffers {
  static final List<String> ATTRIBUTES = List.of("position", "normal", "colour");

  /** A vertex is three floats of position, four bytes of normal and four of colour. */
  private static final int STRIDE = 20;

  private final GL2ES2 gl;
  private final int[] names = new int[3];
  private final int corners;
  private final int edgeEnds;

  /** Uploads a body. */
  GlBuffers(GL2ES2 gl, Body body) {
    this(gl, vertices(body), body.creases().indices(), body.creases().edges());
  }

  private GlBuffers(GL2ES2 gl, ByteBuffer vertices, int[] triangles, int[] edges) {
    this.gl = gl;
    corners = triangles.length;
    edgeEnds = edges.length;
    gl.glGenBuffers(names.length, names, 0);
    upload(GL.GL_ARRAY_BUFFER, names[0], vertices, vertices.remaining());
    upload(GL.GL_ELEMENT_ARRAY_BUFFER, names[1], IntBuffer.wrap(triangles), 4L * corners);
    upload(GL.GL_ELEMENT_ARRAY_BUFFER, names[2], IntBuffer.wrap(edges), 4L * edgeEnds);
  }

  /** Uploads the rectangle in which a section meets a box. */
  static GlBuffers of(GL2ES2 gl, Section section, Box box) {
    ByteBuffer vertices = allocate(4);
    for (int corner = 0; corner < 4; corner++) {
      var point = new Vector3d();
      point.setComponent((section.axis() + 1) % 3, corner % 2 - 0.5);
      point.setComponent((section.axis() + 2) % 3, corner < 2 ? -0.5 : 0.5);
      point.mul(box.sizeX(), box.sizeY(), box.sizeZ()).add(Viewpoint.centre(box));
      point.setComponent(section.axis(), section.offset());
      vertices.putFloat((float) point.x).putFloat((float) point.y).putFloat((float) point.z);
      vertices.putLong(0);
    }
    return new GlBuffers(gl, vertices.flip(), new int[] {0, 1, 2, 1, 3, 2}, new int[0]);
  }

  private static ByteBuffer allocate(int vertices) {
    return ByteBuffer.allocate(Math.multiplyExact(STRIDE, vertices)).order(ByteOrder.nativeOrder());
  }

  private static ByteBuffer vertices(Body body) {
    Creases creases = body.creases();
    ByteBuffer buffer = allocate(creases.vertexCount());
    for (int vertex = 0; vertex < creases.vertexCount(); vertex++) {
      int corner = creases.corner(vertex);
      int source = body.mesh().indices()[corner];
      for (int axis = 0; axis < 3; axis++) {
        buffer.putFloat(body.mesh().positions()[3 * source + axis]);
      }
      for (int axis = 0; axis < 3; axis++) {
        buffer.put((byte) Math.round(Byte.MAX_VALUE * creases.normal(vertex, axis)));
      }
      int colour =
          switch (body.colouring()) {
            case Colouring.Plain plain -> plain.colour();
            case Colouring.ByVertex smooth -> smooth.colours().applyAsInt(source);
            case Colouring.ByTriangle flat -> flat.colours().applyAsInt(corner / 3);
          };
      buffer.put((byte) 0).put((byte) (colour >> 16)).put((byte) (colour >> 8));
      buffer.put((byte) colour).put((byte) 0);
    }
    return buffer.flip();
  }

  private void upload(int target, int name, Buffer data, long bytes) {
    gl.glBindBuffer(target, name);
    gl.glBufferData(target, bytes, data, GL.GL_STATIC_DRAW);
  }

  void drawTriangles() {
    draw(GL.GL_TRIANGLES, names[1], corners);
  }

  void drawEdges() {
    draw(GL.GL_LINES, names[2], edgeEnds);
  }

  private void draw(int primitive, int indices, int count) {
    gl.glBindBuffer(GL.GL_ARRAY_BUFFER, names[0]);
    gl.glVertexAttribPointer(0, 3, GL.GL_FLOAT, false, STRIDE, 0);
    gl.glVertexAttribPointer(1, 4, GL.GL_BYTE, true, STRIDE, 12);
    gl.glVertexAttribPointer(2, 4, GL.GL_UNSIGNED_BYTE, true, STRIDE, 16);
    gl.glBindBuffer(GL.GL_ELEMENT_ARRAY_BUFFER, indices);
    gl.glDrawElements(primitive, count, GL.GL_UNSIGNED_INT, 0);
  }

  void delete() {
    gl.glDeleteBuffers(names.length, names, 0);
  }
}
