package dev.tailbound.proofs.internal.shared.conform;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Algorithm;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.internal.common.Seeds;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.method.Geometry;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.StepChoices;
import dev.tailbound.proofs.internal.shared.replay.Allowances;
import dev.tailbound.proofs.internal.shared.replay.FloatFormat;
import dev.tailbound.proofs.internal.shared.replay.Habit;
import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import dev.tailbound.proofs.internal.shared.replay.TensorLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shipped optimisers take every family of cases, so no case may accuse them. */
class ConformanceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nsgd | l2
          nigt | l1.5
          nsgd | l1
          nigt | l3
          nsgd | l2,linf
          nsgd | spectral
          nsgd | schatten1.5
          muon | spectral
          scion | spectral
          lion | linf
          sgd | l2
          adamw | l2
          lamb | l2
          """)
  void theShippedCodeConforms(String name, String norm) {
    Geometry geometry =
        new Geometry(NamedMethod.named(name).orElseThrow(), Campaign.empty().with("norm", norm));
    assertConforms(geometry, Space.doubles());
    assertConforms(geometry, Space.floats());
  }

  private static <V> void assertConforms(Geometry geometry, Space<V> space) {
    FloatFormat format = FloatFormat.named(space.precision()).orElseThrow();
    NamedMethod method = geometry.method();
    Function<List<MatrixShape>, Recipe> recipe =
        blocks -> {
          int n = blocks.stream().mapToInt(MatrixShape::size).sum();
          return new Recipe(
                  method,
                  TensorLayout.of(geometry.withBlocks(blocks), n),
                  Allowances.of(format, format))
              .with(Knob.BETA2, 0.99)
              .with(Knob.ADAM_EPSILON, 1e-8)
              .with(Knob.DECAY, geometry.weightDecay())
              .with(Habit.NESTEROV, geometry.nesterov());
        };
    Script.Told free = new Script.Told(Double.NaN, Double.NaN, Double.NaN);
    Conformance conformance =
        new Conformance(
            new Profile(free, List.of(), geometry, recipe, Double.POSITIVE_INFINITY),
            script -> start(geometry, space, script),
            Seeds.fromSystemProperty());
    conformance.run(Integer.getInteger("cases", 120));
    for (Conformance.FamilyResult result : conformance.results()) {
      assertEquals(Optional.empty(), result.failure(), format.toString());
    }
    assertTrue(
        conformance.reach().detectable().get(Knob.RATE) < 1e-3, conformance.reach().toString());
  }

  private record Chosen(Script script, Geometry geometry, double beta2, double epsilon)
      implements StepChoices {
    @Override
    public Schedule schedule() {
      return Schedule.constant(script.told.eta());
    }

    @Override
    public double alpha() {
      return 1 - beta();
    }

    @Override
    public double beta() {
      return script.told.beta();
    }

    @Override
    public double tau() {
      return script.told.tau();
    }

    @Override
    public <V> Norm<V> clipNorm(Norm<V> norm) {
      return geometry.clipsInL2() ? Norm.euclidean(norm.space()) : norm;
    }

    @Override
    public boolean nesterov() {
      return geometry.nesterov();
    }

    @Override
    public double weightDecay() {
      return geometry.weightDecay();
    }

    @Override
    public int[] blocks() {
      return script.blocks.stream().mapToInt(MatrixShape::size).toArray();
    }
  }

  private static <V> Optimizer<double[]> start(Geometry geometry, Space<V> space, Script script) {
    Norm<V> norm = geometry.withBlocks(script.blocks).norm(space, script.start.length);
    Algorithm<V> algorithm =
        geometry.method().create(norm, new Chosen(script, geometry, 0.99, 1e-8));
    return new WidenedOptimizer<>(space, algorithm.start(space.of(script.start)));
  }
}
