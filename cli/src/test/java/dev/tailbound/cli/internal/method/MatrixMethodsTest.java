package dev.tailbound.cli.internal.method;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.cli.Invocation;
import dev.tailbound.core.Adam;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Lion;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Muon;
import dev.tailbound.core.NewtonSchulz;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Run;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Scion;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Sgd;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class MatrixMethodsTest {
  private static final double[] START = {0, -0.25, 0.25, 0, 0.5, 0.25};
  private static final double[][] GRADIENTS = {
    {1, -2, -2, 1, 0, -1}, {0, 0, 1, -2, -2, 2}, {1, 0, 0, 2, -1, -1}
  };
  private static final Space<double[]> SPACE = Space.doubles();
  private static final Schedule RATE = Schedule.constant(0.1);
  private static final List<MatrixShape> SHAPES =
      List.of(new MatrixShape(2, 2), new MatrixShape(2, 1));

  @TempDir Path folder;

  private Invocation trace(String options) throws IOException {
    Path file = folder.resolve("g.csv");
    Files.write(
        file,
        Arrays.stream(GRADIENTS)
            .map(row -> Arrays.toString(row).replaceAll("[\\[\\] ]", ""))
            .toList());
    return Invocation.of(
        "trace --start 0,-0.25,0.25,0,0.5,0.25 --eta 0.1 " + options + " --gradients", file);
  }

  static Stream<Arguments> spellings() {
    Settings clipped = Settings.ofBeta(RATE, 0.9, 2);
    Norm<double[]> mixed =
        Norm.blocks(
            List.of(
                new Norm.Block<>(4, Norm.schatten(SPACE, SHAPES.get(0), 1.5), 2),
                new Norm.Block<>(2, Norm.lp(SPACE, Double.POSITIVE_INFINITY), 3)),
            2);
    return Stream.of(
        Arguments.of("--method muon --blocks 2x2,2x1", Muon.of(SPACE, SHAPES, RATE)),
        Arguments.of(
            "--method muon --blocks 2X2,2×1 --no-nesterov --weight-decay 0 --beta 0.9 --tau 2",
            Muon.of(SPACE, SHAPES, clipped).withGradientShare(0).withWeightDecay(0)),
        Arguments.of("--method scion --blocks 2x2,2x1", Scion.of(SPACE, SHAPES, RATE)),
        Arguments.of("--method lion", Lion.of(SPACE, RATE)),
        Arguments.of(
            "--method lion --beta 0.5 --beta2 0.9 --tau 2 --weight-decay 0.3",
            Lion.of(SPACE, clipped, 0.5).withWeightDecay(0.3)),
        Arguments.of(
            "--blocks 2x2,2 --norm schatten1.5,linf --radii 2,3 --across 2 --tau 2 --nesterov",
            NormalizedSgd.of(mixed, clipped).withNesterov()),
        Arguments.of(
            "--method nigt --blocks 3x2 --norm spectral --direction convergent --iterations 7 --clip-norm l2 --tau 2",
            Nigt.of(
                    NewtonSchulz.convergent(7).applyTo(Norm.spectral(SPACE, new MatrixShape(3, 2))),
                    clipped)
                .withClipNorm(Norm.euclidean(SPACE))),
        Arguments.of(
            "--norm l1.5 --blocks 3,3 --tau 2", NormalizedSgd.of(Norm.lp(SPACE, 1.5), clipped)),
        Arguments.of(
            "--method adamw --weight-decay 0.2 --tau 2 --cosine",
            Adam.of(SPACE, RATE.cosineDecay(0, 3)).withWeightDecay(0.2).withClip(2)),
        Arguments.of("--method sgd --beta 0.9 --tau 2", Sgd.clipped(SPACE, clipped)),
        Arguments.of(
            "--method schedule-free --interpolation 0.3",
            Conversion.scheduleFree(
                Learner.fixedStep(Domain.whole(SPACE), 0.1), Weights.uniform(), 0.3)));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void theOptionsSpellTheLibrarysMethod(String options, Algorithm<double[]> method)
      throws IOException {
    Run<double[]> run = method.start(START);
    for (double[] gradient : GRADIENTS) {
      run.step(gradient);
    }
    JsonNode iterate = trace(options).jsonLines().get(2).get("iterate");
    for (int i = 0; i < START.length; i++) {
      // A lone block is scaled by its radius of 1 in another order.
      assertEquals(run.iterate()[i], iterate.get(i).asDouble(), 0x1p-50);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--method muon --blocks 3x3 | add up to 9",
        "--blocks 3x2 --norm spectral --radii 0 | each radius",
        "--blocks 3,3 --radii 1,2,3 | --radii has 3 entries",
        "--norm l2,l2 | --norm has 2 entries",
        "--norm l1.5 --direction muon | needs a spectral norm",
        "--norm spectral --iterations 3 | needs --direction",
        "--norm spectral --direction polar | choose exact, muon or convergent",
        "--norm frobenius | write l2",
        "--norm l0.5 | from 1 to inf",
        "--norm l2 --primal 2 | only one",
        "--blocks 1x2x3 | more than two sides",
        "--blocks 3x | neither a size",
        "--clip-norm l3 | choose dual or l2",
        "--method nigt --weight-decay 0.1 | does not use --weight-decay",
        "--method adam --nesterov | does not use --nesterov",
        "--method lion --beta 0.999 | beta1",
        "--cosine --decay 1 | only one",
        "--method schedule-free --interpolation 2 | [0, 1]"
      })
  void badOptionsAreNamed(String options, String cause) throws IOException {
    trace(options).assertRefused(cause);
  }

  @Test
  void planGivesTheTwoNormBounds() {
    JsonNode plan =
        Invocation.of(
                "plan --json --norm spectral --blocks 64x64 --clip-norm l2 --steps 1e8 --alpha 1e-5 --eta 1e-7")
            .json();
    assertEquals(64, plan.get("chi").asDouble());
    assertEquals(5.896629365, plan.at("/sharp/K").asDouble(), 0.5e-9);
    assertEquals(1.021320313, plan.at("/logFree/K").asDouble(), 0.5e-9);
    assertTrue(plan.get("paper").isNull());
    assertEquals(
        16,
        Invocation.of("plan --json --norm linf --blocks 64 --clip-norm l2 --S 0.5")
            .json()
            .get("chi")
            .asDouble());
  }

  @Test
  void planSaysWhatTheCustomarySettingsAreWorth() {
    JsonNode plan = Invocation.of("plan --json --method muon --blocks 64x64 --eta 0.02").json();
    assertEquals(0.95, plan.get("beta").asDouble());
    assertEquals(0.02 * 1.2024, plan.get("stepLength").asDouble(), 1e-17);
    assertTrue(plan.at("/sharp/averageGradientBound").isNull());
    String notes = plan.get("notes").toString();
    assertTrue(
        notes.contains("no guarantee at beta = 0.95")
            && notes.contains("weight decay")
            && notes.contains("needs the clip"),
        notes);
    assertTrue(
        Invocation.of("plan --beta 0.95 --eta 0.01")
            .succeeded()
            .replace('\n', ' ')
            .contains("Only the log-free bound"));
    assertTrue(Invocation.of("plan --json --tune").json().get("notes").isEmpty());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "plan --norm spectral --blocks 2x2 | clip in l2",
        "plan --method muon | --blocks",
        "plan --method lion | --blocks",
        "plan --norm l1.5 --S 2 | --clip-norm l2",
        "plan --method nigt --cosine | no theorem covers nigt",
        "plan --cosine --epsilon 0.5 | constant eta",
        "plan --cosine --steps 1e10 | at most 1e9",
        "plan --nesterov --tune --constants paper | use the sharp ones",
        "validate --method muon --blocks 65x65 | plan takes any size",
        "validate --method muon --blocks 2x2 --dimension 5 | add up to 4",
        "validate --method muon --blocks 2x2 --weight-decay 5 | the norm of the start",
        "validate --interpolation 0.5 | does not use --interpolation"
      })
  void whatHasNoTheoremIsRefused(String command, String cause) {
    Invocation.of(command).assertRefused(cause);
  }

  @Test
  void validateTakesTheConstantsOfTheMatrixProblem() {
    JsonNode found =
        Invocation.of(
                "validate --json --problem cosine --noise none --norm spectral --blocks 2x2,3x2 --radii 1,2 --clip-norm l2 --steps 50 --trials 2")
            .json();
    JsonNode settings = found.get("settings");
    assertEquals(2 + 4 * 2, settings.get("L").asDouble(), 1e-14);
    assertEquals(2 + 8 * 2, settings.get("rho").asDouble(), 1e-14);
    assertEquals(Math.sqrt(8) + 2 * Math.sqrt(12), settings.get("G").asDouble(), 1e-14);
    assertEquals(Math.sqrt(10), settings.get("S").asDouble(), 1e-15);
    assertEquals(
        List.of(
            "theorem-2:sharp",
            "theorem-3:sharp",
            "theorem-3-output:sharp",
            "corollary-4:sharp",
            "theorem-2:log-free"),
        found.get("claims").findValuesAsText("id"));
  }

  @Test
  void validateAndPlanAgreeUnderEveryAddition() {
    String shared =
        " --json --method muon --blocks 2x2 --steps 200 --alpha 0.01 --eta 0.001 --burn-in 20 --cosine --moment 1.8";
    Path campaign = folder.resolve("campaign.json");
    JsonNode found =
        Invocation.of("validate --trials 2 --compare 50" + shared + " --campaign", campaign).json();
    StringBuilder constants = new StringBuilder();
    for (String name : List.of("G", "S", "L", "gap")) {
      constants
          .append(" --")
          .append(name)
          .append(' ')
          .append(found.get("settings").get(name).asDouble());
    }
    assertEquals(
        Invocation.of("plan" + shared + constants).json().at("/sharp/stationarityBound"),
        found.at("/claims/0/bound"));
    assertEquals("weighted Frank-Wolfe gap", found.at("/claims/0/quantity").asText());
    assertEquals(2, found.get("claims").size());
    assertEquals(
        2,
        Invocation.of("validate --trials 2" + shared + " --campaign", campaign)
            .json()
            .get("trialsResumed")
            .asInt());
    assertEquals(
        0,
        Invocation.of("validate --trials 2 --no-nesterov" + shared + " --campaign", campaign)
            .json()
            .get("trialsResumed")
            .asInt());
  }

  @Test
  void validateTunesForTheLogFreeBound() {
    JsonNode claim =
        Invocation.of(
                "validate --json --constants log-free --steps 2e4 --dimension 1 --delta 0.5 --trials 26")
            .json()
            .at("/claims/8");
    assertEquals("theorem-2:log-free", claim.get("id").asText());
    assertEquals("holds", claim.get("verdict").asText());
  }
}
