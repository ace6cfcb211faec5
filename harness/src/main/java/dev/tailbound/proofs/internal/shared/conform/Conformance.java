package dev.tailbound.proofs.internal.shared.conform;

import dev.tailbound.core.Optimizer;
import dev.tailbound.proofs.internal.common.Seeds;
import dev.tailbound.proofs.internal.shared.audit.Auditor;
import dev.tailbound.proofs.internal.shared.audit.Deviation;
import dev.tailbound.proofs.internal.shared.audit.Excerpt;
import dev.tailbound.proofs.internal.shared.audit.Reach;
import dev.tailbound.proofs.internal.shared.method.Setting;
import dev.tailbound.proofs.internal.shared.replay.FloatFormat;
import dev.tailbound.proofs.internal.shared.replay.Knob;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Plays generated cases against an optimiser, and shrinks and explains a failure of each family.
 */
public final class Conformance {
  /** So many cases of a family, and as many ordinary ones, are evidence for a diagnosis. */
  private static final int EVIDENCE = 4;

  /** A case that was really played, and what is wrong in it. */
  public record Failure(Script counterexample, Deviation deviation) {}

  /** How a family fared. Its cases end at its first failure. */
  public record FamilyResult(
      CaseFamily family, int cases, double seconds, Optional<Failure> failure) {}

  private final Profile profile;
  private final Function<Script, Optimizer<double[]>> starter;
  private final long seed;
  private final List<FamilyResult> results = new ArrayList<>();
  private final Map<Knob, Double> detectable = new EnumMap<>(Knob.class);
  private final List<String> gaps = new ArrayList<>();
  private long steps;
  private long sharpSteps;

  public Conformance(Profile profile, Function<Script, Optimizer<double[]>> starter, long seed) {
    this.profile = profile;
    this.starter = starter;
    this.seed = seed;
  }

  /** Plays at most so many cases, shared among the families. Shrinking takes more. */
  public void run(int cases) {
    CaseFamily[] families = CaseFamily.values();
    for (int k = 0; k < families.length; k++) {
      CaseFamily family = families[k];
      int share = (int) (((long) cases + families.length - 1 - k) / families.length);
      FloatFormat format = profile.recipe().apply(draw(family, 0).blocks).allowances().format();
      double scale = family.scale(format);
      if (Math.max(scale, 1 / scale) > profile.scaleLimit() * (1 + 1e-9)) {
        gaps.add(family + ", which are beyond the limit on scale");
        share = 0;
      } else if (share == 0) {
        gaps.add(family + ", for want of cases");
      }
      results.add(run(family, share));
    }
    if (Double.isInfinite(profile.fixed().tau()) && profile.geometry().method().uses(Setting.TAU)) {
      gaps.add("the clip, since τ is infinite");
    }
  }

  private FamilyResult run(CaseFamily family, int cases) {
    long began = System.nanoTime();
    Optional<Failure> failure = Optional.empty();
    int played = 0;
    while (played < cases && failure.isEmpty()) {
      Script script = draw(family, played++);
      Auditor auditor = play(script);
      steps += auditor.steps();
      sharpSteps += auditor.sharpSteps();
      if (auditor.deviates()) {
        failure = Optional.of(explain(family, script, auditor));
      } else if (family == CaseFamily.ORDINARY && played <= 2 * EVIDENCE) {
        auditor
            .reach()
            .detectable()
            .forEach((knob, error) -> detectable.merge(knob, error, Conformance::least));
      }
    }
    return new FamilyResult(family, played, (System.nanoTime() - began) / 1e9, failure);
  }

  private static Double least(Double one, Double other) {
    return Double.isNaN(one) || other < one ? other : one;
  }

  private Failure explain(CaseFamily family, Script script, Auditor original) {
    // A few numbers fit many causes, so the diagnosis must fit longer cases too.
    List<Excerpt> evidence = new ArrayList<>(List.of(original.latest()));
    for (int number = 0; number < EVIDENCE; number++) {
      evidence.add(play(draw(CaseFamily.ORDINARY, number)).latest());
      evidence.add(play(draw(family, EVIDENCE + number)).latest());
    }
    Script simplest = new Shrinker(profile, script, s -> play(s).deviates()).simplest();
    Optional<Deviation> again = play(simplest).deviation(evidence, 0);
    if (again.isPresent()) {
      return new Failure(simplest, again.get());
    }
    Deviation first = original.deviation().orElseThrow();
    return new Failure(
        script,
        new Deviation(
            first.step(),
            first.rule(),
            first.observation(),
            "the same case passes when it is played again: the program is random, or keeps state from an earlier start"));
  }

  private Script draw(CaseFamily family, int number) {
    return family.draw(
        profile,
        Seeds.generator(Seeds.derive(Seeds.derive(seed, family.name().hashCode()), number)));
  }

  private Auditor play(Script script) {
    return script.play(starter.apply(script), profile.recipe().apply(script.blocks));
  }

  public List<FamilyResult> results() {
    return List.copyOf(results);
  }

  public long steps() {
    return steps;
  }

  public long sharpSteps() {
    return sharpSteps;
  }

  /** Returns what the first ordinary cases could have revealed, and what no case tried. */
  public Reach reach() {
    return new Reach(detectable, gaps);
  }
}
