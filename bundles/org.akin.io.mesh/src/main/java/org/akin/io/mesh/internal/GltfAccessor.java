package org.akin.io.mesh.internal;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.akin.api.AkinException;

/** A row of numbers or vectors in a glTF buffer, read where it lies. */
final class GltfAccessor {
  private final int count;
  private final Row stored;
  private final Row changed;

  /** The place in {@link #changed} of each element that a sparse accessor replaces. */
  private final Map<Integer, Integer> changes = new HashMap<>();

  /**
   * Opens the accessor that an index refers to.
   *
   * @param width the numbers in each element
   */
  GltfAccessor(GltfAsset asset, JsonNode index, int width) throws IOException {
    JsonNode accessor = asset.entry("accessors", index);
    count = GltfAsset.size(accessor, "count");
    stored = Row.of(asset, accessor, accessor, width, count);
    JsonNode sparse = accessor.path("sparse");
    int changeCount = GltfAsset.size(sparse, "count");
    changed = Row.of(asset, sparse.path("values"), accessor, width, changeCount);
    if (changeCount > 0) {
      Row places = Row.of(asset, sparse.path("indices"), sparse.path("indices"), 1, changeCount);
      for (int i = 0; i < changeCount && places.stride() > 0; i++) {
        changes.put((int) places.get(i, 0), i);
      }
    }
    // Elements without data are zero, and no real mesh has mostly those.
    if (stored.stride() == 0 && count > 2L * changes.size()) {
      throw new AkinException("an accessor promises " + count + " elements, and has no data");
    }
  }

  int count() {
    return count;
  }

  double get(int element, int component) {
    Integer change = changes.isEmpty() ? null : changes.get(element);
    return change == null ? stored.get(element, component) : changed.get(change, component);
  }

  /** Elements that are known to lie within their bytes; a stride of 0 repeats one of zeros. */
  private record Row(ByteBuffer bytes, Scalar type, boolean normalized, int stride) {
    static Row of(GltfAsset asset, JsonNode place, JsonNode format, int width, int count)
        throws IOException {
      Scalar type = typeOf(format);
      int packed = width * type.bytes();
      if (!place.has("bufferView")) {
        return new Row(ByteBuffer.allocate(packed), type, false, 0);
      }
      ByteBuffer bytes = asset.bytesOf(place);
      JsonNode view = asset.entry("bufferViews", place.path("bufferView"));
      int stride = Math.max(packed, GltfAsset.size(view, "byteStride"));
      if ((count - 1L) * stride + packed > bytes.limit()) {
        throw new AkinException(
            "an accessor promises " + count + " elements, more than its buffer view holds");
      }
      return new Row(bytes, type, format.path("normalized").asBoolean(), stride);
    }

    private static Scalar typeOf(JsonNode format) {
      return switch (format.path("componentType").asInt()) {
        case 5120 -> Scalar.INT8;
        case 5121 -> Scalar.UINT8;
        case 5122 -> Scalar.INT16;
        case 5123 -> Scalar.UINT16;
        case 5125 -> Scalar.UINT32;
        case 5126 -> Scalar.FLOAT32;
        default -> throw new AkinException("an accessor has an unknown component type");
      };
    }

    double get(int element, int component) {
      double value = type.get(bytes, element * stride + component * type.bytes());
      return normalized ? Math.max(value / type.fullScale(), -1) : value;
    }
  }
}
