package dev.tailbound.proofs.internal.law;

import dev.tailbound.proofs.internal.common.Cases;
import dev.tailbound.proofs.internal.common.Seeds;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import org.checkerframework.checker.nullness.qual.NonNull;

/** A property of a user's code, checked on generated inputs. */
public abstract class Law<I extends @NonNull Object> {

  protected abstract Arbitrary<I> inputs();

  /** Returns what is wrong on this input, if anything. */
  protected abstract Optional<String> failure(I input);

  /** Whether anything is wrong, for a law that can tell faster than it can explain. */
  protected boolean breaks(I input) {
    return failure(input).isPresent();
  }

  /**
   * Checks the law.
   *
   * @throws AssertionError with the simplest failing input found; an exception from the user's code
   *     is a failure too, and is its cause
   */
  public final void check(String subject, int count) {
    long seed = Seeds.fromSystemProperty();
    Cases.<Boolean>session(
        () -> {
          Cases<I> cases = new Cases<>(List.<I>of(), inputs(), seed);
          for (int number = 1; number <= count; number++) {
            if (fails(cases.get(number))) {
              String origin = "case " + number + " of -D" + Seeds.PROPERTY + "=" + seed;
              throw report(subject, cases.shrink(number, this::fails), origin);
            }
          }
          return true;
        });
  }

  private boolean fails(I input) {
    try {
      return breaks(input);
    } catch (RuntimeException e) {
      return true;
    }
  }

  private AssertionError report(String subject, I input, String origin) {
    String where = "\n  input: " + input + "\n  shrunk from " + origin;
    try {
      return new AssertionError(
          subject + ": " + failure(input).orElse("it gave two answers for one input") + where);
    } catch (RuntimeException e) {
      return new AssertionError(subject + " threw " + e + where, e);
    }
  }
}
