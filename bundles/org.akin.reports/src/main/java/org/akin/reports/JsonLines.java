package org.akin.reports;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes one JSON object a line. It uses Jackson's streaming layer alone, which loads quickly. */
final class JsonLines {
  private static final JsonFactory JSON = new JsonFactory().setRootValueSeparator("");

  private JsonLines() {}

  static String of(List<Fields> objects) {
    var text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      for (Fields object : objects) {
        write(json, object);
        json.writeRaw('\n');
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
    if (value instanceof Fields fields) {
      json.writeStartObject();
      for (var field : fields.values().entrySet()) {
        json.writeFieldName(field.getKey());
        write(json, field.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof List<?> list) {
      json.writeStartArray();
      for (Object element : list) {
        write(json, element);
      }
      json.writeEndArray();
    } else if (value instanceof Number number) {
      json.writeNumber(Double.isFinite(number.doubleValue()) ? Figures.exact(number) : null);
    } else if (value instanceof Boolean truth) {
      json.writeBoolean(truth);
    } else {
      json.writeString(value == null ? null : value.toString());
    }
  }
}
