package org.akin.io.brep.internal.step;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.akin.api.Cancellation;
import org.akin.api.Transform;
import org.akin.geometry.Transforms;
import org.akin.io.brep.internal.assembly.Descent;
import org.akin.io.brep.internal.assembly.Product;
import org.akin.io.brep.internal.part21.Exchange;
import org.akin.io.brep.internal.part21.Instance;
import org.akin.io.brep.internal.part21.Parameters;

/**
 * Builds the products of one file. A child may be placed by an occurrence with a transformation, by
 * a mapped item, or by both at once; each use is counted once.
 */
final class ProductTree {
  private static final String[] SHAPES = {
    "ADVANCED_BREP_SHAPE_REPRESENTATION",
    "FACETED_BREP_SHAPE_REPRESENTATION",
    "MANIFOLD_SURFACE_SHAPE_REPRESENTATION",
    "GEOMETRICALLY_BOUNDED_SURFACE_SHAPE_REPRESENTATION",
    "TESSELLATED_SHAPE_REPRESENTATION",
    "SHAPE_REPRESENTATION"
  };

  private final Exchange exchange;
  private final Links links;
  private final Documents documents;
  private final Function<String, List<Product>> external;
  private final Cancellation cancellation;
  private final Descent descent = Descent.ofAssembly();

  /** By product definition, or by representation where no product owns that. */
  private final Map<Instance, Product> products = new HashMap<>();

  private final Map<Long, Representation> representations = new HashMap<>();
  private final Set<Product> placed = new HashSet<>();
  private boolean hasContent;

  /** Takes the reader of the top products of a file that this one names. */
  ProductTree(
      Exchange exchange, Function<String, List<Product>> external, Cancellation cancellation) {
    this.exchange = exchange;
    this.external = external;
    this.cancellation = cancellation;
    links = new Links(exchange);
    documents = new Documents(exchange);
  }

  /** Returns the products that no other one places. */
  List<Product> roots() {
    List<Product> all = new ArrayList<>(links.definitions().stream().map(this::product).toList());
    if (!hasContent) {
      // Geometry that no product claims is still the file's content.

      String name = all.isEmpty() ? "" : all.getFirst().name();
      exchange.all(SHAPES).stream()
          .filter(shape -> links.ownerOf(shape.id()).isEmpty())
          .forEach(shape -> all.add(unowned(shape, name)));
    }
    return all.stream().filter(product -> !placed.contains(product)).distinct().toList();
  }

  private Product product(Instance definition) {
    return descent.once(products, definition, () -> read(definition));
  }

  private Product read(Instance definition) {
    cancellation.check();
    Instance identity = definition.instance(2).instance(2);
    String number = Names.meaningful(identity.text(0));
    var product = new Product(Names.meaningful(identity.text(1), number), number);
    Set<Instance> shapes = links.withEquivalents(links.shapesOf(definition));
    Set<Product> occurring = new HashSet<>();
    List<Instance> unplaced = new ArrayList<>();
    for (Instance occurrence : links.occurrencesIn(definition)) {
      Optional<Instance> relationship = links.placementOf(occurrence);
      if (relationship.isPresent()) {
        Instance child = childOf(occurrence);
        occurring.add(product(child));
        place(product, product(child), placement(relationship.get(), shapes));
      } else {
        unplaced.add(occurrence);
      }
    }
    Set<Product> mapped = fill(product, shapes, occurring);
    for (Instance occurrence : unplaced) {
      Product child = product(childOf(occurrence));
      if (!mapped.contains(child)
          && fill(product, links.shapesOf(occurrence), Set.of()).isEmpty()) {
        place(product, child, Transform.IDENTITY);
      }
    }
    if (product.isEmpty()) {
      fill(product, links.aspectsOf(definition), Set.of());
    }
    if (product.isEmpty()) {
      for (String file : documents.filesOf(definition)) {
        hasContent = true;
        external.apply(file).forEach(product::standFor);
      }
    }
    return product;
  }

  /** An assembly's representation lists all its frames, so it is not parsed again for each. */
  private Representation representation(Parameters owner, int index) {
    return representations.computeIfAbsent(
        owner.reference(index), _ -> new Representation(owner.instance(index)));
  }

  private static Instance childOf(Instance occurrence) {
    return occurrence.declaredBy("PRODUCT_DEFINITION_RELATIONSHIP", 0).instance(4);
  }

  private void place(Product parent, Product child, Transform placement) {
    placed.add(child);
    parent.place(child, placement);
  }

  /** Adds what some representations hold, but for children already placed; returns the children. */
  private Set<Product> fill(Product product, Collection<Instance> shapes, Set<Product> except) {
    List<Representation> own = shapes.stream().map(Representation::new).toList();
    hasContent |= Contents.addTo(product, own, cancellation);
    Set<Product> children = new HashSet<>();
    Set<Instance> seen = new HashSet<>();
    for (Representation representation : own) {
      for (Instance item : representation.mappedItems()) {
        if (seen.add(item)) {
          Parameters mapping = item.declaredBy("MAPPED_ITEM", 1);
          var source = representation(mapping.instance(0), 1);
          Product child = behind(source.instance(), product);
          if (!except.contains(child)) {
            Transform origin = source.units().placement(mapping.instance(0).instance(0));
            Transform target = representation.units().placement(mapping.instance(1));
            place(product, child, Transforms.inverse(origin).then(target));
            children.add(child);
          }
        }
      }
      for (Instance relationship : links.placedIn(representation.instance())) {
        Product child = behind(Links.ends(relationship).instance(0), product);
        if (!except.contains(child)) {
          place(product, child, firstIntoSecond(relationship));
          children.add(child);
        }
      }
    }
    return children;
  }

  /** Returns the product that a placed representation stands for. */
  private Product behind(Instance representation, Product parent) {
    return links
        .ownerOf(representation.id())
        .map(this::product)
        .orElseGet(() -> unowned(representation, parent.name()));
  }

  private Product unowned(Instance representation, String otherName) {
    return descent.once(
        products,
        representation,
        () -> {
          var product =
              new Product(
                  Names.meaningful(new Representation(representation).name(), otherName), "");
          fill(product, List.of(representation), Set.of());
          return product;
        });
  }

  /** The child should be the first representation, but some exporters put it second. */
  private Transform placement(Instance relationship, Set<Instance> parentShapes) {
    Parameters ends = Links.ends(relationship);
    boolean swapped =
        parentShapes.contains(representation(ends, 0).instance())
            && !parentShapes.contains(representation(ends, 1).instance());
    Transform map = firstIntoSecond(relationship);
    return swapped ? Transforms.inverse(map) : map;
  }

  private Transform firstIntoSecond(Instance relationship) {
    Optional<Instance> stated = Links.transformation(relationship);
    if (stated.isEmpty()) {
      return Transform.IDENTITY;
    }
    Instance transformation = stated.get();
    var first = representation(Links.ends(relationship), 0);
    var second = representation(Links.ends(relationship), 1);
    if (!transformation.has("ITEM_DEFINED_TRANSFORMATION")) {
      return second.units().placement(transformation);
    }
    // The two frames, too, may be the wrong way round.
    long one = transformation.reference(2);
    long two = transformation.reference(3);
    boolean swapped = first.holds(two) && !first.holds(one) && second.holds(one);
    Transform from = first.units().placement(transformation.instance(swapped ? 3 : 2));
    Transform to = second.units().placement(transformation.instance(swapped ? 2 : 3));
    return Transforms.inverse(from).then(to);
  }
}
