package dev.tailbound.proofs;

import dev.tailbound.qual.Fresh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Several vectors of one dimension. They are held coordinate by coordinate, so that shrinking can
 * drop a coordinate from all of them at once.
 *
 * @param rows for each coordinate, its entry in every vector
 * @param copies how often the rows repeat, which takes short inputs through the SIMD loops
 */
public record Columns(List<List<Double>> rows, int copies) {
  public static Columns of(double[]... vectors) {
    List<List<Double>> rows = new ArrayList<>();
    for (int i = 0; i < vectors[0].length; i++) {
      List<Double> row = new ArrayList<>();
      for (double[] vector : vectors) {
        row.add(vector[i]);
      }
      rows.add(row);
    }
    return new Columns(rows, 1);
  }

  /** Returns {@code count} vectors, mostly of up to 5 entries and sometimes of up to 115. */
  public static Arbitrary<Columns> arbitrary(int count, Arbitrary<Double> entries) {
    Arbitrary<List<List<Double>>> rows =
        entries.list().ofSize(count).list().ofMinSize(1).ofMaxSize(5);
    return Combinators.combine(rows, Arbitraries.<Integer>of(1, 1, 1, 7, 23))
        .<Columns>as(Columns::new);
  }

  public int dimension() {
    return rows.size() * copies;
  }

  /** Returns one of the vectors, in a new array. */
  public double @Fresh [] get(int column) {
    double @Fresh [] vector = new double @Fresh [dimension()];
    for (int i = 0; i < vector.length; i++) {
      vector[i] = rows.get(i % rows.size()).get(column);
    }
    return vector;
  }

  @Override
  public String toString() {
    StringJoiner text =
        new StringJoiner(", ", "(", copies > 1 ? ") repeated " + copies + " times" : ")");
    for (int column = 0; column < rows.get(0).size(); column++) {
      text.add(Arrays.toString(Arrays.copyOf(get(column), rows.size())));
    }
    return text.toString();
  }
}
