package dev.tailbound.proofs.internal.shared.campaign;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** A set of trial numbers, kept as few half-open ranges. Not thread-safe. */
final class Ranges {
  private final TreeMap<Long, Long> endByStart = new TreeMap<>();

  /** Adds a range that is not empty and overlaps no other. */
  void add(long from, long to) {
    if (from < 0 || from >= to || nextAbsent(from) != from || nextPresent(from) < to) {
      throw new IllegalArgumentException("the range " + from + " to " + to + " is empty or taken");
    }
    Map.Entry<Long, Long> before = endByStart.lowerEntry(from);
    Long after = endByStart.remove(to);
    endByStart.put(
        before != null && before.getValue() == from ? before.getKey() : from,
        after == null ? to : after);
  }

  long nextAbsent(long from) {
    Map.Entry<Long, Long> around = endByStart.floorEntry(from);
    return around == null ? from : Math.max(from, around.getValue());
  }

  /** Returns the start of the first range from here on. */
  long nextPresent(long from) {
    Long start = endByStart.ceilingKey(from);
    return start == null ? Long.MAX_VALUE : start;
  }

  long size() {
    long size = 0;
    for (Map.Entry<Long, Long> range : endByStart.entrySet()) {
      size += range.getValue() - range.getKey();
    }
    return size;
  }

  long end() {
    Map.Entry<Long, Long> last = endByStart.lastEntry();
    return last == null ? 0 : last.getValue();
  }

  Map<Long, Long> endByStart() {
    return Collections.unmodifiableMap(endByStart);
  }
}
