package dev.tailbound.cli.internal.fit;

import dev.tailbound.catalogue.internal.shared.ConversionMonitor;
import dev.tailbound.catalogue.internal.shared.PathMonitor;
import dev.tailbound.cli.internal.method.ConversionSettings;
import dev.tailbound.cli.internal.method.MethodSettings;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Run;
import dev.tailbound.core.Space;
import dev.tailbound.core.SparseRun;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.models.internal.shared.CheckedRun;
import dev.tailbound.models.internal.shared.DenseTraining;
import dev.tailbound.models.internal.shared.FitObjective;
import dev.tailbound.models.internal.shared.SparseTraining;
import dev.tailbound.proofs.ClaimResult;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.qual.Primal;
import java.util.List;
import java.util.function.LongConsumer;

/** A run to make, and how many of its steps to check. */
record FitJob(
    DenseTraining training, MethodSettings settings, FitObjective objective, long checked) {
  static final class Fitted {
    final double @Primal [] w;
    final List<ClaimResult> claims;

    Fitted(double @Primal [] w, List<ClaimResult> claims) {
      this.w = w;
      this.claims = claims;
    }
  }

  <V> Fitted byDenseSteps(NamedMethod method, Algorithm<V> algorithm, LongConsumer report) {
    Space<V> space = algorithm.space();
    Run<V> run = algorithm.start(space.zeros(training.model().dimension()));
    if (checked > 0 && run instanceof MomentumRun<V> withMomentum) {
      PathMonitor monitor = monitor(space, Rounding.of(space));
      Optimizer<V> watched =
          new CheckedRun<V>(space, withMomentum, monitor, training.steps(), checked);
      return new Fitted(training.run(space, watched, report), monitor.results());
    }
    if (checked > 0 && run instanceof ConversionRun<V> conversion) {
      ConversionMonitor<V> monitor =
          new ConversionMonitor<V>(
              method.claim(),
              space,
              conversion,
              new ConversionSettings(settings).weights(),
              objective,
              checked);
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
    PathMonitor monitor = monitor(space, Rounding.SPARSE);
    double @Primal [] w = new SparseTraining<V>(training, space, run).run(monitor, checked, report);
    return new Fitted(w, checked > 0 ? monitor.results() : List.of());
  }

  private PathMonitor monitor(Space<?> space, Rounding rounding) {
    Reference reference =
        Reference.of(
            settings.method().theorems().orElseThrow(),
            objective.norm(),
            settings.momentumSettings());
    if (checked > 0) {
      requireCheckable(space, settings.eta() * (1 + reference.lead()));
    }
    return new PathMonitor(reference, rounding, objective);
  }

  /** A check whose own terms overflow would pass for a refutation. */
  private static void requireCheckable(Space<?> space, double reach) {
    if (reach > 1e3 * DenseTraining.range(space)) {
      throw new BadInput(
          "steps of length "
              + Numbers.format(reach)
              + " are too long for "
              + space.precision()
              + "s; lower --eta");
    }
  }
}
