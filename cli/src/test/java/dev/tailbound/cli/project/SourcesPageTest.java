package dev.tailbound.cli.project;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.catalogue.Catalogue;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Makes docs/sources.md of the catalogue and of sources.template. A row there that starts with "@"
 * has five cells: the item, its printed form, its correction, its classes and its claims. The
 * catalogue adds every claim named after the item, and each claim's Coq theorem.
 */
class SourcesPageTest {
  private static final Path PAGE = Project.ROOT.resolve("docs/sources.md");
  private static final Path STATEMENTS =
      Project.ROOT.resolve("proofs-as-tests/src/main/coq/Statements.v");
  private static final String TEMPLATE =
      Project.read(Path.of("src/test/resources/sources.template"));
  private static final List<ClaimInfo> CLAIMS =
      Catalogue.claims().stream().map(Claim::info).toList();
  private static final List<Path> SOURCES =
      Stream.of("core", "concentration", "proofs-as-tests")
          .flatMap(module -> Project.files(module + "/src/main/java", ".java").stream())
          .toList();

  @Test
  void thePageIsMadeOfTheCatalogue() throws IOException {
    String due =
        TEMPLATE
            .lines()
            .map(line -> line.startsWith("@") ? row(line) : line)
            .collect(joining("\n", "", "\n"));
    if (Boolean.getBoolean("tailbound.rewrite")) {
      Files.writeString(PAGE, due);
    }
    assertEquals(due, Project.read(PAGE), "run this test with -Dtailbound.rewrite=true");
  }

  @Test
  void itHasThePapersSeventeenStatementsAndEveryClaimNamedAfterOne() {
    assertEquals(
        IntStream.rangeClosed(1, 17).boxed().toList(),
        Pattern.compile("(?m)^@(?:Lemma|Theorem|Corollary|Proposition) (\\d+)")
            .matcher(TEMPLATE)
            .results()
            .map(found -> Integer.valueOf(found.group(1)))
            .toList());
    String page = Project.read(PAGE);
    for (ClaimInfo claim : CLAIMS) {
      boolean named = claim.id().matches(".*(-\\d+(:.*)?|:printed)");
      assertTrue(!named || page.contains("[`" + claim.id() + "`]"), claim.id());
    }
  }

  private static String row(String line) {
    String[] cells = line.substring(1).split(" *¦ *", -1);
    assertEquals(5, cells.length, line);
    List<String> ids = new ArrayList<>(words(cells[4]));
    String named = cells[0].toLowerCase(Locale.ROOT).replace(' ', '-');
    CLAIMS.stream()
        .map(ClaimInfo::id)
        .filter(id -> id.split(":", -1)[0].equals(named) && !ids.contains(id))
        .forEach(ids::add);
    List<ClaimInfo> claims =
        ids.stream()
            .map(id -> only(id, CLAIMS.stream().filter(claim -> claim.id().equals(id))))
            .toList();
    return Stream.of(
            cells[0],
            cells[1],
            cells[2],
            words(cells[3]).stream().map(name -> link(name, file(name), "")).collect(joining(", ")),
            claims.stream()
                .map(claim -> link(claim.id(), fileOfClaim(claim.id()), ""))
                .collect(joining("<br>")),
            claims.stream().map(SourcesPageTest::theorem).collect(joining("<br>")))
        .map(cell -> cell.replace("|", "\\|"))
        .collect(joining(" | ", "| ", " |"));
  }

  private static List<String> words(String cell) {
    return Arrays.stream(cell.split(" ")).filter(word -> !word.isEmpty()).toList();
  }

  /** Finds the file of "Class" or of "Class.member", which must declare that member. */
  private static Path file(String name) {
    String[] parts = name.split("\\.", -1);
    Path file = only(name, SOURCES.stream().filter(each -> each.endsWith(parts[0] + ".java")));
    assertTrue(parts.length == 1 || Project.read(file).contains(" " + parts[1] + "("), name);
    return file;
  }

  private static Path fileOfClaim(String id) {
    // The theorems of both algorithms share their files, which compute the ids.
    if (id.matches("(theorem|corollary)-\\d(:sharp|:log-free)?")) {
      return file(
          id.endsWith("sharp")
              ? "SharpTheorem"
              : id.endsWith("free") ? "LogFreeTheorem" : "PaperTheorem");
    }
    Pattern declared =
        Pattern.compile("(\\(|ID =)\\s*\"" + Pattern.quote(id) + "\"[,;]\\s*(\"|\\w)");
    List<Path> files =
        SOURCES.stream()
            .filter(
                each ->
                    each.toString().contains("catalogue")
                        && declared.matcher(Project.read(each)).find())
            .toList();
    Pattern described = Pattern.compile("(holds|refuted)\\(\\s*\"" + Pattern.quote(id) + "\"");
    return only(
        id,
        files.stream()
            .filter(each -> files.size() == 1 || described.matcher(Project.read(each)).find()));
  }

  private static String theorem(ClaimInfo claim) {
    ClaimInfo.Formal formal = claim.formal();
    if (formal == null) {
      return "tested only";
    }
    List<String> lines = Project.read(STATEMENTS).lines().toList();
    String head = "Theorem " + formal.theorem() + " ";
    int line =
        only(
            head,
            IntStream.range(0, lines.size()).filter(i -> lines.get(i).startsWith(head)).boxed());
    return link(formal.theorem(), STATEMENTS, "#L" + (line + 1))
        + (formal.restriction().isEmpty() ? "" : " ‡");
  }

  private static String link(String text, Path file, String anchor) {
    return "[`%s`](%s%s)"
        .formatted(text, PAGE.getParent().relativize(file).toString().replace('\\', '/'), anchor);
  }

  private static <T> T only(String name, Stream<T> matches) {
    List<T> found = matches.toList();
    assertEquals(1, found.size(), name + " matches " + found);
    return found.get(0);
  }
}
