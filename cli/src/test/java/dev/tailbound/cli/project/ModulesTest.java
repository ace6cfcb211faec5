package dev.tailbound.cli.project;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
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
  void coreNeedsNothingAtRunTime() throws Exception {
    for (String pom : List.of(".", "core")) {
      assertEquals(
          List.of(),
          select(pom, DEPENDENCIES + "[not(scope='test' or scope='provided')]/artifactId"));
    }
  }
}
