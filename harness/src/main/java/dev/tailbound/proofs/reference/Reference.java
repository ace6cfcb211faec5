package dev.tailbound.proofs.reference;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Settings;
import dev.tailbound.proofs.Step;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.function.LongToDoubleFunction;

/**
 * Algorithm 1 or 2 as its equations read, in doubles and with no care for speed. Claims, laws and
 * the audit all judge by it, and a {@link Mistake} replaces one of its parts. Immutable.
 */
public final class Reference {
  /** From g_t to the ĝ_t that enters the momentum. */
  @FunctionalInterface
  public interface Clip {
    double @Dual [] of(double @Dual [] gradient);
  }

  /** From m_{t−1} and ĝ_t to m_t. */
  @FunctionalInterface
  public interface Mix {
    double @Dual [] of(double @Dual [] momentum, double @Dual [] clipped, long t);
  }

  /** From m_t to (w_t − w_{t+1})/η_t. */
  @FunctionalInterface
  public interface Direction {
    double @Primal [] of(double @Dual [] momentum, long t);
  }

  private record Parts(
      Clip clip, Mix mix, Direction direction, double lead, LongToDoubleFunction shown) {}

  private final Method method;
  private final Norm<double[]> norm;
  private final Settings settings;
  private final Parts parts;

  private Reference(Method method, Norm<double[]> norm, Settings settings, Parts parts) {
    this.method = method;
    this.norm = norm;
    this.settings = settings;
    this.parts = parts;
  }

  public static Reference of(Method method, Norm<double[]> norm, Settings settings) {
    Clip clip = g -> Vectors.clip(norm, g, settings.tau());
    Mix mix = (m, clipped, t) -> Vectors.gradients(settings.beta(), m, settings.alpha(), clipped);
    Direction direction = (m, t) -> Vectors.direction(norm, m);
    double lead = method == Method.NIGT ? settings.beta() / settings.alpha() : 0;
    return new Reference(method, norm, settings, new Parts(clip, mix, direction, lead, t -> 1));
  }

  public Method method() {
    return method;
  }

  public Norm<double[]> norm() {
    return norm;
  }

  public Settings settings() {
    return settings;
  }

  public double @Dual [] clip(double @Dual [] gradient) {
    return parts.clip.of(gradient);
  }

  public double @Dual [] mix(double @Dual [] momentum, double @Dual [] clipped, long t) {
    return parts.mix.of(momentum, clipped, t);
  }

  public double @Primal [] direction(double @Dual [] momentum, long t) {
    return parts.direction.of(momentum, t);
  }

  /** Returns how many of the last step the query lies ahead of the iterate. */
  public double lead() {
    return parts.lead;
  }

  /** Returns the momentum that a run shows after step t, over the one that it goes on with. */
  public double shownFactor(long t) {
    return parts.shown.applyAsDouble(t);
  }

  public Reference withClip(Clip clip) {
    return with(new Parts(clip, parts.mix, parts.direction, parts.lead, parts.shown));
  }

  public Reference withMix(Mix mix) {
    return with(new Parts(parts.clip, mix, parts.direction, parts.lead, parts.shown));
  }

  public Reference withDirection(Direction direction) {
    return with(new Parts(parts.clip, parts.mix, direction, parts.lead, parts.shown));
  }

  public Reference withLead(double lead) {
    return with(new Parts(parts.clip, parts.mix, parts.direction, lead, parts.shown));
  }

  Reference withShownFactor(LongToDoubleFunction shown) {
    return with(new Parts(parts.clip, parts.mix, parts.direction, parts.lead, shown));
  }

  private Reference with(Parts other) {
    return new Reference(method, norm, settings, other);
  }

  /** Starts a run at a copy of the point. Each step makes new arrays, so all may be kept. */
  public Step.WithMomentum start(double @Primal [] point) {
    return new Step.WithMomentum() {
      private double @Primal [] w = point.clone();
      private double @Primal [] x = point.clone();
      private double @Dual [] m = new double @Dual [point.length];
      private long t;

      @Override
      public void step(double @Dual [] gradient) {
        double eta = settings.schedule().rate(++t);
        m = mix(m, clip(gradient), t);
        double @Primal [] d = direction(m, t);
        w = Vectors.points(1, w, -eta, d);
        x = lead() == 0 ? w : Vectors.points(1, w, -lead() * eta, d);
      }

      @Override
      public double @Primal [] query() {
        return x;
      }

      @Override
      public double @Primal [] iterate() {
        return w;
      }

      @Override
      public double @Dual [] momentum() {
        return shownFactor(t) == 1 ? m : Vectors.times(shownFactor(t), m);
      }
    };
  }
}
