package dev.tailbound.core.internal;

import static dev.tailbound.core.internal.kernel.Loops.BLOCK;

import dev.tailbound.core.internal.kernel.Job;
import dev.tailbound.core.internal.kernel.Loops;
import dev.tailbound.core.internal.kernel.Precision;
import dev.tailbound.core.internal.kernel.Product;
import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Fresh;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The {@link Loops} over whole arrays. Sums go block by block, so that 2^25 float ones do not stall
 * at 2^24, and in an order that depends on the length alone, however many threads take part.
 */
public final class Sweeps<V> {
  /** Below this, handing chunks over costs more than it saves. */
  private static final int FEWEST_SHARED_CHUNKS = 4;

  private static final long FEWEST_SHARED_TERMS = 1 << 21;

  private final Loops<V> loops;
  private final Precision precision;
  private final @Nullable ChunkThreads chunkThreads;

  /** Belongs to whoever has reserved the threads. */
  private final PassJob<V> shared;

  public Sweeps(Loops<V> loops, int threads) {
    this.chunkThreads = threads > 1 ? new ChunkThreads(threads - 1) : null;
    this.shared = new PassJob<>(loops);
    this.loops = loops;
    this.precision = loops.precision();
  }

  Loops<V> loops() {
    return loops;
  }

  public Precision precision() {
    return precision;
  }

  public @Fresh V zeros(int length) {
    return loops.zeros(length);
  }

  public int length(@AnySide V x) {
    return loops.length(x);
  }

  public double get(@AnySide V x, int index) {
    return loops.get(x, index);
  }

  public void set(@AnySide V x, int index, double value) {
    loops.set(x, index, value);
  }

  public void clear(@AnySide V x) {
    for (int i = 0; i < length(x); i++) {
      set(x, i, 0);
    }
  }

  /** Copies a range of x to another place in {@code out}. */
  @SuppressWarnings("nullness:argument") // V is an array type, and no vector is null.
  public void copy(@AnySide V x, int from, @AnySide V out, int to, int length) {
    System.arraycopy(x, from, out, to, length);
  }

  /** Returns the index of the first NaN or infinity, or −1. */
  public int firstNonFinite(@AnySide V x) {
    for (int i = 0; i < length(x); i++) {
      if (!Double.isFinite(get(x, i))) {
        return i;
      }
    }
    return -1;
  }

  public double maxAbs(@AnySide V x) {
    return loops.maxAbs(x, 0, length(x));
  }

  public double sumSquares(@AnySide V x) {
    return sweep(Pass.SUM_SQUARES, x, x, x, 0, 0);
  }

  public double dot(@AnySide V x, @AnySide V y) {
    return sweep(Pass.DOT, x, y, y, 0, 0);
  }

  public double mix(@AnySide V m, double alpha, @AnySide V g, double weight) {
    return sweep(Pass.MIX, g, m, m, alpha, weight);
  }

  public double signedPowers(@AnySide V x, double scale, double power, @Nullable @AnySide V out) {
    return out == null
        ? sweep(Pass.SUM_POWERS, x, x, x, scale, power)
        : sweep(Pass.SIGNED_POWERS, x, out, out, scale, power);
  }

  public void addScaled(@AnySide V y, double a, @AnySide V x) {
    sweep(Pass.ADD_SCALED, x, y, y, a, 0);
  }

  public void scale(@AnySide V y, double a, @AnySide V x) {
    sweep(Pass.SCALE, x, y, y, a, 0);
  }

  public void addScaledTwice(@AnySide V y, double a, @AnySide V z, double b, @AnySide V x) {
    sweep(Pass.ADD_SCALED_TWICE, x, y, z, a, b);
  }

  /** Runs a job whose parts are the chunks of arrays of this length, and returns its sum. */
  double overChunks(Job job, int length) {
    int chunks = Pass.chunks(length);
    return run(job, chunks, chunks >= FEWEST_SHARED_CHUNKS);
  }

  void multiply(Product<V> product) {
    run(product, product.parts(), product.terms() >= FEWEST_SHARED_TERMS);
    product.finish();
  }

  private double run(Job job, int parts, boolean large) {
    if (chunkThreads != null
        && large
        && parts <= ChunkThreads.MOST_PARTS
        && chunkThreads.reserve()) {
      return chunkThreads.run(job, parts);
    }
    double sum = 0;
    for (int part = 0; part < parts; part++) {
      sum += job.over(part);
    }
    job.release();
    return sum;
  }

  private double sweep(Pass pass, @AnySide V x, @AnySide V y, @AnySide V z, double a, double b) {
    int length = length(x);
    return length <= BLOCK
        ? pass.over(loops, x, y, z, a, b, 0, length)
        : sweepChunks(pass, x, y, z, a, b);
  }

  /** The one {@link PassJob} belongs to the threads, so a caller on its own does without a job. */
  private double sweepChunks(
      Pass pass, @AnySide V x, @AnySide V y, @AnySide V z, double a, double b) {
    int chunks = Pass.chunks(length(x));
    if (chunkThreads != null && chunks >= FEWEST_SHARED_CHUNKS && chunkThreads.reserve()) {
      return chunkThreads.run(shared.of(pass, x, y, z, a, b), chunks);
    }
    double sum = 0;
    for (int chunk = 0; chunk < chunks; chunk++) {
      sum += pass.overChunk(loops, x, y, z, a, b, chunk);
    }
    return sum;
  }
}
