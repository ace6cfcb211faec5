package dev.tailbound.catalogue.internal.matrix;

import dev.tailbound.catalogue.internal.arithmetic.Entries;
import dev.tailbound.catalogue.internal.arithmetic.Magnitudes;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.NewtonSchulz;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormWorkspace;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/**
 * A block norm gives the same answers in floats, and at either end of the range, as it does on
 * ordinary doubles, where {@link BlockSmoothness} pins it. So does a run that steps in one.
 */
public final class BlockArithmetic {
  /** The vector is moved to one of the {@link Magnitudes}. */
  record Measured(Layout layout, List<Double> x, boolean single, double magnitude) {}

  /** One step from the origin, on a gradient whose first block may have become subnormal. */
  record Stepped(Layout layout, List<Double> g, boolean single, double share, boolean faded) {}

  private static final double ALPHA = 0.5;

  private BlockArithmetic() {}

  public static Claim claim() {
    ClaimInfo info =
        ClaimInfo.holds(
                "block-arithmetic", "block norms are right in both precisions, at every magnitude")
            .by(CheckedBy.SHIPPED_CODE);
    return measurements(info).and(steps(info));
  }

  private static Claim measurements(ClaimInfo info) {
    return Claim.<Measured>forAll(
            info,
            Combinators.combine(
                    Layout.arbitrary(
                        List.of(Layout.Kind.ENTRIES, Layout.Kind.SINGULAR_VALUES),
                        Reals.primalExponents()),
                    Layout.entries(Reals.signed(-6, -1)),
                    Arbitraries.<Boolean>of(false, true),
                    // Lower still, the entries are subnormal and have lost their digits.
                    Arbitraries.<Double>oneOf(
                        Arbitraries.<Double>of(0.0, 1.0, -0.9), Reals.between(-0.9, 1)))
                .<Measured>as(Measured::new),
            against(1))
        .cases(120)
        .mutant("the exponent across blocks is off by a millionth", against(1.000001));
  }

  private static Claim.Check<Measured> against(double factor) {
    return (input, evidence) -> {
      Layout stated = new Layout(input.layout.parts(), factor * input.layout.across());
      Space<?> space = Magnitudes.space(input.single, evidence.kernel());
      measure(input, space, stated.norm(evidence.kernel()), evidence);
    };
  }

  private static <V> void measure(
      Measured input, Space<V> space, Norm<double[]> ordinary, Evidence evidence) {
    Norm<V> norm = BlockArithmetic.<V>norm(input.layout, space);
    int exponent = Magnitudes.exponent(space, input.magnitude);
    @Fresh V x = Magnitudes.<V>scaled(space, input.layout.fit(input.x), exponent);
    double @Fresh [] plain = Magnitudes.<V>unscaled(space, x, exponent);
    double share = share(space, plain.length);
    double size = ordinary.dual(plain);
    String rule = "‖2^e·x‖ = 2^e·‖x‖";
    Entries.equal(evidence, rule, norm.dual(x), Math.scalb(size, exponent), share);
    // One block's own length may overflow before its radius divides it.
    if (exponent < Double.MAX_EXPONENT - Layout.LARGEST) {
      Entries.equal(
          evidence, rule, norm.primal(x), Math.scalb(ordinary.primal(plain), exponent), share);
    }

    @Primal V out = space.zeros(plain.length);
    norm.direction(x, out);
    double @Primal [] d = space.toDoubles(out);
    evidence.equal("‖d(2^e·x)‖ = 1, or 0 at x = 0", ordinary.primal(d), size > 0 ? 1 : 0, share);
    evidence.equal("⟨x, d(2^e·x)⟩ = ‖x‖_*", Vectors.pair(plain, d), size, share * size);

    NormWorkspace<V> workspace = NormWorkspace.<V>of(norm, plain.length);
    @Primal V again = space.zeros(plain.length);
    workspace.direction(x, again);
    rule = "a work space gives the norm's own results";
    Entries.equal(evidence, rule, workspace.dual(x), norm.dual(x), 0);
    Entries.equal(evidence, rule, space.toDoubles(again), d, 0);

    @Fresh V clipped = space.copy(x);
    norm.clip(clipped, Math.scalb(0.5, exponent));
    double[] due = Vectors.clip(ordinary, plain, 0.5);
    Entries.equal(
        evidence,
        "clip(x) = x·min(1, τ/‖x‖_*)",
        Magnitudes.<V>unscaled(space, clipped, exponent),
        due,
        share * Entries.largest(due));
  }

