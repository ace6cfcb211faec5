package dev.tailbound.core;

import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.GradientClip;
import dev.tailbound.core.internal.Sweeps;
import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.List;

/** See {@link BlockGroups}. */
final class GroupedRun<V> extends AbstractRun<V> {
  /** One method's run on its blocks. */
  static final class Group<V> {
    private final Sweeps<V> sweeps;
    private final BlockSizes blocks;
    private final int[] own;
    private final AbstractRun<V> run;
    private final @Dual V gradient;

    Group(Algorithm<V> method, BlockSizes blocks, int[] own, @Primal V start) {
      this.sweeps = method.space().sweeps();
      this.blocks = blocks;
      this.own = own;
      int length = Arrays.stream(own).map(blocks::size).sum();
      this.gradient = sweeps.zeros(length);
      @Primal V point = sweeps.zeros(length);
      gather(sweeps, blocks, own, start, point);
      if (!(method.start(point) instanceof AbstractRun<V> started)) {
        throw new IllegalArgumentException("a group needs one of this library's methods");
      }
      this.run = started;
    }

    private static <V> void gather(
        Sweeps<V> sweeps, BlockSizes blocks, int[] own, @AnySide V whole, @AnySide V part) {
      int at = 0;
      for (int block : own) {
        sweeps.copy(whole, blocks.start(block), part, at, blocks.size(block));
        at += blocks.size(block);
      }
    }

    private void step(@Dual V whole) {
      gather(sweeps, blocks, own, whole, gradient);
      run.step(gradient);
    }

    private void scatter(@Primal V part, @Primal V whole) {
      int at = 0;
      for (int block : own) {
        sweeps.copy(part, at, whole, blocks.start(block), blocks.size(block));
        at += blocks.size(block);
      }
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
      group.scatter(group.run.query(), query);
      group.scatter(group.run.iterate(), iterate);
    }
  }

  @Override
  public void requireReady(long t) {
    requireInStep();
    for (int i = 0; i < groups.size(); i++) {
      groups.get(i).run.requireReady(t);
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
    requireReady(t);
    clip.measure(t, gradient);
    @Dual V clipped = clip.clipped(gradient);
    for (int i = 0; i < groups.size(); i++) {
      groups.get(i).step(clipped);
    }
    collect(groups, query, iterate);
  }

  @Override
  protected void visit(StateVisitor state) {
    blocks.visit(state, "");
    clip.visit(state);
    state.setting("groups", groups.size());
    for (Group<V> group : groups) {
      state.setting("group size", group.own.length);
      for (int block : group.own) {
        state.setting("group's block", block);
      }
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
