package org.akin.descriptors.bof.internal;

import java.util.List;
import java.util.Map;
import org.akin.api.descriptor.Choices;
import org.akin.api.descriptor.Descriptor;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * The geodesic sphere based multi-view descriptor (Lian, Godil, Sun and Xiao, 2013, section 4.5):
 * 47 global features for each view.
 */
@Component(service = Descriptor.class, property = "id=gsmd")
public final class Gsmd extends ClockDescriptor {
  /** Creates the descriptor with the paper's settings. */
  @Activate
  public Gsmd(@Reference Stages stages) {
    super(stages, Choices.NONE);
  }

  private Gsmd(Stages stages, Choices choices) {
    super(stages, choices);
  }

  @Override
  public Descriptor<?> configure(Map<String, String> values) {
    return new Gsmd(stages, choices.and(values));
  }

  @Override
  public String id() {
    return "gsmd";
  }

  @Override
  public int version() {
    return 1;
  }

  @Override
  public String description() {
    return "Moments and outlines of depth views, by clock matching; needs no model";
  }

  @Override
  List<Channel> channels() {
    return List.of(Channel.global(stages.global, 1));
  }
}
