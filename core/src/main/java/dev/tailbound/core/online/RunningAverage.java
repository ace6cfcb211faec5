package dev.tailbound.core.online;

import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.Wide;
import dev.tailbound.core.internal.WideSpace;
import dev.tailbound.core.internal.kernel.ConvexLoops;
import dev.tailbound.qual.Primal;

/**
 * The weighted average x_t = Σ α_i·w_i / A_t of a learner's points, in extra precision. It keeps
 * the average before the last as well: that one is the answer while the newer one is the query.
 */
final class RunningAverage<V> {
  private final Space<V> space;
  private final WideSpace<V> wide;
  private final ConvexLoops<V> loops;
  private final Weights weights;

  /**
   * The newer average's remainder or, if {@link #carriesChange}, its whole change from the older.
   */
  private final @Primal V carry;

  private boolean carriesChange;

  /** An average that is shifted needs its remainder in every round. */
  private boolean shifted;

  private @Primal V newer;
  private @Primal V older;
  private long count = 1;
  private double weight;
  private double total;

  /** What rounding has added to the total so far, as in Kahan's summation. */
  private double surplus;

  RunningAverage(Space<V> space, Weights weights, @Primal V first) {
    this.space = space;
    this.wide = WideSpace.of(space);
    this.loops = wide.convexLoops();
    this.weights = weights;
    this.carry = space.zeros(space.dimension(first));
    this.newer = space.copy(first);
    this.older = space.copy(first);
    this.weight = checked(weights, 1, 0);
    this.total = weight;
  }

  /** Returns t, the number of points in the newer average. */
  long count() {
    return count;
  }

  /** Returns α_t. */
  double weight() {
    return weight;
  }

  /** Returns A_t. */
  double total() {
    return total;
  }

  /** Returns α_{t+1}, or throws if it is not a valid weight. */
  double nextWeight() {
    return checked(weights, count + 1, total);
  }

  private static double checked(Weights weights, long t, double total) {
    double alpha = weights.at(t);
    if (!(alpha > 0 && total + alpha < Double.POSITIVE_INFINITY)) {
      throw new IllegalStateException(
          "the weight of round "
              + t
              + " is "
              + alpha
              + ", but weights must be positive with a finite sum");
    }
    return alpha;
  }

  @Primal
  V newer() {
    return newer;
  }

  @Primal
  V older() {
    return older;
  }

  /** Takes in w_{t+1} with the weight that {@link #nextWeight} gave. */
  void add(double alpha, @Primal V w) {
    takeIn(weigh(alpha), 0, w);
  }

  /** The same, but leaves the point's share owing where it can. */
  void add(double alpha, ShrinkingPoint<V> w) {
    double share = weigh(alpha);
    @Primal V vector = leaps(share) && carriesChange ? w.vector : w.settled();
    takeIn(share, w.share, vector);
  }

  /** Counts a weight, and returns its share of the total. */
  private double weigh(double alpha) {
    double term = alpha - surplus;
    double sum = total + term;
    surplus = (sum - total) - term;
    total = sum;
    weight = alpha;
    count++;
    return Math.min(1, alpha / total);
  }

  private boolean leaps(double share) {
    return !shifted && wide.isOrdinaryShare(share);
  }

  private void takeIn(double share, double shrink, @Primal V w) {
    @Primal V out = older;
    if (!leaps(share)) {
      wide.average(out, newer, remainder(), share, w);
    } else if (carriesChange) {
      loops.leapfrog(out, carry, share, shrink, w, 0, space.dimension(out));
    } else {
      loops.startLeapfrog(out, newer, carry, share, w, 0, space.dimension(out));
      carriesChange = true;
    }
    older = newer;
    newer = out;
  }

  private @Primal V remainder() {
    if (carriesChange) {
      loops.settle(carry, newer, older, 0, space.dimension(carry));
      carriesChange = false;
    }
    return carry;
  }

  /** Sets out to what the average would be after taking in w. */
  void preview(double alpha, @Primal V w, @Primal V out) {
    wide.blend(out, newer, alpha / (total + alpha), w);
  }

  /** Moves the average by a·ℓ ahead of the next {@link #add}, and sets out to where it then is. */
  void shift(Wide a, Loss<V> loss, @Primal V out) {
    shifted = true;
    loss.addTo(remainder(), a);
    space.setPrimal(out, 1, newer);
    space.addPrimal(out, 1, carry);
  }

  void visit(StateVisitor state) {
    count = state.count("points", count);
    // Weights are code, but one of them tells most kinds apart. A float ignores its last digits.
    state.setting("latest weight", (float) weights.at(count));
    weight = state.scalar("weight", weight);
    total = state.scalar("total weight", total);
    surplus = state.scalar("surplus weight", surplus);
    state.vector("average", space, newer);
    state.vector("previous average", space, older);
    state.vector("remainder", space, remainder());
  }
}
