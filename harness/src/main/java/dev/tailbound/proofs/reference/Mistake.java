package dev.tailbound.proofs.reference;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/**
 * A way to get Algorithm 1 or 2 wrong. It serves claims as a mutant, and the audit as a diagnosis.
 *
 * @param rule the part that it breaks: "clip", "momentum", "step" or "query"; empty for several
 * @param description its kind, and then any detail after a colon or in brackets
 * @param change makes the mistake in a reference
 */
public record Mistake(String rule, String description, UnaryOperator<Reference> change) {
  private static final String CORRECTED =
      "bias correction: the momentum is divided by 1 − β^t, as in Adam";

  public static final Mistake NO_CLIP =
      new Mistake("clip", "no clipping, or a larger τ", right -> right.withClip(g -> g));
  public static final Mistake COORDINATE_CLIP =
      new Mistake(
          "clip",
          "per-coordinate clipping: each entry is clamped to ±τ, where the whole gradient should be scaled",
          right -> right.withClip(g -> clamped(g, right.settings().tau())));
  public static final Mistake CLIP_SCALES_UP =
      new Mistake(
          "clip",
          "every gradient is scaled to norm τ, also the shorter ones",
          right ->
              right.withClip(
                  g ->
                      right.norm().dual(g) > 0
                          ? Vectors.over(g, right.norm().dual(g) / right.settings().tau())
                          : g));
  public static final Mistake CLIP_AFTER_MOMENTUM =
      new Mistake(
          "clip",
          "clipping after momentum: the average is clipped, where each gradient should be",
          right -> right.withClip(g -> g).withMix((m, g, t) -> right.clip(right.mix(m, g, t))));

  public static final Mistake SHOWN_BIAS_CORRECTION =
      new Mistake("momentum", CORRECTED, right -> right.withShownFactor(t -> 1 / bias(right, t)));
  public static final Mistake STORED_BIAS_CORRECTION =
      new Mistake(
          "momentum",
          CORRECTED + ", and stored so",
          right -> right.withMix((m, g, t) -> Vectors.over(right.mix(m, g, t), bias(right, t))));
  public static final Mistake STEP_BIAS_CORRECTION =
      new Mistake(
          "step",
          "bias correction: the step is divided by 1 − β^t, as in Adam",
          right ->
              right.withDirection((m, t) -> Vectors.over(right.direction(m, t), bias(right, t))));
  public static final Mistake SWAPPED_WEIGHTS =
      new Mistake(
          "momentum",
          "α and β are swapped",
          right -> right.withMix((m, g, t) -> right.mix(g, m, t)));
  public static final Mistake DROPPED_ALPHA =
      new Mistake(
          "momentum",
          "the factor α is missing: m = β·m + g, as in heavy-ball momentum",
          right -> right.withMix((m, g, t) -> Vectors.gradients(right.settings().beta(), m, 1, g)));
  public static final Mistake WARM_START =
      new Mistake(
          "momentum",
          "the momentum starts at the first gradient, where it should start at 0",
          right -> right.withMix((m, g, t) -> t == 1 ? g.clone() : right.mix(m, g, t)));
  public static final Mistake NO_MOMENTUM =
      new Mistake(
          "momentum",
          "no momentum: each step follows its own gradient",
          right -> right.withMix((m, g, t) -> g.clone()));

  public static final Mistake ASCENT =
      new Mistake(
          "step",
          "ascent: the step has the wrong sign",
          right -> right.withDirection((m, t) -> Vectors.over(right.direction(m, t), -1)));
  public static final Mistake NO_NORMALISATION =
      new Mistake(
          "step",
          "no normalisation: the step is η·m",
          right -> right.withDirection((m, t) -> asStep(m, 1)));
  public static final Mistake NO_DUALITY_MAP =
      new Mistake(
          "step",
          "m is divided by its dual norm, with no duality map",
          right -> right.withDirection((m, t) -> asStep(m, right.norm().dual(m))));
  public static final Mistake NO_STEP =
      new Mistake(
          "step",
          "standing still: the step is never applied",
          right -> right.withDirection((m, t) -> Vectors.zeros(m.length)));

