package dev.tailbound.cli.internal.plan;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.cli.Invocation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanCommandTest {
  private static JsonNode plan(String options) {
    return Invocation.of("plan --json " + options).json();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--method nigt --rho 3 --tune | a 3-Lipschitz Hessian",
        "--steps 100 | guarantees nothing useful",
        "--steps 1e8 --cosine | weighted by the step sizes",
        "--steps 1e8 --weight-decay 0.1 | the Frank-Wolfe gap averages at most",
        "--method lion --blocks 4 --eta 1e-4 --beta 0.9 --beta2 0.99 | beta = 1-0.1, beta2 = 1-0.01,"
      })
  void itOpensInPlainWordsThatFitThePlan(String options, String words) {
    String opening =
        Invocation.of("plan " + options).succeeded().split("\\R\\R", -1)[0].replaceAll("\\R", " ");
    assertTrue(opening.startsWith("Run ") && opening.contains(words), opening);
  }

  @Test
  void givesTheSettingsAndBothGuarantees() {
    JsonNode plan =
        plan(
            "--method nsgd --steps 1e6 --moment 2 --delta 0.05 --G 1 --L 1 --rho 1 --gap 1 --b 1 --s 1");
    assertEquals(1e-3, plan.get("alpha").asDouble(), 1e-18);
    assertEquals(0.999, plan.get("beta").asDouble(), 1e-15);
    assertEquals(Math.pow(10, -4.5), plan.get("eta").asDouble(), 1e-19);
    assertEquals(Math.sqrt(1000), plan.get("tau").asDouble(), 1e-13);
    assertEquals(197.0, plan.at("/paper/K").asDouble(), 0.05);
    assertEquals(12.6, plan.at("/paper/averageGradientBound").asDouble(), 0.05);
    assertEquals(1.8e11, plan.at("/paper/informativeFrom").asDouble(), 0.05e11);
    assertEquals(3.5e7, plan.at("/paper/informativeFromTuned").asDouble(), 0.05e7);
    assertEquals(10.45, plan.at("/sharp/K").asDouble(), 0.005);
    assertFalse(plan.at("/paper/informative").asBoolean());
    assertTrue(plan.at("/sharp/informative").asBoolean());
  }

  @ParameterizedTest
  @CsvSource({"--tune, sharp", "--b 2 --method nigt, sharp", "--tune --constants paper, paper"})
  void epsilonGivesTheShortestRunThatReachesIt(String options, String form) {
    JsonNode plan = plan("--epsilon 0.5 " + options);
    String bound = "/" + form + "/averageGradientBound";
    long steps = plan.get("steps").asLong();
    assertEquals(steps, plan.at("/" + form + "/steps").asLong());
    assertTrue(plan.at(bound).asDouble() < 0.5);
    assertTrue(plan("--steps " + (steps - 1) + " " + options).at(bound).asDouble() >= 0.5);
  }

  @Test
  void saysPlainlyWhatABoundIsWorth() {
    String text = Invocation.of("plan").succeeded();
    assertTrue(text.contains("The paper's bound is 12.6 G: no better than G"), text);
    assertTrue(text.contains("The sharp bound is informative"), text);
    String brief = "plan --steps 10 --alpha 1e-9 --eta 1e-12";
    assertTrue(Invocation.of(brief).succeeded().contains("burn-in outlasts the run"));
    assertTrue(Invocation.of(brief + " --json").json().at("/sharp/outputBound").isNull());
  }

  @ParameterizedTest
  @CsvSource({
    "--primal 3, smooth",
    "--primal 1, smooth",
    "--primal inf, smooth",
    "--moment 1, moment",
    "--moment 2.5, moment",
    "--steps 0, steps",
    "--steps 2.5, steps",
    "--delta 1, delta",
    "--G 0, G must",
    "--b 2000, alpha",
    "--tune --b 1, only one",
    "--epsilon 1 --steps 9, only one",
    "--epsilon 1e-30, 1e100",
    "--epsilon 0, --epsilon",
    "--eta 1, both",
    "--method adam, scion or lion",
    "--constants best, log-free or paper",
    "--method nigt --rho inf, rho"
  })
  void refusesWhatNoTheoremCovers(String options, String fragment) {
    Invocation.of("plan " + options).assertRefused(fragment);
  }

  /** Tuning divides the gap by tiny values of α, also where it is only for the table. */
  @Test
  void extremeConstantsStillGiveAPlan() {
    assertEquals(Math.pow(10, -4.5), plan("--gap 1e290").get("eta").asDouble(), 1e-19);
    for (String method : new String[] {"--method nsgd", "--method nigt"}) {
      for (String constant : new String[] {"--gap 1.7e308", "--G 1e-305", "--L 1e290"}) {
        assertTrue(plan(method + " --tune " + constant).get("eta").asDouble() > 0);
      }
    }
    // Where the gap dwarfs the noise, α = 1 and η = √(2Δ/(LT)).
    JsonNode flat = plan("--tune --gap 1e300 --L 1e-100");
    assertEquals(1, flat.get("eta").asDouble() / (Math.sqrt(2) * 1e197), 1e-9);
  }

  @Test
  void roundingRaisesTheBoundOrRemovesIt() {
    JsonNode near = plan("--tune --precision float --start-norm 1 --blocks 16");
    double exact = near.at("/sharp/averageGradientBound").asDouble();
    assertTrue(near.at("/rounded/averageGradientBound").asDouble() > exact);
    assertTrue(near.at("/rounded/averageGradientBound").asDouble() < 1);
    String far = "--tune --precision float --start-norm 300";
    assertTrue(plan(far).at("/rounded/averageGradientBound").isNull());
    assertTrue(Invocation.of("plan " + far).succeeded().contains("steps can be lost"));
    Invocation.of("plan --precision float").assertRefused("--start-norm");
    Invocation.of("plan --primal 1.5 --start-norm 1").assertRefused("only for nsgd in l2");
    Invocation.of("plan --method nigt --start-norm 1").assertRefused("only for nsgd in l2");
  }
}
