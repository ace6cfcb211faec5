package dev.tailbound.proofs.internal.common;

import dev.tailbound.proofs.internal.shared.Tasks;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.sessions.JqwikSession;
import org.checkerframework.checker.nullness.qual.MonotonicNonNull;

/**
 * Numbered inputs from a jqwik arbitrary, outside jqwik's engine. The fixed ones come first. Each
 * other depends on the seed and its number alone. Use it only within {@link #session}.
 */
public final class Cases<I> {
  private static final int GENERATOR_SIZE = 1000;
  private static final int SHRINKING_ATTEMPTS = 5000;

  /** All sessions share one store of generators, which jqwik does not guard. */
  private static final Object JQWIK = new Object();

  private final List<I> fixed;
  private final Arbitrary<I> arbitrary;
  private @MonotonicNonNull RandomGenerator<I> generator;
  private final long seed;

  public Cases(List<I> fixed, Arbitrary<I> arbitrary, long seed) {
    this.fixed = fixed;
    this.arbitrary = arbitrary;
    this.seed = seed;
  }

  /** Runs the work on a new thread, because jqwik refuses a session inside one of its own tests. */
  public static <T> T session(Supplier<T> work) {
    Supplier<T> inSession =
        () -> {
          JqwikSession.start();
          try {
            return work.get();
          } finally {
            synchronized (JQWIK) {
              JqwikSession.finish();
            }
          }
        };
    return Tasks.await(
        CompletableFuture.<T>supplyAsync(inSession, task -> new Thread(task).start()));
  }

  /** Returns an input as text, with the entries of an array. */
  public static String show(Object input) {
    String wrapped = Arrays.deepToString(new Object[] {input});
    return wrapped.substring(1, wrapped.length() - 1);
  }

  /** Returns the input with this number, counted from 1. */
  public I get(int number) {
    synchronized (JQWIK) {
      return shrinkable(number).value();
    }
  }

  /** Returns the simplest input found that fails as the one with this number does. */
  public I shrink(int number, Predicate<I> fails) {
    synchronized (JQWIK) {
      Shrinkable<I> simplest = shrinkable(number);
      Iterator<Shrinkable<I>> candidates = simplest.shrink().iterator();
      for (int attempt = 0; attempt < SHRINKING_ATTEMPTS && candidates.hasNext(); attempt++) {
        Shrinkable<I> candidate = candidates.next();
        if (candidate.compareTo(simplest) < 0 && fails.test(candidate.value())) {
          simplest = candidate;
          candidates = simplest.shrink().iterator();
        }
      }
      return simplest.value();
    }
  }

  private Shrinkable<I> shrinkable(int number) {
    if (number <= fixed.size()) {
      return Shrinkable.<I>unshrinkable(fixed.get(number - 1));
    }
    RandomGenerator<I> made =
        generator == null ? arbitrary.generator(GENERATOR_SIZE, true) : generator;
    generator = made;
    return made.next(new Random(Seeds.derive(seed, number)));
  }
}
