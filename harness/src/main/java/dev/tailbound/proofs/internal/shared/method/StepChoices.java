package dev.tailbound.proofs.internal.shared.method;

import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;

/** The settings of a method that is no conversion. It asks only for those that it uses. */
public interface StepChoices {
  /** Returns these settings, with Adam's usual ones and a single block. */
  static StepChoices of(Settings settings, int dimension) {
    return new Fixed(settings.schedule(), settings.alpha(), settings.tau(), dimension);
  }

  Schedule schedule();

  double alpha();

  double beta();

  double tau();

  double beta2();

  double epsilon();

  int[] blocks();

  default Settings momentumSettings() {
    return Settings.ofAlpha(schedule(), alpha(), tau());
  }

  /** See {@link #of}. */
  record Fixed(Schedule schedule, double alpha, double tau, int dimension) implements StepChoices {
    @Override
    public double beta() {
      return 1 - alpha;
    }

    @Override
    public double beta2() {
      return 0.999;
    }

    @Override
    public double epsilon() {
      return 1e-8;
    }

    @Override
    public int[] blocks() {
      return new int[] {dimension};
    }
  }
}
