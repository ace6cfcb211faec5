package dev.tailbound.cli.internal.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tailbound.cli.internal.shared.BadInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.zip.GZIPInputStream;

/**
 * A UTF-8 file, gzipped if its name ends in .gz, with lines of limited length. It is read once, so
 * it may be a pipe, but its start can be looked at beforehand. Every failure is a {@link BadInput}.
 */
final class TextFile extends Reader {
  private static final int PREVIEW = 1 << 18;
  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final char ESCAPE = '\u001B';

  /** What to do with a file whose name has one of these endings. */
  private static final Map<String, String> PACKED =
      Map.of(
          ".*\\.(tar|tgz|tar\\.(gz|bz2|xz|lzma|zst))", "an archive; unpack it with tar -xf",
          ".*(?<!\\.tar)\\.bz2", "compressed, and only .gz is read; unpack it with bunzip2",
          ".*(?<!\\.tar)\\.(xz|lzma)", "compressed, and only .gz is read; unpack it with unxz",
          ".*(?<!\\.tar)\\.zst", "compressed, and only .gz is read; unpack it with unzstd",
          ".*\\.zip", "compressed, and only .gz is read; unpack it with unzip",
          ".*\\.(xlsx|ods|parquet|dta|sav|sas7bdat)", "not text; export it as CSV");

  private final Path path;
  private final Limits limits;
  private final BufferedReader source;
  private long line = 1;
  private int lineLength;
  private char previous;
  private char lastVisible;
  private boolean ended;

  private TextFile(Path path, Limits limits, BufferedReader source) {
    this.path = path;
    this.limits = limits;
    this.source = source;
  }

  static TextFile open(Path path, Limits limits) {
    String name = path.toString().toLowerCase(Locale.ROOT);
    PACKED.forEach(
        (ending, remedy) -> {
          if (name.matches(ending) && Files.exists(path)) {
            throw BadInput.in(path, "this file is " + remedy);
          }
        });
    try {
      BufferedReader source =
          name.endsWith(".gz")
              ? new BufferedReader(new InputStreamReader(inflated(path), UTF_8.newDecoder()))
              : Files.newBufferedReader(path, UTF_8);
      return new TextFile(path, limits, source);
    } catch (IOException e) {
      throw BadInput.of(path, e);
    }
  }

  private static InputStream inflated(Path path) throws IOException {
    InputStream packed = Files.newInputStream(path);
    try {
      return new GZIPInputStream(packed, 1 << 16) {
        // Readers then never read ahead, and so deliver all that precedes a cut.
        @Override
        public int available() {
          return 0;
        }
      };
    } catch (IOException e) {
      packed.close();
      throw e;
    }
  }

  Path path() {
    return path;
  }

  Limits limits() {
    return limits;
  }

  /** Returns the first lines without consuming them. Call it before reading. */
  String preview() {
    try {
      source.mark(PREVIEW + 1);
      char[] start = new char[PREVIEW];
      int length = 0;
      for (int n = 0;
          n >= 0 && length < PREVIEW;
          n = source.read(start, length, PREVIEW - length)) {
        length += n;
      }
      source.reset();
      String text = new String(start, 0, length).replace(BYTE_ORDER_MARK, ' ');
      int lastBreak = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'));
      return length == PREVIEW && lastBreak > 0 ? text.substring(0, lastBreak) : text;
    } catch (IOException e) {
      throw BadInput.of(path, e);
    }
  }

  /** Whether a read has met the end of the file. */
  boolean ended() {
    return ended;
  }

  /** Returns the last character read that is not white space. */
  char lastVisible() {
    return lastVisible;
  }

  @Override
  public int read(char[] buffer, int offset, int length) {
    int count;
    try {
      count = source.read(buffer, offset, length);
    } catch (IOException e) {
      throw BadInput.of(path, e);
    }
    ended = count < 0;
    for (int i = offset; i < offset + count; i++) {
      // Every format ignores a leading space.
      if (buffer[i] == BYTE_ORDER_MARK) {
        buffer[i] = ' ';
      }
      count(buffer[i]);
    }
    return count;
  }

  private void count(char c) {
    if (c == '\n' || c == '\r') {
      line += c == '\n' && previous == '\r' ? 0 : 1;
      lineLength = 0;
    } else if (c == 0) {
      throw BadInput.at(path, line, "a zero byte is not text; save the file as plain UTF-8 text");
    } else if (c == ESCAPE) {
      throw BadInput.at(
          path, line, "a terminal's colour code is not data; save it without colours");
    } else if (++lineLength > limits.lineLength()) {
      throw Limits.exceeded(
          path, line, limits.lineLength(), "characters in a line", "put each row on its own line");
    } else if (c > ' ') {
      lastVisible = c;
    }
    previous = c;
  }

  @Override
  public void close() {
    try {
      source.close();
    } catch (IOException e) {
      throw BadInput.of(path, e);
    }
  }
}
