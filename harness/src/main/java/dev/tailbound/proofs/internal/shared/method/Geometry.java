package dev.tailbound.proofs.internal.shared.method;

import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.NewtonSchulz;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.internal.lanes.NormLayout;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.Collectors;

/**
 * The norms of a normalised method, and what it adds to the paper's step. The fields are named
 * after the options: primal, norm, blocks, radii, across, direction, iterations, clipNorm,
 * nesterov, gradientShare and weightDecay. Lists are words with commas.
 *
 * @param given the user's fields, which prevail over the method's own
 */
public record Geometry(NamedMethod method, Campaign given) {
  /** The convergent iteration needs about this many to lift a spectrum of rank 4,096. */
  private static final int CONVERGENT_ITERATIONS = 20;

  private Campaign fields() {
    return method.preset().withAll(given);
  }

  private List<String> list(String field, String otherwise) {
    return List.of((fields().has(field) ? fields().word(field) : otherwise).split(",", -1));
  }

  private List<NormName> names() {
    return !given.has("norm") && (given.real("primal", 2) != 2 || !fields().has("norm"))
        ? List.of(new NormName(false, given.real("primal", 2)))
        : list("norm", "").stream().<NormName>map(NormName::parse).toList();
  }

  /** Returns the number of entries that the blocks hold, if there are any. */
  public OptionalLong size() {
    return given.has("blocks")
        ? OptionalLong.of(statedShapes().stream().mapToLong(MatrixShape::size).sum())
        : OptionalLong.empty();
  }

  private List<MatrixShape> statedShapes() {
    List<MatrixShape> shapes = new ArrayList<>();
    for (String shape : list("blocks", "")) {
      int cross = shape.indexOf('x');
      shapes.add(
          new MatrixShape(
              Integer.parseInt(shape.substring(0, cross)),
              Integer.parseInt(shape.substring(cross + 1))));
    }
    return shapes;
  }

  /** Returns the blocks, which are one row if none were given. */
  public List<MatrixShape> shapes(long dimension) {
    long total = size().orElse(dimension);
    if (total != dimension) {
      throw new IllegalArgumentException(
          "the sizes in --blocks add up to "
              + total
              + "; make them add up to the number of parameters, "
              + dimension);
    }
    return given.has("blocks")
        ? statedShapes()
        : List.of(MatrixShape.row(Math.toIntExact(dimension)));
  }

  /** Returns a, if the norm is l_a of the whole point. */
  public OptionalDouble primalExponent() {
    List<NormName> names = names();
    return names.size() > 1 || names.get(0).matrix() || given.has("radii") || given.has("across")
        ? OptionalDouble.empty()
        : OptionalDouble.of(names.get(0).exponent());
  }

  public <V> Norm<V> norm(Space<V> space, int dimension) {
    NormLayout layout = layout(dimension);
    List<Norm.Block<V>> blocks = new ArrayList<>();
    for (NormLayout.Block block : layout.blocks()) {
      Norm<V> own = new NormName(block.matrix(), block.exponent()).<V>on(space, block.shape());
      blocks.add(new Norm.Block<V>(block.shape().size(), own, block.radius()));
    }
    Norm<V> norm =
        primalExponent().isPresent()
            ? blocks.get(0).norm()
            : Norm.<V>blocks(blocks, layout.across());
    return layout.iteration().isPresent() ? layout.iteration().get().<V>applyTo(norm) : norm;
  }

  /** Returns what the norm is made of. */
  public NormLayout layout(int dimension) {
    List<MatrixShape> shapes = shapes(dimension);
    OptionalDouble whole = primalExponent();
    if (whole.isPresent()) {
      NormLayout lp = NormLayout.lp(dimension, whole.getAsDouble());
      return new NormLayout(lp.blocks(), lp.across(), iteration());
    }
    List<NormName> names = this.<NormName>oneEach("--norm", names(), shapes.size());
    List<String> radii = this.<String>oneEach("--radii", list("radii", "1"), shapes.size());
    List<NormLayout.Block> blocks = new ArrayList<>();
    for (int i = 0; i < shapes.size(); i++) {
      MatrixShape shape = shapes.get(i);
      NormName name = names.get(i);
      double radius =
          Double.parseDouble(radii.get(i)) * (name.spectral() ? method.radius(shape) : 1);
      blocks.add(new NormLayout.Block(shape, name.matrix(), name.exponent(), radius));
    }
    return new NormLayout(
        blocks, Double.parseDouble(list("across", "Infinity").get(0)), iteration());
  }

