package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.qual.Primal;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The audit of a log, whose precision may be unstated. It is then judged in float for as long as
 * every iterate could be one, and otherwise in double from its first step.
 */
public final class LogAudit {
  private static final MathContext FLOAT_DIGITS = new MathContext(9);

  private record Judge(String precision, Auditor auditor) {}

  /** The first gives the verdict. The second, if any, takes over at the first double. */
  private final List<Judge> judges = new ArrayList<>();

  private final Reference right;
  private boolean sawQuery;
  private boolean sawClip;

  /**
   * Takes the run's precision as a space, or null if unstated. The rest is as for {@link Auditor}.
   */
  public LogAudit(
      Reference right,
      @Nullable Space<?> stated,
      int dimension,
      double @Primal @Nullable [] start,
      List<Integer> blocks) {
    this.right = right;
    List<Space<?>> spaces =
        stated != null
            ? List.<Space<?>>of(stated)
            : List.<Space<?>>of(Space.floats(), Space.doubles());
    for (Space<?> space : spaces) {

      judges.add(
          new Judge(
              space.precision(), new Auditor(right, Rounding.of(space), dimension, start, blocks)));
    }
  }

  /** Takes the next step. Returns false once more steps would add nothing to the result. */
  public boolean accept(LoggedStep entry) {
    if (judges.size() > 1 && !couldBeFloats(entry.iterate)) {
      judges.remove(0);
    }
    sawQuery |= entry.query != null;
    sawClip |= right.norm().dual(entry.gradient) > right.settings().tau();
    if (judges.size() > 1) {
      judges.get(1).auditor().accept(entry);
    }
    return auditor().accept(entry);
  }

  public Auditor auditor() {
    return judges.get(0).auditor();
  }

  public String precision() {
    return judges.get(0).precision();
  }

  /** Returns what a log that conforms has not put to the test. */
  public List<String> gaps() {
    List<String> gaps = new ArrayList<>();
    if (!sawClip) {
      gaps.add("the clip, since no gradient is longer than τ");
    }
    if (!sawQuery) {
      gaps.add(
          (right.method() == Method.NIGT ? "the extrapolation" : "where gradients are taken")
              + ", since no query is logged");
    }
    if (2 * auditor().sharpSteps() < auditor().steps()) {
      gaps.add("most steps, which are zero or too short to tell from rounding");
    }
    return gaps;
  }

  /** A float is logged either exactly, or in the nine digits or fewer that identify it. */
  private static boolean couldBeFloats(double[] entries) {
    for (double entry : entries) {
      if (Double.isFinite(entry)
          && entry != (float) entry
          && entry != new BigDecimal(entry).round(FLOAT_DIGITS).doubleValue()) {
        return false;
      }
    }
    return true;
  }
}
