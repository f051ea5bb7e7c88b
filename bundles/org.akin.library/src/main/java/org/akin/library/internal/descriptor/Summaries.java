package org.akin.library.internal.descriptor;

import org.akin.api.Cancellation;
import org.akin.api.Shape;
import org.akin.api.compare.PartInPart;
import org.akin.library.internal.store.StoredDescriptor;

/** Stores what part-in-part search needs of each shape, beside the descriptors' signatures. */
public record Summaries(PartInPart partInPart) implements Describer {
  @Override
  public String name() {
    return StoredDescriptor.SUMMARIES;
  }

  @Override
  public int version() {
    return partInPart.version();
  }

  @Override
  public String fingerprint() {
    return "";
  }

  @Override
  public Description describe(Shape shape, Cancellation cancellation) {
    return new Description(new byte[0], partInPart.summarize(shape));
  }
}
