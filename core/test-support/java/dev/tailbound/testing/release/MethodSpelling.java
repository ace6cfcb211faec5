package dev.tailbound.testing.release;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.stream.Stream;

/** Spells the parts of a method or constructor that its callers depend on. */
record MethodSpelling(Hierarchy hierarchy) {
  String call(String name, Executable executable) {
    return name
        + hierarchy.declare(executable.getTypeParameters())
        + "("
        + hierarchy.spell(executable.getGenericParameterTypes(), ", ")
        + ")";
  }

  String checkedExceptions(Executable executable) {
    String names =
        Stream.of(executable.getGenericExceptionTypes())
            .filter(thrown -> !(thrown instanceof Class<?> known && isUnchecked(known)))
            .map(hierarchy::spell)
            .sorted()
            .collect(joining(", "));
    return names.isEmpty() ? "" : " throws " + names;
  }

  /** Compiled callers link by the erasure, which a supertype's type variable hides. */
  String erasure(Method method) {
    String erased =
        hierarchy.spell(method.getParameterTypes(), ", ")
            + "): "
            + hierarchy.spell(method.getReturnType());
    String generic =
        hierarchy.spell(method.getGenericParameterTypes(), ", ")
            + "): "
            + hierarchy.spell(method.getGenericReturnType());
    while (generic.contains("<")) {
      generic = generic.replaceAll("<[^<>]*>", "");
    }
    return erased.equals(generic.replaceAll("\\b[TM]\\d+\\b", "Object"))
        ? ""
        : " erased to (" + erased;
  }

  private static boolean isUnchecked(Class<?> thrown) {
    return RuntimeException.class.isAssignableFrom(thrown) || Error.class.isAssignableFrom(thrown);
  }
}
