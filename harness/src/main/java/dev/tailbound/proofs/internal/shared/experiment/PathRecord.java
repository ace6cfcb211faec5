package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.Statistic.Tracker;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.internal.shared.campaign.PathCurve;
import dev.tailbound.proofs.internal.shared.campaign.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** All that one trial measures: a tracker for each statistic, and each curve at its marks. */
final class PathRecord {
  /** Bounds and curves that share a statistic share its tracker. */
  final Tracker[] trackers;

  private final List<Statistic> statistics = new ArrayList<>();
  private final List<Bound> bounds;
  private final List<PathCurve> curves;
  private final long[] marks;
  private final double[][] atMarks;
  private int marked;

  PathRecord(Objective objective, List<Bound> bounds, List<PathCurve> curves, long[] marks) {
    Set<Statistic> distinct = new LinkedHashSet<>();
    this.bounds = bounds.stream().filter(Bound::applies).toList();
    for (Bound bound : this.bounds) {
      distinct.add(bound.statistic());
    }
    for (PathCurve curve : marks.length == 0 ? List.<PathCurve>of() : curves) {
      distinct.add(curve.statistic());
    }
    this.statistics.addAll(distinct);
    this.trackers =
        distinct.stream().<Tracker>map(each -> each.start(objective)).toArray(Tracker[]::new);
    this.curves = curves;
    this.marks = marks;
    this.atMarks = new double[marks.length][curves.size()];
  }

  void observe(Step step, Statistic.Norms norms) {
    show(step, norms);
    mark(step.t());
  }

  void show(Step step, Statistic.Norms norms) {
    for (Tracker tracker : trackers) {
      tracker.observe(step, norms);
    }
  }

  void mark(long t) {
    if (marked < marks.length && marks[marked] == t) {
      Arrays.setAll(atMarks[marked++], i -> trackerOf(curves.get(i).statistic()).value());
    }
  }

  private Tracker trackerOf(Statistic statistic) {
    return trackers[statistics.indexOf(statistic)];
  }

  /**
   * A path that did not end in numbers has NaN for every statistic, and for the marks it missed.
   */
  void report(Trial trial, boolean endedInNumbers) {
    for (Bound bound : bounds) {
      Tracker tracker = trackerOf(bound.statistic());
      trial.judge(
          bound,
          endedInNumbers ? tracker.value() : Double.NaN,
          tracker.restHeld(),
          tracker.premises());
    }
    for (int mark = 0; mark < marks.length; mark++) {
      for (int i = 0; i < curves.size(); i++) {
        trial.record(curves.get(i).at(marks[mark]), mark < marked ? atMarks[mark][i] : Double.NaN);
      }
    }
  }
}
