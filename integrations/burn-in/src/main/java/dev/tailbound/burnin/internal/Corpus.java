package dev.tailbound.burnin.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** A text as numbered characters. The first nine tenths are for training, and the rest held out. */
final class Corpus {
  static final int MOST_BYTES = 1 << 28;

  private final int[] tokens;
  private final int characters;
  private final String fingerprint;

  private Corpus(int[] tokens, int characters, String fingerprint) {
    this.tokens = tokens;
    this.characters = characters;
    this.fingerprint = fingerprint;
  }

  /** Reads UTF-8 that is long enough for sequences of the given length. */
  static Corpus read(Path file, int length) {
    String text;
    try (InputStream in = Files.newInputStream(file)) {
      // A pipe has no size to go by.
      byte[] bytes = Files.size(file) > MOST_BYTES ? new byte[0] : in.readNBytes(MOST_BYTES + 1);
      if (Math.max(bytes.length, Files.size(file)) > MOST_BYTES) {
        throw BadInput.in(file, "it is past the limit of 256 MiB; give a part of it");
      }
      text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (IOException e) {
      throw BadInput.of(file, e);
    }
    if (text.indexOf('\0') >= 0) {
      throw BadInput.in(file, "a zero byte is not text; save the file as plain UTF-8 text");
    }
    Corpus corpus = of(text);
    if (corpus.size() - corpus.split() < length) {
      throw BadInput.in(
          file,
          "it has "
              + Numbers.count(corpus.size(), "character")
              + ", too few to hold out a sequence; give at least "
              + Numbers.count(10L * length));
    }
    if (corpus.characters < 2) {
      throw BadInput.in(file, "it repeats one character, so there is nothing to learn");
    }
    return corpus;
  }

  /** How an editor ends lines, marks the file or composes accents makes no difference. */
  static Corpus of(String raw) {
    String lines = raw.replace("\uFEFF", "").replace("\r\n", "\n").replace('\r', '\n');
    String text = Normalizer.normalize(lines, Normalizer.Form.NFC).stripTrailing();
    int[] tokens = text.codePoints().toArray();
    BitSet present = new BitSet();
    for (int character : tokens) {
      present.set(character);
    }
    int[] alphabet = present.stream().toArray();
    for (int i = 0; i < tokens.length; i++) {
      tokens[i] = Arrays.binarySearch(alphabet, tokens[i]);
    }
    CRC32 checksum = new CRC32();
    checksum.update(text.getBytes(UTF_8));
    String crc = HexFormat.of().toHexDigits((int) checksum.getValue());
    return new Corpus(tokens, alphabet.length, tokens.length + " characters, CRC-32 " + crc);
  }

  int size() {
    return tokens.length;
  }

  /** Returns where the held-out part starts. */
  int split() {
    return (int) (9L * tokens.length / 10);
  }

  int token(int index) {
    return tokens[index];
  }

  /** Returns the token that hides a character. It follows the characters' own. */
  int mask() {
    return characters;
  }

  int symbols() {
    return characters + 1;
  }

  /** Tells this text from others, so that a folder of results never mixes two. */
  String fingerprint() {
    return fingerprint;
  }
}
