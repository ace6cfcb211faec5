package dev.tailbound.proofs.internal.shared.method;

import static dev.tailbound.proofs.internal.shared.method.Setting.BLOCKS;
import static dev.tailbound.proofs.internal.shared.method.Setting.CLIP_NORM;
import static dev.tailbound.proofs.internal.shared.method.Setting.EPSILON;
import static dev.tailbound.proofs.internal.shared.method.Setting.ETA;
import static dev.tailbound.proofs.internal.shared.method.Setting.FIRST_SUM;
import static dev.tailbound.proofs.internal.shared.method.Setting.INTERPOLATION;
import static dev.tailbound.proofs.internal.shared.method.Setting.LEARNER;
import static dev.tailbound.proofs.internal.shared.method.Setting.MOMENTUM;
import static dev.tailbound.proofs.internal.shared.method.Setting.MOMENT_BOUND;
import static dev.tailbound.proofs.internal.shared.method.Setting.NESTEROV;
import static dev.tailbound.proofs.internal.shared.method.Setting.NORM;
import static dev.tailbound.proofs.internal.shared.method.Setting.RADIUS;
import static dev.tailbound.proofs.internal.shared.method.Setting.SCHEDULE;
import static dev.tailbound.proofs.internal.shared.method.Setting.SECOND_DECAY;
import static dev.tailbound.proofs.internal.shared.method.Setting.TAU;
import static dev.tailbound.proofs.internal.shared.method.Setting.WEIGHT_DECAY;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Adam;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Lamb;
import dev.tailbound.core.Lion;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Muon;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Scion;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Sgd;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The one table of methods, which every command, campaign and law reads. */
public enum NamedMethod {
  NSGD(Method.NSGD, NORM, NESTEROV, WEIGHT_DECAY),
  NIGT(Method.NIGT, NORM),
  MUON(Method.NSGD, NORM, NESTEROV, WEIGHT_DECAY) {
    @Override
    public Campaign preset() {
      return SCION.preset().with("beta", 0.95).with("nesterov", 1).with("weightDecay", 0.1);
    }

    @Override
    double radius(MatrixShape shape) {
      return Muon.radius(shape);
    }
  },
  SCION(Method.NSGD, NORM, NESTEROV, WEIGHT_DECAY) {
    @Override
    public Campaign preset() {
      return LION.preset().with("norm", "spectral").with("direction", "muon").without("beta2");
    }

    @Override
    double radius(MatrixShape shape) {
      return Scion.radius(shape);
    }
  },
  LION(Method.NSGD, SECOND_DECAY, WEIGHT_DECAY) {
    @Override
    public Campaign preset() {
      return Campaign.empty()
          .with("norm", "linf")
          .with("clipNorm", "l2")
          .with("beta", 0.9)
          .with("beta2", 0.99);
    }

    @Override
    public <V> Algorithm<V> create(Norm<V> norm, StepChoices given) {
      Settings settings = Settings.ofBeta(given.schedule(), given.beta2(), given.optionalTau());
      return Lion.of(norm.space(), settings, given.beta())
          .withClipNorm(given.<V>clipNorm(norm))
          .withWeightDecay(given.weightDecay());
    }
  },
  SGD(MethodFamily.GRADIENT) {
    @Override
    public <V> Algorithm<V> create(Norm<V> norm, StepChoices given) {
      return Sgd.clipped(
          norm.space(), Settings.ofAlpha(given.schedule(), given.alpha(), given.optionalTau()));
    }
  },
  CLIPPED_SGD(MethodFamily.GRADIENT, BLOCKS) {
    @Override
    public <V> Algorithm<V> create(Norm<V> norm, StepChoices given) {
      return Sgd.clipped(norm.space(), given.momentumSettings());
    }
  },
  ADAM(MethodFamily.PER_COORDINATE, SECOND_DECAY, EPSILON) {
    @Override
    public <V> Algorithm<V> create(Norm<V> norm, StepChoices given) {
      return adam(norm.space(), given);
    }
  },
  ADAMW(MethodFamily.PER_COORDINATE, SECOND_DECAY, EPSILON, WEIGHT_DECAY, BLOCKS) {
    @Override
    public <V> Algorithm<V> create(Norm<V> norm, StepChoices given) {
      return adam(norm.space(), given).withWeightDecay(given.weightDecay());
    }
  },
  LAMB(MethodFamily.RELATIVE, SECOND_DECAY, EPSILON, WEIGHT_DECAY, BLOCKS) {
    @Override
    public <V> Algorithm<V> create(Norm<V> norm, StepChoices given) {
      return Lamb.of(
              norm.space(),
              given.schedule(),
              given.blocks(),
              given.beta(),
              given.beta2(),
              given.epsilon())
          .withWeightDecay(given.weightDecay())
          .withClip(given.optionalTau());
    }
  },
  AVERAGED("online-to-batch", false) {
    @Override
    public <V> Conversion<V> convert(Learner<V> learner, Weights weights, ConversionChoices given) {
      return Conversion.<V>averaged(learner, weights);
    }
  },
  ANYTIME("anytime", false) {
    @Override
    public <V> Conversion<V> convert(Learner<V> learner, Weights weights, ConversionChoices given) {
      return Conversion.<V>anytime(learner, weights);
    }
  },
  SCHEDULE_FREE("schedule-free", false, INTERPOLATION) {
    @Override
    public <V> Conversion<V> convert(Learner<V> learner, Weights weights, ConversionChoices given) {
      return Conversion.<V>scheduleFree(learner, weights, given.interpolation());
    }
  },
  OPTIMISTIC("optimistic", true) {
    @Override
    public <V> Conversion<V> convert(Learner<V> learner, Weights weights, ConversionChoices given) {
      return Conversion.<V>optimistic(learner, weights);
    }
  },
  LOOK_AHEAD("look-ahead", true) {
    @Override
    public <V> Conversion<V> convert(Learner<V> learner, Weights weights, ConversionChoices given) {
      return Conversion.<V>lookAhead(learner, weights);
    }

    @Override
    public long rounds(long steps) {
      return (steps + 1) / 2;
    }
  },
  ACCELERATED("accelerated", true, FIRST_SUM) {
    @Override
    public <V> Conversion<V> convert(Learner<V> learner, Weights weights, ConversionChoices given) {
      return Conversion.<V>accelerated(learner, weights, given.stepScale(), given.firstSum());
    }
  },
  CLIPPED_ANYTIME("clipped-anytime", false, TAU, MOMENT_BOUND) {
    @Override
    public <V> Conversion<V> convert(Learner<V> learner, Weights weights, ConversionChoices given) {
      return given.<V>clipped(learner, weights);
    }
  };

