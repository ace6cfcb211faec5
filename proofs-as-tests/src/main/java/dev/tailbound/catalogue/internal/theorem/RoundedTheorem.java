package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.catalogue.internal.arithmetic.Magnitudes;
import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.concentration.guarantee.RoundedGuarantee;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Columns;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Step;
import dev.tailbound.qual.Primal;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/**
 * Theorem 2 for the computed run. Each step of the shipped Euclidean Algorithm 1 errs by at most
 * the ε_m and ε_w of {@link RoundedGuarantee}, in both precisions, on the scalar kernel and on the
 * one under check. The errors are measured against 50-digit arithmetic.
 *
 * <p>A start just above a power of two attains ε_w. Nothing is known to attain ε_m, whose three
 * roundings would all have to err alike.
 */
public final class RoundedTheorem {
  /** The first column is the start, and each other one a gradient. */
  record Input(Columns vectors, boolean single, double alpha, double eta, double momentBound) {}

  private static final MathContext DIGITS = new MathContext(50);
  private static final int STEPS = 4;
  private static final String MOMENTUM = "‖m_t − β·m_{t−1} − α·ĝ_t‖ ≤ ε_m";
  private static final String ITERATE = "‖w_{t+1} − w_t + η·d(m_t)‖ ≤ ε_w";

  private RoundedTheorem() {}

  public static Claim claim() {
    // Each step loses just under half a unit in the last place of 1024.
    Columns line =
        Columns.of(
            new double[] {1024},
            new double[] {-1},
            new double[] {-1},
            new double[] {-1},
            new double[] {-1});
    Columns lengthy =
        new Columns(
            List.of(List.of(0.1, 0.7, 0.3, -0.9, 1.1), List.of(0.3, 1.3, -0.1, 0.7, 0.9)), 2100);
    return Claim.<Input>forAll(
            ClaimInfo.holds(
                    "theorem-2:rounded",
                    "Theorem 2 holds in floating point, with the step's errors ε_m and ε_w")
                .by(CheckedBy.SHIPPED_CODE, CheckedBy.FORMULA)
                .provedAs(
                    "theorem_2_scalar",
                    "ε_m and ε_w for the scalar kernel, away from overflow and underflow"),
            Combinators.combine(
                    Columns.arbitrary(1 + STEPS, Reals.signed(-6, 3)),
                    Arbitraries.<Boolean>of(false, true),
                    Arbitraries.<Double>oneOf(
                        Arbitraries.<Double>just(1.0), Reals.magnitudes(-12, -1)),
                    Reals.magnitudes(-12, 0),
                    Reals.magnitudes(-6, 2))
                .<Input>as(Input::new),
            (input, evidence) -> examine(input, 1, evidence))
        .cases(200)
        .tightAt(new Input(line, true, 1, 1.4999 * 0x1p-13, 1))
        .including(
            List.of(new Input(lengthy, true, 0.3, 0.1, 1), new Input(lengthy, false, 0.3, 0.1, 1)))
        .understated(ITERATE, 0.99)
        .mutant("the start's norm is left out", (input, evidence) -> examine(input, 0, evidence));
  }

  private static void examine(Input input, double shareOfStart, Evidence evidence) {
    Plan plan =
        Planner.of(Method.NSGD, Assumptions.of(2, input.momentBound(), 3, 5), 0.05)
            .withRates(STEPS, input.alpha(), input.eta());
    for (Space<?> space : Magnitudes.onBothKernels(input.single(), evidence.kernel())) {
      examine(input, plan, space, shareOfStart, evidence);
    }
  }

  private static <V> void examine(
      Input input, Plan plan, Space<V> space, double shareOfStart, Evidence evidence) {
    @Primal V start = space.of(input.vectors().get(0));
    double startNorm = Math.nextUp(length(exact(space.toDoubles(start))).doubleValue());
    RoundedGuarantee rounded =
        plan.rounded(Constants.SHARP, space, space.dimension(start), shareOfStart * startNorm);
    MomentumRun<V> run = NormalizedSgd.of(Norm.euclidean(space), plan.settings()).start(start);
    BigDecimal alpha = new BigDecimal(plan.alpha());
    for (int t = 1; t <= STEPS; t++) {
      Step step = Step.take(space, run, space.of(input.vectors().get(t)));
      BigDecimal[] g = exact(step.gradient());
      BigDecimal[] m = exact(step.after().momentum());
      BigDecimal tau = new BigDecimal(plan.tau());
      BigDecimal weight = alpha.multiply(tau).divide(tau.max(length(g)), DIGITS);
      BigDecimal[] forgotten =
          plus(m, alpha.subtract(BigDecimal.ONE), exact(step.before().momentum()));
      evidence
          .at(t)
          .atMost(
              MOMENTUM,
              length(plus(forgotten, weight.negate(), g)).doubleValue(),
              rounded.momentumError());
      BigDecimal size = length(m);
      BigDecimal stride =
          size.signum() == 0 ? size : new BigDecimal(plan.eta()).divide(size, DIGITS);
      BigDecimal[] moved =
          plus(
              exact(step.after().iterate()),
              BigDecimal.ONE.negate(),
              exact(step.before().iterate()));
      evidence.atMost(ITERATE, length(plus(moved, stride, m)).doubleValue(), rounded.stepError());
    }
    if (rounded.stepError() < plan.eta() / 2) {
      Guarantee sharp = plan.guarantee(Constants.SHARP);
      double excess = rounded.stepError();
      double added =
          3 * excess * (1 + excess / (2 * plan.eta()))
              + 2 * (3 * plan.beta() * excess + rounded.momentumError()) / plan.alpha();
      evidence.equal(
          "the bound = the exact one with η ± ε_w, and ε_m/α more drift",
          rounded.averageGradientBound().orElseThrow(),
          (sharp.averageGradientBound() + added) / (1 - excess / plan.eta()));
    }
  }

  private static BigDecimal[] exact(double[] vector) {
    return Arrays.stream(vector)
        .<BigDecimal>mapToObj(entry -> new BigDecimal(entry, DIGITS))
        .toArray(BigDecimal[]::new);
  }

  private static BigDecimal[] plus(BigDecimal[] x, BigDecimal factor, BigDecimal[] y) {
    return IntStream.range(0, x.length)
        .<BigDecimal>mapToObj(i -> x[i].add(factor.multiply(y[i]), DIGITS))
        .toArray(BigDecimal[]::new);
  }

  private static BigDecimal length(BigDecimal[] x) {
    BigDecimal sum = BigDecimal.ZERO;
    for (BigDecimal entry : x) {
      sum = sum.add(entry.multiply(entry), DIGITS);
    }
    return sum.sqrt(DIGITS);
  }
}
