package org.akin.spark;

import java.nio.file.Path;
import org.akin.api.library.IndexFarm;
import org.akin.headless.Main;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;

/** The Spark job: Akin's own command line, with the cluster as its {@link IndexFarm}. */
public final class SparkDriver {
  private static final String HOME = "spark.akin.home";

  private SparkDriver() {}

  /** Takes the arguments of the command {@code akin}, such as {@code index FOLDER}. */
  public static void main(String[] args) {
    var conf = new SparkConf().setIfMissing("spark.app.name", "Akin");
    if (!conf.contains(HOME)) {
      System.err.println("akin: set " + HOME + " to the product's folder on the shared storage");
      System.exit(2);
    }
    // Java takes the encoding of file names from the locale.
    conf.setExecutorEnv("LC_ALL", "C.UTF-8");
    conf.setExecutorEnv("AKIN_PLUGINS", System.getenv().getOrDefault("AKIN_PLUGINS", ""));
    Path home = Path.of(conf.get(HOME)).toAbsolutePath();
    var farm =
        new SparkFarm(
            new JavaSparkContext(conf),
            home,
            Math.max(1, conf.getInt("spark.akin.filesInShare", 64)),
            Math.max(1, conf.getInt("spark.akin.sharesAtOnce", 256)));
    Main.run(home, akin -> akin.context().registerService(IndexFarm.class, farm, null), args);
  }
}
