package dev.tailbound.core.internal.checkpoint;

import dev.tailbound.core.Space;

/** The kinds of entry, each with the byte that stands for it in a file. */
enum Tag {
  TEXT('T'),
  COUNT('C'),
  SCALAR('S'),
  FLOATS('F'),
  DOUBLES('D');

  final char letter;

  Tag(char letter) {
    this.letter = letter;
  }

  static Tag ofVector(Space<?> space) {
    return space.precision().equals("float") ? FLOATS : DOUBLES;
  }
}
