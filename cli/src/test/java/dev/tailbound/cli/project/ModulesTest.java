package dev.tailbound.cli.project;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.testing.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

class ModulesTest {
  private static final String DEPENDENCIES = "/project/dependencies/dependency";

  private static List<String> select(String module, String path) throws Exception {
    Document pom =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(Project.ROOT.resolve(module).resolve("pom.xml").toFile());
    NodeList nodes =
        (NodeList)
            XPathFactory.newInstance().newXPath().evaluate(path, pom, XPathConstants.NODESET);
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < nodes.getLength(); i++) {
      texts.add(nodes.item(i).getTextContent());
    }
    return texts;
  }

  @Test
  void aModuleDependsOnlyOnThoseListedBeforeIt() throws Exception {
    List<String> modules = select(".", "//modules/module");
    assertEquals(
        List.of(
            "core/qualifiers",
            "core",
            "concentration",
            "harness",
            "proofs-as-tests",
            "models",
            "cli",
            "bench"),
        modules.subList(0, 8));
    List<String> above = new ArrayList<>();
    for (String module : modules) {
      List<String> used = select(module, DEPENDENCIES + "[groupId='dev.tailbound']/artifactId");
      assertTrue(above.containsAll(used), module + " uses " + used);
      assertFalse(used.contains("tailbound-bench"), module);
      above.addAll(select(module, "/project/artifactId"));
    }
  }

  @Test
  void theBomListsEveryJarThatIsPublished() throws Exception {
    List<String> published = new ArrayList<>();
    for (String module : select(".", "//modules/module")) {
      published.addAll(
          select(module, "/project[not(packaging or properties/maven.deploy.skip)]/artifactId"));
      assertEquals(2, select(module, "/project/name|/project/description").size(), module);
    }
    assertEquals(published, select("bom", "//dependency[groupId='dev.tailbound']/artifactId"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "core/qualifiers",
        "core",
        "concentration",
        "harness",
        "proofs-as-tests",
        "models",
        "cli"
      })
  void aDescriptorExportsTheApiToAllAndSharedPackagesToUsAlone(String module) {
    Path sources = Project.ROOT.resolve(module + "/src/main/java");
    Set<String> due = new TreeSet<>();
    for (Path file : Project.files(module + "/src/main/java", ".java")) {
      String name = sources.relativize(file.getParent()).toString().replaceAll("[/\\\\]", ".");
      if (!name.contains(".internal")) {
        due.add(name + ";");
      } else if (name.contains(".internal.shared") || name.endsWith("core.internal.common")) {
        due.add(name + " to");
      }
    }
    assertEquals(
        due,
        Pattern.compile("exports ([\\w.]+(;| to))")
            .matcher(Project.read(sources.resolveSibling("module/module-info.java")))
            .results()
            .map(export -> export.group(1))
            .collect(Collectors.toCollection(TreeSet::new)));
  }

  @Test
  void theManualAndTheCitationNameThisVersion() throws Exception {
    String version = select("bom", "/project/version").get(0);
    assertTrue(
        Project.read(Project.ROOT.resolve("CITATION.cff")).contains("\nversion: " + version));
    Pattern named = Pattern.compile("(?:<version>|tailbound-\\w+:)(0\\.[\\d.]*\\d)");
    for (Path page : Project.pages()) {
      named
          .matcher(Project.read(page))
          .results()
          .forEach(found -> assertEquals(version, found.group(1), page.toString()));
    }
  }

  @Test
  void concentrationNeedsOneLibrary() throws Exception {
    assertEquals(
        List.of("tailbound-core", "hipparchus-core"),
        select("concentration", DEPENDENCIES + "[not(scope)]/artifactId"));
  }

  @Test
  void coreNeedsNothingAtRunTime() throws Exception {
    for (String pom : List.of(".", "core")) {
      assertEquals(
          List.of(),
          select(pom, DEPENDENCIES + "[not(scope='test' or scope='provided')]/artifactId"));
    }
  }
}
