package dev.tailbound.proofs.internal.validate;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.claim.Seeds;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.zip.CRC32C;

/** What the theorems, and a campaign file, need to know of a problem. */
public final class Hypotheses {
  private static final int FINGERPRINT_SAMPLES = 64;

  private Hypotheses() {}

  public static Assumptions of(Problem problem, double moment) {
    Objective objective = problem.objective();
    double gap = objective.value(problem.start()) - objective.infimum();
    if (gap == 0) {
      throw new IllegalArgumentException(
          "the start already attains the infimum, as it does if every target is the same, so there is nothing to bound; choose another problem");
    }
    return Assumptions.of(moment, problem.momentBound(moment), objective.gradientLipschitz(), gap)
        .withHessianLipschitz(objective.hessianLipschitz())
        .in(objective.norm());
  }

  /** Returns ‖∇F(w_1)‖, which is what standing still achieves. */
  public static double startingGradient(Problem problem) {
    double @Dual [] gradient = new double @Dual [problem.objective().dimension()];
    problem.objective().gradient(problem.start(), gradient);
    return problem.objective().norm().dual(gradient);
  }

  /**
   * Returns a checksum of the constants, the start, and a few gradients there. It tells a changed
   * problem from the one that a campaign file was begun with, where no name could.
   */
  public static String fingerprint(Problem problem, Assumptions given) {
    Objective objective = problem.objective();
    double @Primal [] start = problem.start();
    double @Dual [] gradient = new double @Dual [start.length];
    CRC32C sum = new CRC32C();
    add(sum, given.moment());
    add(sum, given.momentBound());
    add(sum, given.gradientLipschitz());
    add(sum, given.hessianLipschitz());
    add(sum, given.gap());
    add(sum, given.smoothnessConstant());
    objective.gradient(start, gradient);
    Problem.Oracle oracle = problem.oracle(Seeds.generator(0));
    for (int sample = 0; sample <= FINGERPRINT_SAMPLES; sample++) {
      for (int i = 0; i < start.length; i++) {
        add(sum, sample == 0 ? start[i] : 0);
        add(sum, gradient[i]);
      }
      oracle.sample(start, gradient);
    }
    return HexFormat.of().toHexDigits((int) sum.getValue());
  }

  private static void add(CRC32C sum, double value) {
    sum.update(ByteBuffer.allocate(Double.BYTES).putDouble(value).array());
  }
}
