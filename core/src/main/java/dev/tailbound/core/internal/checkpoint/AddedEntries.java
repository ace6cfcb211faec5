package dev.tailbound.core.internal.checkpoint;

import dev.tailbound.core.StateVisitor;

/** Visits the entries that version 2 added. Each names the value that a version 1 file implies. */
public final class AddedEntries {
  private AddedEntries() {}

  public static void setting(StateVisitor state, String name, String value, String implied) {
    if (lacksThem(state)) {
      EntryReader.requireSame(name, implied, value);
    } else {
      state.setting(name, value);
    }
  }

  public static void setting(StateVisitor state, String name, double value, double implied) {
    if (lacksThem(state)) {
      EntryReader.requireSame(name, implied, value);
    } else {
      state.setting(name, value);
    }
  }

  public static double scalar(StateVisitor state, String name, double value, double implied) {
    return lacksThem(state) ? implied : state.scalar(name, value);
  }

  private static boolean lacksThem(StateVisitor state) {
    return state instanceof EntryReader reader && reader.version() == 1;
  }
}
