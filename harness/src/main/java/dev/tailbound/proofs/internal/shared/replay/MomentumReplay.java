package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.Setting;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The replay of any method that clips, averages and then moves.
 *
 * <p>Each step is judged from the run's own last iterate, and from its own last momentum if that
 * was logged. So rounding errors never compound, except in hidden moments, where they decay.
 */
final class MomentumReplay extends Replay {
  private final TensorLayout layout;
  private final Reference clipping;
  private final Reference stepping;
  private final NormHeadings headings;
  private final Move move;

  MomentumReplay(Recipe recipe, Memory memory, boolean sampled) {
    super(recipe, memory);
    this.layout = recipe.layout();
    this.clipping = recipe.reference(layout.clipNorm());
    this.stepping = recipe.reference(layout.norm());
    this.headings = new NormHeadings(recipe, sampled);
    this.move = new Move(recipe);
  }

  @Override
  void follow(LoggedStep step, StepFinding finding) {
    Memory before =
        (double) (memory.lines + 1) == recipe.get(Knob.RESET_STEP)
            ? memory.reset(
                recipe.has(Habit.RESET_KEEPS_COUNT), recipe.has(Habit.RESET_KEEPS_MOMENTS))
            : memory;
    long t = before.count + 1;
    double @Primal @Nullable [] from = before.before(step);
    checkQuery(before, step, finding);

    Enclosure g = clip(step.gradient, finding);
    if (from != null && recipe.has(Habit.COUPLED_DECAY)) {
      g = Enclosure.sum(1, g, recipe.get(Knob.DECAY), move.decayable(from), allowances);
    }
    Enclosure m = mix(before.momentum, g, t);
    Enclosure stored = recipe.has(Habit.NORMALISED_IN_PLACE) ? headings.normalised(m) : m;
    double @Dual @Nullable [] shown = step.momentum;
    if (shown != null) {
      double[] logged = Vectors.over(shown, clipping.shownFactor(t));
      Enclosure due = Enclosure.sum(1, stored, 0, stored, allowances);
      finding.compare(
          finding.clipped ? "clip" : "momentum",
          "the momentum is off β·m + α·clip(g)",
          due,
          logged,
          layout.sizes());
      finding.weigh(due.mid, logged, null, allowances.unit());
      stored = Enclosure.logged(logged, allowances);
      m = clipping.shownFactor(t) == 1 ? stored : m;
    }

    boolean adaptive = recipe.method().uses(Setting.EPSILON);
    Enclosure root = adaptive ? AdamHeadings.root(recipe, before.root, g) : before.root;
    if (from != null) {
      Heading heading =
          switch (recipe.method().family()) {
            case NORMALISED -> headings.of(blend(m, g), stepping, t);
            case PER_COORDINATE -> new Heading(AdamHeadings.quotient(recipe, m, root, t));
            case RELATIVE ->
                AdamHeadings.trusted(
                    recipe, AdamHeadings.quotient(recipe, m, root, t), from, move.decayable(from));
            case GRADIENT, CONVERSION -> new Heading(blend(m, g));
          };
      move.check(heading, from, step, finding);
    }
    memory = new Memory(before.lines + 1, t, stored, root, step.iterate, from);
  }

  private Enclosure clip(double @Dual [] gradient, StepFinding finding) {
    Enclosure logged = Enclosure.logged(gradient, allowances);
    double tau = recipe.get(Knob.TAU);
    if (Double.isInfinite(tau)) {
      return logged;
    }
    double norm = layout.clipNorm().dual(gradient);
    finding.clipped = norm > tau;
    double error =
        headings.errorOf(layout.clipNorm(), gradient, norm)
            + 4 * allowances.unit()
            + allowances.clipEpsilon() / Math.max(norm, tau);
    if ((norm + recipe.get(Knob.CLIP_EPSILON)) * (1 + error) < tau && !recipe.mistakes("clip")) {
      return logged;
    }
    double[] mid = clipping.clip(gradient);
    double[] radius = new double[mid.length];
    for (int i = 0; i < mid.length; i++) {
      double size = Math.abs(gradient[i]);
      // The factor may underflow, and so may the product.
      radius[i] =
          size == 0
              ? 0
              : (error + logged.radius[i] / size) * Math.abs(mid[i])
                  + (1 + size) * allowances.underflow();
    }
    return new Enclosure(mid, radius);
  }

  private Enclosure mix(Enclosure m, Enclosure g, long t) {
    double[] value = clipping.mix(Sides.any(m.mid), Sides.any(g.mid), t);
    // The weights are read off the rule, which a mistake may have changed.
    boolean changed = recipe.mistakes("momentum");
    double @Dual [] one = Sides.any(new double[] {1});
    double @Dual [] zero = Vectors.zeros(1);
    double keep = changed ? clipping.mix(one, zero, t)[0] : recipe.keep();
    double gain = changed ? clipping.mix(zero, one, t)[0] : recipe.gain();
    return Enclosure.around(value, keep, m, gain, g, allowances);
  }

  /** Returns what the direction is taken of. */
  private Enclosure blend(Enclosure m, Enclosure g) {
    if (recipe.method() == NamedMethod.LION && recipe.keep() > 0) {
      double kept = recipe.get(Knob.BETA) / recipe.keep();
      return Enclosure.sum(kept, m, 1 - kept, g, allowances);
    }
    return recipe.has(Habit.NESTEROV)
        ? Enclosure.sum(recipe.keep(), m, recipe.gain(), g, allowances)
        : m;
  }

  private void checkQuery(Memory before, LoggedStep step, StepFinding finding) {
    double[] query = step.query;
    double[] w = before.iterate;
    double lead = stepping.lead();
    double[] last = lead == 0 ? w : before.previous;
    if (query == null || w == null || last == null) {
      return;
    }
    double u = allowances.unit();
    double ofLead = 4 * u + 2 * allowances.wideUnit() / (1 - recipe.keep());
    double[] mid = new double[w.length];
    double[] radius = new double[w.length];
    for (int i = 0; i < w.length; i++) {
      double moved = w[i] - last[i];
      double ofEnds =
          3 * u * (Math.abs(w[i]) + Math.abs(last[i]))
              + allowances.ofText(w[i])
              + allowances.ofText(last[i])
              + allowances.underflow();
      mid[i] = w[i] + lead * moved;
      radius[i] = (1 + Math.abs(lead)) * ofEnds + Math.abs(lead * moved) * ofLead;
    }
    String where = recipe.method() == NamedMethod.NIGT ? "w_t + (β/α)(w_t − w_{t−1})" : "w_t";
    finding.compare(
        "query", "the query is off " + where, new Enclosure(mid, radius), query, layout.sizes());
    finding.weigh(mid, query, last, u);
  }
}
