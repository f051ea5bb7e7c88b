package org.akin.io.mesh.internal;

import java.io.IOException;
import java.nio.ByteOrder;
import java.util.List;
import org.akin.api.AkinException;
import org.akin.api.io.ModelReader;
import org.akin.io.mesh.internal.PlyHeader.Element;
import org.akin.io.mesh.internal.PlyHeader.Encoding;
import org.akin.io.mesh.internal.PlyHeader.Property;
import org.osgi.service.component.annotations.Component;

/** Reads the polygons and triangle strips of PLY, in text and in both byte orders. */
@Component(service = ModelReader.class)
public final class PlyReader extends SingleMeshReader {
  @Override
  public String id() {
    return "ply";
  }

  @Override
  Surface parse(Input input, long fileSize) throws IOException {
    PlyHeader header = PlyHeader.read(input);
    if (header.elements().stream().noneMatch(PlyReader::hasFaces)) {
      throw new AkinException("no faces");
    }
    if (header.encoding() == Encoding.BIG_ENDIAN) {
      input.binary().order(ByteOrder.BIG_ENDIAN);
    }
    var body = new Body(input, header.encoding() == Encoding.ASCII, new PolygonMesh());
    for (Element element : header.elements()) {
      if (element.name().equals("vertex")) {
        body.vertices(element);
      } else if (!element.properties().isEmpty()) {
        body.records(element);
      }
    }
    return body.mesh().triangulate(input.cancellation());
  }

  private static boolean hasFaces(Element element) {
    return element.count() > 0 && cornerList(element) >= 0;
  }

  /** Returns which property of an element lists the corners of faces, or -1. */
  private static int cornerList(Element element) {
    if (element.name().equals("face") || element.name().equals("tristrips")) {
      for (int i = 0; i < element.properties().size(); i++) {
        Property property = element.properties().get(i);
        if (property.countType() != null && property.name().startsWith("vertex_ind")) {
          return i;
        }
      }
    }
    return -1;
  }

  private record Body(Input input, boolean isText, PolygonMesh mesh) {
    void vertices(Element element) throws IOException {
      List<String> names = element.properties().stream().map(Property::name).toList();
      List<String> axes = List.of("x", "y", "z");
      if (!names.containsAll(axes)) {
        throw new AkinException("the vertices lack x, y or z");
      }
      int[] axisOf = names.stream().mapToInt(axes::indexOf).toArray();
      var point = new double[3];
      for (long vertex = 0; vertex < element.count(); vertex++) {
        for (int i = 0; i < axisOf.length; i++) {
          if (axisOf[i] >= 0) {
            point[axisOf[i]] = value(element.properties().get(i).type());
          } else {
            skip(element.properties().get(i));
          }
        }
        mesh.vertex(point[0], point[1], point[2]);
      }
    }

    void records(Element element) throws IOException {
      int cornerList = cornerList(element);
      boolean isStrip = element.name().equals("tristrips");
      for (long record = 0; record < element.count(); record++) {
        for (int i = 0; i < element.properties().size(); i++) {
          Property property = element.properties().get(i);
          if (i != cornerList) {
            skip(property);
          } else if (isStrip) {
            strips(property);
          } else {
            polygon(property);
          }
        }
      }
    }

    private void polygon(Property list) throws IOException {
      for (long left = length(list); left > 0; left--) {
        mesh.corner((long) value(list.type()));
      }
      mesh.endFace();
    }

    private void strips(Property list) throws IOException {
      long older = 0;
      long newer = 0;
      long run = 0;
      for (long left = length(list); left > 0; left--) {
        long vertex = (long) value(list.type());
        run = vertex == -1 ? 0 : run + 1;
        if (run >= 3) {
          mesh.corner(run % 2 == 1 ? older : newer);
          mesh.corner(run % 2 == 1 ? newer : older);
          mesh.corner(vertex);
          mesh.endFace();
        }
        older = newer;
        newer = vertex;
      }
    }

    private void skip(Property property) throws IOException {
      for (long left = length(property); left > 0; left--) {
        if (isText) {
          input.expectWord();
        } else {
          value(property.type());
        }
      }
    }

    private long length(Property property) throws IOException {
      Scalar countType = property.countType();
      return countType == null ? 1 : (long) value(countType);
    }

    private double value(Scalar type) throws IOException {
      return isText
          ? input.expectWord().number()
          : type.get(input.binary(), input.take(type.bytes()));
    }
  }
}
