package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.catalogue.internal.arithmetic.Entries;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** The update lines of a reference, which one step of a run must follow in every entry. */
record EntryRules(Reference reference, Rounding rounding) {
  void examine(Step step, Evidence evidence) {
    double unit = rounding.unit();
    double ofNorm = rounding.ofNorm(step.gradient().length);
    double @Dual [] clipped = reference.clip(step.gradient());
    // These are the allowances of Expectation, for the largest entry in place of the norm.
    Entries.equal(
        evidence.at(step.t()),
        "m_t = β·m_{t−1} + α·clip(g_t), in every entry",
        step.after().momentum(),
        reference.mix(step.before().momentum(), clipped, step.t()),
        6 * unit * Entries.largest(step.before().momentum())
            + ofNorm * reference.settings().alpha() * Entries.largest(clipped)
            + rounding.ofUnderflow(clipped.length));

    double eta = reference.settings().schedule().rate(step.t());
    double @Primal [] d = reference.direction(step.after().momentum(), step.t());
    double @Primal [] w = step.after().iterate();
    double @Primal [] x = step.after().query();
    double ofMove = ofNorm * eta * Entries.largest(d) + rounding.minNormal();
    Entries.equal(
        evidence,
        "w_{t+1} = w_t − η_t·d(m_t), in every entry",
        w,
        Vectors.points(1, step.before().iterate(), -eta, d),
        2 * unit * Entries.largest(w) + ofMove);
    Entries.equal(
        evidence,
        "x_{t+1} = w_{t+1} − lead·η_t·d(m_t), in every entry",
        x,
        Vectors.points(1, w, -reference.lead() * eta, d),
        2 * unit * Entries.largest(x) + reference.lead() * ofMove);
  }

  /** Takes the three numbers that the run shows after the step. */
  void examineReadings(
      Step step, double gradientNorm, double clipFactor, double momentumNorm, Evidence evidence) {
    double share = rounding.ofNorm(step.gradient().length);
    double size = reference.norm().dual(step.gradient());
    double momentum = reference.norm().dual(step.after().momentum());
    Entries.equal(evidence, "the run reports ‖g_t‖", gradientNorm, size, share);
    Entries.equal(evidence, "the run reports ‖m_t‖", momentumNorm, momentum, share);
    // A subnormal norm has too few digits to divide by.
    if (size == 0 || (size >= Double.MIN_NORMAL && Double.isFinite(size))) {
      double factor = Math.min(1, reference.settings().tau() / size);
      Entries.equal(evidence, "the run reports min(1, τ/‖g_t‖)", clipFactor, factor, share);
    }
  }
}
