package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.claim.PropertyClaim;
import dev.tailbound.proofs.internal.claim.Rounding;
import dev.tailbound.proofs.internal.generate.Reals;
import dev.tailbound.proofs.internal.problem.Cubic;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Lemma 1. For an L-smooth F, any dual vector m, ε = m − ∇F(w) and w′ = w − η·d(m):
 *
 * <pre>
 * F(w′) ≤ F(w) − η‖m‖_* + η‖ε‖_* + Lη²/2                  (the sharp step of its proof)
 * F(w′) ≤ F(w) − η‖∇F(w)‖_* + 2η‖ε‖_* + Lη²/2             (as printed)
 * </pre>
 *
 * <p>It holds in every norm. For F = x + x²/2 at 0, the first is an equality for every m &lt; 0,
 * and the second as m rises to 0. The step is taken by the shipped Algorithm 1.
 */
public final class DescentLemma extends PropertyClaim<DescentLemma.Input> {
  static final ClaimInfo INFO =
      ClaimInfo.holds("lemma-1", "a normalised step gains η‖∇F‖, less 2η‖ε‖ and Lη²/2")
          .provedAs("descent_lemma", "");

  /** The landscape's second vector is m. */
  public record Input(Landscape landscape, double eta) {}

  /** The coefficients of η‖ε‖ in the two forms, and of Lη². */
  record Constants(double sharp, double printed, double curvature) {
    static final Constants TRUE = new Constants(1, 2, 0.5);
  }

  @Override
  public ClaimInfo info() {
    return INFO;
  }

  @Override
  public void examine(Input input, Kernel kernel, Evidence evidence) {
    examine(shippedStep(input, kernel), input.landscape().objective(), Constants.TRUE, evidence);
  }

  static void examine(
      Transition step, Objective objective, Constants constants, Evidence evidence) {
    Norm<double[]> norm = step.update.norm();
    double eta = step.eta;
    Evaluation from = new Evaluation(objective, step.before.iterate);
    Evaluation to = new Evaluation(objective, step.after.iterate);
    double momentum = norm.dual(step.after.momentum);
    double slope = norm.dual(from.gradient);
    double error = norm.dual(Plain.gradients(1, step.after.momentum, -1, from.gradient));
    double lipschitz = objective.gradientLipschitz();
    double curvature = constants.curvature() * lipschitz * eta * eta;
    double rise = to.value - from.value;
    double misplaced = step.stepError();
    double allowance =
        from.valueError
            + to.valueError
            + 3 * eta * from.gradientError
            + misplaced * (momentum + slope + 2 * error + lipschitz * (eta + misplaced));

    evidence
        .at(step.t)
        .atMost(
            "F(w′) − F(w) + η‖m‖ ≤ η‖ε‖ + Lη²/2",
            rise + eta * momentum,
            constants.sharp() * eta * error + curvature,
            allowance);
    evidence.atMost(
        "F(w′) − F(w) + η‖∇F‖ ≤ 2η‖ε‖ + Lη²/2",
        rise + eta * slope,
        constants.printed() * eta * error + curvature,
        allowance);
  }

  /** With α = 1 and no clip, the first momentum is the first gradient. */
  private static Update update(Input input) {
    Settings settings =
        Settings.ofAlpha(Schedule.constant(input.eta()), 1, Double.POSITIVE_INFINITY);
    return new Update(
        new PlainNorm(input.landscape().primalExponent()), settings, false, Rounding.DOUBLE);
  }

  private static Transition shippedStep(Input input, Kernel kernel) {
    Landscape landscape = input.landscape();
    Space<double[]> space = Space.doubles(kernel);
    Update update = update(input);
    MomentumRun<double[]> run =
        NormalizedSgd.of(Norm.lp(space, landscape.primalExponent()), update.settings())
            .start(landscape.point());
    return Transition.take(update, space, run, landscape.second());
  }

  @Override
  public Arbitrary<Input> inputs() {
    return Combinators.combine(Landscape.arbitrary(), Reals.magnitudes(-10, 1))
        .<Input>as(Input::new);
  }

  @Override
  public List<Input> equalityCases() {
    Cubic parabola = new Cubic(1, 1, 0);
    return List.of(
        new Input(Landscape.line(parabola, 0, -1), 0.5),
        new Input(Landscape.line(parabola, 0, -1e-9), 0.5));
  }

  @Override
  protected double requiredTightness() {
    return 0.999;
  }

  @Override
  public List<Mutant<Input>> mutants() {
    return List.of(
        understated("0.99η‖ε‖ in the sharp form", new Constants(0.99, 2, 0.5)),
        understated("1.99η‖ε‖ in the printed form", new Constants(1, 1.99, 0.5)),
        understated("0.49Lη²", new Constants(1, 2, 0.49)),
        faulty(Fault.EUCLIDEAN_DIRECTION),
        faulty(Fault.NO_NORMALISATION),
        faulty(Fault.ASCENT));
  }

  private static Mutant<Input> understated(String name, Constants constants) {
    return new Mutant<Input>(
        name,
        (input, kernel, evidence) ->
            examine(
                shippedStep(input, kernel), input.landscape().objective(), constants, evidence));
  }

  private static Mutant<Input> faulty(Fault fault) {
    return new Mutant<Input>(
        fault.toString(),
        (input, kernel, evidence) -> {
          Landscape landscape = input.landscape();
          PlainOptimizer run = new PlainOptimizer(update(input), fault, landscape.point());
          Transition step = run.step(landscape.second(), landscape.second());
          examine(step, landscape.objective(), Constants.TRUE, evidence);
        });
  }
}
