package org.akin.evaluation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.akin.api.AkinException;

/**
 * Reads the classification format of the Princeton Shape Benchmark, which SHREC uses too: {@code
 * PSB 1}, the numbers of classes and models, and for each class its name, its parent, its number of
 * models and their ids. A model belongs to the class that lists it, not to that class's parents.
 */
final class ClaListing {
  private static final Pattern LAST_NUMBER = Pattern.compile("\\D*+0*(\\d+)");

  private final Scanner words;
  private final Map<String, List<Path>> filesById;

  private ClaListing(String text, List<Path> files) {
    words = new Scanner(text).useLocale(Locale.ROOT);
    filesById = files.stream().collect(Collectors.groupingBy(file -> id(ModelFiles.stem(file))));
  }

  /** Matches the id 12 to a file such as {@code m12.off}, {@code T12.off} or {@code D00012.off}. */
  static List<Listing.Entry> parse(String text, List<Path> files) {
    return new ClaListing(text, files).entries();
  }

  private static String id(String name) {
    Matcher number = LAST_NUMBER.matcher(name);
    return number.matches() ? number.group(1) : name.toLowerCase(Locale.ROOT);
  }

  private List<Listing.Entry> entries() {
    word("the format's name");
    word("the format's version");
    count("the number of classes");
    int promised = count("the number of models");
    List<Listing.Entry> entries = new ArrayList<>();
    Set<String> labels = new HashSet<>();
    while (words.hasNext()) {
      String name = words.next();
      String parent = word("the parent of class " + name);
      String label = labels.add(name) ? name : parent + "/" + name;
      for (int left = count("the size of class " + name); left > 0; left--) {
        entries.add(new Listing.Entry(file(word("a model of class " + name)), label));
      }
    }
    if (entries.size() != promised) {
      throw new AkinException("it promises " + promised + " models and lists " + entries.size());
    }
    return entries;
  }

  private Path file(String id) {
    List<Path> files = filesById.getOrDefault(id(id), List.of());
    if (files.isEmpty()) {
      throw new AkinException(
          "there is no file for model " + id + "; name the models' folder with --models");
    }
    if (files.size() > 1) {
      throw new AkinException(
          "model "
              + id
              + " could be "
              + files.get(0)
              + " or "
              + files.get(1)
              + "; name a folder with only one of them with --models");
    }
    return files.getFirst();
  }

  private String word(String expected) {
    if (!words.hasNext()) {
      throw new AkinException("it ends before " + expected);
    }
    return words.next();
  }

  private int count(String expected) {
    if (!words.hasNextInt()) {
      throw new AkinException("expected " + expected + " but found '" + word(expected) + "'");
    }
    return words.nextInt();
  }
}
