package org.akin.spark;

import java.nio.file.Path;
import java.util.List;
import org.akin.api.AkinException;
import org.akin.api.library.IndexFarm;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Runs each share as a Spark job of one task, so that its answer is recorded as soon as it is
 * there. A task only reads the shared storage, so Spark may repeat it when an executor is lost.
 */
record SparkFarm(JavaSparkContext spark, Path home, int filesInShare, int sharesAtOnce)
    implements IndexFarm {
  @Override
  public byte[] index(byte[] share) {
    try {
      return spark
          .parallelize(List.of(share), 1)
          .map(new ShareTask(home.toString()))
          .collect()
          .getFirst();
    } catch (Exception e) { // Scala throws SparkException without declaring it.
      throw new AkinException(
          "Spark gave up a share: " + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
          e);
    }
  }
}
