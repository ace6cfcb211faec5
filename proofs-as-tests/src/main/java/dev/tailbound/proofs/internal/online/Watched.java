package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Space;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Loss;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.List;

/** A learner that notes what it is sent, after a fault has had its way with it. For one run. */
final class Watched<V> implements Learner<V> {
  /** ℓ_t, for each round. */
  final List<double @Dual []> losses = new ArrayList<>();

  /** h_{t+1}, for each round. */
  final List<double @Dual []> hints = new ArrayList<>();

  private final Learner<V> learner;
  private final Domain<V> domain;
  private final Space<V> space;
  private final Fault fault;

  Watched(Learner<V> learner, Domain<V> domain, Fault fault) {
    this.learner = learner;
    this.domain = domain;
    this.space = domain.space();
    this.fault = fault;
  }

  @Override
  public Domain<V> domain() {
    return domain;
  }

  @Override
  public double lossBound() {
    return learner.lossBound();
  }

  @Override
  public Player<V> start(@Primal V point) {
    return new Relay(learner.start(point), space.dimension(point));
  }

  private final class Relay implements Player<V> {
    private final Player<V> player;
    private final int dimension;

    Relay(Player<V> player, int dimension) {
      this.player = player;
      this.dimension = dimension;
    }

    @Override
    public @Primal V point() {
      if (fault != Fault.LATE_PROJECTION) {
        return player.point();
      }
      @Primal V projected = space.copy(player.point());
      domain.project(projected);
      return projected;
    }

    @Override
    public void update(Loss<V> loss) {
      player.update(noted(loss));
      hints.add(Euclid.zeros(dimension));
    }

    @Override
    public void update(Loss<V> loss, Loss<V> hint) {
      Loss<V> given = fault == Fault.WRONG_HINT ? loss : hint;
      hints.add(entries(given));
      if (fault == Fault.NO_HINT) {
        player.update(noted(loss));
      } else {
        player.update(noted(loss), fault == Fault.NEGATED_HINT ? scaled(-1, entries(hint)) : given);
      }
    }

    private Loss<V> noted(Loss<V> loss) {
      double @Dual [] previous =
          losses.isEmpty() ? Euclid.zeros(dimension) : losses.get(losses.size() - 1);
      losses.add(entries(loss));
      return switch (fault) {
        case ASCENT -> scaled(-1, entries(loss));
        case LATE_LOSS -> scaled(1, previous);
        default -> loss;
      };
    }

    private Loss<V> scaled(double a, double[] entries) {
      return Loss.<V>of(space, space.of(Euclid.times(a, entries)));
    }

    private double @Dual [] entries(Loss<V> loss) {
      double @Dual [] entries = Euclid.zeros(dimension);
      for (int i = 0; i < dimension; i++) {
        entries[i] = loss.get(i);
      }
      return entries;
    }
  }
}
