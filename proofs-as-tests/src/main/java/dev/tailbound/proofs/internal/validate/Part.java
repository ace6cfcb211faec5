package dev.tailbound.proofs.internal.validate;

import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import java.util.OptionalDouble;

/** The four bounds that each algorithm has. */
public enum Part {
  AVERAGE("theorem-2", "theorem-5", "average gradient"),
  MOMENTUM("theorem-3", "theorem-6", "momentum error"),
  OUTPUT("theorem-3-output", "theorem-6-output", "gradient at the output"),
  WITNESS("corollary-4", "corollary-7", "gradient at the witness");

  private final String nsgd;
  private final String nigt;
  private final String quantity;

  Part(String nsgd, String nigt, String quantity) {
    this.nsgd = nsgd;
    this.nigt = nigt;
    this.quantity = quantity;
  }

  public String id(Method method, Constants constants) {
    return (method == Method.NSGD ? nsgd : nigt) + (constants == Constants.PAPER ? "" : ":sharp");
  }

  public String quantity() {
    return quantity;
  }

  /** Returns the bound, or NaN if it is about the steps after a burn-in that outlasts the run. */
  public double bound(Guarantee guarantee) {
    OptionalDouble output = guarantee.outputBound();
    return switch (this) {
      case AVERAGE -> guarantee.averageGradientBound();
      case MOMENTUM -> output.isPresent() ? guarantee.momentumErrorBound() : Double.NaN;
      case OUTPUT -> output.orElse(Double.NaN);
      case WITNESS -> guarantee.witnessBound().orElse(Double.NaN);
    };
  }
}
