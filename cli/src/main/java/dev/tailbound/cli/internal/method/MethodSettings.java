package dev.tailbound.cli.internal.method;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Json;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.models.internal.shared.SuggestedSettings;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.method.Geometry;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.RateShape;
import dev.tailbound.proofs.internal.shared.method.StepChoices;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The settings of one run: each is the user's, or else the default, or else refused as missing.
 * Every setting that has been asked for is in {@link #shown}.
 */
public final class MethodSettings implements StepChoices {
  private final OptimiserOptions given;
  private final NamedMethod method;
  private final Geometry geometry;
  private final int dimension;
  private final long horizon;
  private final SuggestedSettings defaults;
  private final ObjectNode shown = Json.object();
  private @Nullable Double loggedRate;

  MethodSettings(
      OptimiserOptions given,
      Geometry geometry,
      int dimension,
      long horizon,
      SuggestedSettings defaults) {
    this.given = given;
    this.method = given.method();
    this.geometry = geometry;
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
    if (method.hasTheorems()) {
      showNorms();
    }
    return method.<V>create(geometry.<V>norm(space, dimension), this);
  }

  private void showNorms() {
    geometry.primalExponent().ifPresent(exponent -> show("primal", exponent));
    Campaign fields = method.preset().withAll(geometry.given());
    if (geometry.primalExponent().isEmpty()) {
      shown.put("norm", geometry.normNames()).put("direction", geometry.direction());
      for (String field : List.of("radii", "across", "iterations")) {
        if (fields.has(field)) {
          shown.put(field, String.valueOf(fields.fields().get(field)));
        }
      }
      shown.put(
          "shapes",
          geometry.shapes(dimension).stream()
              .<String>map(MatrixShape::toString)
              .collect(Collectors.joining(",")));
    }
  }

  public Geometry geometry() {
    return geometry;
  }

  @Override
  public <V> Norm<V> clipNorm(Norm<V> norm) {
    if (!geometry.clipsInL2()) {
      return norm;
    }
    shown.put("clipNorm", "l2");
    return Norm.<V>euclidean(norm.space());
  }

  @Override
  public boolean nesterov() {
    if (geometry.nesterov()) {
      shown.put("nesterov", true);
    }
    return geometry.nesterov();
  }

  @Override
  public double weightDecay() {
    return geometry.weightDecay() > 0 ? show("weightDecay", geometry.weightDecay()) : 0;
  }

  @Override
  public double optionalTau() {
    return hasTau() ? tau() : Double.POSITIVE_INFINITY;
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

  /** Takes the rate of somebody's log, which stands in for --eta. */
  public MethodSettings withLoggedRate(double rate) {
    loggedRate = rate;
    return this;
  }

  boolean hasLoggedRate() {
    return loggedRate != null;
  }

  boolean hasTau() {
    return given.tau != null;
  }

  public double eta() {
    Double stated = loggedRate != null ? loggedRate : given.eta;
    return show("eta", Require.nonNegative("--eta", choose("--eta", stated, defaults.eta())));
  }

  @Override
  public double alpha() {
    Double beta = statedBeta();
    double alpha =
        beta != null
            ? 1 - Require.decay("--beta", beta)
            : choose("--beta", given.alpha, defaults.alpha());
    Require.that(alpha > 0 && alpha <= 1, "--alpha", alpha, "in (0, 1]");
    return show("alpha", alpha);
  }

  /** Returns the user's β, or else the method's own. */
  private @Nullable Double statedBeta() {
    boolean own = given.beta == null && given.alpha == null && method.preset().has("beta");
    return own ? Double.valueOf(method.preset().real("beta")) : given.beta;
  }

  /** Returns β, with the very bits that the user gave. */
  @Override
  public double beta() {
    double alpha = alpha();
    Double beta = statedBeta();
    return beta != null ? beta : 1 - alpha;
  }

  @Override
  public double tau() {
    double tau = choose("--tau", given.tau, defaults.tau());
    return show("tau", Require.that(tau > 0, "--tau", tau, "positive (inf clips nothing)"));
  }

  @Override
  public double beta2() {
    return show(
        "beta2",
        Require.decay(
            "--beta2", choose("--beta2", given.beta2, method.preset().real("beta2", 0.999))));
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
    int[] sizes = geometry.shapes(dimension).stream().mapToInt(MatrixShape::size).toArray();
    if (geometry.size().isPresent()) {
      ArrayNode list = shown.putArray("blocks");
      for (int size : sizes) {
        list.add(size);
      }
    }
    return sizes;
  }

  @Override
  public Schedule schedule() {
    double eta = eta();
    Campaign fields = given.rates.fields(method);
    for (String field : List.of("warmUp", "burnIn")) {
      if (fields.has(field)) {
        shown.put(field, fields.count(field));
      }
    }
    if (fields.has("cosine")) {
      shown.put("cosine", true);
    } else {
      fields = fields.with("decay", show("decay", fields.real("decay", defaults.decay())));
    }
    RateShape shape = new RateShape(fields);
    if (shape.decays() && (shape.decayAfter() > 0 || fields.has("decayAfter"))) {
      shown.put("decayAfter", shape.decayAfter());
    }
    return shape.schedule(eta, horizon);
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
