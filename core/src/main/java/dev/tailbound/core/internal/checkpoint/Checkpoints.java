package dev.tailbound.core.internal.checkpoint;

import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.qual.Fresh;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;

/** The frame of a checkpoint: signature, version and checksum. See docs/checkpoints.md. */
public final class Checkpoints {
  private static final byte[] SIGNATURE = "TAILBOUND".getBytes(StandardCharsets.US_ASCII);
  private static final int VERSION = 2;

  private Checkpoints() {}

  /** Resumes from a file. */
  @FunctionalInterface
  public interface Resumer<R> {
    R resume(Path file) throws IOException;
  }

  /** Flushes the stream, and leaves it open. */
  public static void save(
      OutputStream raw, String method, Space<?> space, int dimension, Consumer<StateVisitor> state)
      throws IOException {
    CRC32 checksum = new CRC32();
    DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(new CheckedOutputStream(raw, checksum)));
    out.write(SIGNATURE);
    out.writeInt(VERSION);
    out.writeInt(dimension);
    visit(new EntryWriter(out), method, space, state);
    out.flush();
    out.writeInt((int) checksum.getValue());
    out.flush();
  }

  /** Goes through a private file: the checksum comes last, and the whole may not fit an array. */
  public static <R> R fromStream(InputStream in, Resumer<R> resumer) throws IOException {
    Path file = Files.createTempFile("tailbound", ".ckpt");
    try {
      try (OutputStream out = Files.newOutputStream(file)) {
        in.transferTo(out);
      }
      try {
        return resumer.resume(file);
      } catch (IOException e) {
        throw new IOException(
            String.valueOf(e.getMessage()).replace(file.toString(), "the stream"), e);
      }
    } finally {
      Files.delete(file);
    }
  }

  /** Checks that the file is whole, and returns the origin in its dimension to start a run at. */
  public static <V> @Fresh V origin(Path file, Space<V> space) throws IOException {
    return space.zeros(dimension(file));
  }

  /** Checks that the file is whole, and returns its dimension. */
  public static int dimension(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw refusal(file, "there is no such file");
    }
    int dimension;
    try (DataInputStream in = open(file)) {
      if (!Arrays.equals(in.readNBytes(SIGNATURE.length), SIGNATURE)) {
        throw refusal(file, "it is not a Tailbound checkpoint");
      }
      int version = in.readInt();
      if (version < 1 || version > VERSION) {
        throw refusal(
            file, "it has format version " + version + ", and this release reads up to " + VERSION);
      }
      dimension = in.readInt();
    } catch (EOFException e) {
      throw damaged(file);
    }
    // Every run holds at least its iterate, which bounds what a file can make us allocate.
    if (!checksumMatches(file) || dimension < 1 || dimension > Files.size(file) / Float.BYTES) {
      throw damaged(file);
    }
    return dimension;
  }

  /** Reads the entries of a file that {@link #dimension} has accepted. */
  public static void restore(Path file, String method, Space<?> space, Consumer<StateVisitor> state)
      throws IOException {
    try (DataInputStream in = open(file)) {
      in.skipNBytes(SIGNATURE.length);
      int version = in.readInt();
      in.skipNBytes(Integer.BYTES);
      visit(new EntryReader(in, version), method, space, state);
      in.skipNBytes(Integer.BYTES);
      if (in.read() >= 0) {
        throw refusal(file, "it holds more state than this method has");
      }
    } catch (EntryReader.Mismatch e) {
      throw refusal(file, e.difference());
    } catch (EOFException e) {
      throw refusal(file, "it holds less state than this method has");
    }
  }

  private static void visit(
      StateVisitor visitor, String method, Space<?> space, Consumer<StateVisitor> state)
      throws IOException {
    try {
      visitor.setting("method", method);
      visitor.setting("precision", space.precision());
      state.accept(visitor);
    } catch (UncheckedIOException e) {
      IOException cause = e.getCause();
      throw cause == null ? new IOException(e) : cause;
    }
  }

  private static boolean checksumMatches(Path file) throws IOException {
    CRC32 checksum = new CRC32();
    byte[] buffer = new byte[1 << 16];
    try (DataInputStream in = open(file)) {
      for (long left = Files.size(file) - Integer.BYTES; left > 0; left -= buffer.length) {
        int length = (int) Math.min(left, buffer.length);
        in.readFully(buffer, 0, length);
        checksum.update(buffer, 0, length);
      }
      return in.readInt() == (int) checksum.getValue();
    }
  }

  private static DataInputStream open(Path file) throws IOException {
    return new DataInputStream(new BufferedInputStream(Files.newInputStream(file), 1 << 16));
  }

  private static IOException damaged(Path file) {
    return refusal(file, "it is truncated or damaged");
  }

  public static IOException refusal(Path file, String cause) {
    return new IOException("cannot resume from " + file + ": " + cause);
  }
}
