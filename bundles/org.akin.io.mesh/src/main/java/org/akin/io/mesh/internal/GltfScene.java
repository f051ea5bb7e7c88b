package org.akin.io.mesh.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Mesh;
import org.akin.api.Transform;
import org.akin.api.io.Model;
import org.akin.geometry.Transforms;
import org.akin.io.Limit;
import org.akin.io.mesh.internal.draco.Draco;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;

/** Walks the nodes of a glTF asset's scene, and places their meshes at rest. */
final class GltfScene {
  private static final int TRIANGLES = 4;
  private static final int STRIP = 5;
  private static final int FAN = 6;
  private static final String DRACO = "KHR_draco_mesh_compression";
  private static final Transform METRES = Transform.scaling(LengthUnit.METRE.millimetres());

  private final GltfAsset asset;
  private final Cancellation cancellation;
  private final Assembly assembly;
  private final IdentityHashMap<JsonNode, Mesh> meshes = new IdentityHashMap<>();

  GltfScene(GltfAsset asset, Cancellation cancellation) {
    this.asset = asset;
    this.cancellation = cancellation;
    assembly = new Assembly(cancellation);
  }

  Model model() throws IOException {
    JsonNode root = asset.root();
    for (JsonNode extension : root.path("extensionsRequired")) {
      if (extension.asText().endsWith("_compression") && !extension.asText().equals(DRACO)) {
        throw new AkinException(
            "the meshes are compressed with " + extension.asText() + "; export them without it");
      }
    }
    if (root.path("scenes").isEmpty()) {
      placeWithoutScene(root);
    } else {
      JsonNode scene = root.has("scene") ? root.path("scene") : IntNode.valueOf(0);
      for (JsonNode index : asset.entry("scenes", scene).path("nodes")) {
        place(asset.entry("nodes", index), METRES);
      }
    }
    return new Model(assembly.parts(), asset.references(), List.of());
  }

  /** An asset without a scene is a collection: its top nodes, or else its bare meshes. */
  private void placeWithoutScene(JsonNode root) throws IOException {
    Set<Integer> children = new HashSet<>();
    root.path("nodes").forEach(node -> node.path("children").forEach(c -> children.add(c.asInt())));
    for (int i = 0; i < root.path("nodes").size(); i++) {
      if (!children.contains(i)) {
        place(root.path("nodes").path(i), METRES);
      }
    }
    if (root.path("nodes").isEmpty()) {
      for (JsonNode mesh : root.path("meshes")) {
        assembly.place(mesh(mesh), mesh.path("name").asText(), "", METRES);
      }
    }
  }

  private void place(JsonNode node, Transform outer) throws IOException {
    assembly.enter(node);
    Transform placement = transform(node).then(outer);
    if (node.has("mesh")) {
      JsonNode mesh = asset.entry("meshes", node.path("mesh"));
      String name = mesh.path("name").asText();
      for (Transform instance : instances(node)) {
        assembly.place(
            mesh(mesh),
            name.isEmpty() ? node.path("name").asText() : name,
            "",
            instance.then(placement));
      }
    }
    for (JsonNode index : node.path("children")) {
      place(asset.entry("nodes", index), placement);
    }
    assembly.leave(node);
  }

  /** Returns the copies that {@code EXT_mesh_gpu_instancing} makes of a node's mesh. */
  private List<Transform> instances(JsonNode node) throws IOException {
    JsonNode attributes = node.at("/extensions/EXT_mesh_gpu_instancing/attributes");
    List<ObjectNode> copies = new ArrayList<>();
    for (String name : List.of("TRANSLATION", "ROTATION", "SCALE")) {
      if (attributes.has(name)) {
        int width = name.equals("ROTATION") ? 4 : 3;
        var values = new GltfAccessor(asset, attributes.path(name), width);
        for (int i = 0; i < Limit.PLACEMENTS.check(values.count()); i++) {
          if (i == copies.size()) {
            copies.add(JsonNodeFactory.instance.objectNode());
          }
          ArrayNode vector = copies.get(i).putArray(name.toLowerCase(Locale.ROOT));
          for (int component = 0; component < width; component++) {
            vector.add(values.get(i, component));
          }
        }
      }
    }
    return copies.isEmpty()
        ? List.of(Transform.IDENTITY)
        : copies.stream().map(GltfScene::transform).toList();
  }

