package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.Setting;
import dev.tailbound.proofs.internal.shared.replay.Habit;
import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.LoggedStep;
import dev.tailbound.proofs.internal.shared.replay.Memory;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import dev.tailbound.proofs.internal.shared.replay.Replay;
import dev.tailbound.proofs.internal.shared.replay.StepFinding;
import dev.tailbound.qual.Primal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Holds a run, from any implementation, to a recipe. Memory does not grow with the run. */
public final class Auditor {
  /** A mistake can lie unseen in a hidden momentum for some steps before it shows. */
  private static final int STEPS_BEFORE = 500;

  private static final int STEPS_AFTER = 40;
  private static final int ENTRIES_KEPT = 1 << 18;

  /** A step is judged sharply if rounding explains less than this share of it. */
  private static final double SHARP = 0.1;

  private record Kept(Memory before, LoggedStep step) {}

  private final Recipe recipe;
  private final Replay replay;
  private final int window;
  private final Deque<Kept> recent = new ArrayDeque<>();
  private final List<LoggedStep> following = new ArrayList<>();

  /** The first steps, and those from where clipping first starts or stops, if that is later. */
  private final List<Excerpt> samples = new ArrayList<>();

  private final List<Long> firstSkipped = new ArrayList<>();
  private StepFinding.@Nullable Breach breach;
  private double blur = Double.POSITIVE_INFINITY;
  private long sharpSteps;
  private long clippedSteps;
  private long skippedSteps;
  private boolean sawQuery;

  /** Takes w_1, or null to take it from the first query. */
  public Auditor(Recipe recipe, double @Primal @Nullable [] start) {
    this.recipe = recipe;
    this.replay = Replay.of(recipe, Memory.atStart(recipe.layout().dimension(), start));
    this.window = window(recipe.layout().dimension());
  }

  /** Returns how many steps of this dimension are kept at a time. */
  public static int window(int dimension) {
    return Math.max(3, Math.min(STEPS_BEFORE, ENTRIES_KEPT / dimension));
  }

  /** Takes the next step. Returns false once more steps would add nothing to the result. */
  public boolean accept(LoggedStep step) {
    if (breach != null) {
      return following.size() < Math.min(STEPS_AFTER, window - 1)
          && step.hasFiniteState()
          && following.add(step);
    }
    if (recent.size() >= window) {
      recent.removeFirst();
    }
    Memory before = replay.memory();
    recent.addLast(new Kept(before, step));
    boolean wasMixed = clipIsMixed();
    StepFinding finding = replay.step(step);
    breach = finding.breach();
    blur = Math.min(blur, finding.blur());
    sharpSteps += finding.blur() < SHARP ? 1 : 0;
    clippedSteps += finding.clipped() ? 1 : 0;
    skippedSteps += finding.skipped() ? 1 : 0;
    sawQuery |= step.query != null;
    if (finding.skipped() && firstSkipped.size() < STEPS_AFTER) {
      firstSkipped.add(steps());
    }
    if (samples.isEmpty() || (!wasMixed && clipIsMixed() && steps() > window && resumable())) {
      samples.add(new Excerpt(recipe, before, new ArrayList<>()));
    }
    List<LoggedStep> sample = samples.get(samples.size() - 1).steps();
    if (sample.size() < window && breach == null) {
      sample.add(step);
    }
    return true;
  }

  private boolean clipIsMixed() {
    return clippedSteps > 0 && clippedSteps < steps() - skippedSteps;
  }

  private boolean resumable() {
    return recipe.conversion().isEmpty();
  }

  public Recipe recipe() {
    return recipe;
  }

  /** Returns the steps judged, up to and including one that deviates. */
  public long steps() {
    return replay.memory().lines();
  }

  /** Returns the steps at which rounding explains less than a tenth of the move. */
  public long sharpSteps() {
    return sharpSteps;
  }

  /** Returns the steps whose gradient was not finite. */
  public long skippedSteps() {
    return skippedSteps;
  }

  /** Returns the numbers of the first few of them. */
  public List<Long> firstSkipped() {
    return List.copyOf(firstSkipped);
  }

  public boolean deviates() {
    return breach != null;
  }

  /** Returns the last steps, which hold any deviation. */
  public Excerpt latest() {
    List<LoggedStep> steps = new ArrayList<>();
    for (Kept kept : recent) {
      steps.add(kept.step());
    }
    steps.addAll(following);
    return new Excerpt(recipe, recent.getFirst().before(), steps);
  }

  List<Excerpt> samples() {
    return samples;
  }

  /** Whether {@link #latest} can be replayed. */
  boolean canReplay() {
    return resumable() || recent.getFirst().before().lines() == 0;
  }

  public Optional<Deviation> deviation() {
    return deviation(List.of(), 0);
  }

  /**
   * Names the cause that best explains this run and the other runs of the same code.
   *
   * @param offset is added to the numbers of steps, for a log that does not count from 1
   */
  public Optional<Deviation> deviation(List<Excerpt> others, long offset) {
    StepFinding.Breach found = breach;
    if (found == null) {
      return Optional.empty();
    }
    Kept last = recent.getLast();
    Diagnosis diagnosis =
        new Diagnosis(latest(), others, last.before(), last.step(), found, offset);
    return Optional.of(canReplay() ? diagnosis.find() : diagnosis.unexplained());
  }

  /** Returns what a run that conforms could have revealed. */
  public Reach reach() {
    List<Excerpt> kept = new ArrayList<>(samples);
    List<String> gaps = new ArrayList<>();
    boolean clips = recipe.method().uses(Setting.TAU);
    boolean promised = recipe.has(Habit.FREE_AT_ZERO) || Double.isFinite(recipe.get(Knob.TAU));
    if (clips && clippedSteps == 0 && promised) {
      gaps.add("the clip, since no gradient is longer than τ");
    } else if (clippedSteps > 0 && !clipIsMixed()) {
      gaps.add("gradients shorter than τ, since every one is clipped");
    }
    if (!sawQuery) {
      gaps.add(
          (recipe.method() == NamedMethod.NIGT ? "the extrapolation" : "where gradients are taken")
              + ", since no query is logged");
    }
    if (2 * sharpSteps < steps()) {
      gaps.add("most steps, which are zero or too short to tell from rounding");
    }
    Optional<Excerpt> late =
        steps() > window && resumable() ? Optional.of(latest()) : Optional.<Excerpt>empty();
    return Reach.probe(kept, late, blur, clippedSteps > 0, gaps);
  }
}
