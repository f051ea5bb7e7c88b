package org.akin.descriptors.bof.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.descriptor.Choices;
import org.akin.api.descriptor.Configurable;
import org.akin.api.descriptor.Descriptor;
import org.akin.api.stage.ClockMatcher.Term;
import org.akin.api.stage.Histogram;

/**
 * The pipeline of Lian, Godil, Sun and Xiao (2013, figure 3): normalize, render, describe each
 * view, and compare by clock matching. Its descriptors differ in what they keep of a view.
 */
abstract class ClockDescriptor implements Descriptor<ViewSignature>, Configurable {
  /** Most pairs of one family of CAD parts lie below this, and over nine in ten others above. */
  private static final double FAMILY_DISTANCE = 0.89;

  final Stages stages;
  final Choices choices;
  final Views views;

  ClockDescriptor(Stages stages, Choices choices) {
    this.stages = stages;
    this.choices = choices;
    views = Views.chosen(stages, choices);
  }

  abstract List<Channel> channels();

  @Override
  public ViewSignature describe(Mesh mesh, Cancellation cancellation) {
    cancellation.check();
    List<Channel> channels = channels();
    var histograms = new Histogram[channels.size()][views.cameras().size()];
    views.render(
        views.turned(stages.normalizer.normalize(mesh)),
        cancellation,
        (view, index) -> {
          for (int c = 0; c < histograms.length; c++) {
            histograms[c][index] = channels.get(c).describer().apply(view);
          }
        });
    return new ViewSignature(Arrays.stream(histograms).map(List::of).toList());
  }

  @Override
  public double distance(ViewSignature query, ViewSignature candidate) {
    List<Term> terms = new ArrayList<>();
    for (Channel channel : channels()) {
      int c = terms.size();
      terms.add(
          new Term(
              query.channels().get(c),
              candidate.channels().get(c),
              channel.distance(),
              channel.weight()));
    }
    return stages.matcher.distance(terms);
  }

  @Override
  public double score(double distance) {
    return 1 / (1 + Math.pow(distance / FAMILY_DISTANCE, 4));
  }

  @Override
  public byte[] encode(ViewSignature signature) {
    return signature.encode();
  }

  @Override
  public ViewSignature decode(byte[] bytes) {
    return ViewSignature.decode(bytes, channels().size(), views.cameras().size());
  }

  @Override
  public List<Option> options() {
    return views.options();
  }

  @Override
  public String fingerprint() {
    return views.fingerprint();
  }
}