  private final MethodFamily family;
  private final @Nullable Method theorems;
  private final String claim;
  private final boolean linearWeights;

  @SuppressWarnings("ImmutableEnumChecker") // It is never changed after construction.
  private final Set<Setting> settings = EnumSet.of(ETA);

  /** One of the paper's two algorithms, or a choice of the first one's parts. */
  NamedMethod(Method theorems, Setting... more) {
    this(
        MethodFamily.NORMALISED,
        theorems,
        "",
        false,
        List.of(SCHEDULE, MOMENTUM, TAU, CLIP_NORM, BLOCKS),
        more);
  }

  /** A baseline. */
  NamedMethod(MethodFamily family, Setting... more) {
    this(family, null, "", false, List.of(SCHEDULE, MOMENTUM, TAU), more);
  }

  /** A conversion, with the id of its claim, and whether its rate needs α_t = t. */
  NamedMethod(String claim, boolean linearWeights, Setting... more) {
    this(MethodFamily.CONVERSION, null, claim, linearWeights, List.of(RADIUS, LEARNER), more);
  }

  NamedMethod(
      MethodFamily family,
      @Nullable Method theorems,
      String claim,
      boolean linearWeights,
      List<Setting> usual,
      Setting... more) {
    this.family = family;
    this.theorems = theorems;
    this.claim = claim;
    this.linearWeights = linearWeights;
    this.settings.addAll(usual);
    this.settings.addAll(List.of(more));
  }

  /** Builds a method that is no conversion. One that has no use for a norm takes only its space. */
  public <V> Algorithm<V> create(Norm<V> norm, StepChoices given) {
    Settings settings =
        preset().has("clipNorm")
            ? Settings.ofAlpha(given.schedule(), given.alpha(), given.optionalTau())
            : given.momentumSettings();
    if (theorems().orElseThrow() == Method.NIGT) {
      return Nigt.of(norm, settings).withClipNorm(given.<V>clipNorm(norm));
    }
    return NormalizedSgd.of(norm, settings)
        .withClipNorm(given.<V>clipNorm(norm))
        .withGradientShare(given.nesterov() ? settings.alpha() : 0)
        .withWeightDecay(given.weightDecay());
  }

  private static <V> Adam<V> adam(Space<V> space, StepChoices given) {
    return Adam.of(space, given.schedule(), given.beta(), given.beta2(), given.epsilon())
        .withClip(given.optionalTau());
  }

  /** Returns the fields of {@link Geometry}, and the beta and beta2, that make it what it is. */
  public Campaign preset() {
    return Campaign.empty();
  }

  /** Returns the factor on a spectral block's radius. */
  double radius(MatrixShape shape) {
    return 1;
  }

  /** Builds a conversion. */
  public <V> Conversion<V> convert(Learner<V> learner, Weights weights, ConversionChoices given) {
    throw new IllegalStateException(this + " is not a conversion");
  }

  /** Returns the rounds that so many gradients make. */
  public long rounds(long steps) {
    return steps;
  }

  public static Optional<NamedMethod> named(String name) {
    return where(method -> method.toString().equals(name)).stream().findFirst();
  }

  public static List<NamedMethod> where(Predicate<NamedMethod> wanted) {
    return Arrays.stream(values()).filter(wanted).toList();
  }

  /** Returns their names as "a, b or c". */
  public static String listed(Predicate<NamedMethod> wanted) {
    String names = String.join(", ", names(wanted));
    return names.replaceFirst(", (?=[^,]*$)", " or ");
  }

  public static List<String> names(Predicate<NamedMethod> wanted) {
    return where(wanted).stream().<String>map(NamedMethod::toString).toList();
  }

  public MethodFamily family() {
    return family;
  }

  /** Returns which of the paper's algorithms this is, if it is one. */
  public Optional<Method> theorems() {
    return Optional.ofNullable(theorems);
  }

  public boolean hasTheorems() {
    return theorems != null;
  }

  public boolean isConversion() {
    return family == MethodFamily.CONVERSION;
  }

  /** Whether {@code validate} knows a bound for it. */
  public boolean hasBound() {
    return hasTheorems() || isConversion();
  }

  public String claim() {
    return claim;
  }

  public boolean linearWeights() {
    return linearWeights;
  }

  public boolean uses(Setting setting) {
    return settings.contains(setting);
  }

  /** Returns the value of --method, which campaign files store too. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
