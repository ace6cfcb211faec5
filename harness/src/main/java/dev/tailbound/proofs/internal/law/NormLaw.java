package dev.tailbound.proofs.internal.law;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Columns;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.SmoothnessRule;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * What {@link Norm} promises: two norms, dual to each other, with their map and their smoothness.
 */
public final class NormLaw<V> extends Law<NormLaw.Input> {
  /** Vectors x and y, which serve both as points and as gradients after scaling by 2^exponent. */
  public record Input(Columns vectors, int exponent, double factor) {}

  private interface Measure<V> {
    double of(@Fresh V v);
  }

  private final Norm<V> norm;
  private final Space<V> space;
  private final NormUnderTest<V> subject;

  public NormLaw(NormUnderTest<V> subject) {
    this.norm = subject.norm;
    this.space = norm.space();
    this.subject = subject;
  }

  @Override
  protected Arbitrary<Input> inputs() {
    return Combinators.combine(
            subject.columns(2, Reals.roundSigned(-6, 2)),
            Reals.integers(-12, 12),
            Reals.roundSigned(-6, 0))
        .<Input>as(Input::new);
  }

  @Override
  protected Optional<String> failure(Input input) {
    int n = input.vectors().dimension();
    Rounding rounding = subject.rounding(n);
    double relative = 3 * rounding.ofNorm(n);
    Evidence evidence = new Evidence();
    checkAxioms("primal", norm::primal, input, relative, evidence);
    checkAxioms("dual", norm::dual, input, relative, evidence);
    checkDuality(input, relative, evidence);
    Optional<Smoothness> smoothness = norm.dualSmoothness();
    if (smoothness.isPresent() && !evidence.violated()) {
      SmoothnessRule.compare(
          norm, smoothness.get(), mix(input, 1, 0), mix(input, 0, 1), rounding, evidence);
    }
    Evidence.Violation violation = evidence.violation();
    return violation == null ? Optional.empty() : Optional.of(violation.toString());
  }

  private void checkAxioms(
      String side, Measure<V> measure, Input input, double relative, Evidence evidence) {
    double x = measure.of(mix(input, 1, 0));
    double y = measure.of(mix(input, 0, 1));
    double scaled = Math.abs(input.factor()) * x;
    boolean nonZero = space.euclideanNorm(mix(input, 1, 0)) > 0;
    evidence.equal(
        side + " ‖x‖ is positive, or 0 at x = 0: its sign", Math.signum(x), nonZero ? 1 : 0, 0);
    evidence.equal(
        side + " ‖factor·x‖ = |factor|·‖x‖",
        measure.of(mix(input, input.factor(), 0)),
        scaled,
        relative * scaled);
    evidence.atMost(
        side + " ‖x + y‖ ≤ ‖x‖ + ‖y‖", measure.of(mix(input, 1, 1)), x + y, relative * (x + y));
  }

  private void checkDuality(Input input, double relative, Evidence evidence) {
    @Dual V g = mix(input, 1, 0);
    @Primal V w = mix(input, 0, 1);
    double size = norm.dual(g);
    double product = size * norm.primal(w);
    evidence.atMost("⟨x, y⟩ ≤ ‖x‖_*·‖y‖", space.pair(g, w), product, relative * product);

    // The old content of the output must not matter.
    @Primal V direction = mix(input, 0, 1);
    norm.direction(g, direction);
    evidence.equal("‖d(x)‖ = 1, or 0 at x = 0", norm.primal(direction), size > 0 ? 1 : 0, relative);
    evidence.equal("⟨x, d(x)⟩ = ‖x‖_*", space.pair(g, direction), size, relative * size);
    evidence.equal(
        "the arguments are unchanged",
        distance(g, mix(input, 1, 0)) + distance(w, mix(input, 0, 1)),
        0,
        0);

    if (size > 0 && input.factor() != 0 && !evidence.violated()) {
      double share = Math.abs(input.factor());
      norm.clip(g, share * size);
      @Dual V due = mix(input, Math.min(1, share), 0);
      evidence.equal(
          "clip(x, τ) = x·min(1, τ/‖x‖_*)",
          distance(g, due),
          0,
          relative * space.euclideanNorm(due));
    }
  }

  private double distance(@AnySide V a, @AnySide V b) {
    double sum = 0;
    for (int i = 0; i < space.dimension(a); i++) {
      sum = Math.hypot(sum, space.get(a, i) - space.get(b, i));
    }
    return sum;
  }

  /**
   * Returns a·x + b·y in a new array, so that code which writes to an argument spoils no other
   * check.
   */
  private @Fresh V mix(Input input, double a, double b) {
    double scale = Math.scalb(1.0, input.exponent());
    return space.of(
        Vectors.points(a * scale, input.vectors().get(0), b * scale, input.vectors().get(1)));
  }
}
