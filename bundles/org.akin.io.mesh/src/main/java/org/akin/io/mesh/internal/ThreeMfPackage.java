package org.akin.io.mesh.internal;

import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.io.Unpacking;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** The ZIP archive of a 3MF file, whose model files are parsed when they are first wanted. */
final class ThreeMfPackage {
  private static final String NO_DOCTYPE = "http://apache.org/xml/features/disallow-doctype-decl";

  private final ZipFile zip;
  private final Unpacking unpacking;
  private final Cancellation cancellation;
  private final Map<String, ZipEntry> entries = new HashMap<>();
  private final Map<String, ThreeMfModel> models = new LinkedHashMap<>();

  ThreeMfPackage(ZipFile zip, long fileSize, Cancellation cancellation) {
    this.zip = zip;
    this.cancellation = cancellation;
    unpacking = new Unpacking(fileSize);
    zip.stream().forEach(entry -> entries.put(key(entry.getName()), entry));
  }

  /** Returns the model file that the package's relationships name as its start. */
  ThreeMfModel root() throws IOException {
    List<String> targets = new ArrayList<>();
    parse(
        "_rels/.rels",
        new DefaultHandler() {
          @Override
          public void startElement(String uri, String name, String qualified, Attributes values) {
            if (targets.isEmpty() && String.valueOf(values.getValue("Type")).endsWith("/3dmodel")) {
              targets.add(String.valueOf(values.getValue("Target")));
            }
          }
        });
    if (targets.isEmpty()) {
      throw new AkinException("the package names no 3D model");
    }
    return model(targets.getFirst());
  }

  ThreeMfModel model(String path) throws IOException {
    ThreeMfModel model = models.get(key(path));
    if (model == null) {
      model = new ThreeMfModel(path, cancellation);
      parse(path, model);
      models.put(key(path), model);
    }
    return model;
  }

  /** Returns what could not be read in the model files so far. */
  List<String> faults() {
    return models.values().stream().flatMap(model -> model.faults().stream()).distinct().toList();
  }

  private void parse(String path, DefaultHandler handler) throws IOException {
    ZipEntry entry = entries.get(key(path));
    if (entry == null) {
      throw new AkinException("the package has no " + path);
    }
    try (InputStream stream = unpacking.bounded(zip.getInputStream(entry))) {
      SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
      factory.setFeature(NO_DOCTYPE, true);
      factory.newSAXParser().parse(stream, handler);
    } catch (SAXParseException e) {
      String problem =
          String.valueOf(e.getMessage()).contains(NO_DOCTYPE)
              ? "3MF allows no document type or XML entities"
              : e.getMessage();
      throw new AkinException(path + ", line " + e.getLineNumber() + ": " + problem, e);
    } catch (UnsupportedEncodingException e) {
      throw new AkinException(path + " declares the unknown encoding " + e.getMessage(), e);
    } catch (SAXException | ParserConfigurationException e) {
      throw new AkinException(path + ": " + e.getMessage(), e);
    }
  }

  /** Names in a package are URI paths, in which letter case does not count. */
  private static String key(String path) {
    String name = Siblings.unescape(path).toLowerCase(Locale.ROOT);
    return name.startsWith("/") ? name.substring(1) : name;
  }
}
