package dev.tailbound.cli.internal.shared;

import java.lang.reflect.Member;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Lists options under headings. Picocli's own groups would also change how they are parsed. */
final class GroupedHelp {
  static final String GENERAL = "Output and general";
  private static final String OWN = "Options";

  private GroupedHelp() {}

  static void install(CommandLine command) {
    command.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, GroupedHelp::options);
    for (CommandLine subcommand : command.getSubcommands().values()) {
      install(subcommand);
    }
  }

  private static String options(Help help) {
    Map<String, List<OptionSpec>> groups = new LinkedHashMap<>();
    groups.put(OWN, new ArrayList<>());
    List<OptionSpec> general = new ArrayList<>();
    for (OptionSpec option : help.commandSpec().options()) {
      if (!option.hidden()) {
        String heading = heading(option);
        (heading.equals(GENERAL)
                ? general
                : groups.computeIfAbsent(heading, unused -> new ArrayList<>()))
            .add(option);
      }
    }
    groups.put(GENERAL, general);
    StringBuilder text = new StringBuilder();
    groups.forEach(
        (heading, options) -> {
          if (!options.isEmpty()) {
            text.append(help.createHeading("%n%s:%n", heading));
            text.append(help.optionListExcludingGroups(options));
          }
        });
    return text.toString();
  }

  private static String heading(OptionSpec option) {
    if (option.usageHelp() || option.versionHelp()) {
      return GENERAL;
    }
    OptionGroup group =
        option.userObject() instanceof Member member
            ? member.getDeclaringClass().getAnnotation(OptionGroup.class)
            : null;
    return group == null ? OWN : group.value();
  }
}
