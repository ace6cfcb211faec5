package dev.tailbound.cli.project;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keeps the modules apart, as docs/development.md describes them. */
class ArchitectureTest {
  private static final String ROOT = "dev.tailbound.";

  /** The first name of each module's packages. A module may use only those before it. */
  private static final List<String> MODULES =
      List.of("qual", "core", "concentration", "proofs", "catalogue", "models", "cli");

  private static final String COMMON = ROOT + "core.internal.common";
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .importPackages("dev.tailbound");

  private static String module(String name) {
    return name.substring(ROOT.length()).split("\\.", -1)[0];
  }

  private static boolean mayUse(String from, String to) {
    String user = module(from);
    String owner = module(to);
    if (user.equals(owner)) {
      return true;
    }
    boolean open =
        !to.contains(".internal")
            || to.equals(COMMON)
            || (user.equals("cli") && to.contains(".internal.shared"));
    return open
        && MODULES.indexOf(owner) < MODULES.indexOf(user)
        && !(user.equals("models") && owner.equals("catalogue"));
  }

  @ParameterizedTest
  @CsvSource({
    "catalogue.internal.online, proofs.internal.shared.campaign, false",
    "cli.internal.fit, proofs.internal.law, false",
    "models.internal.shared, catalogue, false",
    "core, concentration, false",
    "cli.internal.fit, models.internal.shared, true",
    "catalogue, core.internal.common, true"
  })
  void theRuleTellsRightFromWrong(String from, String to, boolean allowed) {
    assertEquals(allowed, mayUse(ROOT + from, ROOT + to));
  }

  @Test
  void aModuleUsesOnlyThePublicTypesOfThoseAboveIt() {
    Set<String> seen = new TreeSet<>();
    Set<String> wrong = new TreeSet<>();
    for (JavaClass user : CLASSES) {
      seen.add(module(user.getPackageName()));
      for (Dependency use : user.getDirectDependenciesFromSelf()) {
        JavaClass used = use.getTargetClass().getBaseComponentType();
        if (used.getName().startsWith(ROOT)
            && !mayUse(user.getPackageName(), used.getPackageName())) {
          wrong.add(user.getName() + " uses " + used.getName());
        }
      }
    }
    assertEquals(Set.copyOf(MODULES), seen);
    assertEquals(Set.of(), wrong);
  }

  /** A public type may call on its own internals, which implement or take public types. */
  @Test
  void packagesHaveNoCycles() {
    slices()
        .matching(ROOT + "(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(
            JavaClass.Predicates.resideOutsideOfPackage("..internal.."),
            JavaClass.Predicates.resideInAPackage("..internal.."))
        .check(CLASSES);
  }

  @Test
  void noTwoClassesShareAName() {
    Set<String> names = new TreeSet<>(Set.of("package-info"));
    Set<String> twice = new TreeSet<>();
    for (JavaClass type : CLASSES) {
      if (type.isTopLevelClass() && !names.add(type.getSimpleName())) {
        twice.add(type.getSimpleName());
      }
    }
    assertEquals(Set.of("package-info"), twice);
  }

  @Test
  void everyModuleSharesOnlyTheGuardsAndTheAtomicFile() {
    assertEquals(
        Set.of("Require", "AtomicFile"),
        CLASSES.getPackage(COMMON).getClasses().stream()
            .filter(JavaClass::isTopLevelClass)
            .map(JavaClass::getSimpleName)
            .filter(name -> !name.equals("package-info"))
            .collect(Collectors.toSet()));
  }
}
