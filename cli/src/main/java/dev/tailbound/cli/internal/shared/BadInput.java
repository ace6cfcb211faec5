package dev.tailbound.cli.internal.shared;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.zip.ZipException;

/** Ends a command with exit code 2. The message names the place, the cause and the remedy. */
public final class BadInput extends IllegalArgumentException {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_QUOTE = 40;

  public BadInput(String message) {
    super(message);
  }

  public static BadInput in(Path file, String message) {
    return new BadInput(file + ": " + message);
  }

  public static BadInput at(Path file, long line, String message) {
    return new BadInput(file + ", line " + line + ": " + message);
  }

  /** Explains a failure to read or write the file. */
  public static BadInput of(Path file, IOException e) {
    if (e instanceof NoSuchFileException) {
      return in(file, "no such file or folder; check the path");
    }
    if (e instanceof AccessDeniedException) {
      return in(file, "permission denied; check its permissions");
    }
    if (e instanceof EOFException) {
      BadInput cutShort = in(file, "it ends too soon; copy or compress it again");
      cutShort.initCause(e);
      return cutShort;
    }
    if (e instanceof ZipException) {
      return in(file, "it is damaged, or not compressed as its name says; correct its ending");
    }
    if (e instanceof CharacterCodingException) {
      return in(
          file,
          "this is not UTF-8 text; save it as UTF-8, or end its name in .gz if it is gzipped");
    }
    String reason = e instanceof FileSystemException f ? f.getReason() : e.getMessage();
    return in(file, (reason == null ? "input or output failed" : reason) + "; check the path");
  }

  /** Quotes the user's text, cut short if it is long. */
  public static String quote(String text) {
    return "'"
        + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text)
        + "'";
  }
}
