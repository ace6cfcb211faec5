package dev.tailbound.catalogue.internal.matrix;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.reference.Mistake;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * The shipped Algorithm 1 takes the step that the two-norm theorems are about: one clip in l_2 over
 * all entries, then momentum, its blend with the newest gradient, a decoupled decay and the norm's
 * direction. Each step is compared with the {@link Reference}, so errors do not gather.
 */
final class TwoNormStep {
  record Input(
      Layout layout,
      List<Double> start,
      List<List<Double>> gradients,
      double alpha,
      double share,
      double tau,
      double decay) {
    NormalizedSgd<double[]> method(Kernel kernel) {
      return NormalizedSgd.of(
              layout.norm(kernel), Settings.ofAlpha(Schedule.constant(ETA), alpha, tau))
          .withClipNorm(Norm.euclidean(Space.doubles(kernel)))
          .withGradientShare(share)
          .withWeightDecay(decay);
    }
  }

  private interface Change {
    Reference of(Input input, Reference right);
  }

  private static final double ETA = 0.125;

  private TwoNormStep() {}

  static Claim claim(ClaimInfo info) {
    return forAll(info, Arbitraries.<Double>just(0.0))
        .<Mistake>mutants(
            List.of(Mistake.NO_CLIP, Mistake.COORDINATE_CLIP),
            mistake -> against((input, right) -> mistake.in(right)))
        .mutant(
            "the clip is in the dual norm",
            against(
                (input, right) -> right.withClip(g -> Vectors.clip(right.norm(), g, input.tau()))))
        .mutant(
            "each block is clipped alone",
            against(
                (input, right) ->
                    Mistake.perLayer(
                            input.layout().parts().stream()
                                .<Integer>map(part -> part.shape().size())
                                .toList())
                        .get(0)
                        .in(right)))
        .mutant(
            "Nesterov's weights are swapped",
            against(
                (input, right) ->
                    right.withBlend(
                        (m, g) -> Vectors.gradients(input.share(), m, 1 - input.share(), g))));
  }

  static Claim underDecay(ClaimInfo info) {
    return forAll(info, Reals.magnitudes(-6, 1))
        .mutant(
            "the decay is scaled by the radius",
            against(
                (input, right) ->
                    right.withDecay(
                        w ->
                            Vectors.times(
                                input.decay() * input.layout().parts().get(0).radius(), w))))
        .mutant(
            "the decay is not multiplied by η",
            against((input, right) -> right.withDecay(w -> Vectors.times(input.decay() / ETA, w))))
        .mutant("the decay is coupled: it is added to the gradient", against(TwoNormStep::coupled));
  }

  private static Reference coupled(Input input, Reference right) {
    double @Dual [] pull = Vectors.times(input.decay(), input.layout().fit(input.start()));
    return right
        .withDecay(w -> Vectors.zeros(w.length))
        .withClip(g -> right.clip(Vectors.gradients(1, g, 1, pull)));
  }

  private static PropertyClaim<Input> forAll(ClaimInfo info, Arbitrary<Double> decays) {
    return Claim.<Input>forAll(
            info,
            Combinators.combine(
                    Layout.ofSteps(),
                    Layout.entries(Reals.signed(-3, 0)),
                    Layout.entries(Reals.signed(-3, 2)).list().ofMinSize(1).ofMaxSize(4),
                    Reals.between(0.01, 1),
                    Arbitraries.<Double>oneOf(
                        Arbitraries.<Double>of(0.0, 1.0), Reals.between(0, 1)),
                    Reals.magnitudes(0, 4),
                    decays)
                .<Input>as(Input::new),
            against((input, right) -> right))
        .cases(300);
  }

  private static Claim.Check<Input> against(Change change) {
    return (input, evidence) -> {
      NormalizedSgd<double[]> method = input.method(evidence.kernel());
      Norm<double[]> norm = method.norm();
      double @Primal [] start = input.layout().fit(input.start());
      MomentumRun<double[]> run = method.start(start);
      Reference right = Reference.of(method);
      double relative = 4 * Rounding.DOUBLE.ofNorm(start.length);
      for (List<Double> entries : input.gradients()) {
        Step step = Step.take(norm.space(), run, input.layout().fit(entries));
        // The reference takes this one step from the run's own state, and keeps the u_t it aims at.
        Reference changed = change.of(input, right);
        double @Dual [] u = Vectors.zeros(start.length);
        Step.WithMomentum due =
            changed
                .withMix((m, g, t) -> changed.mix(step.before().momentum(), g, t))
                .withDirection(
                    (blend, t) -> {
                      System.arraycopy(blend, 0, u, 0, u.length);
                      return Vectors.zeros(u.length);
                    })
                .start(step.before().iterate());
        due.step(step.gradient());
        double sizes =
            Math.min(input.tau(), Vectors.norm(step.gradient()))
                + Vectors.norm(step.before().momentum());
        evidence
            .at(step.t())
            .equal(
                "m_t = β·m_{t−1} + α·clip₂(g_t)",
                Vectors.distance(step.after().momentum(), due.momentum()),
                0,
                relative * sizes);
        // A direction can jump with u_t, so it is judged by its length and its gain, which do not.
        double stretch = 1 + norm.directionError().excess();
        double @Primal [] d =
            Vectors.times(
                1 / (stretch * ETA), Vectors.points(1, due.iterate(), -1, step.after().iterate()));
        double misplaced =
            relative * (1 + norm.primal(step.before().iterate()) / ETA) * start.length;
        double blurred = misplaced * sizes * norm.lpRadius(2, start.length).orElseThrow();
        evidence.atMost(
            "the step, less the decay, is at most η long", norm.primal(d), 1, misplaced);
        evidence.equal("J_t = ⟨u_t, d_t⟩", run.alignment(), Vectors.pair(u, d), blurred);
        evidence.atMost(
            "ω‖u_t‖ ≤ J_t", norm.directionError().omega() * norm.dual(u), run.alignment(), blurred);
      }
      transported(method, start, input.layout().fit(input.gradients().get(0)), relative, evidence);
    };
  }

  /**
   * Algorithm 2 starts as Algorithm 1 does, and asks for its next gradient β/α steps further on.
   */
  private static void transported(
      NormalizedSgd<double[]> method,
      double @Primal [] start,
      double @Dual [] g,
      double relative,
      Evidence evidence) {
    Space<double[]> space = method.space();
    Step first = Step.take(space, method.withGradientShare(0).withWeightDecay(0).start(start), g);
    Step second =
        Step.take(
            space,
            Nigt.of(method.norm(), method.settings()).withClipNorm(method.clipNorm()).start(start),
            g);
    double lead = method.settings().beta() / method.settings().alpha();
    double @Primal [] w = first.after().iterate();
    evidence.equal(
        "Algorithm 2 has that m_1 and w_2, and x_2 = w_2 + (β/α)(w_2 − w_1)",
        Vectors.distance(second.after().momentum(), first.after().momentum())
            + Vectors.distance(second.after().iterate(), w)
            + Vectors.distance(second.after().query(), Vectors.points(1 + lead, w, -lead, start)),
        0,
        relative * (1 + lead) * (Vectors.norm(w) + Vectors.norm(start)));
  }
}
