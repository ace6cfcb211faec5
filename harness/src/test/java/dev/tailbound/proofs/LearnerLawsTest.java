package dev.tailbound.proofs;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Loss;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class LearnerLawsTest {
  private static final Space<double[]> SPACE = Space.doubles();
  private static final Domain<double[]> BALL = Domain.ball(SPACE, 2);
  private static final double[] START = {0.5, -1};

  private static final LearnerLaws.Bound ROOT = p -> p.diameter() * Math.sqrt(2 * p.lossSquares());

  private enum Bug {
    NONE,
    NO_ROOT,
    NO_PROJECTION,
    DIVIDES_BY_ZERO,
    FORGETS_ITS_SUM
  }

  /** AdaGrad-norm as a user would write it. */
  private record Mine(Domain<double[]> domain, Bug bug) implements Learner<double[]> {
    @Override
    public Player<double[]> start(double[] point) {
      double[] w = point.clone();
      return new Player<>() {
        private double squares;

        @Override
        public double[] point() {
          return w;
        }

        @Override
        public void update(Loss<double[]> loss) {
          squares += loss.norm() * loss.norm();
          if (squares > 0 || bug == Bug.DIVIDES_BY_ZERO) {
            loss.addTo(
                w, -domain.diameter() / (bug == Bug.NO_ROOT ? squares : Math.sqrt(2 * squares)));
          }
          if (bug != Bug.NO_PROJECTION) {
            domain.project(w);
          }
        }

        @Override
        public void visit(StateVisitor state) {
          state.vector("w", SPACE, w);
          double saved = state.scalar("squares", squares);
          squares = bug == Bug.FORGETS_ITS_SUM ? squares : saved;
        }
      };
    }
  }

  private static AssertionError assertFails(Executable check, String... words) {
    AssertionError error = assertThrows(AssertionError.class, check);
    for (String word : words) {
      assertTrue(error.getMessage().contains(word), error.getMessage());
    }
    return error;
  }

  @Test
  void aRightLearnerPasses() {
    Mine mine = new Mine(BALL, Bug.NONE);
    LearnerLaws.checkRegret(mine, START, ROOT);
    LearnerLaws.checkConversions(mine, START, ROOT);
    LearnerLaws.checkCheckpoints(mine, START);
  }

  @Test
  void aFloatLearnerWithBoundedLossesPassesOnTheWholeSpace() {
    Learner<float[]> bettor = Learner.coinBetting(Domain.whole(Space.floats()), 0.5, 1);
    LearnerLaws.Bound bound =
        p -> {
          double n = p.rounds() + 1.0;
          double u = p.distance();
          return 0.5 * (1 + u * Math.sqrt(n * Math.log1p(Math.PI / 2 * n * n * u * u)))
              + u * Math.sqrt(8 * p.lossSquares());
        };
    LearnerLaws.checkRegret(bettor, new float[] {3}, bound);
    LearnerLaws.checkConversions(bettor, new float[] {3}, bound);
    LearnerLaws.checkCheckpoints(bettor, new float[] {3});
  }

  @Test
  void aWrongStepFailsBothLaws() {
    Mine mine = new Mine(BALL, Bug.NO_ROOT);
    assertFails(
        () -> LearnerLaws.checkRegret(mine, START, ROOT),
        "the regret bound fails at step",
        "losses: [",
        "shrunk from");
    assertFails(
        () -> LearnerLaws.checkConversions(mine, START, ROOT), "the regret bound + M_T fails");
  }

  @Test
  void leavingTheDomainIsShrunkToOneRound() {
    Mine mine = new Mine(BALL, Bug.NO_PROJECTION);
    assertFails(
        () -> LearnerLaws.checkRegret(mine, START, ROOT),
        "from the domain is 0 fails at step 1",
        "rounds=1,");
    assertFails(() -> LearnerLaws.checkConversions(mine, START, ROOT), "w_t from the domain");
  }

  @Test
  void aBoundThatCountsOnIgnoredHintsFails() {
    LearnerLaws.Bound optimistic = p -> p.diameter() * Math.sqrt(2 * p.errorSquares());
    LearnerLaws.checkRegret(Learner.adaGradNorm(BALL), START, optimistic);
    assertFails(
        () -> LearnerLaws.checkRegret(new Mine(BALL, Bug.NONE), START, optimistic),
        "hints after each: [");
  }

  @Test
  void anExceptionOfTheLearnerIsTheCause() {
    AssertionError error =
        assertFails(
            () -> LearnerLaws.checkRegret(new Mine(BALL, Bug.DIVIDES_BY_ZERO), START, ROOT),
            "threw");
    assertInstanceOf(IllegalArgumentException.class, error.getCause());
  }

  @Test
  void stateThatIsNotRestoredFails() {
    assertFails(
        () -> LearnerLaws.checkCheckpoints(new Mine(BALL, Bug.FORGETS_ITS_SUM), START),
        "assign each value back");
  }

  @Test
  void aStartOutsideTheDomainIsAMistakeOfTheTest() {
    assertThrows(
        IllegalArgumentException.class,
        () -> LearnerLaws.checkRegret(new Mine(BALL, Bug.NONE), new double[] {9}, ROOT));
  }
}
