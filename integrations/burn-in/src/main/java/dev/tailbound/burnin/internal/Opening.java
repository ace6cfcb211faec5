package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.core.Schedule;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** How a run begins. The shares are those of the paper's 0, 250, 500, 1000, 2000 and 3125 steps. */
enum Opening {
  WARM_UP(100),
  BURN_IN_0(0),
  BURN_IN_8(8),
  BURN_IN_16(16),
  BURN_IN_32(32),
  BURN_IN_64(64),
  BURN_IN_100(100);

  final int percent;

  Opening(int percent) {
    this.percent = percent;
  }

  /** Returns the warm-up, and the burn-ins that last so many hundredths of it. */
  static List<Opening> withBurnIns(int[] percents) {
    Set<Opening> openings = EnumSet.of(WARM_UP);
    for (int percent : percents) {
      openings.add(burnIn(percent));
    }
    return List.copyOf(openings);
  }

  private static Opening burnIn(int percent) {
    for (Opening opening : values()) {
      if (opening != WARM_UP && opening.percent == percent) {
        return opening;
      }
    }
    throw new BadInput("--burn-ins has " + percent + "; choose from 0, 8, 16, 32, 64 and 100");
  }

  /** The decay starts at the end of the warm-up, however the run begins. */
  Schedule schedule(Design design, double rate) {
    long steps = design.shareOfWarmUp(percent);
    Schedule base = Schedule.constant(rate);
    return (this == WARM_UP ? base.warmUp(steps) : base.burnIn(steps))
        .polynomialDecay(design.warmUp(), design.steps(), 1);
  }

  /** Returns its name in files and JSON. */
  String key() {
    return this == WARM_UP ? "warm-up" : "burn-in-" + percent;
  }

  String label() {
    return this == WARM_UP ? "warm-up" : "burn-in " + percent + "%";
  }
}
