package dev.tailbound.testing.release;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A type with its supertypes, whose generic types it spells as its own users see them. Type
 * variables are named by position, so renaming one changes nothing.
 */
final class Hierarchy {
  private final List<Class<?>> types = new ArrayList<>();
  private final Map<Type, Type> arguments = new HashMap<>();

  Hierarchy(Class<?> type) {
    add(type);
    types.sort(Comparator.comparing(Class::isInterface));
  }

  /** Returns the types so that a method comes before any that it overrides. */
  List<Class<?>> types() {
    return types;
  }

  private void add(Type type) {
    Class<?> raw = (Class<?>) (type instanceof ParameterizedType p ? p.getRawType() : type);
    if (types.contains(raw)) {
      return;
    }
    if (type instanceof ParameterizedType parameterized) {
      for (int i = 0; i < raw.getTypeParameters().length; i++) {
        arguments.put(raw.getTypeParameters()[i], parameterized.getActualTypeArguments()[i]);
      }
    }
    if (raw != Object.class) {
      add(raw.getSuperclass() == null ? Object.class : raw.getGenericSuperclass());
    }
    Stream.of(raw.getGenericInterfaces()).forEach(this::add);
    types.add(0, raw);
  }

  String spell(Type type) {
    if (type instanceof ParameterizedType generic) {
      return spell(generic.getRawType())
          + "<"
          + spell(generic.getActualTypeArguments(), ", ")
          + ">";
    }
    if (type instanceof GenericArrayType array) {
      return spell(array.getGenericComponentType()) + "[]";
    }
    if (type instanceof WildcardType wildcard) {
      return wildcard.getLowerBounds().length > 0
          ? "? super " + spell(wildcard.getLowerBounds(), " & ")
          : "?" + bounds(wildcard.getUpperBounds());
    }
    if (type instanceof TypeVariable<?> variable) {
      Type argument = arguments.getOrDefault(variable, variable);
      return argument.equals(variable) ? byPosition(variable) : spell(argument);
    }
    return type.getTypeName().replaceFirst("^(dev\\.tailbound|java\\.lang)\\.", "");
  }

  String spell(Type[] several, String separator) {
    return Stream.of(several).map(this::spell).collect(joining(separator));
  }

  String spellSupertype(Class<?> supertype) {
    Type[] variables = supertype.getTypeParameters();
    return spell(supertype) + (variables.length == 0 ? "" : "<" + spell(variables, ", ") + ">");
  }

  String declare(TypeVariable<?>[] variables) {
    return variables.length == 0
        ? ""
        : Stream.of(variables)
            .map(variable -> spell(variable) + bounds(variable.getBounds()))
            .collect(joining(", ", "<", ">"));
  }

  private String bounds(Type[] bounds) {
    return List.of(bounds).equals(List.of(Object.class)) ? "" : " extends " + spell(bounds, " & ");
  }

  private static String byPosition(TypeVariable<?> variable) {
    var owner = variable.getGenericDeclaration();
    return (owner instanceof Class ? "T" : "M")
        + List.of(owner.getTypeParameters()).indexOf(variable);
  }
}
