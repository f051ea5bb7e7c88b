package org.akin.samples.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.akin.api.Mesh;
import org.joml.Vector3f;

/** Encodes a mesh as binary STL. */
final class BinaryStl {
  private static final int TITLE_BYTES = 80;
  private static final int RECORD_BYTES = 50;

  private BinaryStl() {}

  static byte[] encode(Mesh mesh) {
    ByteBuffer bytes =
        ByteBuffer.allocate(TITLE_BYTES + Integer.BYTES + RECORD_BYTES * mesh.triangleCount())
            .order(ByteOrder.LITTLE_ENDIAN);
    bytes.put("Akin sample part".getBytes(US_ASCII)).position(TITLE_BYTES);
    bytes.putInt(mesh.triangleCount());
    for (int i = 0; i < mesh.indices().length; i += 3) {
      Vector3f a = corner(mesh, i);
      Vector3f b = corner(mesh, i + 1);
      Vector3f c = corner(mesh, i + 2);
      Vector3f normal = b.sub(a, new Vector3f()).cross(c.sub(a, new Vector3f())).normalize();
      for (Vector3f vector : new Vector3f[] {normal, a, b, c}) {
        bytes.putFloat(vector.x).putFloat(vector.y).putFloat(vector.z);
      }
      bytes.putShort((short) 0);
    }
    return bytes.array();
  }

  private static Vector3f corner(Mesh mesh, int corner) {
    int at = 3 * mesh.indices()[corner];
    return new Vector3f(mesh.positions()[at], mesh.positions()[at + 1], mesh.positions()[at + 2]);
  }
}
