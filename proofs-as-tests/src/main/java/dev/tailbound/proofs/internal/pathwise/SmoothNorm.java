package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.claim.PropertyClaim;
import dev.tailbound.proofs.internal.claim.Rounding;
import dev.tailbound.proofs.internal.generate.Columns;
import dev.tailbound.proofs.internal.generate.Reals;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * The dual of l_a has the smoothness (r, C) that {@link Norm#lp} declares:
 *
 * <pre>‖x + y‖^r − ‖x‖^r − r‖x‖^(r−1)⟨y, d(x)⟩ ≤ C‖y‖^r.</pre>
 *
 * <p>Source: inequality (1) and the remark after it. For a ≤ 2, r = 2 and C = 1/(a − 1), with
 * equality at a = 2, and in the limit for x = (1, 1), y = ε(1, −1). Norms and directions are the
 * shipped ones, in both precisions, at every magnitude.
 */
public final class SmoothNorm extends PropertyClaim<SmoothNorm.Input> {
  /**
   * The vectors x and y.
   *
   * @param magnitude from −1 to 1: where in the precision's range of exponents they are put
   */
  public record Input(double primalExponent, Columns vectors, boolean single, double magnitude) {}

  private interface Restatement {
    Smoothness of(Smoothness declared);
  }

  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("smoothness", "the dual of l_a is (2, 1/(a − 1))-smooth for a ≤ 2")
        .provedAs("lq_smooth", "");
  }

  @Override
  public void examine(Input input, Kernel kernel, Evidence evidence) {
    examine(input, kernel, declared -> declared, evidence);
  }

  private static void examine(Input input, Kernel kernel, Restatement stated, Evidence evidence) {
    if (input.single()) {
      examine(input, Space.floats(kernel), stated, evidence);
    } else {
      examine(input, Space.doubles(kernel), stated, evidence);
    }
  }

  private static <V> void examine(
      Input input, Space<V> space, Restatement stated, Evidence evidence) {
    Norm<V> norm = Norm.lp(space, input.primalExponent());
    Optional<Smoothness> declared = norm.dualSmoothness();
    if (declared.isPresent()) {
      // Entries span 2^±10, and a norm adds up to 2^7.
      int reach = -Math.getExponent(space.minNormal()) - 20;
      double scale = Math.scalb(1.0, (int) (input.magnitude() * reach));
      @Dual V x = space.of(input.vectors().get(0));
      @Dual V y = space.of(input.vectors().get(1));
      space.scale(x, scale);
      space.scale(y, scale);
      compare(norm, stated.of(declared.get()), x, y, Rounding.of(space), evidence);
    }
  }

  /** Records the inequality in units of ‖x‖ + ‖y‖, in which no term overflows. */
  public static <V> void compare(
      Norm<V> norm,
      Smoothness smoothness,
      @Dual V x,
      @Dual V y,
      Rounding rounding,
      Evidence evidence) {
    Space<V> space = norm.space();
    double unit = norm.dual(x) + norm.dual(y);
    if (unit == 0) {
      return;
    }
    @Dual V sum = space.copy(x);
    space.addDual(sum, 1, y);
    @Primal V direction = space.zeros(space.dimension(x));
    norm.direction(x, direction);
    double r = smoothness.exponent();
    double base = norm.dual(x) / unit;
    double linear = r * Math.pow(base, r - 1) * (space.pair(y, direction) / unit);
    double right = smoothness.constant() * Math.pow(norm.dual(y) / unit, r);
    // Each of three terms is at most r, and rounding x moves its direction by C roundoffs.
    double relative = rounding.ofNorm(space.dimension(x)) + smoothness.constant() * rounding.unit();
    evidence.atMost(
        "‖x + y‖^r − ‖x‖^r − ⟨∇‖x‖^r, y⟩ ≤ C‖y‖^r",
        Math.pow(norm.dual(sum) / unit, r) - Math.pow(base, r) - linear,
        right,
        r * relative * (4 + right));
  }

  @Override
  public Arbitrary<Input> inputs() {
    return Combinators.combine(
            Reals.primalExponents(),
            Columns.arbitrary(2, Reals.signed(-9, 9)),
            Arbitraries.<Boolean>of(false, true),
            Arbitraries.<Double>oneOf(Arbitraries.<Double>just(0.0), Reals.between(-1, 1)))
        .<Input>as(Input::new);
  }

  @Override
  public List<Input> equalityCases() {
    Columns across = Columns.of(new double[] {1, 1}, new double[] {0.005, -0.005});
    return List.of(
        new Input(2, across, false, 0),
        new Input(1.5, across, false, 0),
        new Input(1.1, across, false, 0));
  }

  @Override
  protected double requiredTightness() {
    return 0.999;
  }

  @Override
  public List<Mutant<Input>> mutants() {
    return List.of(
        restated(
            "99% of C where C > 1",
            s ->
                new Smoothness(
                    s.exponent(),
                    s.exponent() == 2 ? Math.max(1, 0.99 * s.constant()) : s.constant())),
        restated("C = 1 for a > 2", s -> s.exponent() < 2 ? new Smoothness(s.exponent(), 1) : s),
        restated("r = 2 for a > 2", s -> new Smoothness(2, s.constant())));
  }

  private static Mutant<Input> restated(String name, Restatement stated) {
    return new Mutant<Input>(
        name, (input, kernel, evidence) -> examine(input, kernel, stated, evidence));
  }
}
