package dev.tailbound.catalogue.internal.arithmetic;

import dev.tailbound.core.Adam;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Lamb;
import dev.tailbound.core.Run;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * The baselines {@link Adam} and {@link Lamb} take the steps that their Javadoc states, also where
 * the square of a gradient is out of the precision's range.
 */
public final class AdaptiveSteps {
  private static final double ETA = 0.125;

  /** The settings, with the weight decay λ and the clip level τ. */
  record Tuning(double beta1, double beta2, double epsilon, double lambda, double tau) {}

  /** The gradients, ε and τ are moved to one of the {@link Magnitudes}. */
  record Input(GradientStream stream, Tuning tuning, boolean single, double magnitude) {}

  private final boolean layered;

  private AdaptiveSteps(boolean layered) {
    this.layered = layered;
  }

  public static PropertyClaim<Input> adam() {
    return new AdaptiveSteps(false)
        .claim("adam", "Adam steps by η·m̂/(√v̂ + ε), and AdamW by η·λw more");
  }

  public static PropertyClaim<Input> lamb() {
    return new AdaptiveSteps(true)
        .claim("lamb", "LAMB gives each block of Adam's step the length η‖w‖");
  }

  private PropertyClaim<Input> claim(String id, String statement) {
    Arbitrary<Double> decays = Arbitraries.<Double>of(0.9, 0.999, 0.5, 0.0);
    Arbitrary<Tuning> tunings =
        Combinators.combine(
                decays,
                decays,
                Reals.magnitudes(-27, -2),
                Arbitraries.<Double>of(0.0, 0.3),
                Arbitraries.<Double>of(Double.POSITIVE_INFINITY, 0.25))
            .<Tuning>as(Tuning::new);
    return Claim.<Input>forAll(
            ClaimInfo.holds(id, statement).by(CheckedBy.SHIPPED_CODE),
            Combinators.combine(
                    GradientStream.arbitrary(
                        Reals.integers(3, 9),
                        12,
                        GradientStream.Pattern.DENSE,
                        GradientStream.Pattern.FEW),
                    tunings,
                    Arbitraries.<Boolean>of(false, true),
                    Magnitudes.within(0.6))
                .<Input>as(Input::new),
            with(right -> right))
        .including(
            List.of(
                new Input(
                    new GradientStream(5, 4, GradientStream.Pattern.DENSE, 1), usual(), false, 0)))
        .cases(150)
        .mutant(
            "β₁ and β₂ are swapped",
            with(s -> new Tuning(s.beta2, s.beta1, s.epsilon, s.lambda, s.tau)))
        .mutant(
            "ε is added before the bias is corrected",
            with(
                s ->
                    new Tuning(
                        s.beta1, s.beta2, s.epsilon / Math.sqrt(1 - s.beta2), s.lambda, s.tau)))
        .mutant(
            "λ is 1% too large",
            with(s -> new Tuning(s.beta1, s.beta2, s.epsilon, 1.01 * s.lambda, s.tau)))
        .mutant(
            "τ is 1% too large",
            with(s -> new Tuning(s.beta1, s.beta2, s.epsilon, s.lambda, 1.01 * s.tau)));
  }

  private Tuning usual() {
    return new Tuning(0.9, 0.999, layered ? 1e-6 : 1e-8, 0, Double.POSITIVE_INFINITY);
  }

  private Claim.Check<Input> with(UnaryOperator<Tuning> change) {
    return (input, evidence) ->
        examine(
            input,
            change.apply(input.tuning),
            Magnitudes.space(input.single, evidence.kernel()),
            evidence);
  }

  private <V> Algorithm<V> shipped(Space<V> space, int[] blocks, Tuning given, int exponent) {
    Schedule schedule = Schedule.constant(ETA).burnIn(1);
    double epsilon = Math.scalb(given.epsilon, exponent);
    double tau = Math.scalb(given.tau, exponent);
    if (given.equals(usual()) && exponent == 0) {
      return layered ? Lamb.<V>of(space, schedule, blocks) : Adam.<V>of(space, schedule);
    }
    return layered
        ? Lamb.<V>of(space, schedule, blocks, given.beta1, given.beta2, epsilon)
            .withWeightDecay(given.lambda)
            .withClip(tau)
        : Adam.<V>of(space, schedule, given.beta1, given.beta2, epsilon)
            .withWeightDecay(given.lambda)
            .withClip(tau);
  }

