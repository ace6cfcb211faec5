package dev.tailbound.proofs.internal.shared;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Work on other threads. */
public final class Tasks {
  private Tasks() {}

  /** Waits for the result, and throws what the work threw, unwrapped. */
  public static <T> T await(CompletableFuture<T> work) {
    try {
      return work.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException failure ? failure : e;
    }
  }
}
