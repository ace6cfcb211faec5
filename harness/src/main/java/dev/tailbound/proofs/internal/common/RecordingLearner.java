package dev.tailbound.proofs.internal.common;

import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Loss;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A learner that notes what it is sent. For one run. */
public final class RecordingLearner<V> implements Learner<V> {
  private final List<double @Dual []> losses = new ArrayList<>();
  private final List<double @Dual []> hints = new ArrayList<>();
  private final Learner<V> learner;
  private @Nullable Player<V> latest;

  public RecordingLearner(Learner<V> learner) {
    this.learner = learner;
  }

  /** Returns ℓ_t, for each round. */
  public List<double @Dual []> losses() {
    return losses;
  }

  /** Returns h_{t+1}, for each round. */
  public List<double @Dual []> hints() {
    return hints;
  }

  /** Returns a copy of the present point. */
  public double @Primal [] point() {
    if (latest == null) {
      throw new IllegalStateException("the conversion has not started its learner");
    }
    @Primal V point = latest.point();
    return domain().space().toDoubles(point);
  }

  @Override
  public Domain<V> domain() {
    return learner.domain();
  }

  @Override
  public double lossBound() {
    return learner.lossBound();
  }

  @Override
  public Player<V> start(@Primal V point) {
    Player<V> player = learner.start(point);
    int dimension = domain().space().dimension(point);
    latest = player;
    return new Player<V>() {
      @Override
      public @Primal V point() {
        return player.point();
      }

      @Override
      public void update(Loss<V> loss) {
        losses.add(entries(loss));
        hints.add(new double @Dual [dimension]);
        player.update(loss);
      }

      @Override
      public void update(Loss<V> loss, Loss<V> hint) {
        losses.add(entries(loss));
        hints.add(entries(hint));
        player.update(loss, hint);
      }

      private double @Dual [] entries(Loss<V> loss) {
        double @Dual [] entries = new double @Dual [dimension];
        Arrays.setAll(entries, loss::get);
        return entries;
      }
    };
  }
}
