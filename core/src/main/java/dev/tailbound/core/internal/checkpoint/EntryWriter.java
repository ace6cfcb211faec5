package dev.tailbound.core.internal.checkpoint;

import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.qual.AnySide;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Writes each entry as a tag, a name and a value. */
final class EntryWriter implements StateVisitor {
  private interface Value {
    void write() throws IOException;
  }

  private final DataOutputStream out;

  EntryWriter(DataOutputStream out) {
    this.out = out;
  }

  @Override
  public void setting(String name, String value) {
    entry(Tag.TEXT, name, () -> out.writeUTF(value));
  }

  @Override
  public void setting(String name, double value) {
    scalar(name, value);
  }

  @Override
  public long count(String name, long value) {
    entry(Tag.COUNT, name, () -> out.writeLong(value));
    return value;
  }

  @Override
  public double scalar(String name, double value) {
    entry(Tag.SCALAR, name, () -> out.writeDouble(value));
    return value;
  }

  @Override
  public <V> void vector(String name, Space<V> space, @AnySide V entries) {
    Tag tag = Tag.ofVector(space);
    entry(
        tag,
        name,
        () -> {
          out.writeInt(space.dimension(entries));
          for (int i = 0; i < space.dimension(entries); i++) {
            if (tag == Tag.FLOATS) {
              out.writeFloat((float) space.get(entries, i));
            } else {
              out.writeDouble(space.get(entries, i));
            }
          }
        });
  }

  private void entry(Tag tag, String name, Value value) {
    try {
      out.writeByte(tag.letter);
      out.writeUTF(name);
      value.write();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
