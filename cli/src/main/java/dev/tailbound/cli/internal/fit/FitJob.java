package dev.tailbound.cli.internal.fit;

import dev.tailbound.cli.internal.BadInput;
import dev.tailbound.cli.internal.Numbers;
import dev.tailbound.cli.internal.method.Conversions;
import dev.tailbound.cli.internal.method.Method;
import dev.tailbound.cli.internal.method.MethodSettings;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Run;
import dev.tailbound.core.Space;
import dev.tailbound.core.SparseRun;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.proofs.internal.claim.ClaimResult;
import dev.tailbound.proofs.internal.claim.Rounding;
import dev.tailbound.proofs.internal.fit.CheckedRun;
import dev.tailbound.proofs.internal.fit.FitObjective;
import dev.tailbound.proofs.internal.fit.SparseTraining;
import dev.tailbound.proofs.internal.fit.Training;
import dev.tailbound.proofs.internal.online.ConversionMonitor;
import dev.tailbound.proofs.internal.pathwise.PathMonitor;
import dev.tailbound.proofs.internal.pathwise.Update;
import dev.tailbound.qual.Primal;
import java.util.List;
import java.util.function.LongConsumer;

/** A run to make, and how many of its steps to check. */
record FitJob(Training training, MethodSettings settings, FitObjective objective, long checked) {
  static final class Fitted {
    final double @Primal [] w;
    final List<ClaimResult> claims;

    Fitted(double @Primal [] w, List<ClaimResult> claims) {
      this.w = w;
      this.claims = claims;
    }
  }

  <V> Fitted byDenseSteps(Method method, Algorithm<V> algorithm, LongConsumer report) {
    Space<V> space = algorithm.space();
    Run<V> run = algorithm.start(space.zeros(training.model().dimension()));
    if (checked > 0 && run instanceof MomentumRun<V> withMomentum) {
      PathMonitor monitor = new PathMonitor(update(algorithm, Rounding.of(space)), objective);
      Optimizer<V> watched =
          new CheckedRun<V>(space, withMomentum, monitor, training.steps(), checked);
      return new Fitted(training.run(space, watched, report), monitor.results());
    }
    if (checked > 0 && run instanceof ConversionRun<V> conversion) {
      ConversionMonitor<V> monitor =
          new ConversionMonitor<V>(
              method.name(), space, conversion, Conversions.weights(settings), objective, checked);
      return new Fitted(training.run(space, monitor, report), List.of(monitor.result()));
    }
    return new Fitted(training.run(space, run, report), List.of());
  }

  <V> Fitted bySparseSteps(Algorithm<V> algorithm, LongConsumer report) {
    Space<V> space = algorithm.space();
    @Primal V origin = space.zeros(training.model().dimension());
    SparseRun<V> run =
        algorithm instanceof Nigt<V> nigt
            ? nigt.startSparse(origin)
            : ((NormalizedSgd<V>) algorithm).startSparse(origin);
    Update update = update(algorithm, Rounding.SPARSE);
    PathMonitor monitor = new PathMonitor(update, objective);
    double @Primal [] w =
        new SparseTraining<V>(training, space, run).run(update, monitor, checked, report);
    return new Fitted(w, checked > 0 ? monitor.results() : List.of());
  }

  private Update update(Algorithm<?> algorithm, Rounding rounding) {
    Update update =
        new Update(
            objective.norm(), settings.momentumSettings(), algorithm instanceof Nigt<?>, rounding);
    if (checked > 0) {
      requireCheckable(algorithm.space(), settings.eta() * (1 + update.lead()));
    }
    return update;
  }

  /** A check whose own terms overflow would pass for a refutation. */
  private static void requireCheckable(Space<?> space, double reach) {
    if (reach > 1e3 * Training.range(space)) {
      throw new BadInput(
          "steps of length "
              + Numbers.format(reach)
              + " are too long for "
              + space.precision()
              + "s; lower --eta");
    }
  }
}
