package org.akin.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.akin.api.AkinException;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.library.DescriptorChoice;
import org.akin.api.library.Descriptors;
import picocli.CommandLine.Option;

/** The choice of descriptors, with their options and model. */
final class DescriptorOptions {
  @Option(
      names = "--descriptor",
      paramLabel = "ID",
      description =
          "One of 'akin descriptors', such as cm-bof, or with its own options cm-bof:views=18,words=500.")
  List<String> descriptors = new ArrayList<>();

  @Option(
      names = "--option",
      paramLabel = "NAME=VALUE",
      description = "An option of the descriptor; may be repeated.")
  Map<String, String> options = new LinkedHashMap<>();

  @Option(
      names = "--model",
      paramLabel = "FILE",
      description = "A model written by 'akin train', in place of the shipped one.")
  Optional<Path> model = Optional.empty();

  /** Returns the descriptors that were named, perhaps none. */
  List<DescriptorChoice> named() {
    if (descriptors.isEmpty() && (model.isPresent() || !options.isEmpty())) {
      throw new UsageException("--option and --model need a --descriptor");
    }
    if (descriptors.size() > 1 && model.isPresent()) {
      throw new UsageException("--model belongs to one descriptor, but several are named");
    }
    return descriptors.stream().map(this::choice).toList();
  }

  /** Returns the descriptors that were named, or else the default one. */
  List<DescriptorChoice> namedOrDefault() {
    return descriptors.isEmpty() ? List.of(choice(Descriptors.DEFAULT)) : named();
  }

  /** Returns the one descriptor of a command that takes no more. */
  Descriptor<?> single(Session session) {
    if (descriptors.size() > 1) {
      throw new UsageException("this command takes one --descriptor");
    }
    return resolve(namedOrDefault().getFirst(), session);
  }

  private DescriptorChoice choice(String text) {
    String[] idAndOptions = text.split(":", 2);
    Map<String, String> values = new HashMap<>(options);
    for (String option : idAndOptions.length > 1 ? idAndOptions[1].split(",", -1) : new String[0]) {
      String[] nameAndValue = option.split("=", 2);
      if (nameAndValue.length < 2) {
        throw new UsageException("'" + option + "' in '" + text + "' is not NAME=VALUE");
      }
      values.put(nameAndValue[0].strip(), nameAndValue[1].strip());
    }
    return new DescriptorChoice(idAndOptions[0], values, model);
  }

  /** Returns the descriptor; an unknown id, option or value is wrong usage. */
  static Descriptor<?> resolve(DescriptorChoice choice, Session session) {
    Descriptors known = session.service(Descriptors.class);
    try {
      return known.get(choice);
    } catch (AkinException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  /** Returns the choice as it would be typed. */
  static String name(DescriptorChoice choice) {
    return choice.options().isEmpty()
        ? choice.id()
        : new TreeMap<>(choice.options())
            .entrySet().stream()
                .map(Object::toString)
                .collect(Collectors.joining(",", choice.id() + ":", ""));
  }
}
