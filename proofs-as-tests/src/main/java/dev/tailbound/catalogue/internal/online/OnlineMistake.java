package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.Optimizer;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.convex.Round;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * A way to get a learner or a conversion wrong. Each wraps the right one, so that the checks
 * themselves know nothing of it.
 */
enum OnlineMistake {
  NONE("nothing"),
  NO_HINT("the hint is ignored") {
    @Override
    <V> Learner<V> in(Learner<V> learner) {
      return new MisledLearner<V>(learner, sent -> sent.with(sent.loss(), null));
    }
  },
  NEGATED_HINT("the hint has the wrong sign") {
    @Override
    <V> Learner<V> in(Learner<V> learner) {
      return new MisledLearner<V>(learner, sent -> sent.withHint(hint -> Vectors.times(-1, hint)));
    }
  },
  PREVIOUS_LOSS_AS_HINT("the hint is the previous loss, α_t·g_t") {
    @Override
    <V> Learner<V> in(Learner<V> learner) {
      return new MisledLearner<V>(learner, sent -> sent.withHint(hint -> sent.loss()));
    }

    @Override
    <V> Optimizer<V> start(
        Factory conversion, Learner<V> learner, Weights weights, @Primal V point) {
      return conversion.<V>of(this.<V>in(learner), weights).start(point);
    }
  },
  ASCENT("the learner climbs") {
    @Override
    <V> Learner<V> in(Learner<V> learner) {
      return new MisledLearner<V>(
          learner, sent -> sent.with(Vectors.times(-1, sent.loss()), sent.hint()));
    }
  },
  LATE_LOSS("the learner sees each loss a round late") {
    @Override
    <V> Learner<V> in(Learner<V> learner) {
      return new MisledLearner<V>(learner, sent -> sent.with(sent.previousLoss(), sent.hint()));
    }
  },
  GRADIENT_AT_LEARNER("the gradient is taken at w_t") {
    @Override
    <V> @Primal V query(ConversionRun<V> run) {
      return run.learnerPoint();
    }
  },
  GRADIENT_AT_ANSWER("each gradient is taken at the last answer") {
    @Override
    <V> @Primal V query(ConversionRun<V> run) {
      return run.iterate();
    }
  },
  LAST_POINT("the answer is the learner's point, not the average") {
    @Override
    <V> @Primal V answer(ConversionRun<V> run) {
      return run.learnerPoint();
    }
  },
  UNWEIGHTED("the conversion ignores its weights") {
    @Override
    <V> Optimizer<V> start(
        Factory conversion, Learner<V> learner, Weights weights, @Primal V point) {
      return conversion.<V>of(learner, Weights.uniform()).start(point);
    }
  },
  LATE_WEIGHTS("each weight is that of the round before") {
    @Override
    <V> Optimizer<V> start(
        Factory conversion, Learner<V> learner, Weights weights, @Primal V point) {
      return conversion.<V>of(learner, t -> weights.at(Math.max(1, t - 1))).start(point);
    }
  },
  NO_NOISE_TERM("the statement leaves out the noise term") {
    @Override
    Round read(Round r) {
      return new Round(
          r.t(),
          r.alpha(),
          r.total(),
          r.w(),
          r.query(),
          r.slope(),
          r.g(),
          Vectors.zeros(r.g().length),
          r.loss(),
          r.hint(),
          r.hintNoise(),
          r.answer());
    }
  };

  /** One of the shipped conversions. */
  interface Factory {
    <V> Conversion<V> of(Learner<V> learner, Weights weights);
  }

  private final String description;

  OnlineMistake(String description) {
    this.description = description;
  }

  <V> Learner<V> in(Learner<V> learner) {
    return learner;
  }

  <V> @Primal V query(ConversionRun<V> run) {
    return run.query();
  }

  <V> @Primal V answer(ConversionRun<V> run) {
    return run.iterate();
  }

  /** Returns the round as the statement takes it. */
  Round read(Round round) {
    return round;
  }

  <V> Optimizer<V> start(Factory conversion, Learner<V> learner, Weights weights, @Primal V point) {
    ConversionRun<V> run = conversion.<V>of(learner, weights).start(point);
    return new Optimizer<V>() {
      @Override
      public @Primal V query() {
        return OnlineMistake.this.<V>query(run);
      }

      @Override
      public void step(@Dual V gradient) {
        run.step(gradient);
      }

      @Override
      public @Primal V iterate() {
        return OnlineMistake.this.<V>answer(run);
      }
    };
  }

  @Override
  public String toString() {
    return description;
  }
}
