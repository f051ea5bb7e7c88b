package org.akin.evaluation;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.akin.reports.Figures;
import org.akin.reports.Markup;

/** Draws a precision-recall curve for each descriptor, as SVG that stands alone or in a page. */
final class PrecisionRecallPlot {
  private static final int LEFT = 60;
  private static final int TOP = 16;
  private static final int WIDTH = 520;
  private static final int HEIGHT = 400;
  private static final int LEGEND_STEP = 22;

  /** Okabe and Ito's colours, which the colour-blind can tell apart; later curves are dashed. */
  private static final List<String> COLOURS =
      List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000");

  private PrecisionRecallPlot() {}

  static Markup of(List<Evaluation> evaluations) {
    List<Markup> parts = new ArrayList<>(axes());
    for (int i = 0; i < evaluations.size(); i++) {
      Scores scores = evaluations.get(i).overall();
      String pen =
          "stroke-width='2' stroke='"
              + COLOURS.get(i % COLOURS.size())
              + "' stroke-dasharray='6 "
              + 3 * (i / COLOURS.size())
              + "'";
      String points =
          IntStream.rangeClosed(1, Scores.RECALL_STEPS)
              .mapToObj(step -> point((double) step / Scores.RECALL_STEPS, scores.precision(step)))
              .collect(Collectors.joining(" "));
      parts.add(line(pen, points));
      double legend = 1 - (i + 0.5) * LEGEND_STEP / HEIGHT;
      parts.add(line(pen, point(1.04, legend) + " " + point(1.09, legend)));
      parts.add(label(1.1, legend, "start", evaluations.get(i).name()));
    }
    int longestName = evaluations.stream().mapToInt(each -> each.name().length()).max().orElse(0);
    int width = LEFT + WIDTH + 70 + 8 * longestName;
    int height = TOP + Math.max(HEIGHT + 54, LEGEND_STEP * evaluations.size());
    return Markup.element(
        String.format(
            Locale.ROOT,
            "svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d'"
                + " font-family='sans-serif' font-size='13' style='background:#fff'",
            width,
            height),
        parts);
  }

  private static List<Markup> axes() {
    List<Markup> parts = new ArrayList<>();
    for (int tenth = 0; tenth <= 10; tenth++) {
      double at = tenth / 10.0;
      String pen = tenth == 0 ? "stroke='#566273'" : "stroke='#e3e8ee'";
      parts.add(line(pen, point(at, 0) + " " + point(at, 1)));
      parts.add(line(pen, point(0, at) + " " + point(1, at)));
      parts.add(label(at, -0.04, "middle", Figures.fixed(at, 1)));
      parts.add(label(-0.015, at, "end", Figures.fixed(at, 1)));
    }
    parts.add(label(0.5, -0.1, "middle", "Recall"));
    parts.add(
        Markup.text(
            "text text-anchor='middle' transform='translate("
                + point(-0.08, 0.5)
                + ") rotate(-90)'",
            "Precision"));
    return parts;
  }

  private static Markup line(String pen, String points) {
    return Markup.element("polyline fill='none' " + pen + " points='" + points + "'");
  }

  private static Markup label(double recall, double precision, String anchor, String text) {
    return Markup.text(
        "text dy='4' text-anchor='"
            + anchor
            + "' transform='translate("
            + point(recall, precision)
            + ")'",
        text);
  }

  private static String point(double recall, double precision) {
    return Figures.fixed(LEFT + WIDTH * recall, 1)
        + ","
        + Figures.fixed(TOP + HEIGHT * (1 - precision), 1);
  }
}
