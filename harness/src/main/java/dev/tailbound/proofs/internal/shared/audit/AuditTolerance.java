package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.qual.Primal;
import java.util.Optional;

/**
 * How far honest arithmetic can stray. It assumes less of a stranger's code than the claims do of
 * ours: sums may run left to right, α may be formed from a rounded β, and logged digits may only
 * just identify each number.
 */
final class AuditTolerance {
  /** Rounding an exponent moves a power by |ln result| roundoffs, and a float's is below 88. */
  private static final int POWER_ROUNDOFFS = 100;

  private final Reference right;
  final double minNormal;
  private final double unit;
  private final double underflow;

  /** The relative error of a norm, and so of a clip factor or a step's length. */
  final double ofNorm;

  /**
   * A k with ‖d(m) − d(m′)‖ ≤ k‖m − m′‖_* / ‖m‖_*, or ∞. If the dual is (2, C)-smooth, ‖m‖_*·d(m)
   * is C-Lipschitz, and dividing by the norm adds 1.
   */
  final double sensitivity;

  AuditTolerance(Reference right, Rounding rounding, int dimension) {
    this.right = right;
    this.minNormal = rounding.minNormal();
    this.unit = rounding.unit();
    this.underflow = rounding.ofUnderflow(dimension);
    Optional<Smoothness> smoothness = right.norm().dualSmoothness();
    boolean twoSmooth = smoothness.isPresent() && smoothness.get().exponent() == 2;
    double constant = twoSmooth ? smoothness.get().constant() : 1;
    this.sensitivity = twoSmooth ? constant + 1 : Double.POSITIVE_INFINITY;
    // A power q − 1 = C of a quotient magnifies the error of the norm C times.
    double ofSum = dimension + 8;
    boolean hilbert = twoSmooth && constant == 1;
    this.ofNorm = (hilbert ? ofSum : ofSum + 4 * constant + POWER_ROUNDOFFS * constant) * unit;
  }

  double ofMomentum(double previous, double clipped, double mixed) {
    return 6 * unit * previous
        + (2 * unit + right.settings().alpha() * ofNorm) * clipped
        + 2 * unit * mixed
        + underflow;
  }

  /** Bounds the error of a move's length: both ends are stored, and both are read from text. */
  double ofMove(double @Primal [] from, double length) {
    return 3 * unit * (right.norm().primal(from) + length) + ofNorm * length + underflow;
  }

  /** Returns the relative error of m that forming its direction may add. */
  double ofDirection() {
    return 3 * unit;
  }

  double ofQuery(double @Primal [] due, double lead, double length, double moveError) {
    double ofLead = 2 * unit / right.settings().alpha();
    return lead * (moveError + ofLead * length) + ofMove(due, lead * length);
  }
}
