package dev.tailbound.proofs.internal.shared.method;

import static dev.tailbound.proofs.internal.shared.method.Setting.BLOCKS;
import static dev.tailbound.proofs.internal.shared.method.Setting.ETA;
import static dev.tailbound.proofs.internal.shared.method.Setting.FIRST_SUM;
import static dev.tailbound.proofs.internal.shared.method.Setting.LEARNER;
import static dev.tailbound.proofs.internal.shared.method.Setting.MOMENTUM;
import static dev.tailbound.proofs.internal.shared.method.Setting.MOMENT_BOUND;
import static dev.tailbound.proofs.internal.shared.method.Setting.PRIMAL;
import static dev.tailbound.proofs.internal.shared.method.Setting.RADIUS;
import static dev.tailbound.proofs.internal.shared.method.Setting.SCHEDULE;
import static dev.tailbound.proofs.internal.shared.method.Setting.SECOND_MOMENT;
import static dev.tailbound.proofs.internal.shared.method.Setting.TAU;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Adam;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Lamb;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Sgd;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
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
  NSGD(Method.NSGD),
  NIGT(Method.NIGT),
  SGD(MethodFamily.GRADIENT) {
    @Override
    public <V> Algorithm<V> create(Norm<V> norm, StepChoices given) {
      return Sgd.clipped(
          norm.space(),
          Settings.ofAlpha(given.schedule(), given.alpha(), Double.POSITIVE_INFINITY));
    }
  },
  CLIPPED_SGD(MethodFamily.GRADIENT, TAU, BLOCKS) {
    @Override
    public <V> Algorithm<V> create(Norm<V> norm, StepChoices given) {
      return Sgd.clipped(norm.space(), given.momentumSettings());
    }
  },
  ADAM(MethodFamily.PER_COORDINATE, SECOND_MOMENT) {
    @Override
    public <V> Algorithm<V> create(Norm<V> norm, StepChoices given) {
      return Adam.of(norm.space(), given.schedule(), given.beta(), given.beta2(), given.epsilon());
    }
  },
  LAMB(MethodFamily.RELATIVE, SECOND_MOMENT, BLOCKS) {
    @Override
    public <V> Algorithm<V> create(Norm<V> norm, StepChoices given) {
      return Lamb.of(
          norm.space(),
          given.schedule(),
          given.blocks(),
          given.beta(),
          given.beta2(),
          given.epsilon());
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

  /** One of the paper's two algorithms. */
  NamedMethod(Method theorems) {
    this(
        MethodFamily.NORMALISED,
        theorems,
        "",
        false,
        List.of(SCHEDULE, MOMENTUM),
        TAU,
        PRIMAL,
        BLOCKS);
  }

  /** A baseline. */
  NamedMethod(MethodFamily family, Setting... more) {
    this(family, null, "", false, List.of(SCHEDULE, MOMENTUM), more);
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
    return theorems().orElseThrow() == Method.NSGD
        ? NormalizedSgd.of(norm, given.momentumSettings())
        : Nigt.of(norm, given.momentumSettings());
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
