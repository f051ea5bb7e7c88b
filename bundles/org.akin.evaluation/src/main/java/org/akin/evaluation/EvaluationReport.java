package org.akin.evaluation;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.akin.reports.Fields;
import org.akin.reports.Figures;
import org.akin.reports.HtmlPage;
import org.akin.reports.Markup;
import org.akin.reports.Report;
import org.akin.reports.Table;

/**
 * The scores of some descriptors on one listing.
 *
 * @param raw whether they were ranked by the bare distance, not by search
 */
public record EvaluationReport(Listing listing, boolean raw, List<Evaluation> evaluations)
    implements Report {
  @Override
  public String text() {
    List<Fields> rows = new ArrayList<>();
    for (Evaluation evaluation : evaluations) {
      var row = new Fields().with("Descriptor", evaluation.name());
      for (Measure measure : Measure.values()) {
        row.with(measure.title(), Figures.fixed(evaluation.overall().percent(measure), 1));
      }
      rows.add(row);
    }
    return Table.of(rows).aligned() + summary() + "\n";
  }

  private String summary() {
    Evaluation first = evaluations.getFirst();
    return "In percent, over "
        + first.overall().queries()
        + " queries in "
        + first.classes().size()
        + (first.classes().size() == 1 ? " class" : " classes")
        + (raw ? ", by the bare distance." : ", ranked as a search by shape alone.");
  }

  @Override
  public List<Fields> objects() {
    List<Fields> objects = new ArrayList<>();
    for (Evaluation evaluation : evaluations) {
      var object = new Fields().with("descriptor", evaluation.name());
      for (Measure measure : Measure.values()) {
        object.with(measure.key(), evaluation.overall().percent(measure));
      }
      objects.add(
          object
              .with("queries", evaluation.overall().queries())
              .with("failed", evaluation.failures().size())
              .with("raw", raw)
              .with("listing", listing.file()));
    }
    return objects;
  }

  /** Returns the precision-recall plot as an SVG file. */
  public String plot() {
    return PrecisionRecallPlot.of(evaluations).html() + "\n";
  }

  /** Writes one self-contained page with the table, the plot and each class's results. */
  public void writeHtml(Writer out) throws IOException {
    var page = new HtmlPage(out, "Akin evaluation");
    page.add(Markup.text("div class=path", listing.file().toString()));
    List<Scores> overall = evaluations.stream().map(Evaluation::overall).toList();
    List<Markup> rows = new ArrayList<>(List.of(headings("Descriptor", "Failed files")));
    for (Evaluation evaluation : evaluations) {
      rows.add(
          row(
              evaluation.name(),
              Integer.toString(evaluation.failures().size()),
              evaluation.overall(),
              overall));
    }
    page.add(Markup.element("section", Markup.element("table", rows), Markup.text("p", summary())));
    page.add(
        Markup.element(
            "section",
            Markup.text("h2", "Precision and recall"),
            PrecisionRecallPlot.of(evaluations)));
    page.add(Markup.element("section", Markup.text("h2", "Each class"), classTable()));
    page.end();
  }

  private Markup classTable() {
    List<Markup> rows = new ArrayList<>(List.of(headings("Class", "Descriptor")));
    for (String label : evaluations.getFirst().classes().keySet()) {
      List<Scores> rivals =
          evaluations.stream()
              .map(each -> Objects.requireNonNull(each.classes().get(label)))
              .toList();
      for (int i = 0; i < rivals.size(); i++) {
        String title = i == 0 ? label + " (" + rivals.get(i).queries() + ")" : "";
        rows.add(row(title, evaluations.get(i).name(), rivals.get(i), rivals));
      }
    }
    return Markup.element("table", rows);
  }

  private static Markup headings(String first, String second) {
    return Markup.headings(
        Stream.concat(Stream.of(first, second), Arrays.stream(Measure.values()).map(Measure::title))
            .toList());
  }

  /** Returns a row of scores, in bold where no rival does better and some do worse. */
  private static Markup row(String first, String second, Scores scores, List<Scores> rivals) {
    List<Markup> cells =
        new ArrayList<>(List.of(Markup.text("td", first), Markup.text("td", second)));
    for (Measure measure : Measure.values()) {
      double percent = scores.percent(measure);
      DoubleSummaryStatistics field =
          rivals.stream().mapToDouble(rival -> rival.percent(measure)).summaryStatistics();
      boolean best = percent == field.getMax() && percent > field.getMin();
      cells.add(
          Markup.text(
              best ? "td class=\"figure best\"" : "td class=figure", Figures.fixed(percent, 1)));
    }
    return Markup.element("tr", cells);
  }
}
