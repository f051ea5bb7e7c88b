package org.akin.io.mesh.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.io.Limit;
import org.akin.io.mesh.internal.VrmlNode.Value;

/**
 * Parses the text of VRML 97 (ISO/IEC 14772-1, annex A) into nodes, with {@code USE} resolved and
 * prototypes expanded. It knows no node type: the form of a value shows where it ends.
 */
final class VrmlParser {
  /** The type given to a node whose prototype lies in another file. */
  static final String EXTERNAL = "EXTERNPROTO";

  private static final String HEADER = "#VRML V2.0";
  private static final Set<String> EVENTS = Set.of("eventIn", "eventOut");
  private static final Set<String> FIELDS = Set.of("field", "exposedField");

  private final VrmlLexer lexer;
  private final Cancellation cancellation;
  private final Map<String, Prototype> prototypes = new HashMap<>();
  private Map<String, VrmlNode> named = new HashMap<>();
  private int depth;
  private long expanded;

  private record Prototype(Map<String, Value> defaults, VrmlNode body) {}

  private VrmlParser(VrmlLexer lexer, Cancellation cancellation) {
    this.lexer = lexer;
    this.cancellation = cancellation;
  }

  /** Returns the top nodes of a file. */
  static List<VrmlNode> parse(byte[] text, Cancellation cancellation) {
    String start = new String(text, 0, Math.min(text.length, 16), UTF_8);
    boolean hasMark = start.startsWith("\uFEFF");
    if (!start.startsWith(HEADER, hasMark ? 1 : 0)) {
      throw new AkinException("not a VRML 2 file");
    }
    var parser = new VrmlParser(new VrmlLexer(text, hasMark ? 3 : 0), cancellation);
    List<VrmlNode> nodes = new ArrayList<>();
    while (!parser.lexer.atEnd()) {
      parser.statement(nodes);
    }
    return nodes;
  }

  private void statement(List<VrmlNode> nodes) {
    cancellation.check();
    Limit.NESTING.check(++depth);
    if (lexer.accept("USE")) {
      VrmlNode node = named.get(lexer.peek());
      if (node == null) {
        throw lexer.error("USE of a name that is not defined, or of a node within itself");
      }
      lexer.name();
      nodes.add(node);
    } else if (lexer.accept("DEF")) {
      String name = lexer.name();
      nodes.add(node());
      named.put(name, nodes.getLast());
    } else if (!declaration() && !lexer.accept("NULL")) {
      nodes.add(node());
    }
    depth--;
  }

  /** Reads a prototype or a route, if one comes next. */
  private boolean declaration() {
    if (lexer.accept("PROTO")) {
      prototype();
    } else if (lexer.accept(EXTERNAL)) {
      prototypes.put(lexer.name(), new Prototype(Map.of(), new VrmlNode(EXTERNAL, Map.of())));
      lexer.expect("[");
      while (!lexer.accept("]")) {
        lexer.name();
      }
      value();
    } else if (lexer.accept("ROUTE")) {
      lexer.name();
      lexer.expect("TO");
      lexer.name();
    } else {
      return false;
    }
    return true;
  }

  private void prototype() {
    Limit.NESTING.check(++depth);
    String name = lexer.name();
    Map<String, VrmlNode> outerNames = named;
    named = new HashMap<>();
    lexer.expect("[");
    Map<String, Value> defaults = fields("]");
    lexer.expect("{");
    List<VrmlNode> body = new ArrayList<>();
    while (!lexer.accept("}")) {
      statement(body);
    }
    if (body.isEmpty()) {
      throw lexer.error("a prototype has no node");
    }
    named = outerNames;
    prototypes.put(name, new Prototype(defaults, body.getFirst()));
    depth--;
  }

  private VrmlNode node() {
    String type = lexer.name();
    lexer.expect("{");
    Map<String, Value> fields = fields("}");
    Prototype prototype = prototypes.get(type);
    if (prototype == null) {
      return new VrmlNode(type, fields);
    }
    expanded = Limit.PLACEMENTS.check(expanded + prototype.defaults().size());
    prototype.defaults().forEach(fields::putIfAbsent);
    return expand(prototype.body(), fields, new HashMap<>());
  }

  /** Reads the fields of a node, or those that a prototype or a script declares. */
  private Map<String, Value> fields(String closing) {
    Map<String, Value> fields = new HashMap<>();
    while (!lexer.accept(closing)) {
      if (declaration()) {
        continue;
      }
      String name = lexer.name();
      boolean isEvent = EVENTS.contains(name);
      if (isEvent || FIELDS.contains(name)) {
        lexer.name();
        name = lexer.name();
      }
      if (lexer.accept("IS")) {
        fields.put(name, new Value(new double[0], List.of(), List.of(), lexer.name()));
      } else if (!isEvent) {
        fields.put(name, value());
      }
    }
    return fields;
  }

  private Value value() {
    DoubleStream.Builder numbers = DoubleStream.builder();
    List<String> strings = new ArrayList<>();
    List<VrmlNode> nodes = new ArrayList<>();
    boolean isList = lexer.accept("[");
    for (boolean more = !(isList && lexer.accept("]")); more; more = isList && !lexer.accept("]")) {
      if (lexer.atNumber()) {
        while (lexer.atNumber()) {
          numbers.add(lexer.number());
        }
      } else if (lexer.at('"')) {
        strings.add(lexer.string());
      } else if (lexer.accept("TRUE")) {
        numbers.add(1);
      } else if (lexer.accept("FALSE")) {
        numbers.add(0);
      } else {
        statement(nodes);
      }
    }
    return new Value(numbers.build().toArray(), List.copyOf(strings), List.copyOf(nodes), "");
  }

  /** Copies a prototype's body, with the arguments in place of its parameters. */
  private VrmlNode expand(
      VrmlNode node, Map<String, Value> arguments, Map<VrmlNode, VrmlNode> copies) {
    VrmlNode copy = copies.get(node);
    if (copy == null) {
      Limit.NESTING.check(++depth);
      Map<String, Value> fields = new HashMap<>();
      node.fields().forEach((name, value) -> fields.put(name, expand(value, arguments, copies)));
      copy = new VrmlNode(node.type(), fields);
      copies.put(node, copy);
      depth--;
    }
    return copy;
  }

  private Value expand(Value value, Map<String, Value> arguments, Map<VrmlNode, VrmlNode> copies) {
    expanded = Limit.PLACEMENTS.check(expanded + 1 + value.nodes().size());
    if (value.nodes().isEmpty()) {
      return arguments.getOrDefault(value.parameter(), value);
    }
    List<VrmlNode> nodes = new ArrayList<>();
    value.nodes().forEach(node -> nodes.add(expand(node, arguments, copies)));
    return new Value(value.numbers(), value.strings(), nodes, "");
  }
}
