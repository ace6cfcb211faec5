package dev.tailbound.core.online;

import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Primal;

/**
 * An online linear optimiser with its settings. In round t it plays w_t in its domain and is then
 * told a loss ℓ_t. Its regret against u is R_T(u) = Σ ⟨ℓ_t, w_t − u⟩.
 *
 * <p>The three kinds of gradient descent share one update, in which h_t is the hint at ℓ_t, and is
 * zero in round 1 and wherever none was given:
 *
 * <pre>
 * δ_t     = ℓ_t − h_t,     V_t = Σ_{i≤t} ‖δ_i‖²
 * w_{t+1} = Π(w_t − η_t·(δ_t + h_{t+1}))
 * </pre>
 *
 * <p>On an unbounded domain, the learners here throw an {@link ArithmeticException}, and change
 * nothing, if a round could carry their point out of the precision's range.
 *
 * <p>Implement this interface to put a learner of your own in any {@link Conversion}.
 */
public interface Learner<V> {
  /** A learner in play. It need not be thread-safe. */
  interface Player<V> {
    /** Lends w_t until the next update. */
    @Primal
    V point();

    /** Takes ℓ_t, and moves to w_{t+1}. It must throw, if at all, before it changes any state. */
    void update(Loss<V> loss);

    /** Takes ℓ_t with h_{t+1}, a guess at the next loss. By default the guess is ignored. */
    default void update(Loss<V> loss, Loss<V> hint) {
      update(loss);
    }

    /** Visits the settings and then all state. Only checkpoints need it. */
    default void visit(StateVisitor state) {
      throw new UnsupportedOperationException(
          getClass().getName() + " cannot be saved or resumed until it overrides visit");
    }
  }

  /** Returns gradient descent with η_t = η, for which R_T(u) ≤ ‖w_1 − u‖²/(2η) + η·V_T/2. */
  static <V> Learner<V> fixedStep(Domain<V> domain, double eta) {
    return new GradientDescent<>(domain, GradientDescent.Rule.FIXED, Require.positive("eta", eta));
  }

  /**
   * Returns gradient descent with η_t = η/√t. If ‖δ_t‖ ≤ G and η = D/(√2·G), then R_T(u) ≤
   * √2·D·G·√T.
   */
  static <V> Learner<V> decayingStep(Domain<V> domain, double eta) {
    return new GradientDescent<>(
        domain, GradientDescent.Rule.DECAYING, Require.positive("eta", eta));
  }

  /**
   * Returns AdaGrad-norm, η_t = D/√(2V_t), for which R_T(u) ≤ √2·D·√V_T. It has no setting and no
   * epsilon: while V_t = 0 the step is infinite, and goes to a minimiser of the hint.
   *
   * @throws IllegalArgumentException if the domain is unbounded
   */
  static <V> Learner<V> adaGradNorm(Domain<V> domain) {
    double diameter = domain.requireBounded("AdaGrad-norm");
    return new GradientDescent<>(domain, GradientDescent.Rule.ADAPTIVE, diameter);
  }

  /**
   * Returns Krichevsky–Trofimov coin betting, which needs neither a step size nor a bounded domain,
   * and ignores hints. With U = ‖u − w_1‖ and n = T + 1,
   *
   * <pre>
   * R_T(u) ≤ G·ε + G·U·√(n·ln(1 + π·n²·U²/(2ε²))) + 2√2·U·√(Σ‖ℓ_t‖²).
   * </pre>
   *
   * @param lossBound G; a loss of a larger norm is refused, since the wealth could turn negative
   * @param wealth the first wealth ε, which is a length
   */
  static <V> Learner<V> coinBetting(Domain<V> domain, double lossBound, double wealth) {
    return new CoinBetting<>(
        domain,
        Require.positive("the bound on the losses", lossBound),
        Require.positive("the wealth", wealth));
  }

  Domain<V> domain();

  /** Returns a new player whose w_1 is a copy of the point, which must be in the domain. */
  Player<V> start(@Primal V point);

  /**
   * Returns the largest ‖ℓ_t‖ that it can take. Conversions refuse a larger one on its behalf, or
   * clip it if they clip.
   */
  default double lossBound() {
    return Double.POSITIVE_INFINITY;
  }
}
