package dev.tailbound.cli.project;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.catalogue.Catalogue;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Verdict;
import dev.tailbound.testing.JavaExamples;
import dev.tailbound.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
  private static final String HEADER = "| Claim | Statement | In Coq |\n|---|---|---|\n";
  private static final Pattern LINK = Pattern.compile("\\]\\((?!https?:|#)([^)#\\s]+)#?([^)]*)\\)");

  @TestFactory
  List<DynamicTest> javaExamplesPrintWhatTheySay(@TempDir Path folder) throws IOException {
    return JavaExamples.tests(
        "java",
        folder,
        "dev.tailbound.concentration",
        "dev.tailbound.concentration.guarantee",
        "dev.tailbound.proofs");
  }

  @Test
  void theTableOfClaimsIsTheCatalogue() throws IOException {
    StringBuilder table = new StringBuilder(HEADER);
    for (Claim claim : Catalogue.claims()) {
      table.append(row(claim.info()));
    }
    Path page = Project.ROOT.resolve("docs/claims.md");
    String text = Project.read(page);
    String due = text.substring(0, text.indexOf(HEADER)) + table;
    if (Boolean.getBoolean("tailbound.rewrite")) {
      Files.writeString(page, due);
    }
    assertEquals(due, Project.read(page), "run this test with -Dtailbound.rewrite=true");
  }

  private static String row(ClaimInfo info) {
    ClaimInfo.Formal formal = info.formal();
    String proof =
        formal == null
            ? "tested only"
            : "`"
                + formal.theorem()
                + "`"
                + (formal.restriction().isEmpty() ? "" : ": " + escaped(formal.restriction()));
    return "| `%s`%s | %s%s | %s |\n"
        .formatted(
            info.id(),
            info.slow() ? " †" : "",
            info.expect() == Verdict.REFUTED ? "**Refuted:** " : "",
            escaped(info.statement()),
            proof);
  }

  private static List<String> anchors(Path page) {
    return Project.read(page)
        .lines()
        .filter(line -> line.startsWith("#"))
        .map(
            line ->
                line.replaceAll("[^\\p{L}\\d _-]", "")
                    .strip()
                    .replace(' ', '-')
                    .toLowerCase(Locale.ROOT))
        .toList();
  }

  private static String escaped(String text) {
    return text.replace("|", "\\|").replace("*", "\\*");
  }

  @Test
  void linksLeadSomewhereAndTheReadmeListsEveryPage() {
    String readme = Project.read(Project.ROOT.resolve("README.md"));
    for (Path page : Project.pages()) {
      for (Matcher link = LINK.matcher(Project.read(page)); link.find(); ) {
        assertTrue(
            Files.exists(page.resolveSibling(link.group(1))), page + " links to " + link.group(1));
        if (link.group(1).endsWith(".md") && !link.group(2).isEmpty()) {
          assertTrue(
              anchors(page.resolveSibling(link.group(1))).contains(link.group(2)),
              page + " links to " + link.group());
        }
      }
      String name = Project.ROOT.relativize(page).toString();
      assertTrue(name.equals("README.md") || readme.contains("(" + name + ")"), name);
    }
  }
}