  public static final Mistake FLIPPED_EXTRAPOLATION =
      extrapolation(
          "a flipped extrapolation: the query lies behind the iterate, not ahead of it",
          right -> -right.lead());
  public static final Mistake NO_EXTRAPOLATION =
      extrapolation(
          "no extrapolation: the gradient is taken at the iterate, as in Algorithm 1", right -> 0);
  public static final Mistake NESTEROV_EXTRAPOLATION =
      extrapolation(
          "the extrapolation has the factor β, as Nesterov's does, not β/α",
          right -> right.settings().beta());
  public static final Mistake LONG_EXTRAPOLATION =
      extrapolation("the extrapolation has the factor 1/α, not β/α", right -> right.lead() + 1);
  public static final Mistake UNDUE_EXTRAPOLATION =
      new Mistake(
          "query",
          "the query is extrapolated: this is Algorithm 2, nigt",
          right -> right.withLead(right.settings().beta() / right.settings().alpha()));

  /** Returns the mistakes that have no parameter. Within each rule, the more common come first. */
  public static List<Mistake> usual() {
    return List.of(
        NO_CLIP,
        COORDINATE_CLIP,
        CLIP_SCALES_UP,
        CLIP_AFTER_MOMENTUM,
        SHOWN_BIAS_CORRECTION,
        STORED_BIAS_CORRECTION,
        STEP_BIAS_CORRECTION,
        SWAPPED_WEIGHTS,
        DROPPED_ALPHA,
        WARM_START,
        NO_MOMENTUM,
        ASCENT,
        NO_NORMALISATION,
        NO_DUALITY_MAP,
        NO_STEP,
        FLIPPED_EXTRAPOLATION,
        NO_EXTRAPOLATION,
        NESTEROV_EXTRAPOLATION,
        LONG_EXTRAPOLATION,
        UNDUE_EXTRAPOLATION);
  }

  /** Returns the use of l_a in the clip, for the direction, in both, and as a mere divisor. */
  public static List<Mistake> wrongNorm(double primalExponent) {
    PlainNorm other = new PlainNorm(primalExponent);
    double q = PlainNorm.conjugate(primalExponent);
    String wrong =
        "the wrong dual norm: l_" + (Double.isInfinite(q) ? "∞" : brief(q)) + " is used ";
    Mistake clip =
        new Mistake(
            "clip",
            wrong + "in the clip",
            right -> right.withClip(g -> Vectors.clip(other, g, right.settings().tau())));
    Mistake step =
        new Mistake(
            "step",
            wrong + "for the direction",
            right -> right.withDirection((m, t) -> Vectors.direction(other, m)));
    return List.of(
        clip,
        step,
        clip.with(step, wrong + "throughout"),
        new Mistake(
            "step",
            wrong + "to divide m by, with no duality map",
            right -> right.withDirection((m, t) -> asStep(m, other.dual(m)))));
  }

  /** Returns clipping each block of these sizes alone, normalising each alone, and both. */
  public static List<Mistake> perLayer(List<Integer> sizes) {
    String blocks =
        " (blocks "
            + sizes
            + "): each block is %s alone, where one norm should span all parameters";
    Mistake clip =
        new Mistake(
            "clip",
            "per-layer clipping" + blocks.formatted("clipped"),
            right -> right.withClip(g -> eachBlock(sizes, g, right::clip)));
    Mistake step =
        new Mistake(
            "step",
            "per-layer normalisation" + blocks.formatted("normalised"),
            right ->
                right.withDirection(
                    (m, t) -> eachBlock(sizes, m, part -> right.direction(part, t))));
    return List.of(
        clip,
        step,
        clip.with(step, "per-layer clipping and normalisation" + blocks.formatted("measured")));
  }

