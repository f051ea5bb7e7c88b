package org.akin.library.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.akin.api.AkinException;
import org.akin.api.Progress;
import org.akin.api.compare.PartInPart;
import org.akin.api.compare.ShapeComparer;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.io.ModelLoader;
import org.akin.api.library.IndexFarm;
import org.akin.api.library.IndexRequest;
import org.akin.api.library.Libraries;
import org.akin.api.library.Library;
import org.akin.api.library.Rankings;
import org.akin.library.internal.descriptor.Installed;
import org.akin.library.internal.store.Scratch;
import org.akin.library.internal.store.Store;
import org.akin.library.internal.store.StoredPath;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** Opens libraries with the installed readers, descriptors and comparer. */
@Component
public final class LibraryService implements Libraries {
  private final Services services;

  /** Creates the service. Everything but the search inside parts works without that service. */
  @Activate
  public LibraryService(
      @Reference ModelLoader loader,
      @Reference Installed installed,
      @Reference ShapeComparer comparer,
      @Reference(
              cardinality = ReferenceCardinality.OPTIONAL,
              policyOption = ReferencePolicyOption.GREEDY)
          @Nullable PartInPart partInPart,
      @Reference(
              cardinality = ReferenceCardinality.OPTIONAL,
              policyOption = ReferencePolicyOption.GREEDY)
          @Nullable IndexFarm farm) {
    services =
        new Services(
            loader,
            installed,
            comparer,
            Optional.ofNullable(partInPart),
            Optional.ofNullable(farm));
  }

  @Override
  public Path defaultLocation() {
    return variable("AKIN_LIBRARY").orElseGet(() -> dataFolder().resolve("akin/library.akin"));
  }

  private static Path dataFolder() {
    Path home = variable("HOME").orElse(Path.of(System.getProperty("user.home")));
    String usual =
        System.getProperty("os.name").startsWith("Mac")
            ? "Library/Application Support"
            : ".local/share";
    return variable("XDG_DATA_HOME").or(() -> variable("LOCALAPPDATA")).orElse(home.resolve(usual));
  }

  private static Optional<Path> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isBlank()).map(Path::of);
  }

  @Override
  public Library open(Path file) {
    if (!Files.exists(file)) {
      throw new AkinException("there is no library at " + file + "; index a folder to make one");
    }
    return openOrCreate(file);
  }

  @Override
  public Library openOrCreate(Path file) {
    Path real = StoredPath.real(file);
    if (Files.isDirectory(real)) {
      throw new AkinException(file + " is a folder; a library is a file, such as parts.akin");
    }
    try {
      Files.createDirectories(Objects.requireNonNull(real.getParent()));
    } catch (IOException e) {
      throw new AkinException("the folder of the library " + file + " cannot be made", e);
    }
    return new SqliteLibrary(Store.open(real, services.loader()), services);
  }

  @Override
  public Rankings rank(List<Path> files, Descriptor<?> descriptor, int threads, Progress progress) {
    return new RoundRobin(services, descriptor, threads, progress).rank(files);
  }

  @Override
  public byte[] indexShare(byte[] share) {
    var here =
        new Services(
            services.loader(),
            services.installed(),
            services.comparer(),
            services.partInPart(),
            Optional.empty());
    return Scratch.run(
        file -> {
          Store store = Store.open(Files.write(file, share), services.loader());
          try (Library library = new SqliteLibrary(store, here)) {
            library.index(
                new IndexRequest(List.of(), List.of(), Optional.empty(), 1), Progress.NONE);
            return Scratch.bytesOf(store.database());
          }
        });
  }
}
