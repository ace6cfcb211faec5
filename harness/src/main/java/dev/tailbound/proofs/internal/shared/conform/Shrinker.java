package dev.tailbound.proofs.internal.shared.conform;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.proofs.internal.shared.replay.FloatFormat;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Makes a failing script simpler, one change at a time. Every script that it keeps was played. */
final class Shrinker {
  private static final int MOST_PLAYS = 400;

  private final Profile profile;
  private final FloatFormat format;
  private final Predicate<Script> fails;
  private Script script;
  private int plays;

  Shrinker(Profile profile, Script script, Predicate<Script> fails) {
    this.profile = profile;
    this.format = profile.recipe().apply(script.blocks).allowances().format();
    this.script = script;
    this.fails = fails;
  }

  Script simplest() {
    String before = "";
    while (!before.equals(script.toString())) {
      before = script.toString();
      // Under a low τ, a gradient that loses entries is still clipped.
      if (Double.isFinite(script.told.tau())) {
        trySettings(script.told.eta(), script.told.beta(), Math.min(1, script.told.tau()));
      }
      dropSteps();
      dropEntries();
      tryScript(
          new Script(
              script.told, script.blocks, new double[script.start.length], script.gradients));
      trySettings(1, script.told.beta(), script.told.tau());
      trySettings(script.told.eta(), Math.min(0.5, script.told.beta()), script.told.tau());
      trySettings(script.told.eta(), script.told.beta(), Double.POSITIVE_INFINITY);
      simplifyGradients();
    }
    return script;
  }

  private boolean tryScript(Script candidate) {
    boolean same = candidate.toString().equals(script.toString());
    if (same || plays++ >= MOST_PLAYS || !fails.test(candidate)) {
      return false;
    }
    script = candidate;
    return true;
  }

  private void trySettings(double eta, double beta, double tau) {
    tryScript(
        new Script(profile.told(eta, beta, tau), script.blocks, script.start, script.gradients));
  }

  private void dropSteps() {
    for (int t = script.gradients.size() - 1; t >= 0 && script.gradients.size() > 1; t--) {
      List<double[]> fewer = new ArrayList<>(script.gradients);
      fewer.remove(t);
      tryScript(script.withGradients(fewer));
    }
  }

  private void dropEntries() {
    for (int k = script.blocks.size() - 1; k >= 0 && profile.blocks().isEmpty(); k--) {
      boolean optional = script.blocks.size() > 1 && profile.geometry().listedBlocks() == 1;
      if (optional && tryScript(cropped(k, row -> false, column -> false))) {
        continue;
      }
      for (int i = script.blocks.get(k).rows() - 1;
          i >= 0 && script.blocks.get(k).rows() > 1;
          i--) {
        int dropped = i;
        tryScript(cropped(k, row -> row != dropped, column -> true));
      }
      boolean halved = true;
      while (halved && script.blocks.get(k).columns() > 3) {
        int half = script.blocks.get(k).columns() / 2;
        halved = tryScript(cropped(k, row -> true, column -> column < half));
      }
      for (int j = script.blocks.get(k).columns() - 1;
          j >= 0 && script.blocks.get(k).columns() > 1;
          j--) {
        int dropped = j;
        tryScript(cropped(k, row -> true, column -> column != dropped));
      }
    }
  }

  /** Returns the script with only some rows and columns of one block. */
  private Script cropped(int block, IntPredicate keepsRow, IntPredicate keepsColumn) {
    MatrixShape shape = script.blocks.get(block);
    int rows = (int) IntStream.range(0, shape.rows()).filter(keepsRow).count();
    int columns = (int) IntStream.range(0, shape.columns()).filter(keepsColumn).count();
    int from = script.blocks.stream().limit(block).mapToInt(MatrixShape::size).sum();
    int[] kept =
        IntStream.range(-from, script.start.length - from)
            .filter(
                i ->
                    i < 0
                        || i >= shape.size()
                        || (keepsRow.test(i / shape.columns())
                            && keepsColumn.test(i % shape.columns())))
            .toArray();
    UnaryOperator<double[]> crop = v -> Arrays.stream(kept).mapToDouble(i -> v[from + i]).toArray();
    List<MatrixShape> blocks = new ArrayList<>(script.blocks);
    blocks.remove(block);
    if (rows > 0) {
      blocks.add(block, new MatrixShape(rows, columns));
    }
    return new Script(
        script.told,
        blocks,
        crop.apply(script.start),
        script.gradients.stream().<double[]>map(crop).toList());
  }

  private void simplifyGradients() {
    for (int t = 0; t < script.gradients.size(); t++) {
      for (int i = 0; i < script.start.length && plays < MOST_PLAYS; i++) {
        double entry = script.gradients.get(t)[i];
        double oneDigit = new BigDecimal(entry).round(new MathContext(1)).doubleValue();
        for (double simpler : new double[] {0, Math.signum(entry), format.round(oneDigit)}) {
          List<double[]> gradients = new ArrayList<>(script.gradients);
          gradients.set(t, gradients.get(t).clone());
          gradients.get(t)[i] = simpler;
          if (simpler == entry || tryScript(script.withGradients(gradients))) {
            break;
          }
        }
      }
    }
  }
}
