package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Muon;
import dev.tailbound.core.NewtonSchulz;
import dev.tailbound.core.Scion;
import dev.tailbound.proofs.internal.lanes.NormLayout;
import dev.tailbound.proofs.internal.shared.replay.Quintic;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** The causes that only a matrix's direction can have. */
final class MatrixSuspects {
  private static final int MOST_ITERATIONS = 10;

  private MatrixSuspects() {}

  static List<Suspect> all() {
    List<Suspect> known = new ArrayList<>();
    known.add(shapeFactor("missing", shape -> 1));
    known.add(shapeFactor("√max(1, rows/columns), as in Muon", Muon::radius));
    known.add(shapeFactor("√(rows/columns), as in Scion", Scion::radius));
    known.add(
        shapeFactor(
            "that of the transpose",
            shape ->
                Muon.radius(
                    new MatrixShape(/* rows= */ shape.columns(), /* columns= */ shape.rows()))));
    known.add(
        shapeFactor(
            "0.2·√max(rows, columns), as with match_rms_adamw",
            shape -> 0.2 * Math.sqrt(Math.max(shape.rows(), shape.columns()))));
    for (int count = 1; count <= MOST_ITERATIONS; count++) {
      Quintic quintic = Quintic.of(NewtonSchulz.muon(count));
      known.add(
          Suspect.of(
              "step",
              "another direction: Muon's quintic, with --iterations " + count,
              r -> r.with(r.layout().withQuintic(quintic))));
    }
    known.add(
        Suspect.of(
            "step", "another direction: the exact one", r -> r.with(r.layout().withQuintic(null))));
    return known;
  }

  private static Suspect shapeFactor(String what, ToDoubleFunction<MatrixShape> factor) {
    UnaryOperator<NormLayout.Block> change =
        part ->
            part.spectral()
                ? new NormLayout.Block(
                    part.shape(), true, part.exponent(), factor.applyAsDouble(part.shape()))
                : part;
    return Suspect.of(
        "step", "another shape factor: it is " + what, r -> r.with(r.layout().withParts(change)));
  }
}
