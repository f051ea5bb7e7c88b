package org.akin.io.brep.internal.step;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.akin.io.brep.internal.part21.Exchange;
import org.akin.io.brep.internal.part21.Instance;

/** The files in which products say that their shape is, by the CAx-IF's practice for references. */
final class Documents {
  private static final Pattern STEP_FILE = Pattern.compile("(?i).*\\.(stp|step|stpz|p21)");

  private final Map<Long, List<Instance>> references = new HashMap<>();
  private final Map<Long, Instance> identifications = new HashMap<>();

  Documents(Exchange exchange) {
    for (Instance reference : exchange.all("APPLIED_DOCUMENT_REFERENCE")) {
      for (Instance subject : reference.resolved(2)) {
        references.computeIfAbsent(subject.id(), _ -> new ArrayList<>()).add(reference);
      }
    }
    for (Instance assignment : exchange.all("APPLIED_EXTERNAL_IDENTIFICATION_ASSIGNMENT")) {
      assignment.resolved(3).forEach(document -> identifications.put(document.id(), assignment));
    }
  }

  /** Returns the names of the STEP files that a product definition refers to. */
  List<String> filesOf(Instance definition) {
    List<Instance> all = new ArrayList<>();
    references.getOrDefault(definition.id(), List.of()).forEach(link -> all.add(link.instance(0)));
    if (definition.has("PRODUCT_DEFINITION_WITH_ASSOCIATED_DOCUMENTS")) {
      all.addAll(definition.instances(4));
    }
    return all.stream().flatMap(document -> fileName(document).stream()).distinct().toList();
  }

  private Optional<String> fileName(Instance document) {
    List<String> candidates = new ArrayList<>();
    Instance identification = identifications.get(document.id());
    if (identification != null) {
      String id = identification.text(0);
      String source = identification.isReference(2) ? identification.instance(2).text(0) : "";
      boolean inFolder = !source.isEmpty() && !STEP_FILE.matcher(source).matches();
      candidates.add(inFolder ? source + "/" + id : id);
      candidates.add(source);
    }
    candidates.add(document.text(0));
    candidates.add(document.text(1));
    return candidates.stream().filter(STEP_FILE.asMatchPredicate()).findFirst();
  }
}
