package dev.tailbound.testing.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a program's commands, flags and arguments from its help, one fact to a line. */
public final class CommandFlags {
  // Wrapped descriptions are indented further, so a flag that one mentions never matches.
  private static final Pattern FLAG = Pattern.compile("(?m)^(?:  (-\\w), | {6})(--[\\w-]+)(\\S*)");
  private static final Pattern ARGUMENT = Pattern.compile("(?m)^ {6}([\\[<A-Z]\\S*)");
  private static final Pattern COMMAND = Pattern.compile("(?m)^  ([a-z][\\w-]*)");

  /** Runs a command line, and returns its exit code. */
  public interface Program {
    int run(String[] args, PrintWriter out, PrintWriter err);
  }

  private CommandFlags() {}

  public static List<String> of(String name, Program program) {
    String help = help(program, "--help");
    List<String> facts = inHelp(name, help);
    for (Matcher found = COMMAND.matcher(help); found.find(); ) {
      String command = found.group(1);
      facts.add(name + " " + command + " is a command");
      facts.addAll(inHelp(name + " " + command, help(program, command, "--help")));
    }
    return facts;
  }

  public static List<String> inHelp(String command, String help) {
    List<String> facts = new ArrayList<>();
    for (Matcher flag = FLAG.matcher(help); flag.find(); ) {
      String label = flag.group(3);
      String arity =
          label.isEmpty() ? "no value" : label.startsWith("[") ? "an optional value" : "a value";
      for (String name : Stream.of(flag.group(1), flag.group(2)).filter(n -> n != null).toList()) {
        facts.add(command + " " + name + " takes " + arity);
        if (label.contains("[,")) {
          facts.add(command + " " + name + " takes a list");
        }
      }
    }
    Matcher argument = ARGUMENT.matcher(help);
    for (int position = 1; argument.find(); position++) {
      String prefix = command + " argument " + position;
      facts.add(prefix + " is accepted");
      if (argument.group(1).startsWith("[")) {
        facts.add(prefix + " is optional");
      }
      if (argument.group(1).contains("...")) {
        facts.add(prefix + " may be repeated");
      }
    }
    return facts;
  }

  private static String help(Program program, String... args) {
    StringWriter text = new StringWriter();
    PrintWriter writer = new PrintWriter(text);
    assertEquals(0, program.run(args, writer, writer), text::toString);
    // Colours appear when the build runs in a terminal.
    return text.toString().replaceAll("\\e\\[[\\d;]*m", "");
  }
}
