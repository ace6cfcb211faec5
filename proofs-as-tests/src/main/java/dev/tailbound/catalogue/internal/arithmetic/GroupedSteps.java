package dev.tailbound.catalogue.internal.arithmetic;

import dev.tailbound.core.Adam;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.BlockGroups;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Run;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/**
 * Under {@link BlockGroups}, each method moves its own blocks exactly as it would alone, on its
 * part of a gradient that was clipped as a whole.
 */
public final class GroupedSteps {
  /** The owners name the method of each of four blocks. */
  record Input(GradientStream stream, List<Integer> owners, double tau, boolean single) {
    int[] sizes() {
      return new int[] {2, 1, stream.dimension() - 4, 1};
    }

    /** Returns the indices of one method's entries. */
    int[] entriesOf(int method) {
      int[] sizes = sizes();
      IntStream.Builder own = IntStream.builder();
      for (int block = 0, from = 0; block < sizes.length; from += sizes[block++]) {
        if (owners.get(block) == method) {
          IntStream.range(from, from + sizes[block]).forEach(own);
        }
      }
      return own.build().toArray();
    }
  }

  private enum Slip {
    NONE,
    CLIP_PER_GROUP,
    ITERATE_AS_QUERY
  }

  private GroupedSteps() {}

  public static Claim claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds("block-groups", "each group of blocks moves as under its method alone")
                .by(CheckedBy.SHIPPED_CODE),
            Combinators.combine(
                    GradientStream.arbitrary(Reals.integers(5, 9), 4, GradientStream.Pattern.DENSE),
                    Arbitraries.<List<Integer>>of(
                        List.of(List.of(0, 1, 2, 0), List.of(2, 0, 2, 1), List.of(1, 1, 0, 2))),
                    Reals.magnitudes(-3, 1),
                    Arbitraries.<Boolean>of(false, true))
                .<Input>as(Input::new),
            with(Slip.NONE))
        .cases(40)
        .mutant("each group is clipped alone", with(Slip.CLIP_PER_GROUP))
        .mutant("gradients are asked for at the iterate", with(Slip.ITERATE_AS_QUERY));
  }

  private static Claim.Check<Input> with(Slip slip) {
    return (input, evidence) ->
        examine(input, Magnitudes.space(input.single, evidence.kernel()), slip, evidence);
  }

  /** The first has a query apart from its iterate, and the last a domain to project onto. */
  private static <V> List<Algorithm<V>> methods(Space<V> space) {
    Schedule rate = Schedule.constant(0.125);
    return List.<Algorithm<V>>of(
        Nigt.<V>of(Norm.<V>euclidean(space), Settings.ofAlpha(rate, 0.25, 1)),
        Adam.<V>of(space, rate).withWeightDecay(0.3),
        Conversion.<V>anytime(
            Learner.<V>fixedStep(Domain.<V>ball(space, 0.25), 0.125), Weights.uniform()));
  }

  private static <V> void examine(Input input, Space<V> space, Slip slip, Evidence evidence) {
    List<Algorithm<V>> methods = GroupedSteps.<V>methods(space);
    int[] owners = input.owners.stream().mapToInt(owner -> owner).toArray();
    BlockGroups<V> groups = BlockGroups.<V>of(input.sizes(), owners, methods).withClip(input.tau);
    Norm<V> euclidean = Norm.<V>euclidean(space);
    for (int method = 0; method < methods.size(); method++) {
      int[] own = input.entriesOf(method);
      @Primal V whole = space.of(input.stream.point());
      @Primal V part = space.of(pick(input.stream.point(), own));
      groups.project(whole);
      methods.get(method).project(part);
      Run<V> together = groups.start(whole);
      Run<V> alone = methods.get(method).start(part);
      for (double[] drawn : input.stream.gradients()) {
        @Primal V query = slip == Slip.ITERATE_AS_QUERY ? alone.iterate() : alone.query();
        Entries.equal(
            evidence.at(alone.steps() + 1),
            "a group's query = that of its method alone",
            pick(space.toDoubles(together.query()), own),
            space.toDoubles(query),
            0);
        @Dual V clipped = space.of(drawn);
        if (slip != Slip.CLIP_PER_GROUP) {
          euclidean.clip(clipped, input.tau);
        }
        @Dual V share = space.of(pick(space.toDoubles(clipped), own));
        if (slip == Slip.CLIP_PER_GROUP) {
          euclidean.clip(share, input.tau);
        }
        together.step(space.of(drawn));
        alone.step(share);
        Entries.equal(
            evidence,
            "a group's iterate = that of its method alone",
            pick(space.toDoubles(together.iterate()), own),
            space.toDoubles(alone.iterate()),
            0);
      }
    }
  }

  private static double[] pick(double[] entries, int[] indices) {
    return Arrays.stream(indices).mapToDouble(i -> entries[i]).toArray();
  }
}
