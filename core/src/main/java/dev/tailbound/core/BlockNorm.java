package dev.tailbound.core;

import dev.tailbound.core.internal.BlockWorkingNorm;
import dev.tailbound.core.internal.MatrixRoom;
import dev.tailbound.core.internal.WorkingNorm;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** See {@link Norm#blocks}. */
final class BlockNorm<V> extends BuiltInNorm<V> {
  private final List<Block<V>> blocks;
  private final BlockSizes sizes;
  private final LpNorm<double[]> across;

  BlockNorm(List<Block<V>> blocks, double across) {
    Require.that(across >= 1, "the exponent across blocks", across, "at least 1");
    this.blocks = List.copyOf(blocks);
    this.sizes = new BlockSizes(blocks.stream().mapToInt(Block::size).toArray());
    this.across = new LpNorm<>(Space.doubles(Kernel.scalar()), across);
  }

  /** Returns the largest of the matrices' spectral norms, each over the radius of its shape. */
  static <V> Norm<V> spectral(
      Space<V> space, List<MatrixShape> shapes, ToDoubleFunction<MatrixShape> radius) {
    List<Block<V>> blocks = new ArrayList<>();
    for (MatrixShape shape : shapes) {
      blocks.add(
          new Block<>(shape.size(), Norm.spectral(space, shape), radius.applyAsDouble(shape)));
    }
    return new BlockNorm<>(blocks, Double.POSITIVE_INFINITY);
  }

  @Override
  public Space<V> space() {
    return blocks.get(0).norm().space();
  }

  @Override
  public double primal(@Primal V w) {
    requireDimension(space().dimension(w));
    double @Primal [] lengths = across.space().zeros(blocks.size());
    for (int i = 0; i < lengths.length; i++) {
      @Primal V part = space().zeros(sizes.size(i));
      space().sweeps().copy(w, sizes.start(i), part, 0, sizes.size(i));
      lengths[i] = blocks.get(i).norm().primal(part) / blocks.get(i).radius();
    }
    return across.primal(lengths);
  }

  @Override
  public Optional<Smoothness> dualSmoothness() {
    if (blocks.size() == 1) {
      return blocks.get(0).norm().dualSmoothness();
    }
    double largest = 1;
    for (Block<V> block : blocks) {
      Optional<Smoothness> own = block.norm().dualSmoothness();
      if (own.isEmpty() || own.get().exponent() != 2 || !across.smoothnessSurvivesBlocks()) {
        return Optional.empty();
      }
      largest = Math.max(largest, own.get().constant());
    }
    double q = across.dualExponent();
    return Optional.of(
        new Smoothness(
            2, smoothnessSurvivesBlocks() ? Math.max(largest, q - 1) : largest + (q - 2)));
  }

  @Override
  public boolean smoothnessSurvivesBlocks() {
    return (blocks.size() == 1 || across.smoothnessSurvivesBlocks())
        && blocks.stream().allMatch(block -> block.norm().smoothnessSurvivesBlocks());
  }

  @Override
  public OptionalDouble lpRadius(double exponent, int dimension) {
    requireDimension(dimension);
    double @Primal [] ratios = across.space().zeros(blocks.size());
    for (int i = 0; i < ratios.length; i++) {
      OptionalDouble own = blocks.get(i).norm().lpRadius(exponent, sizes.size(i));
      if (own.isEmpty()) {
        return own;
      }
      ratios[i] = blocks.get(i).radius() * own.getAsDouble();
    }
    // Hölder's inequality gives their l_t norm, with 1/t = 1/s − 1/a, or the largest if s ≥ a.
    double t = 1 / Math.max(0, 1 / exponent - 1 / across.primalExponent());
    return OptionalDouble.of(Norm.lp(across.space(), t).primal(ratios));
  }

  @Override
  public DirectionError directionError() {
    double excess = 0;
    double shortfall = 0;
    for (Block<V> block : blocks) {
      DirectionError own = block.norm().directionError();
      excess = Math.max(excess, own.excess());
      shortfall = Math.max(shortfall, own.shortfall());
    }
    return new DirectionError(excess, shortfall);
  }

  @Override
  void requireDimension(int dimension) {
    sizes.requireTotal(dimension);
  }

  @Override
  WorkingNorm<V> workingNorm(int dimension, Use use, MatrixRoom<V> room) {
    List<BlockWorkingNorm.Part<V>> parts = new ArrayList<>();
    for (Block<V> block : blocks) {
      WorkingNorm<V> own = working(block.norm(), block.size(), use, room);
      parts.add(new BlockWorkingNorm.Part<>(own, block.size(), block.radius()));
    }
    return new BlockWorkingNorm<>(
        space().sweeps(),
        across.space().sweeps(),
        parts,
        across.dualExponent(),
        use.aims() ? dimension : 0,
        use == Use.STEPS_OF_A_RUN);
  }

  @Override
  void visit(StateVisitor state, String prefix) {
    state.setting(prefix + "norm", "blocks");
    state.setting(prefix + "exponent across blocks", across.primalExponent());
    sizes.visit(state, prefix);
    for (Block<V> block : blocks) {
      state.setting(prefix + "radius", block.radius());
      visit(state, prefix, block.norm());
    }
  }

  @Override
  Optional<Norm<V>> directedBy(NewtonSchulz iteration) {
    List<Block<V>> directed = new ArrayList<>();
    boolean any = false;
    for (Block<V> block : blocks) {
      Optional<Norm<V>> own = directedBy(iteration, block.norm());
      any |= own.isPresent();
      directed.add(new Block<>(block.size(), own.orElse(block.norm()), block.radius()));
    }
    return any ? Optional.of(new BlockNorm<>(directed, across.primalExponent())) : Optional.empty();
  }

  @Override
  public String toString() {
    return blocks.stream()
        .map(block -> block.norm().toString())
        .distinct()
        .collect(
            Collectors.joining("; ", "l_" + across.primalExponent() + " across blocks of ", ""));
  }
}
