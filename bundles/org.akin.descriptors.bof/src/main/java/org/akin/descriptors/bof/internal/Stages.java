package org.akin.descriptors.bof.internal;

import java.util.List;
import org.akin.api.stage.ClockMatcher;
import org.akin.api.stage.Codebooks;
import org.akin.api.stage.DepthRenderer;
import org.akin.api.stage.PoseNormalizer;
import org.akin.api.stage.ViewFeatures;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** The services that the three descriptors are composed from. */
@Component(service = Stages.class)
public final class Stages {
  final PoseNormalizer normalizer;
  final List<DepthRenderer> renderers;
  final ViewFeatures sift;
  final ViewFeatures loweSift;
  final ViewFeatures global;
  final Codebooks codebooks;
  final ClockMatcher matcher;

  /** Collects the stages. */
  @Activate
  public Stages(
      @Reference PoseNormalizer normalizer,
      @Reference(
              cardinality = ReferenceCardinality.AT_LEAST_ONE,
              policyOption = ReferencePolicyOption.GREEDY)
          List<DepthRenderer> renderers,
      @Reference(target = ViewFeatures.SIFT, policyOption = ReferencePolicyOption.GREEDY)
          ViewFeatures sift,
      @Reference(target = ViewFeatures.LOWE_SIFT) ViewFeatures loweSift,
      @Reference(target = ViewFeatures.GLOBAL) ViewFeatures global,
      @Reference(policyOption = ReferencePolicyOption.GREEDY) Codebooks codebooks,
      @Reference ClockMatcher matcher) {
    this.normalizer = normalizer;
    this.renderers = renderers;
    this.sift = sift;
    this.loweSift = loweSift;
    this.global = global;
    this.codebooks = codebooks;
    this.matcher = matcher;
  }
}
