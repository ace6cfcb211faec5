package dev.tailbound.proofs.internal.shared.campaign;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.TrialResult;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What a set of trials measured: one {@link Distribution} for each name. Any partition of the same
 * trials, merged in any order, gives an equal summary. Not thread-safe.
 */
public final class Summary implements Serializable {
  private static final long serialVersionUID = 1;

  private final TreeMap<String, Distribution> series = new TreeMap<>();
  private final TreeMap<Long, TrialResult> rows = new TreeMap<>();
  private long trials;

  /**
   * Runs the trials numbered from {@code from} up to but excluding {@code to}, on this thread.
   * Trials are numbered from 0.
   */
  public static Summary of(Experiment experiment, long seed, long from, long to) {
    return of(experiment, seed, from, to, false);
  }

  /** Does the same, and if asked keeps a row for each trial until they are taken. */
  public static Summary of(Experiment experiment, long seed, long from, long to, boolean withRows) {
    Summary summary = new Summary();
    long next = from;
    while (next < to) {
      List<Trial> group = new ArrayList<>();
      while (next < to && group.size() < experiment.lanes()) {
        TrialResult row =
            withRows
                ? new TrialResult(next + 1, new LinkedHashMap<>(), new LinkedHashSet<>())
                : null;
        if (row != null) {
          summary.rows.put(next, row);
        }
        group.add(new Trial(seed, next++, summary, row));
      }
      experiment.runAll(group);
    }
    summary.trials = to - from;
    return summary;
  }

  /** Adds the other's trials, which must be none of these, and returns this summary. */
  public Summary merge(Summary other) {
    for (Map.Entry<String, Distribution> entry : other.series.entrySet()) {
      open(entry.getKey()).merge(entry.getValue());
    }
    rows.putAll(other.rows);
    trials += other.trials;
    return this;
  }

  /** Removes and returns the rows, by the trial's index. They are no part of a stored summary. */
  public Map<Long, TrialResult> takeRows() {
    Map<Long, TrialResult> taken = new TreeMap<>(rows);
    rows.clear();
    return taken;
  }

  public long trials() {
    return trials;
  }

  /** Returns what was recorded under the name, which may be nothing. */
  public Distribution get(String name) {
    return series.getOrDefault(name, new Distribution());
  }

  Distribution open(String name) {
    return series.computeIfAbsent(name, unused -> new Distribution());
  }

  /** Returns whether each of the other's series could be a part of the same one here. */
  boolean mayHold(Summary other) {
    for (Map.Entry<String, Distribution> entry : other.series.entrySet()) {
      Distribution own = series.get(entry.getKey());
      if (own != null && !own.mayHold(entry.getValue())) {
        return false;
      }
    }
    return true;
  }

  void write(JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeNumberField("trials", trials);
    json.writeObjectFieldStart("series");
    for (Map.Entry<String, Distribution> entry : series.entrySet()) {
      json.writeFieldName(entry.getKey());
      entry.getValue().write(json);
    }
    json.writeEndObject();
    json.writeEndObject();
  }

  static Summary read(JsonParser json) throws IOException {
    JsonText.expect(json, JsonToken.START_OBJECT);
    Summary read = new Summary();
    read.trials = JsonText.field(json, "trials").getLongValue();
    JsonText.expect(JsonText.field(json, "series"), JsonToken.START_OBJECT);
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String name = json.currentName();
      json.nextToken();
      Distribution values = Distribution.read(json);
      if (values.count() > read.trials) {
        throw new JsonParseException(json, "a series has more values than there are trials");
      }
      read.series.put(name, values);
    }
    JsonText.endObject(json);
    return read;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Summary that && trials == that.trials && series.equals(that.series);
  }

  @Override
  public int hashCode() {
    return series.hashCode();
  }

  @Override
  public String toString() {
    return JsonText.write(this::write);
  }

  /**
   * Gives each bound that these trials were run without the values of another on the same
   * statistic. Returns false if there is none, or if a trial may have broken the bound.
   */
  boolean complete(List<Bound> bounds) {
    for (Bound bound : bounds) {
      if (bound.applies() && get(bound.id()).count() < trials) {
        Optional<Distribution> known =
            bounds.stream()
                .filter(other -> other.statistic().name().equals(bound.statistic().name()))
                .<Distribution>map(other -> get(other.id()))
                .filter(values -> values.count() == trials && values.max() <= bound.value())
                .findFirst();
        if (known.isEmpty()) {
          return false;
        }
        series.remove(bound.id());
        open(bound.id()).merge(known.get());
      }
    }
    return true;
  }
}
