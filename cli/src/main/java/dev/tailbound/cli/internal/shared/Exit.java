package dev.tailbound.cli.internal.shared;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The exit codes, and the one line that explains a failure. */
public final class Exit {
  public static final int DONE = 0;

  /** A claim contradicts what is expected of it, or an audited run deviates. */
  public static final int CONTRADICTED = 1;

  /** Follows any {@link IllegalArgumentException}, since the library's guards throw those. */
  public static final int BAD_INPUT = 2;

  /** A bug in Tailbound, which must not pass for a verdict or for the user's mistake. */
  public static final int FAULT = 3;

  private Exit() {}

  static int report(Throwable failure, PrintWriter err) {
    int code = BAD_INPUT;
    String message;
    if (failure instanceof ParameterException usage) {
      message = describe(usage);
    } else if (failure instanceof IllegalArgumentException) {
      message = String.valueOf(failure.getMessage());
    } else if (failure instanceof IOException || failure instanceof UncheckedIOException) {
      message = "cannot read or write " + failure.getMessage() + "; check the path";
    } else if (failure instanceof OutOfMemoryError) {
      message = "out of memory; give Java more, as in JAVA_OPTS=-Xmx8g, or ask for less";
    } else {
      StackTraceElement[] frames = failure.getStackTrace();
      String place = frames.length == 0 ? "" : " in " + frames[0];
      message = "this is a bug, please report it: " + failure + place;
      code = FAULT;
    }
    err.println("tailbound: " + Text.oneLine(message));
    return code;
  }

  private static String describe(ParameterException e) {
    String message = String.valueOf(e.getMessage());
    if (e instanceof UnmatchedArgumentException unmatched) {
      List<String> near = unmatched.getSuggestions();
      if (!near.isEmpty()) {
        message += " (did you mean " + String.join(" or ", near) + "?)";
      }
    }
    return message + "; see " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help";
  }
}
