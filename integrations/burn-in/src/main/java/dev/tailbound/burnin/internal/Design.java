package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.core.internal.common.Require;

/** What all runs of one experiment share. β is both methods' momentum; τ is Algorithm 1's. */
record Design(long steps, long warmUp, int batch, int length, double beta, double tau) {
  private static final int MOST_TOKENS = 1 << 24;
  private static final long MOST_STEPS = 1_000_000_000;

  Design {
    Require.atLeast("--warm-up", warmUp, 1);
    if (steps <= warmUp || steps > MOST_STEPS) {
      throw new BadInput(
          "--steps is " + steps + "; make it more than --warm-up, " + warmUp + ", and at most 1e9");
    }
    Require.atLeast("--batch", batch, 1);
    Require.atLeast("--length", length, 2);
    if ((long) batch * length > MOST_TOKENS || length > 4096) {
      throw new BadInput(
          "the limits are 4,096 characters a sequence and 2^24 a batch; lower --length or --batch");
    }
    Require.decay("--beta", beta);
    Require.positive("--tau", tau);
  }

  /** Returns so many hundredths of the warm-up, in whole steps. */
  long shareOfWarmUp(int percent) {
    return Math.round(warmUp * (percent / 100.0));
  }
}
