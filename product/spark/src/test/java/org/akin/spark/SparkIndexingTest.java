package org.akin.spark;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.akin.api.samples.SampleParts;
import org.akin.api.samples.Samples;
import org.akin.headless.Akin;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class SparkIndexingTest {
  private static final Path HOME = Path.of(System.getProperty("akin.home"));

  @TempDir Path folder;

  private final List<ProcessHandle> started = new ArrayList<>();

  @AfterEach
  void stopWhatIsLeft() {
    started.forEach(process -> process.descendants().forEach(ProcessHandle::destroyForcibly));
    started.forEach(ProcessHandle::destroyForcibly);
  }

  @Test
  @Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aClusterThatLosesAnExecutorBuildsAndUpdatesTheSameLibraryAsOneMachine() throws Exception {
    Samples samples;
    try (Akin akin = Akin.start(HOME)) {
      samples = akin.service(SampleParts.class).write(folder.resolve("samples"));
    }
    Path parts = samples.library();
    Files.writeString(parts.resolve("broken.stl"), "solid nothing\nendsolid\n");
    Path log = Files.createFile(folder.resolve("witness.log"));
    WitnessPlugin.writeJar(
        Files.createDirectory(folder.resolve("plugins")).resolve("witness.jar"), log);
    var cluster = LoopbackCluster.in(folder.resolve("spark"), HOME);
    List<String> index =
        List.of("index", parts.toString(), "--descriptor", "cm-dense", "--descriptor", "witness");

    Process driver = start(cluster.submit(index), "spark.akin");
    while (Files.size(log) == 0 && driver.isAlive()) {
      Thread.sleep(10);
    }
    assertNotEquals(0, Files.size(log), Files.readString(folder.resolve("errors")));
    long executor = Long.parseLong(Files.readAllLines(log).getFirst());
    assertTrue(
        driver
            .descendants()
            .filter(child -> child.pid() == executor)
            .findAny()
            .orElseThrow()
            .destroyForcibly());
    String report = finish(driver, 3);
    Set<String> describers = Set.copyOf(Files.readAllLines(log));
    assertTrue(describers.size() > 1);
    assertFalse(describers.contains(String.valueOf(driver.pid())));
    assertTrue(report.contains("\"failed\":1"), report);
    assertEquals(local(index, "local.akin", 3), report);

    Files.copy(
        samples.queries().getFirst(),
        parts.resolve("brackets/sensor-bracket-left.stl"),
        StandardCopyOption.REPLACE_EXISTING);
    Files.delete(parts.resolve("broken.stl"));
    Files.writeString(log, "");
    report = finish(start(cluster.submit(index), "spark.akin"), 0);
    assertEquals(1, Files.readAllLines(log).size());
    assertEquals(local(index, "local.akin", 0), report);

    List<String> queries = samples.queries().stream().map(Path::toString).toList();
    for (String descriptor : List.of("cm-dense", "witness")) {
      List<String> search =
          new ArrayList<>(List.of("search", "--all", "--top", "100", "--descriptor", descriptor));
      search.addAll(queries);
      assertEquals(local(search, "local.akin", 0), local(search, "spark.akin", 0));
    }
    assertEquals(
        local(List.of("duplicates"), "local.akin", 0),
        local(List.of("duplicates"), "spark.akin", 0));
  }

  private String local(List<String> arguments, String library, int status) throws Exception {
    var command = new ProcessBuilder(HOME.resolve("akin").toString());
    command.command().addAll(arguments);
    return finish(start(command, library), status);
  }

  private Process start(ProcessBuilder command, String library) throws Exception {
    command.command().addAll(List.of("--format", "json"));
    command.environment().put("JAVA_HOME", System.getProperty("java.home"));
    command.environment().put("AKIN_AOT", "off");
    command.environment().put("AKIN_PLUGINS", folder.resolve("plugins").toString());
    command.environment().put("AKIN_LIBRARY", folder.resolve(library).toString());
    Process process = command.redirectError(folder.resolve("errors").toFile()).start();
    started.add(process.toHandle());
    return process;
  }

  private String finish(Process process, int status) throws Exception {
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(status, process.waitFor(), Files.readString(folder.resolve("errors")));
    return output;
  }
}
