package org.akin.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads both CAD sets with {@code akin inspect}, compares the results and the CPU time with Open
 * CASCADE's, and reads STEP files of 20 and 200 MB.
 *
 * <p>Akin reads every file, in one process whose start and compilation are counted. Open CASCADE
 * reads a sample spread evenly over the file sizes, and its time is scaled up by bytes. The
 * argument is the size of that sample for each set; one as large as the set measures all of it.
 */
final class CadReadingBenchmark {
  private static final double AGREEMENT = 0.01;
  private static final int CPU_COLUMN = 18;
  private static final Pattern INSTANCE = Pattern.compile("#(\\d+)");
  private static final String MODEL = "prusa-mini/STEP/PRINTED PARTS/MINI-z-bottom.stp";

  private CadReadingBenchmark() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    int sample = args.length > 0 ? Integer.parseInt(args[0]) : 60;
    try (var scratch = new Scratch()) {
      // The peer builds itself beside its script.
      for (String name : List.of("occt_reference.sh", "occt_reference.cpp")) {
        Files.copy(Bench.SHARED.resolve("peers").resolve(name), scratch.file(name));
      }
      for (String set : List.of("cad-exports", "freecad")) {
        compare(set, sample, scratch.file("occt_reference.sh"));
      }
      for (int megabytes : new int[] {20, 200}) {
        large(scratch.file("large.step"), megabytes);
      }
    }
  }

  private static void compare(String set, int sample, Path peer)
      throws IOException, InterruptedException {
    List<OcctFigures> expected = OcctFigures.of(Bench.data(set));
    List<Object> command = new ArrayList<>(List.of("inspect", "--format", "json"));
    expected.forEach(figures -> command.add(figures.file()));
    Bench.Run run = Bench.akin(command.toArray());
    Map<Path, JsonNode> answers = new HashMap<>();
    var json = new ObjectMapper();
    for (String line : run.output().lines().toList()) {
      JsonNode answer = json.readTree(line);
      answers.put(Path.of(answer.path("file").asText()), answer);
    }
    int agreeing = 0;
    var errors = new double[expected.size()];
    for (int i = 0; i < errors.length; i++) {
      OcctFigures figures = expected.get(i);
      JsonNode answer = answers.getOrDefault(figures.file(), json.missingNode());
      errors[i] = answer.path("chord_error").asDouble() / (0.001 * figures.meanSide());
      List<String> differences = differences(figures, answer);
      if (differences.isEmpty()) {
        agreeing++;
      } else {
        String state = answer.path("faults").isEmpty() ? "" : ", reported as faulty";
        System.out.println("  " + figures.file().getFileName() + ": " + differences + state);
      }
    }
    Bench.print(set + ": area, volume and box within 1%", 100.0 * agreeing / errors.length, "%");
    Bench.print(set + ": error bound over the peer's, median", Bench.quantile(errors, 0.5), "x");
    Bench.print(set + ": the same, 95th percentile", Bench.quantile(errors, 0.95), "x");
    double peerCpu = peerCpu(expected.stream().map(OcctFigures::file).toList(), sample, peer);
    Bench.print(set + ": Akin, CPU", run.cpu(), "s");
    Bench.print(set + ": Open CASCADE, CPU", peerCpu, "s");
    Bench.print(set + ": ratio", peerCpu / run.cpu(), "x");
  }

  private static List<String> differences(OcctFigures expected, JsonNode answer) {
    List<String> differences = new ArrayList<>();
    if (Math.abs(answer.path("area").asDouble() - expected.area()) > AGREEMENT * expected.area()) {
      differences.add("area");
    }
    // Open CASCADE sews nothing, so it has no volume for a file of loose faces.
    if (expected.volume() != 0
        && Math.abs(answer.path("volume").asDouble() / expected.volume() - 1) > AGREEMENT) {
      differences.add("volume");
    }
    double[] box = expected.box();
    for (int i = 0; i < box.length; i++) {
      double side = Math.max(box[3 + i % 3] - box[i % 3], 1e-3);
      if (Math.abs(answer.path("box").path(i).asDouble() - box[i]) > AGREEMENT * side) {
        differences.add("box");
        break;
      }
    }
    return differences;
  }

  private static double peerCpu(List<Path> files, int sample, Path peer)
      throws IOException, InterruptedException {
    List<Path> bySize =
        files.stream().sorted(Comparator.comparingLong(file -> file.toFile().length())).toList();
    int count = Math.min(sample, files.size());
    List<Path> chosen =
        IntStream.range(0, count)
            .mapToObj(i -> bySize.get((int) ((i + 0.5) * files.size() / count)))
            .toList();
    List<String> command = new ArrayList<>(List.of("env", "FAST=1", "bash", peer.toString()));
    chosen.forEach(file -> command.add(file.toString()));
    double cpu =
        Bench.run(command)
            .output()
            .lines()
            .map(line -> line.split("\t", -1))
            .filter(row -> row.length > CPU_COLUMN && row[1].equals("ok"))
            .mapToDouble(row -> Double.parseDouble(row[CPU_COLUMN]))
            .sum();
    return cpu * bytes(files) / bytes(chosen);
  }

  private static long bytes(List<Path> files) {
    return files.stream().mapToLong(file -> file.toFile().length()).sum();
  }

  /** Repeats a real file under new instance names, so that every copy is read and meshed. */
  private static void large(Path file, int megabytes) throws IOException, InterruptedException {
    String text = Files.readString(Bench.data("cad-exports").resolve(MODEL), ISO_8859_1);
    int start = text.indexOf("DATA;") + "DATA;".length();
    int end = text.lastIndexOf("ENDSEC;");
    String data = text.substring(start, end);
    long names =
        INSTANCE
            .matcher(data)
            .results()
            .mapToLong(m -> Long.parseLong(m.group(1)))
            .max()
            .orElseThrow();
    try (Writer out = Files.newBufferedWriter(file, ISO_8859_1)) {
      out.write(text, 0, start);
      for (long written = 0, offset = 0; written < megabytes * 1e6; offset += names) {
        long shift = offset;
        String copy =
            INSTANCE.matcher(data).replaceAll(m -> "#" + (Long.parseLong(m.group(1)) + shift));
        out.write(copy);
        written += copy.length();
      }
      out.write(text.substring(end));
    }
    var memory = new PeakMemory();
    Bench.Run run = Bench.akin("inspect", "--format", "json", file);
    long triangles = new ObjectMapper().readTree(run.output()).required("triangles").asLong();
    Bench.print(megabytes + " MB of STEP: triangles", triangles / 1e6, "million");
    Bench.print(megabytes + " MB of STEP: CPU", run.cpu(), "s");
    Bench.print(megabytes + " MB of STEP: peak memory", memory.stop(), "MB");
  }
}