  public boolean hasMatrixNorm() {
    return names().stream().anyMatch(NormName::matrix);
  }

  /** Returns the number of blocks that the lists of norms and radii are for, or 1 for any. */
  public int listedBlocks() {
    return Math.max(names().size(), list("radii", "1").size());
  }

  public Geometry withBlocks(List<MatrixShape> shapes) {
    String blocks =
        shapes.stream().<String>map(MatrixShape::toString).collect(Collectors.joining(","));
    return new Geometry(method, given.with("blocks", blocks));
  }

  /** Returns those of a Newton-Schulz direction. */
  private int iterations() {
    return (int) given.real("iterations", direction().equals("muon") ? 5 : CONVERGENT_ITERATIONS);
  }

  private <T> List<T> oneEach(String option, List<T> values, int blocks) {
    if (values.size() != 1 && values.size() != blocks) {
      throw new IllegalArgumentException(
          option
              + " has "
              + values.size()
              + " entries and --blocks has "
              + blocks
              + "; give one for each block, or one for all");
    }
    return values.size() == 1 ? Collections.<T>nCopies(blocks, values.get(0)) : values;
  }

  /** Returns the name of the direction. A method's own applies only where a block is spectral. */
  public String direction() {
    return given.has("direction") || names().stream().anyMatch(NormName::spectral)
        ? list("direction", "exact").get(0)
        : "exact";
  }

  private Optional<NewtonSchulz> iteration() {
    String name = direction();
    if (name.equals("exact")) {
      if (given.has("iterations")) {
        throw new IllegalArgumentException("--iterations needs --direction muon or convergent");
      }
      return Optional.empty();
    }
    return switch (name) {
      case "muon" -> Optional.of(NewtonSchulz.muon(iterations()));
      case "convergent" -> Optional.of(NewtonSchulz.convergent(iterations()));
      default ->
          throw new IllegalArgumentException(
              "--direction '" + name + "' is unknown; choose exact, muon or convergent");
    };
  }

  /** Whether τ is measured in l_2, and that is not the dual norm anyway. */
  public boolean clipsInL2() {
    String name = list("clipNorm", "dual").get(0);
    if (!name.equals("dual") && !name.equals("l2")) {
      throw new IllegalArgumentException(
          "--clip-norm '" + name + "' is unknown; choose dual or l2");
    }
    return name.equals("l2") && primalExponent().orElse(0) != 2;
  }

  public boolean nesterov() {
    return fields().real("nesterov", 0) == 1;
  }

  public double weightDecay() {
    return fields().real("weightDecay", 0);
  }

  /** Whether this is nsgd or nigt as in the paper, in an l_a norm. */
  public boolean plain() {
    return method.hasTheorems()
        && !method.preset().has("norm")
        && primalExponent().isPresent()
        && direction().equals("exact")
        && !given.has("iterations")
        && !clipsInL2()
        && !nesterov()
        && weightDecay() == 0;
  }

  /** Returns the planner with this method's momentum and decay. */
  public Planner extend(Planner planner) {
    Planner shared =
        nesterov()
            ? planner.withNesterov()
            : given.has("gradientShare")
                ? planner.withGradientShare(given.real("gradientShare"))
                : planner;
    return weightDecay() > 0 ? shared.withWeightDecay(weightDecay()) : shared;
  }

  /** Reads the method from the campaign too. */
  public static Geometry of(Campaign campaign) {
    String name = campaign.has("method") ? campaign.word("method") : "";
    return new Geometry(NamedMethod.named(name).orElse(NamedMethod.NSGD), campaign);
  }

  /** Returns the norms as --norm takes them. */
  public String normNames() {
    return names().stream().<String>map(NormName::toString).collect(Collectors.joining(","));
  }
}
