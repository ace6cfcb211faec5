package dev.tailbound.cli.internal.check;

import dev.tailbound.cli.internal.shared.Text;
import dev.tailbound.proofs.CheckOptions;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.ClaimResult;
import dev.tailbound.proofs.ClaimResult.Counterexample;
import dev.tailbound.proofs.internal.shared.Tasks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * Checks claims on all cores, and words each result for the command.
 *
 * @param sources the values of {@code --claims}, which a replay needs too
 */
record CheckRun(CheckOptions options, List<Path> sources) {
  /** A result, and the seconds that it took, waiting for shared runs included. */
  record Timed(ClaimResult result, double seconds) {}

  /** Tells the listener how many are done. */
  List<Timed> checkAll(List<Claim> claims, IntConsumer listener) {
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      AtomicInteger done = new AtomicInteger();
      List<CompletableFuture<Timed>> pending = new ArrayList<>();
      for (Claim claim : claims) {
        Supplier<Timed> work =
            () -> {
              long start = System.nanoTime();
              ClaimResult result = worded(claim.check(options));
              listener.accept(done.incrementAndGet());
              return new Timed(result, (System.nanoTime() - start) * 1e-9);
            };
        pending.add(CompletableFuture.<Timed>supplyAsync(work, pool));
      }
      return pending.stream().<Timed>map(Tasks::await).toList();
    } finally {
      pool.shutdownNow();
    }
  }

  /** Puts the caveats in the note, and the command in place of the library's replay. */
  private ClaimResult worded(ClaimResult result) {
    Counterexample found = result.counterexample();
    List<String> notes = new ArrayList<>(result.note().lines().toList());
    notes.addAll(result.caveats());
    return new ClaimResult(
        result.info(),
        result.verdict(),
        result.cases(),
        result.applicable(),
        result.rules(),
        result.mutants(),
        found == null
            ? null
            : new Counterexample(
                found.input(),
                found.violation(),
                found.number(),
                replay(result.info(), found.number())),
        String.join("\n", notes));
  }

  private String replay(ClaimInfo info, long number) {
    List<String> words = new ArrayList<>(List.of("check", info.id()));
    if (number > 0) {
      words.addAll(
          List.of(
              "--seed",
              "" + options.seed(),
              "--case",
              "" + number,
              "--kernel",
              options.kernel().name()));
    }
    if (number > 0 ? options.thorough() : info.slow()) {
      words.add("--thorough");
    }
    for (Path source : sources) {
      words.addAll(List.of("--claims", source.toString()));
    }
    return Text.command(words);
  }
}
