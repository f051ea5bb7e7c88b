package org.akin.ui.internal.viewer;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import org.akin.api.Cancellation;
import org.akin.api.Mesh;
import org.akin.api.compare.Comparison;
import org.akin.api.compare.DeviationMap;
import org.akin.api.compare.PreparedShape;
import org.akin.api.compare.ShapeComparer;
import org.akin.api.picture.Colouring;
import org.akin.reports.DeviationScale;
import org.akin.reports.Figures;
import org.akin.ui.internal.session.Latest;
import org.akin.ui.internal.session.Services;
import org.akin.ui.internal.session.Subject;
import org.akin.ui.internal.session.Wording;
import org.akin.ui.internal.widgets.Badge;
import org.akin.ui.internal.widgets.Icon;
import org.akin.ui.internal.widgets.ToleranceField;
import org.akin.ui.internal.widgets.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.jspecify.annotations.Nullable;

/** The controls of the compare editor. The first part is moved onto the second. */
final class ComparePane {
  private static final int FIRST_COLOUR = 0xFFA64D;
  private static final int SECOND_COLOUR = 0x5CAEFF;

  private final Subject first;
  private final Subject second;
  private final Badge badge;
  private final Label verdict;
  private final Viewer viewer;
  private final ToolItem overlaid;
  private final ToolItem deviation;
  private final ToleranceField tolerance;
  private final Latest comparing;
  private @Nullable Aligned aligned;

  /** Two parts in the second's place. The deviation map is measured when it is first shown. */
  private record Aligned(
      PreparedShape firstShape,
      PreparedShape secondShape,
      Comparison comparison,
      Body first,
      Body second,
      List<Panel> deviationMap) {}

  ComparePane(Composite parent, Subject first, Subject second) {
    this.first = first;
    this.second = second;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    Composite header = Widgets.row(parent, 4);
    badge = new Badge(header);
    verdict = Widgets.paragraph(header);
    tolerance = new ToleranceField(header, this::compare);
    viewer = new Viewer(parent);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(viewer);
    var modes = new ToolBar(viewer.extras(), SWT.FLAT | SWT.RIGHT);
    mode(modes, Icon.COMPARE, "Side by Side").setSelection(true);
    overlaid = mode(modes, Icon.OVERLAY, "Overlaid");
    deviation = mode(modes, Icon.DEVIATION, "Deviation");
    comparing = new Latest(viewer, "Comparing parts", viewer::say);
    compare();
  }

  private ToolItem mode(ToolBar bar, Icon icon, String name) {
    ToolItem item = Widgets.tool(bar, SWT.RADIO, icon, name, this::present);
    item.setText(name + " ");
    item.setToolTipText(null);
    return item;
  }

  void focus() {
    viewer.setFocus();
  }

  private void compare() {
    Supplier<OptionalDouble> allowed = tolerance.value();
    aligned = null;
    badge.show(null);
    Widgets.setText(verdict, "");
    viewer.say("Aligning the parts…");
    comparing.run(progress -> align(allowed.get(), progress), this::receive);
  }

  private Aligned align(OptionalDouble allowed, Cancellation cancellation) {
    ShapeComparer comparer = Services.get(ShapeComparer.class);
    PreparedShape a = comparer.prepare(first.shape(cancellation));
    PreparedShape b = comparer.prepare(second.shape(cancellation));
    Comparison comparison = comparer.compare(a, b, allowed, cancellation);
    Mesh moved = a.shape().mesh().transformed(comparison.transform());
    return new Aligned(a, b, comparison, Body.of(moved), Body.of(b.shape().mesh()), List.of());
  }

  private Aligned measure(Aligned pair, Cancellation cancellation) {
    Comparison comparison = pair.comparison();
    DeviationMap map =
        Services.get(ShapeComparer.class)
            .deviationMap(
                pair.firstShape(), pair.secondShape(), comparison.transform(), cancellation);
    var scale = DeviationScale.of(comparison);
    List<Panel> panels =
        List.of(
            Panel.of(coloured(pair.first(), map.first(), scale), firstCaption(comparison)),
            new Panel(
                List.of(coloured(pair.second(), map.second(), scale)),
                List.of(second.name()),
                scale));
    return new Aligned(
        pair.firstShape(), pair.secondShape(), comparison, pair.first(), pair.second(), panels);
  }

  private static Body coloured(Body body, DeviationMap.Side side, DeviationScale scale) {
    return body.skinned(
        side.mesh(), new Colouring.ByVertex(vertex -> scale.colour(side.deviations()[vertex])));
  }

  /** Names the first part, and says so if it is not shown as it is. */
  private String firstCaption(Comparison comparison) {
    return first.name()
        + (comparison.transform().determinant() < 0 ? ", shown mirrored" : "")
        + (comparison.scale() == 1 ? "" : ", scaled by " + Figures.brief(comparison.scale()));
  }

  private void receive(Aligned pair) {
    aligned = pair;
    Comparison comparison = pair.comparison();
    badge.show(comparison.relation());
    Widgets.setText(
        verdict,
        comparison.reason()
            + comparison.unitHint().map(hint -> " " + hint).orElse("")
            + "\nLargest deviation "
            + Wording.millimetres(comparison.deviation())
            + ", tolerance "
            + Wording.millimetres(comparison.tolerance()));
    present();
  }

  private void present() {
    Aligned pair = aligned;
    if (pair == null) {
      return;
    }
    Body a = pair.first().painted(FIRST_COLOUR);
    Body b = pair.second().painted(SECOND_COLOUR);
    String caption = firstCaption(pair.comparison());
    if (overlaid.getSelection()) {
      viewer.show(List.of(new Panel(List.of(a, b), List.of(caption, second.name()), null)));
    } else if (!deviation.getSelection()) {
      viewer.show(List.of(Panel.of(a, caption), Panel.of(b, second.name())));
    } else if (pair.deviationMap().isEmpty()) {
      viewer.say("Measuring the deviation…");
      comparing.run(progress -> measure(pair, progress), this::receive);
    } else {
      viewer.show(pair.deviationMap());
    }
  }
}
