package dev.tailbound.core.online;

import static dev.tailbound.core.online.Fixtures.DOUBLES;
import static dev.tailbound.core.online.Fixtures.loss;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.junit.jupiter.api.Test;

/**
 * F(a, b) = ½(a − 0.5)² + ⅛(b + 0.25)² from the origin with exact gradients. The expected points
 * come from implementations that share no code with this one.
 */
class ReferenceVectorsTest {
  private static final Domain<double[]> BALL = Domain.ball(DOUBLES, 1);
  private static final Learner<double[]> ADAGRAD = Learner.adaGradNorm(BALL);

  private static void assertEndsAt(double a, double b, Conversion<double[]> method, int rounds) {
    ConversionRun<double[]> run = method.start(new double[2]);
    while (run.rounds() < rounds) {
      double[] x = run.query();
      run.step(new double[] {x[0] - 0.5, (x[1] + 0.25) / 4});
    }
    assertArrayEquals(new double[] {a, b}, run.iterate(), 1e-11);
  }

  @Test
  void classic() {
    assertEndsAt(
        0.428656272357, -0.150282136298, Conversion.averaged(ADAGRAD, Weights.uniform()), 5);
  }

  @Test
  void anytime() {
    assertEndsAt(
        0.548375573315, -0.216228058007, Conversion.anytime(ADAGRAD, Weights.uniform()), 5);
  }

  @Test
  void coinBetting() {
    Learner<double[]> bettor = Learner.coinBetting(BALL, 2, 1);
    assertEndsAt(0.071235642016, -0.009135884566, Conversion.anytime(bettor, Weights.uniform()), 5);
  }

  @Test
  void coinBettingWithAnActiveProjection() {
    Learner<double[]> bettor = Learner.coinBetting(Domain.ball(DOUBLES, 0.25), 0.75, 1);
    assertEndsAt(0.180298566006, -0.026610100367, Conversion.anytime(bettor, Weights.uniform()), 8);
  }

  @Test
  void optimistic() {
    assertEndsAt(
        0.419444667476, -0.165447492162, Conversion.optimistic(ADAGRAD, Weights.linear()), 5);
  }

  @Test
  void lookAhead() {
    assertEndsAt(
        0.188079593218, -0.124852890854, Conversion.lookAhead(ADAGRAD, Weights.linear()), 5);
  }

  @Test
  void accelerated() {
    assertEndsAt(
        0.541047346328, -0.224644553376, Conversion.accelerated(ADAGRAD, Weights.linear()), 5);
  }

  @Test
  void thePreviousLossAsTheHintEndsElsewhere() {
    Learner<double[]> wrong =
        new Learner<>() {
          @Override
          public Domain<double[]> domain() {
            return BALL;
          }

          @Override
          public Player<double[]> start(double[] point) {
            Player<double[]> inner = ADAGRAD.start(point);
            return new Player<>() {
              @Override
              public double[] point() {
                return inner.point();
              }

              @Override
              public void update(Loss<double[]> loss) {
                inner.update(loss, loss);
              }
            };
          }
        };
    assertEndsAt(
        0.460263790066, -0.197005863282, Conversion.optimistic(wrong, Weights.linear()), 5);
  }

  @Test
  void coinBettingOnTheUncorrectedLossEndsElsewhere() {
    Domain<double[]> small = Domain.ball(DOUBLES, 0.25);
    Learner.Player<double[]> free =
        Learner.coinBetting(Domain.whole(DOUBLES), 0.75, 1).start(new double[2]);
    double[] x = new double[2];
    for (int t = 1; t <= 8; t++) {
      double[] w = free.point().clone();
      small.project(w);
      DOUBLES.average(x, new double[2], 1.0 / t, w);
      free.update(loss(x[0] - 0.5, (x[1] + 0.25) / 4));
    }
    assertArrayEquals(new double[] {0.182369067402, -0.026128881374}, x, 1e-11);
  }
}
