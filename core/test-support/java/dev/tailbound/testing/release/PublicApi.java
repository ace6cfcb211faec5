package dev.tailbound.testing.release;

import dev.tailbound.testing.release.Signature.Trait;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The signatures of some classes, and how they break those of an earlier release. */
public final class PublicApi {
  private final Map<String, Signature> byName = new TreeMap<>();

  /** Users may not implement the closed interfaces, and so none of their subtypes either. */
  public PublicApi(List<Class<?>> classes, Set<Class<?>> closed) {
    for (Class<?> type : classes) {
      boolean isClosed = closed.stream().anyMatch(parent -> parent.isAssignableFrom(type));
      for (Signature signature : TypeSignatures.of(type, isClosed)) {
        byName.putIfAbsent(signature.name(), signature);
      }
    }
  }

  public void assertKeeps(Releases releases) throws Exception {
    releases.recordIfAsked("api.txt", this::lines);
    releases.assertKept("api.txt", list -> breaks(Files.readAllLines(list)));
  }

  public List<String> lines() {
    return byName.values().stream()
        .filter(signature -> !signature.is(Trait.FOREIGN) || signature.is(Trait.ABSTRACT))
        .map(Signature::line)
        .toList();
  }

  public List<String> breaks(List<String> releasedLines) {
    List<Signature> released = releasedLines.stream().map(Signature::parse).toList();
    List<String> breaks = losses(released);
    breaks.addAll(newDuties(released));
    return breaks;
  }

  private List<String> losses(List<Signature> released) {
    List<String> losses = new ArrayList<>();
    for (Signature old : released) {
      Signature now = byName.get(old.name());
      if (now == null) {
        losses.add(old.name() + " is gone");
        continue;
      }
      for (Trait trait : old.traits()) {
        if (trait != Trait.ABSTRACT && trait != Trait.FOREIGN && !now.is(trait)) {
          losses.add(old.name() + " is no longer " + trait);
        }
      }
    }
    return losses;
  }

  /** Returns the methods that a user's implementation of a released type would now lack. */
  private List<String> newDuties(List<Signature> released) {
    Set<String> extensible = new HashSet<>();
    Set<String> implemented = new HashSet<>();
    for (Signature old : released) {
      if (old.is(Trait.EXTENSIBLE)) {
        extensible.add(old.type());
      } else if (old.is(Trait.ABSTRACT)) {
        implemented.add(old.name());
      }
    }
    return byName.values().stream()
        .filter(now -> now.is(Trait.ABSTRACT) && extensible.contains(now.type()))
        .filter(now -> !implemented.contains(now.name()))
        .map(now -> now.name() + " is newly abstract")
        .toList();
  }
}