  private <V> void examine(Input input, Tuning given, Space<V> space, Evidence evidence) {
    int n = input.stream.dimension();
    int[] blocks = {1, n / 2, n - n / 2 - 1};
    int exponent = Magnitudes.exponent(space, input.magnitude);
    double @Primal [] start = input.stream.point();
    // A block at the origin has no trust ratio.
    start[0] = 0;
    Run<V> run = this.<V>shipped(space, blocks, given, exponent).start(space.of(start));
    Moments moments = new Moments(input.tuning, n);
    int t = 0;
    for (double[] drawn : input.stream.gradients()) {
      @Dual V g = Magnitudes.<V>scaled(space, drawn, exponent);
      double @Primal [] w = space.toDoubles(run.query());
      run.step(g);
      moments.take(
          ++t,
          Vectors.clip(
              new PlainNorm(2), Magnitudes.<V>unscaled(space, g, exponent), input.tuning.tau));
      double[] found = space.toDoubles(run.iterate());
      double eta = t > 1 ? ETA : 0;
      int from = 0;
      for (int size : blocks) {
        compare(moments, w, found, from, from + size, eta, Rounding.of(space), evidence.at(t));
        from += size;
      }
    }
  }

  private void compare(
      Moments moments,
      double[] w,
      double[] found,
      int from,
      int to,
      double eta,
      Rounding rounding,
      Evidence evidence) {
    double lambda = moments.tuning.lambda;
    double @Primal [] block = Vectors.times(1, Arrays.copyOfRange(w, from, to));
    double @Primal [] u = Vectors.zeros(block.length);
    Arrays.setAll(u, i -> moments.quotient[from + i] + lambda * block[i]);
    double length = Vectors.norm(block);
    double trust = layered && length > 0 && Vectors.norm(u) > 0 ? length / Vectors.norm(u) : 1;
    double terms = Vectors.norm(Arrays.copyOfRange(moments.terms, from, to)) + lambda * length;
    // A clip's norm errs in m̂ and in √v̂, and under LAMB both do so again in the trust ratio.
    double ofClip = Double.isFinite(moments.tuning.tau) ? 4 * rounding.ofNorm(w.length) : 0;
    Entries.equal(
        evidence,
        layered
            ? "w_{t+1} = w_t − η_t·(‖w_t‖/‖u_t‖)·u_t"
            : "w_{t+1} = w_t − η_t·(m̂_t/(√v̂_t + ε) + λ·w_t)",
        Arrays.copyOfRange(found, from, to),
        Vectors.points(1, block, -eta * trust, u),
        rounding.ofTerms(length, eta * trust * terms) + ofClip * eta * trust * terms);
  }

  /** Adam's moments, as they are usually written. */
  private static final class Moments {
    final Tuning tuning;
    final double[] quotient;

    /**
     * What the quotient would be if no gradient cancelled another. Its rounding is a share of it.
     */
    final double[] terms;

    private final double[] mean;
    private final double[] meanSize;
    private final double[] meanSquare;

    Moments(Tuning tuning, int dimension) {
      this.tuning = tuning;
      this.quotient = new double[dimension];
      this.terms = new double[dimension];
      this.mean = new double[dimension];
      this.meanSize = new double[dimension];
      this.meanSquare = new double[dimension];
    }

    void take(int t, double[] g) {
      for (int i = 0; i < g.length; i++) {
        mean[i] = tuning.beta1 * mean[i] + (1 - tuning.beta1) * g[i];
        meanSize[i] = tuning.beta1 * meanSize[i] + (1 - tuning.beta1) * Math.abs(g[i]);
        meanSquare[i] = tuning.beta2 * meanSquare[i] + (1 - tuning.beta2) * g[i] * g[i];
        double root = Math.sqrt(meanSquare[i] / (1 - Math.pow(tuning.beta2, t)));
        double divisor = (1 - Math.pow(tuning.beta1, t)) * (root + tuning.epsilon);
        quotient[i] = mean[i] / divisor;
        terms[i] = meanSize[i] / divisor;
      }
    }
  }
}
