package dev.tailbound.burnin.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.Numbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Every size and rate of a grid, with warm-up and with none, on the tuning seed. Burn-in has a
 * collapse to prevent only where the first run trains and the second does not.
 */
record CollapseSearch(List<Contrast> contrasts, int planned, Collapse collapse)
    implements ScoreTable {
  /** The final losses of one cell, and of the same at the full rate from the first step. */
  record Contrast(Cell cell, double warmed, double cold) {}

  static List<Cell> cells(Grid grid) {
    List<Cell> cells = new ArrayList<>();
    for (Cell cell : grid.tuning()) {
      cells.addAll(List.of(cell, withoutWarmUp(cell)));
    }
    return cells;
  }

  static CollapseSearch of(Grid grid, Results results, Collapse collapse) throws IOException {
    List<Contrast> contrasts = new ArrayList<>();
    for (Cell cell : grid.tuning()) {
      Optional<TrainingCurve> warmed = results.outcome(cell);
      Optional<TrainingCurve> cold = results.outcome(withoutWarmUp(cell));
      if (warmed.isPresent() && cold.isPresent()) {
        contrasts.add(new Contrast(cell, warmed.get().loss(), cold.get().loss()));
      }
    }
    return new CollapseSearch(contrasts, grid.tuning().size(), collapse);
  }

  private static Cell withoutWarmUp(Cell cell) {
    return cell.with(Opening.BURN_IN_0, cell.seed());
  }

  private String collapses(Contrast contrast) {
    if (collapse.includes(contrast.warmed())) {
      return collapse.includes(contrast.cold()) ? "both" : "with warm-up";
    }
    return collapse.includes(contrast.cold()) ? "without warm-up" : "neither";
  }

  @Override
  public List<String> header() {
    return List.of("size", "method", "rate", "collapses", "loss with warm-up", "without");
  }

  @Override
  public int firstScoreColumn() {
    return 4;
  }

  @Override
  public List<List<String>> rows() {
    List<List<String>> rows = new ArrayList<>();
    for (Contrast contrast : contrasts) {
      rows.add(
          List.of(
              contrast.cell().size().toString(),
              contrast.cell().method().label,
              Numbers.format(contrast.cell().rate()),
              collapses(contrast),
              Numbers.fixed(contrast.warmed(), 3),
              Numbers.fixed(contrast.cold(), 3)));
    }
    return rows;
  }

  @Override
  public List<String> notes() {
    return List.of(
        collapse.explanation(), contrasts.size() + " of " + planned + " pairs are done.");
  }

  @Override
  public ObjectNode addTo(ObjectNode document) {
    document.put("complete", contrasts.size() == planned).put("collapseLoss", collapse.loss());
    ArrayNode pairs = document.putArray("pairs");
    for (Contrast contrast : contrasts) {
      pairs
          .addObject()
          .put("size", contrast.cell().size().toString())
          .put("method", contrast.cell().method().key)
          .put("rate", contrast.cell().rate())
          .put("collapses", collapses(contrast))
          .put("lossWithWarmUp", contrast.warmed())
          .put("lossWithout", contrast.cold());
    }
    return document;
  }
}
