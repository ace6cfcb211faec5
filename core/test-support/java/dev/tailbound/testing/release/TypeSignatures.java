package dev.tailbound.testing.release;

import static java.lang.reflect.Modifier.isAbstract;
import static java.lang.reflect.Modifier.isFinal;
import static java.lang.reflect.Modifier.isProtected;
import static java.lang.reflect.Modifier.isPublic;
import static java.lang.reflect.Modifier.isStatic;

import dev.tailbound.testing.release.Signature.Trait;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** All that one type offers. Inherited members count as its own, so a member may move up. */
final class TypeSignatures {
  private final Class<?> type;
  private final Hierarchy hierarchy;
  private final MethodSpelling spelling;
  private final boolean extensible;
  private final List<Signature> signatures = new ArrayList<>();
  private final Set<String> fieldNames = new HashSet<>();
  private final Map<String, Method> overriders = new HashMap<>();

  private TypeSignatures(Class<?> type, boolean closed) {
    this.type = type;
    this.hierarchy = new Hierarchy(type);
    this.spelling = new MethodSpelling(hierarchy);
    this.extensible =
        !closed
            && !type.isSealed()
            && !isFinal(type.getModifiers())
            && (type.isInterface() || hasVisibleConstructor());
  }

  /** A closed type is one that users were told not to implement. */
  static List<Signature> of(Class<?> type, boolean closed) {
    return isVisible(type) ? new TypeSignatures(type, closed).collect() : List.of();
  }

  private List<Signature> collect() {
    addType();
    Stream.of(type.getDeclaredConstructors()).forEach(this::addConstructor);
    for (Class<?> owner : hierarchy.types()) {
      if (owner != type && owner != Object.class && isVisible(owner)) {
        addSupertype(owner);
      }
      Stream.of(owner.getDeclaredFields()).forEach(this::addField);
      Stream.of(owner.getDeclaredMethods()).forEach(this::addMethod);
    }
    return signatures;
  }

  private void addType() {
    int modifiers = type.getModifiers();
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    mark(traits, Trait.PUBLIC, isPublic(modifiers));
    mark(traits, Trait.INSTANTIABLE, !isAbstract(modifiers) && hasVisibleConstructor());
    mark(traits, Trait.EXTENSIBLE, extensible);
    String kind = type.isAnnotation() ? "@interface" : type.isInterface() ? "interface" : "class";
    String inner = type.isMemberClass() && !isStatic(modifiers) ? "inner " : "";
    add(inner + kind + hierarchy.declare(type.getTypeParameters()), traits);
    for (Retention retention : type.getAnnotationsByType(Retention.class)) {
      add("retention " + retention.value(), Set.of());
    }
    for (Target target : type.getAnnotationsByType(Target.class)) {
      Stream.of(target.value()).forEach(place -> add("target " + place, Set.of()));
    }
  }

  private void addSupertype(Class<?> supertype) {
    boolean namedByUs =
        hierarchy.types().stream()
            .filter(TypeSignatures::isOurs)
            .anyMatch(
                ours ->
                    ours.getSuperclass() == supertype
                        || List.of(ours.getInterfaces()).contains(supertype));
    add(
        "extends " + hierarchy.spellSupertype(supertype),
        namedByUs ? Set.of() : Set.of(Trait.FOREIGN));
  }

  private void addConstructor(Constructor<?> constructor) {
    if (isUsable(constructor)) {
      Set<Trait> traits = traits(constructor);
      mark(traits, Trait.VARARGS, constructor.isVarArgs());
      add(spelling.call("new", constructor) + spelling.checkedExceptions(constructor), traits);
    }
  }

  private void addField(Field field) {
    if (fieldNames.add(field.getName()) && isUsable(field)) {
      Set<Trait> traits = traits(field);
      mark(traits, Trait.ASSIGNABLE, !isFinal(field.getModifiers()));
      add(named(field) + ": " + hierarchy.spell(field.getGenericType()), traits);
    }
  }

  /** An overridden method stays callable by its own descriptor, but behaves as its overrider. */
  private void addMethod(Method method) {
    Class<?> owner = method.getDeclaringClass();
    boolean notInherited = owner != type && owner.isInterface() && isStatic(method.getModifiers());
    if (method.isSynthetic() || notInherited) {
      return;
    }
    String call = spelling.call(named(method), method);
    Method overrider = overriders.computeIfAbsent(call, unused -> method);
    int modifiers = overrider.getModifiers();
    boolean required = extensible && isAbstract(modifiers) && overrider.getDefaultValue() == null;
    if (required || (isUsable(method) && isUsable(overrider))) {
      Set<Trait> traits = traits(overrider);
      mark(traits, Trait.VARARGS, overrider.isVarArgs());
      mark(traits, Trait.OVERRIDABLE, extensible && !isFinal(modifiers) && !isStatic(modifiers));
      mark(traits, Trait.ABSTRACT, required);
      String result = hierarchy.spell(method.getGenericReturnType());
      add(
          call + ": " + result + spelling.checkedExceptions(overrider) + spelling.erasure(method),
          traits);
    }
  }

  private void add(String declaration, Set<Trait> traits) {
    signatures.add(new Signature(hierarchy.spell(type), declaration, traits));
  }

  private boolean hasVisibleConstructor() {
    return Stream.of(type.getDeclaredConstructors()).anyMatch(c -> isVisible(c.getModifiers()));
  }

  private boolean isUsable(Member member) {
    int modifiers = member.getModifiers();
    return isPublic(modifiers) || (extensible && isProtected(modifiers));
  }

  private static Set<Trait> traits(Member member) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    mark(traits, Trait.PUBLIC, isPublic(member.getModifiers()));
    mark(traits, Trait.FOREIGN, !isOurs(member.getDeclaringClass()));
    return traits;
  }

  private static void mark(Set<Trait> traits, Trait trait, boolean holds) {
    if (holds) {
      traits.add(trait);
    }
  }

  private static String named(Member member) {
    return (isStatic(member.getModifiers()) ? "static " : "") + member.getName();
  }

  private static boolean isOurs(Class<?> type) {
    return type.getName().startsWith("dev.tailbound.");
  }

  private static boolean isVisible(Class<?> type) {
    return isVisible(type.getModifiers())
        && !type.getName().contains(".internal.")
        && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
  }

  private static boolean isVisible(int modifiers) {
    return isPublic(modifiers) || isProtected(modifiers);
  }
}
