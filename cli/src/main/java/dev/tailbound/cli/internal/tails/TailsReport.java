package dev.tailbound.cli.internal.tails;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.data.CsvOptions;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.Text;
import dev.tailbound.cli.internal.shared.TextTable;
import dev.tailbound.concentration.internal.shared.SampleStatistics;
import dev.tailbound.concentration.internal.shared.TailDiagnosis;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The findings of {@code tails}, as JSON or as text. */
final class TailsReport {
  private final CsvOptions.NumberColumn data;
  private final double centre;
  private final TailSide side;
  private final int[] ks;
  private final double[] indices;
  private final TailDiagnosis diagnosis;
  private final MeanEstimate mean;

  TailsReport(
      CsvOptions.NumberColumn data,
      double centre,
      TailSide side,
      int[] ks,
      double[] indices,
      TailDiagnosis diagnosis,
      MeanEstimate mean) {
    this.data = data;
    this.centre = centre;
    this.side = side;
    this.ks = ks;
    this.indices = indices;
    this.diagnosis = diagnosis;
    this.mean = mean;
  }

  ObjectNode addTo(ObjectNode document) {
    document.put("column", data.name()).put("count", data.values().length);
    document
        .put("rowsLeftOut", data.rowsLeftOut())
        .put("centre", centre)
        .put("side", side.toString());
    ArrayNode hill = document.putArray("hill");
    for (int i = 0; i < ks.length; i++) {
      hill.addObject()
          .put("k", ks[i])
          .put("index", indices[i])
          .put("standardError", TailDiagnosis.standardError(indices[i], ks[i]));
    }
    document
        .putObject("tailIndex")
        .put("k", diagnosis.k())
        .put("index", diagnosis.index())
        .put("lowerLimit", diagnosis.lowerLimit());
    MeanEstimate.Guarantee guarantee = mean.guarantee();
    document
        .put("mean", SampleStatistics.mean(data.values()))
        .put("clippedMean", mean.value())
        .put("clipCentre", mean.centre())
        .put("radius", mean.radius())
        .put("radiusIsEstimate", guarantee == null || guarantee.estimated())
        .put("delta", mean.delta())
        .put("moment", guarantee == null ? Double.NaN : guarantee.moment())
        .put("G", guarantee == null ? Double.NaN : guarantee.momentBound())
        .put("tau", mean.tau())
        .put("clipped", mean.clipped());
    ArrayNode warnings = document.putArray("warnings");
    for (String warning : warnings()) {
      warnings.add(warning);
    }
    return document.put("note", note());
  }

  void print(PrintWriter out) {
    out.println(
        Text.oneLine(data.name())
            + ": "
            + Numbers.count(data.values().length, "value")
            + (data.rowsLeftOut() == 0
                ? ""
                : "; " + Numbers.count(data.rowsLeftOut(), "row") + " without one left out"));
    out.println();
    TextTable hill = TextTable.withHeader("k", "Hill index", "standard error").alignRight(0, 1, 2);
    for (int i = 0; i < ks.length; i++) {
      double error = TailDiagnosis.standardError(indices[i], ks[i]);
      hill.row(Numbers.count(ks[i]), Numbers.fixed(indices[i], 3), Numbers.fixed(error, 3));
    }
    hill.print(out);
    out.println();
    summary().print(out);
    out.println();
    for (String warning : warnings()) {
      out.println("warning: " + warning);
    }
    out.println("note: " + note());
  }

  private TextTable summary() {
    MeanEstimate.Guarantee guarantee = mean.guarantee();
    return TextTable.withoutHeader(3)
        .row(
            "tail index",
            index(diagnosis.index()),
            "at k = "
                + Numbers.count(diagnosis.k())
                + "; 99% lower limit "
                + index(diagnosis.lowerLimit())
                + describeSide())
        .row("mean", Numbers.format(SampleStatistics.mean(data.values())), "")
        .row(
            "clipped mean",
            Numbers.format(mean.value()),
            "tau = "
                + Numbers.format(mean.tau())
                + (mean.centre() == 0 ? "" : " around " + Numbers.format(mean.centre()))
                + ", which clips "
                + Numbers.count(mean.clipped(), "value"))
        .row(
            "radius",
            Double.isFinite(mean.radius()) ? Numbers.format(mean.radius()) : "none",
            guarantee == null || Double.isInfinite(mean.radius())
                ? ""
                : (guarantee.estimated() ? "estimated" : "delta = " + Numbers.format(mean.delta()))
                    + ", moment = "
                    + Numbers.format(guarantee.moment(), 4)
                    + ", G = "
                    + Numbers.format(guarantee.momentBound()));
  }

  private String describeSide() {
    if (side != TailSide.BOTH) {
      return "; " + side + " side";
    }
    boolean mixed =
        Arrays.stream(data.values()).anyMatch(value -> value < centre)
            && Arrays.stream(data.values()).anyMatch(value -> value > centre);
    return mixed ? "; both sides mixed, see --side" : "";
  }

  private List<String> warnings() {
    List<String> warnings = new ArrayList<>(data.warnings());
    TailDiagnosis tail = mean.tail();
    String from = side == TailSide.BOTH ? "" : "over both sides, ";
    String estimate =
        (mean.fromMedian() ? "measured from the median, as --centre could, " : from)
            + "the tail index is about "
            + index(tail.index());
    if (tail.moment().isEmpty()) {
      warnings.add(
          estimate + ": the data suggest that no moment above 1 is finite; the mean may not exist");
    } else if (tail.meanMayNotExist()) {
      warnings.add(
          estimate + " but could be 1 or less, so it may be that no moment above 1 is finite");
    }
    if (Double.isInfinite(diagnosis.index())) {
      warnings.add("the largest values are all equal, as if capped, so they show no tail");
    } else if (diagnosis.capped() > 0) {
      warnings.add(
          "the data look capped: the "
              + Numbers.count(diagnosis.capped())
              + " largest values are equal. The tail index treats them as censored, but the Hill"
              + " table and the mean take them as they are");
    }
    if (diagnosis.tied()) {
      warnings.add(
          "there are many ties, as in rounded data. The tail index spreads them out and is rough,"
              + " and the Hill table depends on where k falls among them");
    }
    if (!diagnosis.level()) {
      warnings.add(
          "the Hill plot has no level stretch, so the tail may follow no power law; the tail index"
              + " depends on k");
    }
    MeanEstimate.Guarantee guarantee = mean.guarantee();
    if (guarantee != null && guarantee.moment() >= tail.index()) {
      warnings.add("--moment is not below the tail index, so that moment may be infinite");
    }
    if (guarantee != null && guarantee.sampleBound() > guarantee.momentBound()) {
      warnings.add(
          "the sample's own G is " + Numbers.format(guarantee.sampleBound()) + ", above --G");
    }
    return warnings;
  }

  private String note() {
    MeanEstimate.Guarantee guarantee = mean.guarantee();
    if (guarantee != null && !guarantee.estimated()) {
      return "the radius holds if the rows are independent draws from one law that obeys --G";
    }
    return Double.isInfinite(mean.radius())
        ? "these data cannot back a radius; give --moment and --G if you know a bound"
        : "G is estimated from these data, so the radius is itself an estimate, with no known chance"
            + " of a miss: it cannot allow for rare values that were not drawn";
  }

  private static String index(double value) {
    return Numbers.fixed(value, 3);
  }
}
