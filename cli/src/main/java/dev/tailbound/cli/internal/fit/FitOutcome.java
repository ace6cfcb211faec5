package dev.tailbound.cli.internal.fit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.data.DataFile;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.models.internal.shared.Convergence;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * How far a fit got, in words and as JSON.
 *
 * @param length of the answer, in the optimiser's coordinates
 * @param rank of the design with its intercept, where that was affordable
 */
record FitOutcome(
    double gradientNorm,
    double length,
    int rounds,
    OptionalInt rank,
    Convergence convergence,
    OptionalInt separatingColumn) {

  void addTo(ObjectNode document) {
    document.putNull("converged").putNull("rank");
    convergence.status().converged().ifPresent(known -> document.put("converged", known));
    rank.ifPresent(known -> document.put("rank", known));
    document.put("gap", convergence.gap()).put("rounds", rounds).put("gradientNorm", gradientNorm);
  }

  String describe() {
    String gap = "at most " + Numbers.format(convergence.gap(), 2) + " above the optimum";
    String verdict =
        switch (convergence.status()) {
          case REACHED -> "yes, " + gap;
          case SHORT, COLLINEAR -> "no, " + gap;
          case SEPARABLE -> "no, since no minimiser exists";
          case NOT_CONVEX -> "unknown, since the loss is not convex";
          case UNDECIDED -> "unknown, since no close bound on the optimum was found";
        };
    return verdict + (rounds > 1 ? ", after " + rounds + " rounds" : "");
  }

  Optional<String> warning(DataFile file, boolean whitened) {
    return switch (convergence.status()) {
      case SHORT ->
          Optional.of(
              "the run has not converged: its objective is more than 1% above the optimum; raise --steps"
                  + (whitened || rank.isEmpty()
                      ? ""
                      : ", or use the default settings, which whiten the columns"));
      case COLLINEAR ->
          Optional.of(
              "the run may not have converged: the columns are so nearly collinear that rounding hides"
                  + " some directions; centre a variable before taking its powers, or drop columns");
      case SEPARABLE ->
          Optional.of(
              "the classes are separable, wholly or in part"
                  + (separatingColumn.isEmpty()
                      ? ""
                      : ", by feature "
                          + BadInput.quote(file.featureName().apply(separatingColumn.getAsInt())))
                  + ", so no minimiser exists and some coefficients grow without limit; add rows,"
                  + " merge rare categories or drop columns");
      case REACHED, NOT_CONVEX, UNDECIDED -> Optional.empty();
    };
  }
}
