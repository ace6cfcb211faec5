package dev.tailbound.cli.internal.check;

import dev.tailbound.catalogue.internal.shared.Slopes;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.report.Axis;
import dev.tailbound.cli.internal.shared.report.Page;
import dev.tailbound.cli.internal.shared.report.Plot;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.ClaimResult;
import java.util.List;
import java.util.Set;

/** The measured rates of the conversions, for a report that has a claim about one of them. */
final class SlopesReport {
  private static final Set<String> CLAIMS =
      Set.of("online-to-batch", "anytime", "optimistic", "look-ahead", "accelerated");

  private SlopesReport() {}

  static void fill(Page page, List<ClaimResult> results, Kernel kernel) {
    if (results.stream().noneMatch(result -> CLAIMS.contains(result.info().id()))) {
      return;
    }
    page.section("Measured rates of the conversions")
        .paragraph(
            "Exact gradients of a quadratic whose 61 curvatures run from 1 down to 1e-12. The number"
                + " beside each method is the least-squares slope of its curve. The learner is"
                + " AdaGrad-norm unless a step is named.")
        .figure(
            plot("The minimiser inside a ball", Slopes.Place.INTERIOR, kernel),
            "This problem separates the rates 1/T, 1/T^1.5 and 1/T². Weights alone reach the last.")
        .figure(
            plot("The minimiser on a face of a box", Slopes.Place.BOUNDARY, kernel),
            "Here the gradient does not vanish, and 1/T² needs hints. The accelerated method is"
                + " left out, because it leaves the box.");
  }

  private static Plot plot(String title, Slopes.Place place, Kernel kernel) {
    Plot plot = new Plot(title, Axis.log("rounds T"), Axis.log("gap"));
    for (Slopes.Variant method : Slopes.Variant.values()) {
      if (method.suits(place)) {
        double[] gaps = Slopes.gaps(method, place, kernel);
        plot.line(method + ": " + Numbers.fixed(Slopes.slope(gaps), 2), Slopes.rounds(), gaps);
      }
    }
    return plot;
  }
}
