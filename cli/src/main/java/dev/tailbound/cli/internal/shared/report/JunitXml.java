package dev.tailbound.cli.internal.shared.report;

import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.core.Kernel;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** What {@code --junit} writes: test cases, in the format that CI servers read. */
public final class JunitXml {
  /** How every such file starts. */
  public static final String START =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"tailbound\"";

  /** How a case ended. */
  public enum Ending {
    PASSED,
    SKIPPED,
    FAILURE,
    ERROR
  }

  /** One case. The message is for all but a pass. */
  public record TestCase(
      String name, double seconds, Ending ending, String message, List<String> details) {}

  private JunitXml() {}

  public static String of(String group, long seed, Kernel kernel, List<TestCase> cases) {
    return START
        + attribute("tests", cases.size())
        + attribute("failures", count(cases, Ending.FAILURE))
        + attribute("errors", count(cases, Ending.ERROR))
        + attribute("skipped", count(cases, Ending.SKIPPED))
        + attribute("time", Numbers.fixed(cases.stream().mapToDouble(TestCase::seconds).sum(), 3))
        + ">\n  <properties>\n"
        + property("seed", seed)
        + property("kernel", kernel)
        + "  </properties>\n"
        + cases.stream().<String>map(test -> element(group, test)).collect(Collectors.joining())
        + "</testsuite>\n";
  }

  private static long count(List<TestCase> cases, Ending ending) {
    return cases.stream().filter(test -> test.ending == ending).count();
  }

  private static String element(String group, TestCase test) {
    String details =
        test.details.stream().<String>map(Markup::escape).collect(Collectors.joining("\n"));
    String tag = test.ending.name().toLowerCase(Locale.ROOT);
    String inner =
        switch (test.ending) {
          case PASSED -> "<system-out>" + details + "</system-out>";
          case SKIPPED -> "<skipped" + attribute("message", test.message) + "/>";
          case FAILURE, ERROR ->
              "<" + tag + attribute("message", test.message) + ">" + details + "</" + tag + ">";
        };
    return "  <testcase"
        + attribute("classname", "tailbound." + group)
        + attribute("name", test.name)
        + attribute("time", Numbers.fixed(test.seconds, 3))
        + ">\n    "
        + inner
        + "\n  </testcase>\n";
  }

  private static String property(String name, Object value) {
    return "    <property" + attribute("name", name) + attribute("value", value) + "/>\n";
  }

  private static String attribute(String name, Object value) {
    return " " + name + "=\"" + Markup.escape(value.toString()) + "\"";
  }
}
