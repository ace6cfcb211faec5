package dev.tailbound.core.online;

import static dev.tailbound.core.online.Fixtures.DOUBLES;
import static dev.tailbound.core.online.Fixtures.assertRefused;
import static dev.tailbound.core.online.Fixtures.cube;
import static dev.tailbound.core.online.Fixtures.loss;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LearnerTest {
  private static final Domain<double[]> BALL = Domain.ball(DOUBLES, 1);

  @Test
  void adaGradNormNeedsItsFactorRootTwo() {
    Learner.Player<double[]> player = Learner.adaGradNorm(BALL).start(new double[] {1});
    double regret = 0;
    for (double g : new double[] {3, 1}) {
      regret += g * (player.point()[0] + 1);
      player.update(loss(g));
    }
    assertEquals(8 - Math.sqrt(2), regret, 1e-15);
    assertTrue(regret > 2 * Math.sqrt(10));
  }

  @Test
  void withNoErrorYetItGoesToTheHintsMinimiser() {
    Learner.Player<double[]> round =
        Learner.adaGradNorm(Domain.ball(DOUBLES, 5)).start(new double[] {1, 2});
    round.update(loss(0, 0), loss(0, 0));
    assertArrayEquals(new double[] {1, 2}, round.point());
    round.update(loss(0, 0), loss(0.375, -0.5));
    assertArrayEquals(new double[] {-3, 4}, round.point());
    round.update(loss(0.375, -0.5), loss(0, 0x1p-1070));
    assertArrayEquals(new double[] {0, -5}, round.point(), 0);

    Learner.Player<double[]> square =
        Learner.adaGradNorm(cube(DOUBLES, 3, -1, 2)).start(new double[] {0.5, 0.5, 0.5});
    square.update(loss(0, 0, 0), loss(1e-300, 0, -1e300));
    assertArrayEquals(new double[] {-1, 0.5, 2}, square.point());
  }

  @Test
  void aMissingHintIsAZeroHint() {
    for (Learner<double[]> learner : Fixtures.learners(BALL)) {
      Learner.Player<double[]> some = learner.start(new double[2]);
      Learner.Player<double[]> all = learner.start(new double[2]);
      Random random = new Random(2);
      for (int t = 0; t < 12; t++) {
        Loss<double[]> loss = loss(Fixtures.gradient(random, 2));
        Loss<double[]> hint = loss(Fixtures.gradient(random, 2));
        if (t % 4 == 2) {
          some.update(loss, hint);
          all.update(loss, hint);
        } else {
          some.update(loss);
          all.update(loss, loss(0, 0));
        }
        assertArrayEquals(all.point(), some.point());
      }
    }
  }

  @Test
  void coinBettingRefusesALossAboveItsBound() {
    Learner<double[]> learner = Learner.coinBetting(Domain.whole(DOUBLES), 5, 1);
    assertEquals(5, learner.lossBound());
    Learner.Player<double[]> player = learner.start(new double[2]);
    player.update(loss(3, 4));
    assertRefused("round 2 has norm 5.0000", () -> player.update(loss(3, 4.000000000001)));
    player.update(loss(3, Math.nextUp(Math.nextUp(4.0))));
    // v is the unit vector against the loss, and the bet is K·θ/t = 1·1/3.
    assertArrayEquals(new double[] {-0.2, -0.8 / 3}, player.point(), 1e-15);
  }

  @Test
  void coinBettingKeepsItsNormalJustOutsideTheBall() {
    // The free point lands within a few roundings of the sphere, on either side.
    for (int ulps = -3; ulps <= 3; ulps++) {
      double radius = 1.0 / 3 + ulps * Math.ulp(1.0 / 3);
      Learner.Player<double[]> player =
          Learner.coinBetting(Domain.ball(DOUBLES, radius), 5, 1).start(new double[2]);
      for (int t = 0; t < 4; t++) {
        player.update(loss(3, 4));
        assertEquals(0, 4 * player.point()[0] - 3 * player.point()[1], 1e-14);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY})
  void refusesBadSettings(double bad) {
    assertRefused("eta", () -> Learner.fixedStep(BALL, bad));
    assertRefused("eta", () -> Learner.decayingStep(BALL, bad));
    assertRefused("bound on the losses", () -> Learner.coinBetting(BALL, bad, 1));
    assertRefused("wealth", () -> Learner.coinBetting(BALL, 1, bad));
  }

  @Test
  void refusesWhatDoesNotFit() {
    assertRefused(
        "AdaGrad-norm needs a bounded domain, not the whole space",
        () -> Learner.adaGradNorm(Domain.whole(DOUBLES)));
    for (Learner<double[]> learner : Fixtures.learners(cube(DOUBLES, 2, 0, 1))) {
      assertRefused("lies outside the box", () -> learner.start(new double[] {0, 2}));
      assertRefused("has length 3", () -> learner.start(new double[3]));
      assertRefused("the loss has length 1", () -> learner.start(new double[2]).update(loss(1)));
    }
    assertRefused(
        "the loss has length 1",
        () -> Learner.adaGradNorm(BALL).start(new double[2]).update(loss(1, 1), loss(1)));
  }

  @Test
  void describesItself() {
    assertEquals(
        "[fixed step 0.25 on W, decaying step 0.5 on W, AdaGrad-norm on W, coin betting with G = 1000.0 and wealth 2000.0 on W]",
        Fixtures.learners(BALL).toString().replace("the ball of radius 1.0", "W"));
  }

  @Test
  void aLossIsItsWeightTimesItsGradient() {
    Loss<double[]> loss = new Loss<>(DOUBLES);
    loss.borrow(-2, new double[] {3, -4});
    assertEquals(10, loss.norm());
    assertEquals(8, loss.get(1));
    assertEquals(10, loss.at(new double[] {1, 2}));
    double[] v = {1, 1};
    loss.addTo(v, 0.5);
    assertArrayEquals(new double[] {-2, 5}, v);
    assertRefused("the factor", () -> loss.addTo(v, Double.NaN));
    assertRefused("the point has length 3", () -> loss.addTo(new double[3], 1));
    assertRefused("the point has length 3", () -> loss(0, 0).at(new double[3]));
    assertRefused("holds Infinity at index 0", () -> loss(Double.POSITIVE_INFINITY, 1));
  }
}
