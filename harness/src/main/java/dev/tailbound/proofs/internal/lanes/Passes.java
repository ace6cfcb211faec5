package dev.tailbound.proofs.internal.lanes;

import java.util.ArrayList;
import java.util.List;

/**
 * A fixed list of loops over fixed arrays, put together once and run at every step.
 *
 * <p>Java 17 boxes vectors past some thirty operations in one compiled method, so each pass stays
 * below that. One call site with many targets keeps the compiler from joining them up again. A
 * short loop also lets the processor overlap more of its turns.
 */
final class Passes implements Runnable {
  private Runnable[] passes = {};

  void add(Runnable pass) {
    List<Runnable> longer = new ArrayList<>(List.of(passes));
    longer.add(pass);
    passes = longer.toArray(Runnable[]::new);
  }

  @Override
  public void run() {
    for (Runnable pass : passes) {
      pass.run();
    }
  }
}
