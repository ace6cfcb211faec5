package dev.tailbound.core;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.hipparchus.dfp.Dfp;
import org.hipparchus.dfp.DfpField;
import org.hipparchus.dfp.DfpMath;

/** The l_q norm and its duality map to 28 digits. Its cost grows with the distinct sizes only. */
final class ExactNorm {
  private static final DfpField FIELD = new DfpField(32);
  private static final Map<Double, Dfp> LOGARITHMS = new HashMap<>();

  private final double[] entries;
  private final double norm;
  private final Map<Double, Double> directions = new HashMap<>();

  /** Takes a finite q. */
  ExactNorm(double[] entries, double q) {
    this.entries = entries.clone();
    TreeMap<Double, Integer> counts = new TreeMap<>();
    Arrays.stream(entries)
        .filter(entry -> entry != 0)
        .forEach(entry -> counts.merge(Math.abs(entry), 1, Integer::sum));
    if (counts.isEmpty()) {
      norm = 0;
      return;
    }
    Dfp exponent = FIELD.newDfp(q);
    Dfp logMax = log(counts.lastKey());
    Dfp sum = FIELD.getZero();
    for (Map.Entry<Double, Integer> count : counts.entrySet()) {
      Dfp term = exp(log(count.getKey()).subtract(logMax).multiply(exponent));
      sum = sum.add(term.multiply(FIELD.newDfp(count.getValue().intValue())));
    }
    Dfp logNorm = logMax.add(DfpMath.log(sum).divide(exponent));
    norm = toDouble(exp(logNorm));
    Dfp power = exponent.subtract(FIELD.getOne());
    for (double size : counts.keySet()) {
      directions.put(size, toDouble(exp(log(size).subtract(logNorm).multiply(power))));
    }
  }

  double norm() {
    return norm;
  }

  double direction(int index) {
    double entry = entries[index];
    return entry == 0 ? 0 : Math.copySign(directions.get(Math.abs(entry)), entry);
  }

  private static Dfp log(double size) {
    return LOGARITHMS.computeIfAbsent(size, key -> DfpMath.log(FIELD.newDfp(size)));
  }

  private static Dfp exp(Dfp x) {
    return x.lessThan(FIELD.newDfp(-2000)) ? FIELD.getZero() : DfpMath.exp(x);
  }

  /** Through text, which rounds correctly also to a subnormal or an infinity. */
  private static double toDouble(Dfp x) {
    return Double.parseDouble(x.toString());
  }
}
