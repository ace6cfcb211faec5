package dev.tailbound.cli.internal.method;

import static dev.tailbound.cli.internal.method.Setting.BLOCKS;
import static dev.tailbound.cli.internal.method.Setting.ETA;
import static dev.tailbound.cli.internal.method.Setting.MOMENTUM;
import static dev.tailbound.cli.internal.method.Setting.PRIMAL;
import static dev.tailbound.cli.internal.method.Setting.SCHEDULE;
import static dev.tailbound.cli.internal.method.Setting.SECOND_MOMENT;
import static dev.tailbound.cli.internal.method.Setting.TAU;

import dev.tailbound.cli.internal.BadInput;
import dev.tailbound.core.Adam;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Lamb;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Sgd;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.internal.fit.FitDefaults;
import dev.tailbound.proofs.internal.fit.Tuning;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;

/** Every value of --method. A new method is one entry here, with its factory. */
public final class Methods {
  private static final Tuning USUAL_MOMENTUM = Tuning.NONE.withAlpha(1 - 0.9);
  private static final Tuning NO_MOMENTUM = Tuning.NONE.withAlpha(1);

  private static final Method[] ALL = {
    new Method(
        "nsgd",
        EnumSet.of(ETA, SCHEDULE, MOMENTUM, TAU, PRIMAL, BLOCKS),
        USUAL_MOMENTUM.withTau(Double.POSITIVE_INFINITY),
        FitDefaults::normalised,
        Methods::nsgd),
    new Method(
        "nigt",
        EnumSet.of(ETA, SCHEDULE, MOMENTUM, TAU, PRIMAL, BLOCKS),
        USUAL_MOMENTUM.withTau(Double.POSITIVE_INFINITY),
        FitDefaults::normalised,
        Methods::nigt),
    new Method(
        "sgd", EnumSet.of(ETA, SCHEDULE, MOMENTUM), NO_MOMENTUM, FitDefaults::sgd, Methods::sgd),
    new Method(
        "clipped-sgd",
        EnumSet.of(ETA, SCHEDULE, MOMENTUM, TAU, BLOCKS),
        NO_MOMENTUM,
        FitDefaults::sgd,
        Methods::clippedSgd),
    new Method(
        "adam",
        EnumSet.of(ETA, SCHEDULE, MOMENTUM, SECOND_MOMENT),
        USUAL_MOMENTUM,
        FitDefaults::adam,
        Methods::adam),
    new Method(
        "lamb",
        EnumSet.of(ETA, SCHEDULE, MOMENTUM, SECOND_MOMENT, BLOCKS),
        USUAL_MOMENTUM.withEpsilon(1e-6),
        FitDefaults::lamb,
        Methods::lamb),
    conversion("averaged", Conversions::averaged),
    conversion("anytime", Conversions::anytime),
    conversion("optimistic", Conversions::optimistic),
    conversion("look-ahead", Conversions::lookAhead),
    conversion("accelerated", Conversions::accelerated, Setting.FIRST_SUM),
    conversion("clipped-anytime", Conversions::clippedAnytime, TAU, Setting.MOMENT_BOUND),
  };

  private Methods() {}

  private static Method conversion(String name, Method.Factory factory, Setting... more) {
    EnumSet<Setting> uses = EnumSet.of(ETA, Setting.RADIUS, Setting.LEARNER);
    uses.addAll(List.of(more));
    return new Method(name, uses, Tuning.NONE, FitDefaults::convex, factory);
  }

  private static <V> Algorithm<V> nsgd(Space<V> space, MethodSettings given) {
    return NormalizedSgd.of(given.norm(space), given.momentumSettings());
  }

  private static <V> Algorithm<V> nigt(Space<V> space, MethodSettings given) {
    return Nigt.of(given.norm(space), given.momentumSettings());
  }

  private static <V> Algorithm<V> sgd(Space<V> space, MethodSettings given) {
    return Sgd.clipped(
        space, Settings.ofAlpha(given.schedule(), given.alpha(), Double.POSITIVE_INFINITY));
  }

  private static <V> Algorithm<V> clippedSgd(Space<V> space, MethodSettings given) {
    return Sgd.clipped(space, given.momentumSettings());
  }

  private static <V> Algorithm<V> adam(Space<V> space, MethodSettings given) {
    return Adam.of(space, given.schedule(), given.beta(), given.beta2(), given.epsilon());
  }

  private static <V> Algorithm<V> lamb(Space<V> space, MethodSettings given) {
    return Lamb.of(
        space, given.schedule(), given.blocks(), given.beta(), given.beta2(), given.epsilon());
  }

  public static Method named(String name) {
    for (Method method : ALL) {
      if (method.name().equals(name)) {
        return method;
      }
    }
    throw new BadInput(
        "--method "
            + BadInput.quote(name)
            + " is unknown; choose one of "
            + String.join(", ", new Names()));
  }

  /** Returns the names of the methods that take a setting. */
  static List<String> using(Setting setting) {
    List<String> names = new ArrayList<>();
    for (Method method : ALL) {
      if (method.uses().contains(setting)) {
        names.add(method.name());
      }
    }
    return names;
  }

  /** All names, in the form that picocli lists in its help. */
  public static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      List<String> names = new ArrayList<>();
      for (Method method : ALL) {
        names.add(method.name());
      }
      return names.iterator();
    }
  }
}
