package org.akin.io.mesh.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.akin.api.AkinException;
import org.akin.io.Limit;

/** The JSON of a glTF or GLB file, and the buffers that it refers to, each read when wanted. */
final class GltfAsset {
  private static final int GLB_MAGIC = 0x46546C67;
  private static final int GLB_HEADER_BYTES = 12;
  private static final int CHUNK_HEADER_BYTES = 8;
  private static final ObjectMapper JSON =
      new ObjectMapper(
          JsonFactory.builder()
              .streamReadConstraints(
                  StreamReadConstraints.builder()
                      .maxStringLength(Limit.BYTES.most())
                      .maxNestingDepth(Limit.NESTING.most())
                      .build())
              .build());

  private final Path file;
  private final Siblings siblings;
  private final JsonNode root;
  private final ByteBuffer binaryChunk;
  private final Map<String, ByteBuffer> buffers = new HashMap<>();

  GltfAsset(Path file) throws IOException {
    this.file = file;
    siblings = new Siblings(file);
    ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(ByteOrder.LITTLE_ENDIAN);
    boolean isBinary = bytes.limit() >= GLB_HEADER_BYTES && bytes.getInt(0) == GLB_MAGIC;
    if (isBinary && bytes.getInt(Integer.BYTES) != 2) {
      throw notVersionTwo();
    }
    ByteBuffer json = isBinary ? chunk(bytes.position(GLB_HEADER_BYTES)) : bytes;
    binaryChunk = isBinary && bytes.hasRemaining() ? chunk(bytes) : ByteBuffer.allocate(0);
    try {
      root = JSON.readTree(json.array(), json.arrayOffset(), json.limit());
    } catch (JsonProcessingException e) {
      throw new AkinException("bad or truncated JSON: " + e.getOriginalMessage(), e);
    } catch (CharConversionException e) {
      throw new AkinException("the JSON is not text", e);
    }
    if (!root.path("asset").path("version").asText().startsWith("2")) {
      throw notVersionTwo();
    }
  }

  private static AkinException notVersionTwo() {
    return new AkinException("not a glTF 2 file");
  }

  private static ByteBuffer chunk(ByteBuffer glb) {
    int start = glb.position() + CHUNK_HEADER_BYTES;
    int length = start > glb.limit() ? -1 : glb.getInt();
    if (length < 0 || length > glb.limit() - start) {
      throw Input.truncated();
    }
    return glb.position(start + length).slice(start, length);
  }

  JsonNode root() {
    return root;
  }

  List<Path> references() {
    return siblings.used();
  }

  /** Returns the entry of a top-level list, such as {@code meshes}, that an index refers to. */
  JsonNode entry(String list, JsonNode index) {
    JsonNode entry = root.path(list).path(index.isInt() ? index.intValue() : -1);
    if (!entry.isObject()) {
      throw new AkinException("an index into the " + list + " is missing or out of range");
    }
    return entry;
  }

  /** Returns the little-endian bytes of a buffer view, from the offset that its user gives. */
  ByteBuffer bytesOf(JsonNode user) throws IOException {
    JsonNode view = entry("bufferViews", user.path("bufferView"));
    ByteBuffer buffer = buffer(entry("buffers", view.path("buffer")).path("uri").asText());
    long start = (long) size(view, "byteOffset") + size(user, "byteOffset");
    long end = (long) size(view, "byteOffset") + size(view, "byteLength");
    if (start > end || end > buffer.limit()) {
      throw new AkinException("a buffer is truncated: a view reaches past its end");
    }
    return buffer.slice((int) start, (int) (end - start)).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Returns a count or an offset, which is 0 if it is left out. */
  static int size(JsonNode owner, String name) {
    long value = owner.path(name).asLong();
    if (value < 0) {
      throw new AkinException("a " + name + " is negative");
    }
    return (int) Math.min(value, Integer.MAX_VALUE);
  }

  private ByteBuffer buffer(String uri) throws IOException {
    if (uri.isEmpty()) {
      return binaryChunk;
    }
    Path beside = uri.startsWith("data:") ? null : siblings.resolve(file, uri);
    String key = beside == null ? uri : beside.toString();
    ByteBuffer buffer = buffers.get(key);
    if (buffer == null) {
      buffer = ByteBuffer.wrap(beside == null ? embedded(uri) : Files.readAllBytes(beside));
      buffers.put(key, buffer);
    }
    return buffer;
  }

  private static byte[] embedded(String uri) {
    try {
      return Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1));
    } catch (IllegalArgumentException e) {
      throw new AkinException("an embedded buffer is not Base64", e);
    }
  }
}
