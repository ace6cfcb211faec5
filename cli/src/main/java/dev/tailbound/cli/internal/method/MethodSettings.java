package dev.tailbound.cli.internal.method;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Json;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.models.internal.shared.SuggestedSettings;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.Setting;
import dev.tailbound.proofs.internal.shared.method.StepChoices;
import java.util.OptionalDouble;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The settings of one run: each is the user's, or else the default, or else refused as missing.
 * Every setting that has been asked for is in {@link #shown}.
 */
public final class MethodSettings implements StepChoices {
  private final OptimiserOptions given;
  private final NamedMethod method;
  private final int dimension;
  private final long horizon;
  private final SuggestedSettings defaults;
  private final ObjectNode shown = Json.object();

  MethodSettings(OptimiserOptions given, int dimension, long horizon, SuggestedSettings defaults) {
    this.given = given;
    this.method = given.method();
    this.dimension = dimension;
    this.horizon = horizon;
    this.defaults = defaults;
  }

  public NamedMethod method() {
    return method;
  }

  public <V> Algorithm<V> algorithm(Space<V> space) {
    shown
        .put("method", method.toString())
        .put("precision", space.precision())
        .put("steps", horizon);
    blocks();
    if (method.isConversion()) {
      return new ConversionSettings(this).<V>algorithm(space);
    }
    double primal = method.uses(Setting.PRIMAL) ? show("primal", given.primalExponent()) : 2;
    return method.<V>create(Norm.<V>lp(space, primal), this);
  }

  /** Returns the settings under the names of their options, in camel case. */
  public ObjectNode shown() {
    return shown;
  }

  public int dimension() {
    return dimension;
  }

  public long horizon() {
    return horizon;
  }

  ConvexOptions convex() {
    return given.convex;
  }

  SuggestedSettings defaults() {
    return defaults;
  }

  boolean hasEta() {
    return given.eta != null;
  }

  boolean hasTau() {
    return given.tau != null;
  }

  public double eta() {
    return show("eta", Require.nonNegative("--eta", choose("--eta", given.eta, defaults.eta())));
  }

  @Override
  public double alpha() {
    Double beta = given.beta;
    double alpha =
        beta != null
            ? 1 - Require.decay("--beta", beta)
            : choose("--beta", given.alpha, defaults.alpha());
    Require.that(alpha > 0 && alpha <= 1, "--alpha", alpha, "in (0, 1]");
    return show("alpha", alpha);
  }

  /** Returns β, with the very bits that the user gave. */
  @Override
  public double beta() {
    double alpha = alpha();
    return given.beta != null ? given.beta : 1 - alpha;
  }

  @Override
  public double tau() {
    double tau = choose("--tau", given.tau, defaults.tau());
    return show("tau", Require.that(tau > 0, "--tau", tau, "positive (inf clips nothing)"));
  }

  @Override
  public double beta2() {
    return show("beta2", Require.decay("--beta2", choose("--beta2", given.beta2, 0.999)));
  }

  @Override
  public double epsilon() {
    double epsilon = choose("--adam-epsilon", given.epsilon, defaults.epsilon());
    return show("adamEpsilon", Require.positive("--adam-epsilon", epsilon));
  }

  /** For a method that can run on the whole space. */
  public OptionalDouble optionalRadius() {
    return given.radius == null && defaults.radius() == null
        ? OptionalDouble.empty()
        : OptionalDouble.of(radius());
  }

  public double radius() {
    double radius = choose("--radius", given.radius, defaults.radius());
    return show("radius", Require.positive("--radius", radius));
  }

  /** Returns the sizes of the blocks, which add up to the dimension. */
  @Override
  public int[] blocks() {
    if (given.blocks.length == 0) {
      return new int[] {dimension};
    }
    ArrayNode sizes = shown.putArray("blocks");
    long total = 0;
    for (int size : given.blocks) {
      total += Require.atLeast("each size in --blocks", size, 1);
      sizes.add(size);
    }
    if (total != dimension) {
      throw new BadInput(
          "the sizes in --blocks add up to "
              + total
              + "; make them add up to the number of parameters, "
              + dimension);
    }
    return given.blocks.clone();
  }

  @Override
  public Schedule schedule() {
    Schedule constant = Schedule.constant(eta());
    long warmUp = length("--warm-up", "warmUp", given.warmUp, 0);
    long burnIn = length("--burn-in", "burnIn", given.burnIn, 0);
    Schedule schedule = constant.warmUp(warmUp).burnIn(burnIn);
    double power = Require.nonNegative("--decay", choose("--decay", given.decay, defaults.decay()));
    if (show("decay", power) == 0) {
      if (given.decayAfter != null) {
        throw new BadInput("--decay-after has no decay to delay; add one, such as --decay 1");
      }
      return schedule;
    }
    long after = length("--decay-after", "decayAfter", given.decayAfter, Math.max(warmUp, burnIn));
    return schedule.polynomialDecay(Math.min(after, horizon), horizon, power);
  }

  private long length(String option, String field, @Nullable Long value, long otherwise) {
    long steps = value == null ? otherwise : Require.atLeast(option, value, 0);
    if (steps > 0 || value != null) {
      shown.put(field, steps);
    }
    return steps;
  }

  double choose(String option, @Nullable Double value, @Nullable Double otherwise) {
    if (value != null) {
      return value;
    }
    if (otherwise == null) {
      throw new BadInput("--method " + method + " needs " + option + "; give it a value");
    }
    return otherwise;
  }

  double show(String field, double value) {
    shown.put(field, value);
    return value;
  }
}
