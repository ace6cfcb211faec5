package dev.tailbound.proofs.convex;

import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.function.DoubleUnaryOperator;

/**
 * A convex test function of a domain's size s, with z_i = (x_i − m_i)/s:
 *
 * <pre>F(x) = ⟨b, x⟩ + s·Σ c_i·φ(z_i) + κ·x_first·x_last/s.</pre>
 *
 * <p>The last term is there only on a domain that holds x_last at zero. F is then convex on the
 * domain, but its gradients are those of no function that is convex everywhere.
 */
public final class ConvexFunction {
  /** The shapes of φ. */
  public enum Profile {
    LINEAR(z -> 0, z -> 0),
    QUADRATIC(z -> z * z / 2, z -> z),
    HUBER(
        z -> Math.abs(z) <= 0.125 ? 4 * z * z : Math.abs(z) - 0.0625,
        z -> Math.max(-1, Math.min(1, 8 * z))),
    SOFTPLUS(
        z -> Math.max(z, 0) + Math.log1p(Math.exp(-4 * Math.abs(z))) / 4,
        z -> 1 / (1 + Math.exp(-4 * z))),
    /** Smooth on a bounded set only. */
    QUARTIC(z -> z * z * z * z / 12, z -> z * z * z / 3),
    ABSOLUTE(Math::abs, Math::signum);

    @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
    private final DoubleUnaryOperator value;

    @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
    private final DoubleUnaryOperator slope;

    Profile(DoubleUnaryOperator value, DoubleUnaryOperator slope) {
      this.value = value;
      this.slope = slope;
    }

    /** Returns the largest φ″ on [−reach, reach]. */
    double curvature(double reach) {
      return switch (this) {
        case LINEAR -> 0;
        case QUADRATIC, SOFTPLUS -> 1;
        case HUBER -> 8;
        case QUARTIC -> reach * reach;
        case ABSOLUTE -> Double.POSITIVE_INFINITY;
      };
    }
  }

  /** The minimiser if b = 0 and φ is even. It is at most one size from the start. */
  final double @Primal [] centre;

  private final Profile profile;
  private final double size;
  private final double @Dual [] tilt;
  private final double[] heights;
  private final double twist;

  /** On an unbounded domain the profile is made Lipschitz, so that no step size can overflow it. */
  ConvexFunction(
      Profile profile,
      double tilt,
      boolean twisted,
      StartedDomain<?> region,
      RandomChoices random) {
    boolean steep = profile == Profile.QUADRATIC || profile == Profile.QUARTIC;
    this.profile = steep && !region.bounded() ? Profile.HUBER : profile;
    this.size = region.size();
    this.tilt =
        Vectors.times(tilt, Vectors.unit(region.start(), random.direction(region.dimension())));
    this.centre =
        Vectors.points(
            1, region.start(), size * random.fraction(), random.direction(region.dimension()));
    this.heights = new double[region.dimension()];
    for (int i = 0; i < heights.length; i++) {
      heights[i] = i == 0 ? 1 : Vectors.square(random.fraction());
    }
    this.twist = twisted ? 4 * random.fraction() : 0;
  }

  public double value(double @Primal [] x) {
    return Vectors.pair(tilt, x) + curved(x) + twist * x[0] * x[x.length - 1] / size;
  }

  private double curved(double @Primal [] x) {
    double sum = 0;
    for (int i = 0; i < x.length; i++) {
      sum += heights[i] * profile.value.applyAsDouble((x[i] - centre[i]) / size);
    }
    return size * sum;
  }

  public double @Dual [] gradient(double @Primal [] x) {
    double @Dual [] g = tilt.clone();
    for (int i = 0; i < x.length; i++) {
      g[i] += heights[i] * profile.slope.applyAsDouble((x[i] - centre[i]) / size);
    }
    g[0] += twist * x[x.length - 1] / size;
    g[x.length - 1] += twist * x[0] / size;
    return g;
  }

  /** Bounds the terms of F(x), and how far a relative error in x or in the centre moves them. */
  double terms(double @Primal [] x) {
    double slope = Vectors.norm(tilt) + twist + Vectors.norm(gradient(x)) + 1;
    return curved(x) + slope * (Vectors.norm(x) + Vectors.norm(centre) + size);
  }

  /** Returns L on a bounded domain, where |z_i| ≤ 2, or ∞ if F has corners. */
  public double smoothness() {
    return (profile.curvature(2) + twist) / size;
  }

  /** Returns whether F is convex with an L-Lipschitz gradient on the whole space. */
  public boolean smoothEverywhere() {
    return twist == 0 && profile != Profile.QUARTIC && profile != Profile.ABSOLUTE;
  }

  public boolean convexEverywhere() {
    return twist == 0;
  }

  /** Bounds ‖∇F‖ on a bounded domain. The start of a twisted one is within a size of the origin. */
  public double gradientBound() {
    return Vectors.norm(tilt)
        + 2 * twist
        + Vectors.norm(heights) * Math.abs(profile.slope.applyAsDouble(2));
  }
}
