package dev.tailbound.proofs.internal.law;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Columns;
import dev.tailbound.proofs.Laws;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.internal.shared.audit.Auditor;
import dev.tailbound.proofs.internal.shared.audit.Deviation;
import dev.tailbound.proofs.internal.shared.audit.LoggedStep;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** That a user's optimiser makes the update of Algorithm 1 or 2, whatever the gradients. */
public final class OptimizerLaw<V> extends Law<OptimizerLaw.Input> {
  private static final int MOST_STEPS = 8;

  /**
   * The vectors are the start, and then the gradients, of which the first {@code steps} are used.
   */
  public record Input(double eta, double beta, double tau, int steps, Columns vectors) {
    @Override
    public String toString() {
      StringBuilder text = new StringBuilder("eta " + eta + ", beta " + beta + ", tau " + tau);
      for (int t = 0; t <= steps; t++) {
        text.append(t == 0 ? ", start " : t == 1 ? ", gradients " : ", ")
            .append(Arrays.toString(vectors.get(t)));
      }
      return text.toString();
    }
  }

  private final Norm<V> norm;
  private final NormUnderTest<V> subject;
  private final Method method;
  private final Laws.Starter<V> starter;

  public OptimizerLaw(NormUnderTest<V> subject, Method method, Laws.Starter<V> starter) {
    this.norm = subject.norm;
    this.subject = subject;
    this.method = method;
    this.starter = starter;
  }

  @Override
  protected Arbitrary<Input> inputs() {
    return Combinators.combine(
            Reals.roundMagnitudes(-6, 0),
            Arbitraries.<Double>of(0.75, 0.9, 0.99, 0.5, 0.3, 0.0),
            Reals.roundMagnitudes(-10, 3),
            Reals.integers(1, MOST_STEPS),
            subject.columns(1 + MOST_STEPS, Reals.roundSigned(-8, 1)))
        .<Input>as(Input::new);
  }

  @Override
  protected Optional<String> failure(Input input) {
    Space<V> space = norm.space();
    int n = input.vectors().dimension();
    Settings settings = Settings.ofBeta(Schedule.constant(input.eta()), input.beta(), input.tau());
    Reference right = Reference.of(method, new WidenedNorm<V>(norm), settings);
    @Primal V start = space.of(input.vectors().get(0));
    Auditor auditor = new Auditor(right, subject.rounding(n), n, space.toDoubles(start), List.of());
    Optimizer<V> run = starter.start(input.eta(), input.beta(), input.tau(), start);
    // Steps past the deviation tell one mistake from another.
    for (int t = 1; t <= (auditor.deviates() ? MOST_STEPS : input.steps()); t++) {
      double @Primal [] query = space.toDoubles(run.query());
      @Dual V gradient = space.of(input.vectors().get(t));
      double @Dual [] given = space.toDoubles(gradient);
      run.step(gradient);
      auditor.accept(new LoggedStep(query, given, null, space.toDoubles(run.iterate())));
    }
    return auditor.deviation().map(Deviation::toString);
  }
}
