package dev.tailbound.cli.internal.audit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whatever trace prints must pass, and must fail under a neighbouring setting. */
class TraceAuditTest {
  @TempDir Path folder;

  private Path trace(String options, String gradients) throws IOException {
    Path file = Files.writeString(folder.resolve("g.csv"), gradients);
    String log = Invocation.of("trace", options, "--gradients", file).succeeded();
    return Files.writeString(folder.resolve("run.jsonl"), log);
  }

  private static String heavyTailed(int steps, int calm) {
    Random random = new Random(3);
    StringBuilder rows = new StringBuilder();
    for (int t = 0; t < steps; t++) {
      double scale = t < calm ? 0.05 : 0.2 / Math.pow(random.nextDouble(), 0.7);
      for (int i = 0; i < 8; i++) {
        rows.append((float) (scale * random.nextGaussian())).append(i < 7 ? "," : "\n");
      }
    }
    return rows.toString();
  }

  private static final String START = " --start 0.1,-0.2,0.3,0.1,0.2,-0.1,0,0.25 ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nsgd --eta 0.1 --tau 1 --cosine --warm-up 3 --steps 60 | --beta 0.9 | --beta 0.89 | β = 0.900
          nsgd --eta 0.1 --tau 1 --nesterov --primal 1.5 | --weight-decay 0.1 | --weight-decay 0.2 | λ = 0.1
          nsgd --eta 0.1 --norm l2,l1.5 --blocks 5,3 --across 2 --radii 1,3 | --tau 2 | --tau 3 | τ = 2
          nsgd --eta 0.1 --norm l1,linf --blocks 5,3 --across 1 | --beta 0.8 | --beta 0.5 | β = 0.800
          nsgd --eta 0.1 --norm spectral --blocks 3x2,2 --tau 1 | --nesterov | --no-nesterov | is Nesterov's
          nigt --norm schatten1.5 --blocks 2x4 --tau 1 --clip-norm l2 | --eta 0.1 | --eta 0.2 | 0.5 times η
          muon --eta 0.1 --blocks 4x2 --tau 1 | --iterations 4 | --iterations 5 | --iterations 4
          scion --eta 0.1 --blocks 2x3,2 --direction convergent | --beta 0.7 | --beta 0.9 | β = 0.700
          lion --eta 0.01 --weight-decay 0.1 --tau 1 | --beta 0.9 | --beta 0.8 | β = 0.900
          sgd --eta 0.1 | --beta 0.89 | --beta 0.9 | β = 0.890
          clipped-sgd --eta 0.1 --beta 0.5 | --tau 1.25 | --tau 1 | τ = 1.25
          adam --eta 0.01 | --beta2 0.99 | --beta2 0.999 | β₂ = 0.990
          adamw --eta 0.01 --weight-decay 0.1 --tau 1 | --adam-epsilon 1e-3 | --adam-epsilon 1e-8 | ε = 0.001
          lamb --eta 0.01 --blocks 5,3 | --weight-decay 0.1 --beta 0.8 | --beta 0.9 | β = 0.800, λ = 0.1
          averaged | --eta 0.1 | --eta 0.2 | 0.5 times η
          anytime --radius 1 | --weights linear | --weights uniform | --method anytime --weights linear
          anytime --learner coin-betting --loss-bound 30 | --wealth 1 | --wealth 2 | none of the usual
          schedule-free --eta 0.1 | --interpolation 0.8 | --interpolation 0.9 | B = 0.8
          optimistic | --radius 1 | --radius 2 | none of the usual
          look-ahead --radius 1 | --weights linear | --weights uniform | --method look-ahead --weights linear
          accelerated --radius 1 | --z0 1 | --z0 2 | none of the usual
          clipped-anytime --eta 0.1 --learner decaying | --G 0.5 | --G 0.2 | none of the usual
          """)
  void everyMethodConformsToItselfAlone(String method, String used, String claimed, String cause)
      throws IOException {
    for (String precision : List.of("float", "double")) {
      String options = "--method " + method + START + "--precision " + precision;
      Path log = trace(options + " " + used, heavyTailed(60, 0));
      Invocation honest = Invocation.of("audit", log, options, used, "--json");
      assertEquals("conforms", honest.json().get("verdict").asText(), honest.out());
      Invocation wrong = Invocation.of("audit", log, options, claimed, "--json");
      assertTrue(wrong.json().path("diagnosis").asText().contains(cause), wrong.out());
    }
  }

  @ParameterizedTest
  @CsvSource({"1", "1.01", "2", "inf"})
  void zerosAndExtremesConform(String primal) throws IOException {
    for (String precision : List.of("float", "double")) {
      String options =
          "--method nigt --start 3,4 --beta 0.5 --eta 1 --tau 5 --warm-up 2 --decay 1 --steps 6 --primal %s --precision %s"
              .formatted(primal, precision);
      Path log = trace(options, "0,0\n3e20,4e20\n-1,1\n0,0\n1e-30,2\n5,0\n");
      assertTrue(
          Invocation.of("audit", log, options).succeeded().startsWith("Conforms over 6 steps"));
    }
  }

  @Test
  void infersASettingThatFirstShowsLate() throws IOException {
    String used = "--eta 0.03 --beta 0.85 --tau 1.5 --weight-decay 0.02 --nesterov";
    Path log = trace(START + used, heavyTailed(700, 600));
    JsonNode result = Invocation.of("audit", log, "--infer --json").json();
    assertEquals("conforms", result.get("verdict").asText(), result.toString());
    assertEquals(
        "{\"eta\":0.03,\"beta\":0.85,\"tau\":1.5,\"weightDecay\":0.02,\"nesterov\":true}",
        result.get("inferred").toString());
  }

  @Test
  void whatALogCannotDetermineIsNull() throws IOException {
    Path log = trace(START + "--eta 0.03 --tau 100", heavyTailed(1, 1));
    assertEquals(
        "{\"beta\":null,\"tau\":null,\"weightDecay\":0.0,\"nesterov\":null}",
        Invocation.of("audit", log, "--eta 0.03 --infer --json").json().get("inferred").toString());
  }
}
