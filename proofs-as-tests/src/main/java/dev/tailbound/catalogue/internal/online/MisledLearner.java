package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.Space;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Loss;
import dev.tailbound.qual.Primal;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A learner that is told something other than what it was sent. */
record MisledLearner<V>(Learner<V> learner, UnaryOperator<Sent> change) implements Learner<V> {
  /** What one round brings, with the loss of the round before. */
  @SuppressWarnings("ArrayRecordComponent") // It is read, and never compared.
  record Sent(double[] loss, double @Nullable [] hint, double[] previousLoss) {
    Sent with(double[] otherLoss, double @Nullable [] otherHint) {
      return new Sent(otherLoss, otherHint, previousLoss);
    }

    Sent withHint(UnaryOperator<double[]> other) {
      return hint == null ? this : with(loss, other.apply(hint));
    }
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
    Space<V> space = domain().space();
    int dimension = space.dimension(point);
    return new Player<V>() {
      private double[] previous = new double[dimension];

      @Override
      public @Primal V point() {
        return player.point();
      }

      @Override
      public void update(Loss<V> loss) {
        tell(new Sent(entries(loss), null, previous));
      }

      @Override
      public void update(Loss<V> loss, Loss<V> hint) {
        tell(new Sent(entries(loss), entries(hint), previous));
      }

      private void tell(Sent sent) {
        previous = sent.loss();
        Sent told = change.apply(sent);
        double @Nullable [] hint = told.hint();
        if (hint == null) {
          player.update(Loss.<V>of(space, space.of(told.loss())));
        } else {
          player.update(
              Loss.<V>of(space, space.of(told.loss())), Loss.<V>of(space, space.of(hint)));
        }
      }

      private double[] entries(Loss<V> loss) {
        return IntStream.range(0, dimension).mapToDouble(loss::get).toArray();
      }
    };
  }
}
