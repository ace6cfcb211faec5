package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.Pinelis;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.Combinators;

/**
 * In a (2, C)-smooth norm, martingale differences with ‖X_t‖ ≤ R and ΣE_{t−1}‖X_t‖² ≤ V obey
 *
 * <pre>P(max ‖S_k‖ &gt; y) ≤ 2·exp(−(CV/R²)·h(Ry/(CV))),   h(u) = (1 + u)·log(1 + u) − u,</pre>
 *
 * <p>and so the Bernstein form too. Behind it is one step, for a centred Y:
 *
 * <pre>(P1)  E cosh ‖z + Y‖ ≤ cosh ‖z‖·(1 + C·E[exp ‖Y‖ − 1 − ‖Y‖]).</pre>
 *
 * <p>Source: Pinelis (1994). The tightness is that of the exact tails alone: (P1) nears equality
 * for any small Y on the line, so it is recorded as a difference.
 */
public final class PinelisInequality {
  /** A martingale for the tail; and for (P1), Y = X − EX and z = shift·(1, …, 1). */
  record Input(ExactSetting<Increments> martingale, VectorLaw step, double shift) {}

  private PinelisInequality() {}

  public static PropertyClaim<Input> claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds("pinelis", "Bennett's and Bernstein's inequalities in a 2-smooth norm")
                .by(CheckedBy.EXACT_LAW)
                .provedAs("pinelis", ""),
            Combinators.combine(
                    Martingales.inNorms(Reals.smoothPrimalExponents()),
                    VectorLaw.arbitrary(Reals.smoothPrimalExponents(), 0),
                    Reals.signed(-5, 1))
                .<Input>as(Input::new),
            PinelisInequality::examine)
        .including(equalityCases())
        .cases(200)
        .understated(ExactSetting.RULE, 0.85)
        .mutant("no range term", tail((h, d) -> bennett(h.withoutRange(), d)))
        .mutant(
            "C = 1",
            tail(
                (h, d) ->
                    Pinelis.bennett(Smoothness.HILBERT, h.range(), h.variance()).deviation(d)))
        .mutant(
            "(P1) with 95% of C",
            (input, evidence) ->
                oneStep(input, c -> 0.95 * c, PinelisInequality::remainder, evidence))
        .mutant(
            "(P1) with ‖Y‖²/2",
            (input, evidence) -> oneStep(input, c -> c, y -> y * y / 2, evidence));
  }

  private static Claim.Check<Input> tail(TailClaims.Formula<Increments> formula) {
    return (input, evidence) ->
        TailClaims.<Increments>againstTails(formula).examine(input.martingale(), evidence);
  }

  static void examine(Input input, Evidence evidence) {
    Increments h = input.martingale().hypotheses();
    double delta = input.martingale().delta();
    double bennett = bennett(h, delta);
    double bernstein = Pinelis.bernstein(h.smoothness(), h.range(), h.variance()).deviation(delta);
    input.martingale().judge(bennett, evidence);
    evidence.atMost("Bennett's form − Bernstein's ≤ 0", bennett - bernstein, 0, 0);
    oneStep(input, c -> c, PinelisInequality::remainder, evidence);
  }

  private static double remainder(double y) {
    return Math.expm1(y) - y;
  }

  private static double bennett(Increments h, double delta) {
    return Pinelis.bennett(h.smoothness(), h.range(), h.variance()).deviation(delta);
  }

  private static void oneStep(
      Input input, DoubleUnaryOperator constant, DoubleUnaryOperator remainder, Evidence evidence) {
    VectorLaw law = input.step();
    Norm<double[]> norm = law.norm(evidence.kernel());
    double c = constant.applyAsDouble(norm.dualSmoothness().orElseThrow().constant());
    double @Dual [] mean = law.mean();
    double @Dual [] z = new double @Dual [mean.length];
    Arrays.fill(z, input.shift());
    double left =
        law.expect(norm, Vectors.gradients(1, mean, -1, z), Math::cosh) / Math.cosh(norm.dual(z));
    double right = 1 + c * law.expect(norm, mean, remainder);
    // An exponential turns the absolute error of its argument into a relative one.
    double arguments = 1 + norm.dual(z);
    for (int i = 0; i < VectorLaw.SIZE; i++) {
      arguments += 2 * norm.dual(law.value(i));
    }
    evidence.atMost(
        "(P1), left − right ≤ 0",
        left - right,
        0,
        2 * law.rounding() * arguments * (left + right + c));
  }

  private static List<Input> equalityCases() {
    VectorLaw across =
        VectorLaw.of(1.2, 0.5, new double[] {1e-3, -1e-3}, new double[] {-1e-3, 1e-3});
    VectorLaw coin = VectorLaw.of(2, 0.5, new double[] {1}, new double[] {-1});
    List<VectorGame.Spike> fair =
        Collections.<VectorGame.Spike>nCopies(8, new VectorGame.Spike(0.5, 1));
    List<Input> cases = new ArrayList<>();
    for (ExactSetting<Increments> martingale : Martingales.hardCases(true)) {
      cases.add(new Input(martingale, across, 0.05));
    }
    cases.add(new Input(new VectorGame(VectorAdversary.SIGN_PATTERNS, fair, 0.9), coin, 0));
    return cases;
  }
}
