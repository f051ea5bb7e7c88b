package org.akin.io.mesh.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Transform;
import org.akin.api.io.ModelReader;

/**
 * Damages good files. Each reader must give a model or an {@link AkinException}, and nothing else.
 * The system property {@code jqwik.tries.default} sets the number of inputs for each reader.
 */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class MutationFuzzTest {
  private static final Pattern TOKEN = Pattern.compile("[-\\w.]+");
  private static final List<String> AWKWARD =
      List.of(
          "0",
          "1",
          "-1",
          "2",
          "7",
          "0.5",
          "255",
          "65536",
          "2147483647",
          "-2147483648",
          "4000000000",
          "1e19",
          "3e38",
          "1e39",
          "1e300",
          "1e-300",
          "nan",
          "",
          "[",
          "{",
          "\"",
          "\\\n");

  private static final String NODES =
      """
      {"children": [1, 2], "rotation": [0, 0, 0, 1], "scale": [1, 2, 1]},
      {"mesh": 0, "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 5,0,0,1]},
      {"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}}
      """;
  private static final String SPARSE =
      """
      "sparse": {"count": 2, "values": {"bufferView": 0},
        "indices": {"bufferView": 1, "componentType": 5123}}, "count": 8
      """;
  private static final String MODEL =
      Inputs.model(
          "inch",
          Inputs.BOX_OBJECT
              + "<object id='2'><components><component objectid='1'/></components></object>",
          "<item objectid='2' transform='1 0 0 0 1 0 0 0 1 4 0 0'/><item objectid='1'/>");
  private static final String VRML =
      """
      #VRML V2.0 utf8
      PROTO P [ field SFVec3f t 9 0 0 eventIn SFBool e ] { Transform { translation IS t
        children Shape { geometry Box { size 1 2 1 } } } }
      EXTERNPROTO E [ field SFBool b ] "e.wrl"
      DEF A Transform { rotation 0 1 0 1 scale 1 2 1 children [ Shape { geometry %s } ] }
      Switch { whichChoice 0 choice [ USE A ] } P { t 0 9 0 } Inline { url [ "a.wrl" ] }
      Shape { geometry Extrusion { spine [ 20 0 0, 20 1 0, 21 2 0 ] scale [ 1 1 ]
        crossSection [ 0 0, 2 0, 1 1, 2 2, 0 2, 0 0 ] orientation 0 1 0 1 } }
      Shape { geometry ElevationGrid { xDimension 2 zDimension 2 height [ 0 1 2 3 ] } }
      """
          .formatted(Inputs.FACE_SET);
  private static final String TWO_BOXES =
      Inputs.ASCII_STL
          + Inputs.asciiStl("b", Inputs.BOX.transformed(Transform.translation(1.5, 0, 0)));

  private Path file;

  @BeforeProperty
  void createFile() throws IOException {
    file = Files.createTempDirectory("akin-fuzz").resolve("input");
  }

  @AfterProperty
  void deleteFile() throws IOException {
    Files.deleteIfExists(file);
    Files.delete(file.getParent());
  }

  @Property(seed = "1")
  void stl(@ForAll Random random) throws IOException {
    read(new StlReader(), mutate(random, Inputs.binaryStl(12), TWO_BOXES.getBytes(UTF_8)));
  }

  @Property(seed = "2")
  void ply(@ForAll Random random) throws IOException {
    byte[] binary = Inputs.binaryPly(ByteOrder.BIG_ENDIAN);
    read(new PlyReader(), mutate(random, binary, Inputs.ASCII_PLY.getBytes(UTF_8)));
  }

  @Property(seed = "3")
  void obj(@ForAll Random random) throws IOException {
    read(new ObjReader(), mutate(random, (Inputs.OBJ + "f 1 2 8 4 3 5 7 6\n").getBytes(UTF_8)));
  }

  @Property(seed = "4")
  void off(@ForAll Random random) throws IOException {
    read(new OffReader(), mutate(random, Inputs.OFF.getBytes(UTF_8)));
  }

  @Property(seed = "5")
  void threeMf(@ForAll Random random) throws IOException {
    byte[] model = MODEL.getBytes(UTF_8);
    read(
        new ThreeMfReader(),
        random.nextInt(4) == 0
            ? mutate(random, Inputs.threeMf(model, ""))
            : Inputs.threeMf(mutate(random, model), ""));
  }

  @Property(seed = "6")
  void gltf(@ForAll Random random) throws IOException {
    String text = Inputs.gltf(Inputs.BOX_DATA, NODES).replace("\"count\": 8", SPARSE);
    read(new GltfReader(), mutate(random, Inputs.glb(NODES), text.getBytes(UTF_8)));
  }

  @Property(seed = "7")
  void vrml(@ForAll Random random) throws IOException {
    read(new VrmlReader(), mutate(random, VRML.getBytes(UTF_8)));
  }

  private void read(ModelReader reader, byte[] content) throws IOException {
    try {
      reader.read(Files.write(file, content), LengthUnit.METRE, Cancellation.NONE);
    } catch (AkinException e) {
      assertFalse(e.getMessage().isBlank() || e.getMessage().equals("null"));
    }
  }

  private static byte[] mutate(Random random, byte[]... originals) {
    var text =
        new StringBuilder(new String(originals[random.nextInt(originals.length)], ISO_8859_1));
    for (int left = 1 + random.nextInt(3); left > 0 && !text.isEmpty(); left--) {
      int at = random.nextInt(text.length());
      int end = Math.min(text.length(), at + random.nextInt(60));
      switch (random.nextInt(12)) {
        case 0 -> text.setLength(at);
        case 1 -> text.delete(at, end);
        case 2 -> text.insert(random.nextInt(text.length()), text.substring(at, end));
        case 3, 4 -> text.setCharAt(at, (char) random.nextInt(256));
        case 5 -> text.setCharAt(at, (char) (text.charAt(at) ^ (1 << random.nextInt(8))));
        default -> replaceToken(text, at, random);
      }
    }
    return text.toString().getBytes(ISO_8859_1);
  }

  /** Puts an awkward value, or another token of the file, in place of the next token. */
  private static void replaceToken(StringBuilder text, int from, Random random) {
    Matcher token = TOKEN.matcher(text);
    boolean borrow = random.nextInt(4) == 0 && token.find(random.nextInt(text.length()));
    String other = borrow ? token.group() : AWKWARD.get(random.nextInt(AWKWARD.size()));
    if (token.find(from)) {
      text.replace(token.start(), token.end(), other);
    }
  }
}
