package dev.tailbound.core.internal.checkpoint;

import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.qual.AnySide;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Reads the entries that {@link EntryWriter} wrote, expecting them in the order visited. */
final class EntryReader implements StateVisitor {
  /** The file is whole, but belongs to another kind of run. */
  static final class Mismatch extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final String difference;

    Mismatch(String difference) {
      this.difference = difference;
    }

    String difference() {
      return difference;
    }
  }

  private interface Value<T> {
    T read() throws IOException;
  }

  private final DataInputStream in;

  private final int version;

  EntryReader(DataInputStream in, int version) {
    this.in = in;
    this.version = version;
  }

  int version() {
    return version;
  }

  @Override
  public void setting(String name, String value) {
    String saved = entry(Tag.TEXT, name, () -> in.readUTF());
    requireSame(name, saved, value);
  }

  @Override
  public void setting(String name, double value) {
    requireSame(name, scalar(name, value), value);
  }

  @Override
  public long count(String name, long value) {
    return entry(Tag.COUNT, name, in::readLong);
  }

  @Override
  public double scalar(String name, double value) {
    return entry(Tag.SCALAR, name, in::readDouble);
  }

  @Override
  public <V> void vector(String name, Space<V> space, @AnySide V entries) {
    Tag tag = Tag.ofVector(space);
    entry(
        tag,
        name,
        () -> {
          int length = in.readInt();
          requireSame("length of " + name, length, space.dimension(entries));
          for (int i = 0; i < length; i++) {
            space.set(entries, i, tag == Tag.FLOATS ? in.readFloat() : in.readDouble());
          }
          return length;
        });
  }

  private <T> T entry(Tag tag, String name, Value<T> value) {
    try {
      byte letter = in.readByte();
      String saved = in.readUTF();
      if (letter != tag.letter || !saved.equals(name)) {
        throw new Mismatch("it holds '" + saved + "' where this method keeps '" + name + "'");
      }
      return value.read();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static void requireSame(String name, Object saved, Object wanted) {
    if (!saved.equals(wanted)) {
      throw new Mismatch("its " + name + " is " + saved + ", not " + wanted);
    }
  }
}
