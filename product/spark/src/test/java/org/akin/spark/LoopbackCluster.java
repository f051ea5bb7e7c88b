package org.akin.spark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;

/** Submits the job to a master and two executor processes that all stay on the loopback address. */
record LoopbackCluster(Path sparkHome, Path product) {
  /** Lays out a Spark installation from this test's class path, less Akin and Felix. */
  static LoopbackCluster in(Path sparkHome, Path product) throws IOException {
    Path jars = Files.createDirectories(sparkHome.resolve("jars"));
    Files.createFile(sparkHome.resolve("RELEASE"));
    int count = 0;
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
      String name = Path.of(entry).getFileName().toString();
      if (name.endsWith(".jar") && !name.contains("akin") && !name.contains("felix")) {
        Files.copy(Path.of(entry), jars.resolve(count++ + "-" + name));
      }
    }
    return new LoopbackCluster(sparkHome, product);
  }

  ProcessBuilder submit(List<String> arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-XX:TieredStopAtLevel=1"));
    command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
    command.addAll(
        List.of(
            "-cp",
            sparkHome + "/jars/*",
            "org.apache.spark.deploy.SparkSubmit",
            "--master",
            "local-cluster[2,1,1024]"));
    for (String setting :
        List.of(
            "spark.akin.home=" + product,
            "spark.akin.filesInShare=6",
            "spark.ui.enabled=false",
            "spark.driver.host=127.0.0.1",
            "spark.log.level=WARN")) {
      command.addAll(List.of("--conf", setting));
    }
    try (Stream<Path> files = Files.list(product.resolve("lib"))) {
      command.addAll(
          List.of(
              "--jars",
              files
                  .map(Path::toString)
                  .filter(name -> name.endsWith(".jar"))
                  .collect(Collectors.joining(","))));
    }
    command.add(System.getProperty("akin.job"));
    command.addAll(arguments);
    var submit = new ProcessBuilder(command);
    submit.environment().put("SPARK_HOME", sparkHome.toString());
    submit.environment().put("SPARK_SCALA_VERSION", "2.13");
    submit.environment().put("SPARK_LOCAL_IP", "127.0.0.1");
    submit.environment().put("SPARK_LOCAL_HOSTNAME", "127.0.0.1");
    return submit;
  }
}
