package dev.tailbound.models.internal.shared;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.CostlyProblem;
import dev.tailbound.proofs.Objective;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.random.RandomGenerator;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A linear model from w = 0, with gradients on rows that are drawn with replacement.
 *
 * <p>Row i has the gradient c·z_i, where c is the loss's slope. So if |c| ≤ k, then G = k·(mean of
 * ‖z_i‖_*^p)^(1/p) holds at every point, and by Minkowski's inequality for a batch too. Squared
 * loss has no such k, and its G is the one at the start.
 */
public final class DataProblem implements CostlyProblem {
  private final LinearModel model;
  private final Objective objective;
  private final int batch;
  private final double primalExponent;
  private final double[] rowNorms;

  public DataProblem(LinearModel model, int batch, double primalExponent) {
    this.model = model;
    this.primalExponent = primalExponent;
    this.batch = (int) Require.atLeast("the batch", batch, 1);
    this.objective = new FitObjective(model, Scales.of(model), primalExponent);
    this.rowNorms = rowNorms(model.design(), primalExponent);
  }

  private static double[] rowNorms(SparseRows z, double primalExponent) {
    Norm<double[]> norm = Norm.lp(Space.doubles(Kernel.scalar()), primalExponent);
    double[] norms = new double[z.rows()];
    for (int i = 0; i < norms.length; i++) {
      double @Dual [] entries = new double @Dual [Math.max(1, z.end(i) - z.start(i))];
      for (int k = z.start(i); k < z.end(i); k++) {
        entries[k - z.start(i)] = z.value(k);
      }
      norms[i] = norm.dual(entries);
    }
    return norms;
  }

  /** Returns the SHA-256 of every number that a trial can read, however the file spelt it. */
  public String hash() {
    MessageDigest digest;
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-256", e);
    }
    ByteBuffer pair = ByteBuffer.allocate(Integer.BYTES + Double.BYTES);
    SparseRows z = model.design();
    digest.update(pair.putInt(z.width()).putDouble(model.offset()).array());
    for (int i = 0; i < z.rows(); i++) {
      digest.update(
          pair.clear().putInt(z.end(i) - z.start(i)).putDouble(model.data().target(i)).array());
      for (int k = z.start(i); k < z.end(i); k++) {
        digest.update(pair.clear().putInt(z.column(k)).putDouble(z.value(k)).array());
      }
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  @Override
  public Objective objective() {
    return objective;
  }

  @Override
  public double @Primal [] start() {
    return new double @Primal [model.dimension()];
  }

  @Override
  public boolean momentIsBounded() {
    return Double.isFinite(model.loss().steepness());
  }

  @Override
  public double largestGradient() {
    double longest = Arrays.stream(rowNorms).max().orElse(0);
    return longest == 0 ? 0 : roundedUp(model.loss().steepness() * longest);
  }

  @Override
  public double momentBound(double moment) {
    Require.exponent("the moment", moment);
    if (!momentIsBounded()) {
      return momentAt(start(), moment);
    }
    double ofRow = model.loss().steepness() * powerMean(rowNorms, moment);
    // In l_2, which bounds the dual norm for a ≤ 2, a batch divides the variance by its size.
    double meanSquare = 0;
    for (int i = 0; i < rowNorms.length; i++) {
      meanSquare += model.design().squaredNorm(i) / rowNorms.length;
    }
    double ofBatch =
        Math.hypot(
            objective.gradientBound() * Math.sqrt(1 - 1.0 / batch),
            model.loss().steepness() * Math.sqrt(meanSquare / batch));
    return roundedUp(primalExponent > 2 ? ofRow : Math.min(ofRow, ofBatch));
  }

  @Override
  public double euclideanMomentBound(double moment) {
    return new DataProblem(model, batch, 2).momentBound(moment);
  }

  @Override
  public double momentAt(double @Primal [] w, double moment) {
    double[] sizes = new double[rowNorms.length];
    for (int i = 0; i < sizes.length; i++) {
      sizes[i] = Math.abs(model.slope(i, model.design().dot(i, w))) * rowNorms[i];
    }
    return powerMean(sizes, moment);
  }

  private static double powerMean(double[] sizes, double moment) {
    double sum = 0;
    for (double size : sizes) {
      sum += Math.pow(size, moment);
    }
    return Math.pow(sum / sizes.length, 1 / moment);
  }

  private double roundedUp(double bound) {
    return bound * (1 + 0x1p-52 * objective.roundings());
  }

  @Override
  public Oracle oracle(RandomGenerator random) {
    UniformRandomProvider source = random::nextLong;
    return (w, out) -> {
      Arrays.fill(out, 0);
      for (int drawn = 0; drawn < batch; drawn++) {
        model.addGradient(out, 1.0 / batch, source.nextInt(rowNorms.length), w);
      }
    };
  }
}
