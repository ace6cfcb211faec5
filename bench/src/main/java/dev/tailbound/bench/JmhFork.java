package dev.tailbound.bench;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * A fork of {@link StepBenchmark}, whose iterations are the turns. It sends a byte whenever it is
 * idle, and goes on when it gets one.
 */
final class JmhFork implements Entrant {
  private final CompletableFuture<Double> score;
  private final Socket link;

  JmhFork(Contender contender, Work work) throws IOException {
    // JMH's lock keeps forks from running together, as the turns do.
    System.setProperty("jmh.ignoreLock", "true");
    try (ServerSocket host = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Options options =
          new OptionsBuilder()
              .include(StepBenchmark.class.getName())
              .param("contender", contender.name())
              .param("work", work.toString())
              .param("turnPort", String.valueOf(host.getLocalPort()))
              .shouldFailOnError(true)
              .verbosity(VerboseMode.SILENT)
              .build();
      score = CompletableFuture.supplyAsync(() -> run(options), task -> new Thread(task).start());
      host.setSoTimeout(60_000);
      link = host.accept();
    }
    awaitIdle(link, score);
  }

  private static double run(Options options) {
    try {
      return new Runner(options).runSingle().getPrimaryResult().getScore();
    } catch (RunnerException e) {
      throw new CompletionException(e);
    }
  }

  private static void awaitIdle(Socket link, CompletableFuture<Double> score) throws IOException {
    if (link.getInputStream().read() < 0) {
      // If the fork failed, joining throws its reason.
      throw new IOException("a fork ended before its last turn, at " + score.join() + " ns");
    }
  }

  @Override
  public void takeTurn() throws IOException {
    link.getOutputStream().write(0);
    awaitIdle(link, score);
  }

  @Override
  public double finish() throws IOException {
    link.getOutputStream().write(0);
    return score.join();
  }

  @Override
  public void close() throws IOException {
    link.close();
  }
}