  private static Transform transform(JsonNode node) {
    if (node.has("matrix")) {
      double[] m = numbers(node, "matrix", new double[16]);
      return new Transform(
          m[0], m[4], m[8], m[12], m[1], m[5], m[9], m[13], m[2], m[6], m[10], m[14]);
    }
    double[] move = numbers(node, "translation", 0, 0, 0);
    double[] turn = numbers(node, "rotation", 0, 0, 0, 1);
    double[] scale = numbers(node, "scale", 1, 1, 1);
    return Transforms.of(
        new Matrix4x3d()
            .translation(move[0], move[1], move[2])
            .rotate(new Quaterniond(turn[0], turn[1], turn[2], turn[3]).normalize())
            .scale(scale[0], scale[1], scale[2]));
  }

  private static double[] numbers(JsonNode node, String name, double... absent) {
    if (!node.has(name)) {
      return absent;
    }
    double[] numbers =
        node.path(name)
            .valueStream()
            .filter(JsonNode::isNumber)
            .mapToDouble(JsonNode::asDouble)
            .toArray();
    if (numbers.length != absent.length) {
      throw new AkinException("a node's " + name + " does not have " + absent.length + " numbers");
    }
    return numbers;
  }

  private Mesh mesh(JsonNode json) throws IOException {
    Mesh mesh = meshes.get(json);
    if (mesh == null) {
      var polygons = new PolygonMesh();
      for (JsonNode primitive : json.path("primitives")) {
        cancellation.check();
        int mode = primitive.path("mode").asInt(TRIANGLES);
        JsonNode draco = primitive.path("extensions").path(DRACO);
        if (draco.isObject()) {
          addDecoded(Draco.decode(asset.bytesOf(draco)), polygons);
        } else if (mode >= TRIANGLES && primitive.path("attributes").has("POSITION")) {
          addTriangles(primitive, mode, polygons);
        }
      }
      mesh = polygons.triangulate(cancellation).mesh();
      meshes.put(json, mesh);
    }
    return mesh;
  }

  /** Primitives may share one long row of positions, so only the corners in use are copied. */
  private void addTriangles(JsonNode primitive, int mode, PolygonMesh polygons) throws IOException {
    var positions = new GltfAccessor(asset, primitive.path("attributes").path("POSITION"), 3);
    GltfAccessor indices =
        primitive.has("indices") ? new GltfAccessor(asset, primitive.path("indices"), 1) : null;
    int count = indices == null ? positions.count() : indices.count();
    int first = polygons.vertexCount();
    for (int i = 0; i < count; i++) {
      int vertex = indices == null ? i : (int) indices.get(i, 0);
      if (vertex < 0 || vertex >= positions.count()) {
        throw PolygonMesh.outOfRange(positions.count());
      }
      polygons.vertex(positions.get(vertex, 0), positions.get(vertex, 1), positions.get(vertex, 2));
    }
    for (int i = 2; i < count; i += mode == TRIANGLES ? 3 : 1) {
      boolean flipped = mode == STRIP && i % 2 == 1;
      polygons.corner(first + (mode == FAN ? 0 : i - 2));
      polygons.corner(first + (flipped ? i : i - 1));
      polygons.corner(first + (flipped ? i - 1 : i));
      polygons.endFace();
    }
  }

  private static void addDecoded(Mesh decoded, PolygonMesh polygons) {
    int first = polygons.vertexCount();
    float[] p = decoded.positions();
    for (int i = 0; i < p.length; i += 3) {
      polygons.vertex(p[i], p[i + 1], p[i + 2]);
    }
    for (int i = 0; i < decoded.indices().length; i++) {
      polygons.corner(first + decoded.indices()[i]);
      if (i % 3 == 2) {
        polygons.endFace();
      }
    }
  }
}
