package dev.tailbound.core;

import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.GradientClip;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.List;

/** See {@link BlockGroups}. */
final class GroupedRun<V> extends AbstractRun<V> {
  /** One method's run on its blocks. */
  static final class Group<V> {
    private final BlockSelection<V> own;
    private final AbstractRun<V> run;
    private final @Dual V gradient;

    Group(Algorithm<V> method, BlockSelection<V> own, @Primal V start) {
      if (!(method.start(own.gathered(start)) instanceof AbstractRun<V> started)) {
        throw new IllegalArgumentException("a group needs one of this library's methods");
      }
      this.own = own;
      this.run = started;
      this.gradient = own.zeros();
    }

    private void prepare(@Dual V whole) {
      own.gather(whole, gradient);
      run.prepareStep(gradient);
    }

    private void finish() {
      run.finishStep(gradient);
    }
  }

  private final BlockSizes blocks;
  private final List<Group<V>> groups;
  private final GradientClip<V> clip;
  private final @Primal V query;
  private final @Primal V iterate;

  GroupedRun(
      Space<V> space, BlockSizes blocks, List<Group<V>> groups, double tau, @Primal V start) {
    super("groups", space, start);
    this.blocks = blocks;
    this.groups = groups;
    this.clip = GradientClip.euclidean(space.sweeps(), tau, dimension);
    this.query = space.zeros(dimension);
    this.iterate = space.zeros(dimension);
    collect(groups, query, iterate);
  }

  private static <V> void collect(List<Group<V>> groups, @Primal V query, @Primal V iterate) {
    for (int i = 0; i < groups.size(); i++) {
      Group<V> group = groups.get(i);
      group.own.scatter(group.run.query(), query);
      group.own.scatter(group.run.iterate(), iterate);
    }
  }

  @Override
  protected void prepare(long t, @Dual V gradient) {
    requireInStep();
    clip.measure(t, gradient);
    @Dual V clipped = clip.clipped(gradient);
    for (int i = 0; i < groups.size(); i++) {
      groups.get(i).prepare(clipped);
    }
  }

  /** A learner can refuse a finite gradient, when earlier groups have already taken theirs. */
  private void requireInStep() {
    if (groups.get(0).run.steps() != steps()) {
      throw new IllegalStateException(
          "only some groups took step " + (steps() + 1) + ", so this run cannot go on");
    }
  }

  @Override
  protected void advance(long t, @Dual V gradient) {
    for (int i = 0; i < groups.size(); i++) {
      groups.get(i).finish();
    }
    clip.accept();
    collect(groups, query, iterate);
  }

  @Override
  protected void visit(StateVisitor state) {
    blocks.visit(state, "");
    clip.visit(state);
    state.setting("groups", groups.size());
    for (Group<V> group : groups) {
      group.own.visit(state);
      group.run.visitAsPart(state);
    }
    requireInStep();
    collect(groups, query, iterate);
  }

  @Override
  public @Primal V query() {
    return query;
  }

  @Override
  public @Primal V iterate() {
    return iterate;
  }

  @Override
  public double gradientNorm() {
    return clip.gradientNorm();
  }

  @Override
  public double clipFactor() {
    return clip.factor();
  }
}
