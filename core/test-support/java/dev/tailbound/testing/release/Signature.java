package dev.tailbound.testing.release;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toUnmodifiableSet;

import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** One line of an API list: a type, or a member or supertype of it, and what it allows. */
record Signature(String type, String declaration, Set<Trait> traits) {
  private static final String SEPARATOR = " | ";

  /** Losing a trait breaks users, but for the last two. */
  enum Trait {
    /** As opposed to protected. */
    PUBLIC,
    INSTANTIABLE,
    EXTENSIBLE,
    OVERRIDABLE,
    ASSIGNABLE,
    VARARGS,
    /** Users must supply it, so it is gaining this trait that breaks them. */
    ABSTRACT,
    /** Inherited from another library or the JDK, where it may vary with the version. */
    FOREIGN;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static Signature parse(String line) {
    String[] parts = line.split(" \\| ?", -1);
    Set<Trait> traits =
        Stream.of(parts[2].split(" "))
            .filter(word -> !word.isEmpty())
            .map(word -> Trait.valueOf(word.toUpperCase(Locale.ROOT)))
            .collect(toUnmodifiableSet());
    return new Signature(parts[0], parts[1], traits);
  }

  boolean is(Trait trait) {
    return traits.contains(trait);
  }

  String name() {
    return type + SEPARATOR + declaration;
  }

  String line() {
    String words = traits.stream().sorted().map(Trait::toString).collect(joining(" "));
    return (name() + SEPARATOR + words).strip();
  }
}
