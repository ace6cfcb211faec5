package dev.tailbound.proofs.internal.law;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Columns;
import dev.tailbound.proofs.Laws;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.internal.shared.audit.Auditor;
import dev.tailbound.proofs.internal.shared.audit.Deviation;
import dev.tailbound.proofs.internal.shared.conform.Script;
import dev.tailbound.proofs.internal.shared.conform.WidenedOptimizer;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.replay.Allowances;
import dev.tailbound.proofs.internal.shared.replay.FloatFormat;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import dev.tailbound.proofs.internal.shared.replay.TensorLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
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
    Script script(int length, UnaryOperator<double[]> rounded) {
      return new Script(
          new Script.Told(eta, beta, tau),
          List.of(MatrixShape.row(vectors.dimension())),
          rounded.apply(vectors.get(0)),
          IntStream.rangeClosed(1, length)
              .<double[]>mapToObj(t -> rounded.apply(vectors.get(t)))
              .toList());
    }

    @Override
    public String toString() {
      return script(steps, entries -> entries).toString();
    }
  }

  private final Norm<V> norm;
  private final NormUnderTest<V> subject;
  private final NamedMethod method;
  private final Laws.Starter<V> starter;

  public OptimizerLaw(NormUnderTest<V> subject, NamedMethod method, Laws.Starter<V> starter) {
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
  protected boolean breaks(Input input) {
    return play(input, input.steps()).deviates();
  }

  /** Steps past the deviation tell one mistake from another. */
  @Override
  protected Optional<String> failure(Input input) {
    return play(input, MOST_STEPS).deviation().map(Deviation::toString);
  }

  private Auditor play(Input input, int steps) {
    Space<V> space = norm.space();
    int n = input.vectors().dimension();
    Script script = input.script(steps, entries -> space.toDoubles(space.of(entries)));
    FloatFormat format = FloatFormat.named(space.precision()).orElseThrow();
    double unit = subject.rounding(n).unit() + Rounding.DOUBLE.unit();
    Recipe recipe =
        new Recipe(
            method,
            TensorLayout.of(new WidenedNorm<V>(norm), n),
            new Allowances(format, unit, format, 0));
    Optimizer<V> run =
        starter.start(input.eta(), input.beta(), input.tau(), space.of(script.start));
    return script.play(new WidenedOptimizer<V>(space, run), recipe);
  }
}
