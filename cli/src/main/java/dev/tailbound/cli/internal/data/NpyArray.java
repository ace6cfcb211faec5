package dev.tailbound.cli.internal.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.core.MatrixShape;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An array in NumPy's .npy format, read one slice of its first axis at a time. */
final class NpyArray {
  private static final byte[] MAGIC = {(byte) 0x93, 'N', 'U', 'M', 'P', 'Y'};
  private static final int LONGEST_HEADER = 1 << 16;
  private static final int CHUNK = 1 << 16;
  private static final Pattern HEADER =
      Pattern.compile(
          "\\{'descr': '([<>])(f2|f4|f8|i4|i8)', 'fortran_order': (True|False), 'shape': \\(((?:\\d{1,10},? ?)*)\\),? ?}\\s*");

  final String name;
  final long rows;

  /** That of one slice, with all axes but its first joined. */
  final MatrixShape shape;

  private final DataInputStream in;
  private final String type;
  private final ByteBuffer buffer;

  /**
   * Throws an {@link IllegalArgumentException} with what is wrong, in words that follow its name.
   */
  NpyArray(String name, InputStream source) throws IOException {
    this.name = name;
    this.in = new DataInputStream(source);
    Matcher header = HEADER.matcher(header(in));
    if (!header.matches()) {
      throw new IllegalArgumentException(
          "is not an array of float16, float32 or float64; convert it, as with .float().numpy()");
    }
    long[] axes =
        Arrays.stream(String.valueOf(header.group(4)).split("[, ]+", -1))
            .filter(axis -> !axis.isEmpty())
            .mapToLong(Long::parseLong)
            .toArray();
    if ("True".equals(header.group(3)) && axes.length > 1) {
      throw new IllegalArgumentException("is stored by columns; save np.ascontiguousarray of it");
    }
    double size = Arrays.stream(axes).skip(1).asDoubleStream().reduce(1, (a, b) -> a * b);
    if (size == 0 || size > JsonVector.MOST_ENTRIES) {
      throw new IllegalArgumentException(
          "must have from 1 to " + Numbers.count(JsonVector.MOST_ENTRIES) + " entries in a step");
    }
    this.rows = axes.length == 0 ? 1 : axes[0];
    int first = axes.length > 2 ? (int) axes[1] : 1;
    this.shape = new MatrixShape(first, (int) size / first);
    this.type = String.valueOf(header.group(2));
    this.buffer =
        ByteBuffer.allocate(Math.min(CHUNK, 8 * shape.size()))
            .order("<".equals(header.group(1)) ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
  }

  private static String header(DataInputStream in) throws IOException {
    boolean npy = Arrays.equals(in.readNBytes(MAGIC.length), MAGIC);
    boolean firstVersion = npy && in.readShort() >> 8 == 1;
    int length =
        !npy
            ? 0
            : firstVersion
                ? Character.reverseBytes(in.readChar())
                : Integer.reverseBytes(in.readInt());
    return new String(in.readNBytes(Math.max(0, Math.min(length, LONGEST_HEADER))), UTF_8);
  }

  /** Reads the next slice into the vector. */
  void read(double[] vector, int from) throws IOException {
    int width = type.charAt(1) - '0';
    boolean whole = type.charAt(0) == 'i';
    for (int done = 0; done < shape.size(); ) {
      int count = Math.min(shape.size() - done, buffer.capacity() / width);
      in.readFully(buffer.array(), 0, count * width);
      for (int at = 0; at < count * width; at += width) {
        vector[from + done++] =
            switch (width) {
              case 2 -> half(buffer.getShort(at));
              case 4 -> whole ? (double) buffer.getInt(at) : buffer.getFloat(at);
              default -> whole ? (double) buffer.getLong(at) : buffer.getDouble(at);
            };
      }
    }
  }

  private static double half(short bits) {
    int exponent = bits >> 10 & 0x1f;
    int fraction = bits & 0x3ff;
    double size =
        exponent == 0x1f
            ? (fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN)
            : Math.scalb(
                (double) (exponent == 0 ? fraction : fraction + 0x400), Math.max(exponent, 1) - 25);
    return bits < 0 ? -size : size;
  }
}
