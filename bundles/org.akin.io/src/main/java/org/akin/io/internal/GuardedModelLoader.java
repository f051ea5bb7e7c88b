package org.akin.io.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import org.akin.api.AkinException;
import org.akin.api.Cancellation;
import org.akin.api.LengthUnit;
import org.akin.api.Transform;
import org.akin.api.io.Model;
import org.akin.api.io.ModelLoader;
import org.akin.api.io.ModelReader;
import org.akin.api.io.Part;
import org.akin.api.io.UnreadableFileException;
import org.akin.io.Limit;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/**
 * Hands a file to the reader of its ending, and turns whatever goes wrong there into an {@link
 * UnreadableFileException}. Only a cancellation passes through.
 */
@Component
public final class GuardedModelLoader implements ModelLoader {
  /** Creo appends a revision number, as in {@code shaft.prt.3}. */
  private static final Pattern NATIVE_CAD =
      Pattern.compile(
          "\\.(sldprt|sldasm|ipt|iam|catpart|catproduct|par|psm|f3d|f3z|fcstd|3dm|x_t|x_b|sat"
              + "|(prt|asm)(\\.\\d+)?)$",
          Pattern.CASE_INSENSITIVE);

  private static final double FARTHEST_MM = 1e12;

  private final List<ModelReader> readers = new CopyOnWriteArrayList<>();

  @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
  void addReader(ModelReader reader) {
    readers.add(reader);
  }

  void removeReader(ModelReader reader) {
    readers.remove(reader);
  }

  /** Of several readers of one ending, the first by id is taken, whichever was started first. */
  @Override
  public Optional<ModelReader> readerFor(Path file) {
    String name = Objects.toString(file.getFileName(), "");
    int dot = name.lastIndexOf('.');
    String extension = dot < 0 ? "" : name.substring(dot + 1).toLowerCase(Locale.ROOT);
    return readers.stream()
        .filter(reader -> reader.extensions().contains(extension))
        .min(Comparator.comparing(ModelReader::id));
  }

  @Override
  public Set<String> extensions() {
    Set<String> extensions = new TreeSet<>();
    readers.forEach(reader -> extensions.addAll(reader.extensions()));
    return Collections.unmodifiableSet(extensions);
  }

  @Override
  public boolean isNativeCad(Path file) {
    return NATIVE_CAD.matcher(Objects.toString(file.getFileName(), "")).find();
  }

  @Override
  public Model load(Path file, LengthUnit unit, Cancellation cancellation) {
    try {
      cancellation.check();
      checkReadable(file);
      ModelReader reader = readerFor(file).orElseThrow(() -> unknownFormat(file));
      Model model = reader.read(file, unit, cancellation);
      if (Limit.TRIANGLES.check(model.triangleCount()) == 0) {
        throw new AkinException(
            model.faults().isEmpty()
                ? "no triangles"
                : "no triangles: " + String.join("; ", model.faults()));
      }
      model.parts().forEach(GuardedModelLoader::checkReach);
      return model;
    } catch (IOException
        | RuntimeException
        | VirtualMachineError
        | LinkageError
        | AssertionError e) {
      if (e instanceof CancellationException cancelled && cancellation.isCancelled()) {
        throw cancelled;
      }
      throw new UnreadableFileException(file, reason(file, e), e);
    }
  }

  private static void checkReadable(Path file) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      throw new AkinException(attributes.isDirectory() ? "a folder, not a file" : "not a file");
    }
    if (Limit.BYTES.check(attributes.size()) == 0) {
      throw new AkinException("the file is empty");
    }
  }

  /** Stray bytes read as coordinates are mostly huge, and would overflow in later stages. */
  private static void checkReach(Part part) {
    float reach = 0;
    for (float coordinate : part.shape().mesh().positions()) {
      reach = Math.max(reach, Math.abs(coordinate));
    }
    for (Transform placement : part.placements()) {
      double move = Math.abs(placement.tx()) + Math.abs(placement.ty()) + Math.abs(placement.tz());
      if (!(reach * placement.scale() + move < FARTHEST_MM)) {
        throw new AkinException("a coordinate is over the limit of a million kilometres");
      }
    }
  }

  private AkinException unknownFormat(Path file) {
    return new AkinException(
        isNativeCad(file)
            ? "a CAD system's own format; export it as STEP"
            : "unknown format; the known endings are " + String.join(", ", extensions()));
  }

  private String reason(Path file, Throwable failure) {
    return switch (failure) {
      case UnreadableFileException e -> e.reason();
      case AkinException e -> String.valueOf(e.getMessage());
      case NoSuchFileException _ -> "no such file";
      case AccessDeniedException _ -> "permission denied";
      case UncheckedIOException e -> reason(file, Objects.requireNonNull(e.getCause()));
      case IOException e -> "cannot be read: " + Objects.toString(e.getMessage(), e.toString());
      case OutOfMemoryError _ -> "too large for the memory that Java was given";
      case StackOverflowError _ -> "nested too deeply";
      default ->
          "the "
              + readerFor(file).map(ModelReader::id).orElse("file's")
              + " reader failed: "
              + failure;
    };
  }
}