  /** Returns leaving one block, counted from 0, out of the clip and out of its norm. */
  public static Mistake unclipped(List<Integer> sizes, int block) {
    int from = sizes.stream().limit(block).mapToInt(size -> size).sum();
    int size = sizes.get(block);
    return new Mistake(
        "clip",
        "a block is left out of the clip: number "
            + (block + 1)
            + " of "
            + sizes
            + " is neither measured nor scaled",
        right ->
            right.withClip(
                g -> {
                  double @Dual [] rest = g.clone();
                  Arrays.fill(rest, from, from + size, 0);
                  double @Dual [] clipped = right.clip(rest);
                  System.arraycopy(g, from, clipped, from, size);
                  return clipped;
                }));
  }

  /** Returns this epsilon added to the norm in the step, and in the clip. */
  public static List<Mistake> epsilon(double epsilon) {
    String what = "an epsilon in the norm: ";
    String size = brief(epsilon);
    Mistake step =
        shortened(what + "the step divides by ‖m‖ + " + size, norm -> 1 + epsilon / norm);
    Mistake clip =
        new Mistake(
            "clip",
            what + "the clip divides by ‖g‖ + " + size + ", as PyTorch's clip_grad_norm_ does",
            right ->
                right.withClip(
                    g ->
                        Vectors.over(
                            g,
                            Math.max(
                                1, (right.norm().dual(g) + epsilon) / right.settings().tau()))));
    return List.of(step, clip);
  }

  /** Returns steps of this many times η. */
  public static Mistake stepSize(double factor) {
    return shortened(
        "another step size: the steps are " + brief(factor) + " times η", norm -> 1 / factor);
  }

  public Reference in(Reference right) {
    return change.apply(right);
  }

  private Mistake with(Mistake other, String both) {
    return new Mistake("", both, right -> other.in(in(right)));
  }

  /** Algorithm 1 has no extrapolation to get wrong. */
  private static Mistake extrapolation(String description, ToDoubleFunction<Reference> lead) {
    return new Mistake(
        "query",
        description,
        right -> right.method() == Method.NIGT ? right.withLead(lead.applyAsDouble(right)) : right);
  }

  private static Mistake shortened(String description, DoubleUnaryOperator divisorAtNorm) {
    return new Mistake(
        "step",
        description,
        right ->
            right.withDirection(
                (m, t) ->
                    Vectors.over(
                        right.direction(m, t), divisorAtNorm.applyAsDouble(right.norm().dual(m)))));
  }

  private static double @Dual [] clamped(double @Dual [] g, double tau) {
    double @Dual [] clamped = g.clone();
    Arrays.setAll(clamped, i -> Math.max(-tau, Math.min(tau, g[i])));
    return clamped;
  }

  /** Returns Adam's 1 − β^t. */
  private static double bias(Reference right, long t) {
    return t == 0 ? 1 : -Math.expm1(t * Math.log1p(-right.settings().alpha()));
  }

  /** Returns m/divisor, misread as a step. */
  private static double @Primal [] asStep(double @Dual [] m, double divisor) {
    double @Primal [] step = new double @Primal [m.length];
    Arrays.setAll(step, i -> divisor > 0 ? m[i] / divisor : 0);
    return step;
  }

  private static double @Fresh [] eachBlock(
      List<Integer> sizes, double @Dual [] v, Function<double @Dual [], double[]> map) {
    double @Fresh [] joined = new double @Fresh [v.length];
    int from = 0;
    for (int size : sizes) {
      double @Dual [] part = new double @Dual [size];
      System.arraycopy(v, from, part, 0, size);
      System.arraycopy(map.apply(part), 0, joined, from, size);
      from += size;
    }
    return joined;
  }

  private static String brief(double value) {
    return new BigDecimal(value)
        .round(new MathContext(4))
        .stripTrailingZeros()
        .toString()
        .replace('E', 'e');
  }

  @Override
  public String toString() {
    return description;
  }
}