  private static Claim steps(ClaimInfo info) {
    return Claim.<Stepped>forAll(
            info,
            Combinators.combine(
                    Layout.ofSteps(),
                    Layout.entries(Reals.signed(-6, -1)),
                    Arbitraries.<Boolean>of(false, true),
                    Arbitraries.<Double>of(0.0, 0.25),
                    Arbitraries.<Boolean>of(false, true))
                .<Stepped>as(Stepped::new),
            reading(MomentumRun::momentumNorm))
        .cases(80)
        .mutant("J_t is reported for ‖m_t‖", reading(MomentumRun::alignment));
  }

  private static Claim.Check<Stepped> reading(ToDoubleFunction<MomentumRun<?>> momentumNorm) {
    return (input, evidence) ->
        step(input, Magnitudes.space(input.single, evidence.kernel()), momentumNorm, evidence);
  }

  private static <V> void step(
      Stepped input,
      Space<V> space,
      ToDoubleFunction<MomentumRun<?>> momentumNorm,
      Evidence evidence) {
    double[] entries = input.layout.fit(input.g);
    int faded = input.faded ? input.layout.parts().get(0).shape().size() : 0;
    for (int i = 0; i < faded; i++) {
      entries[i] *= space.minNormal();
    }
    @Dual V gradient = space.of(entries);
    Settings settings = Settings.ofAlpha(Schedule.constant(1), ALPHA, Double.POSITIVE_INFINITY);
    MomentumRun<V> run =
        NormalizedSgd.<V>of(BlockArithmetic.<V>norm(input.layout, space), settings)
            .withGradientShare(input.share)
            .start(space.zeros(entries.length));
    run.step(gradient);

    Norm<double[]> ordinary = input.layout.norm(evidence.kernel());
    double @Dual [] g = space.toDoubles(gradient);
    double @Primal [] d = Vectors.times(-1, space.toDoubles(run.iterate()));
    double share = share(space, g.length);
    double size = ordinary.dual(g);
    // A subnormal block may count as zero, whatever its radius.
    double lost =
        ordinary.lpRadius(1, g.length).orElseThrow() * Rounding.of(space).ofUnderflow(g.length);
    evidence.equal("the gradient's norm = ‖g‖_*", run.gradientNorm(), size, share * size + lost);
    evidence.equal(
        "the momentum's norm = ‖α·g‖_*",
        momentumNorm.applyAsDouble(run),
        ALPHA * size,
        share * size + lost);
    double blend = input.share + (1 - input.share) * ALPHA;
    evidence.equal(
        "J_1 = ⟨u_1, d(u_1)⟩/(1 + δ₁)",
        run.alignment(),
        blend * Vectors.pair(g, d) / (1 + ordinary.directionError().excess()),
        share * Vectors.norm(g) * Vectors.norm(d) + lost);
    if (input.faded) {
      evidence.equal("a subnormal block rests", Entries.largest(Arrays.copyOf(d, faded)), 0, 0);
    }
  }

  /** As in {@link BlockSmoothness}, for each of up to three singular values. */
  private static double share(Space<?> space, int dimension) {
    return 12 * Rounding.of(space).ofNorm(dimension);
  }

  private static <V> Norm<V> norm(Layout layout, Space<V> space) {
    List<Norm.Block<V>> blocks = new ArrayList<>();
    for (Layout.Part part : layout.parts()) {
      Norm<V> own =
          switch (part.kind()) {
            case ENTRIES -> Norm.<V>lp(space, part.exponent());
            case SINGULAR_VALUES -> Norm.<V>schatten(space, part.shape(), part.exponent());
            case QUINTIC -> NewtonSchulz.muon().<V>applyTo(Norm.<V>spectral(space, part.shape()));
            case PLANE -> throw new IllegalArgumentException("a plane norm takes only doubles");
          };
      blocks.add(new Norm.Block<V>(part.shape().size(), own, part.radius()));
    }
    return Norm.<V>blocks(blocks, layout.across());
  }
}
