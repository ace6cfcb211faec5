package dev.tailbound.cli.internal.method;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.internal.shared.method.ConversionChoices;
import dev.tailbound.proofs.internal.shared.replay.ConversionParts;
import java.util.OptionalDouble;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The learner, the weights and the other settings of a conversion, from the user's options. */
public record ConversionSettings(MethodSettings given) implements ConversionChoices {
  <V> Algorithm<V> algorithm(Space<V> space) {
    return given.method().<V>convert(learner(space, given), weights(), this);
  }

  /** Returns what a replay builds the conversion from. */
  public ConversionParts parts() {
    Learner<double[]> learner = ConversionSettings.<double[]>learner(Space.doubles(), given);
    double eta = given.shown().path("eta").asDouble(Double.NaN);
    return new ConversionParts(given.method(), learner, weights(), this, eta);
  }

  @Override
  public double stepScale() {
    return 4 * given.radius();
  }

  @Override
  public double interpolation() {
    double share =
        given.choose("--interpolation", given.convex().interpolation, USUAL_INTERPOLATION);
    return given.show(
        "interpolation",
        Require.that(share >= 0 && share <= 1, "--interpolation", share, "in [0, 1]"));
  }

  @Override
  public double firstSum() {
    Double size = given.defaults().gradient();
    return positive(given, "--z0", "z0", given.convex().firstSum, size == null ? 1 : size * size);
  }

  @Override
  public <V> Conversion<V> clipped(Learner<V> learner, Weights weights) {
    ConvexOptions options = given.convex();
    if (given.hasTau()) {
      if (options.momentBound != null || options.moment != null || options.delta != null) {
        throw new BadInput(
            "--tau fixes the clip level that --G, --moment and --delta would set; give one or the other");
      }
      double tau = given.tau();
      return Double.isInfinite(tau)
          ? Conversion.<V>anytime(learner, weights)
          : Conversion.<V>clippedAnytime(learner, weights, tau);
    }
    if (options.momentBound == null && given.defaults().gradient() == null) {
      throw new BadInput(
          "--method clipped-anytime needs a clip level; give --G, or a constant --tau");
    }
    double bound = positive(given, "--G", "G", options.momentBound, given.defaults().gradient());
    double moment =
        Require.exponent("--moment", positive(given, "--moment", "moment", options.moment, 2.0));
    double delta = positive(given, "--delta", "delta", options.delta, 0.05);
    Require.that(delta <= 0.5, "--delta", delta, "at most 0.5");
    return Conversion.<V>clippedAnytime(learner, weights, bound, moment, delta);
  }

  /** Returns the weights, which by default are linear for the three fast methods. */
  public Weights weights() {
    String name = given.convex().weights;
    if (name == null) {
      name = given.method().linearWeights() ? "linear" : "uniform";
    }
    given.shown().put("weights", name);
    return switch (name) {
      case "uniform" -> Weights.uniform();
      case "linear" -> Weights.linear();
      default ->
          throw new BadInput(
              "--weights " + BadInput.quote(name) + " is unknown; choose uniform or linear");
    };
  }

  private static <V> Learner<V> learner(Space<V> space, MethodSettings given) {
    ConvexOptions options = given.convex();
    String name =
        options.learner != null
            ? options.learner
            : given.hasEta() || given.hasLoggedRate() ? "fixed" : "adagrad";
    given.shown().put("learner", name);
    Learner<V> learner =
        switch (name) {
          case "adagrad" -> Learner.<V>adaGradNorm(Domain.<V>ball(space, given.radius()));
          case "fixed" ->
              Learner.<V>fixedStep(domain(space, given), Require.positive("--eta", given.eta()));
          case "decaying" ->
              Learner.<V>decayingStep(domain(space, given), Require.positive("--eta", given.eta()));
          case "coin-betting" ->
              Learner.<V>coinBetting(
                  domain(space, given),
                  positive(given, "--loss-bound", "lossBound", options.lossBound, null),
                  positive(given, "--wealth", "wealth", options.wealth, 1.0));
          default ->
              throw new BadInput(
                  "--learner "
                      + BadInput.quote(name)
                      + " is unknown; choose adagrad, fixed, decaying or coin-betting");
        };
    boolean bets = name.equals("coin-betting");
    refuse(name, "--eta", given.hasEta() && (bets || name.equals("adagrad")));
    refuse(name, "--loss-bound", options.lossBound != null && !bets);
    refuse(name, "--wealth", options.wealth != null && !bets);
    return learner;
  }

  private static void refuse(String learner, String option, boolean ignored) {
    if (ignored) {
      throw new BadInput(
          "--learner "
              + learner
              + " does not use "
              + option
              + "; leave it out, or choose another learner");
    }
  }

  private static <V> Domain<V> domain(Space<V> space, MethodSettings given) {
    OptionalDouble radius = given.optionalRadius();
    return radius.isPresent()
        ? Domain.<V>ball(space, radius.getAsDouble())
        : Domain.<V>whole(space);
  }

  private static double positive(
      MethodSettings given,
      String option,
      String field,
      @Nullable Double value,
      @Nullable Double otherwise) {
    return given.show(field, Require.positive(option, given.choose(option, value, otherwise)));
  }
}
