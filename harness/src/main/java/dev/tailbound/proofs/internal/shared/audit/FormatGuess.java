package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.internal.shared.replay.FloatFormat;
import dev.tailbound.proofs.internal.shared.replay.LoggedStep;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;

/** Infers the precision of a log that does not state it, from its first steps. */
public final class FormatGuess {
  private static final MathContext FLOAT_DIGITS = new MathContext(9);

  /** So many numbers do not all fit a coarser format by chance. */
  private static final int AMPLE = 4096;

  /** Fewer numbers may be round ones, which fit any format. */
  private static final int LEAST_FOR_16_BITS = 64;

  private final Set<FloatFormat> possible = EnumSet.allOf(FloatFormat.class);
  private final Set<Double> distinct = new HashSet<>();

  public void add(LoggedStep step) {
    int stride = Math.max(1, step.iterate.length / AMPLE);
    for (int i = 0; i < step.iterate.length; i += stride) {
      double w = step.iterate[i];
      double g = step.gradient[i];
      if (Double.isFinite(w) && Double.isFinite(g)) {
        distinct.add(w);
        possible.removeIf(format -> !holds(format, w, g));
      }
    }
  }

  /** Whether more steps would tell no more. */
  public boolean settled() {
    return possible.size() == 1 || distinct.size() >= AMPLE / 4;
  }

  public FloatFormat format() {
    FloatFormat coarsest = Collections.<FloatFormat>max(possible);
    return distinct.size() >= LEAST_FOR_16_BITS ? coarsest : coarsest.accumulator();
  }

  /** A float is logged either exactly, or in the nine digits or fewer that identify it. */
  private static boolean holds(FloatFormat format, double w, double g) {
    return format == FloatFormat.FLOAT
        ? w == (float) w || w == new BigDecimal(w).round(FLOAT_DIGITS).doubleValue()
        : format.round(w) == w && format.round(g) == g;
  }
}
