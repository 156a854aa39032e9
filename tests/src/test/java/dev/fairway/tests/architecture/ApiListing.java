package dev.fairway.tests.architecture;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Spells what a user can see of some classes, with a line for each fact that code may depend on. What a class inherits
 * from a superclass that is not public counts as its own.
 */
final class ApiListing {
    private static final Pattern QUALIFIED_NAME = Pattern.compile("((?:[a-z]\\w*\\.)+)([A-Z][\\w$]*)");

    private final List<String> lines = new ArrayList<>();
    private final Set<String> mentioned = new TreeSet<>();

    ApiListing(List<Class<?>> types) {
        types.forEach(this::add);
    }

    List<String> lines() {
        return lines;
    }

    /** Returns the full names of all the classes that the lines mention. */
    Set<String> mentioned() {
        return mentioned;
    }

    private void add(Class<?> type) {
        String name = shorten(type.getName());
        List<Type> supertypes = new ArrayList<>();
        List<Member> members = new ArrayList<>(List.of(type.getDeclaredConstructors()));
        Class<?> owner = type;
        do {
            supertypes.addAll(List.of(owner.getGenericInterfaces()));
            members.addAll(List.of(owner.getDeclaredFields()));
            members.addAll(List.of(owner.getDeclaredMethods()));
            owner = owner.getSuperclass();
        } while (owner != null && !Modifier.isPublic(owner.getModifiers()));
        if (owner != null && owner != Object.class && owner != Enum.class) {
            supertypes.add(owner);
        }

        lines.add("");
        lines.add(kind(type) + " " + type.getName().replace('$', '.') + variables(type.getTypeParameters()));
        supertypes.forEach(supertype -> lines.add(name + " is " + shorten(supertype.getTypeName())));
        members.stream()
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .filter(member -> !member.isSynthetic() && !(type.isEnum() && isMadeForEveryEnum(member)))
                .map(member -> name + spell(member))
                .sorted()
                .forEach(lines::add);
    }

    private static boolean isMadeForEveryEnum(Member member) {
        return member.getName().equals("values") || member.getName().equals("valueOf");
    }

    private static String kind(Class<?> type) {
        if (type.isEnum()) {
            return "enum";
        }
        String limit = type.isSealed() ? "sealed " : Modifier.isFinal(type.getModifiers()) ? "final " : "";
        return limit
                + (type.isInterface()
                        ? "interface"
                        : Modifier.isAbstract(type.getModifiers()) ? "abstract class" : "class");
    }

    private String spell(Member member) {
        int shown = Modifier.PROTECTED | Modifier.STATIC | Modifier.ABSTRACT | Modifier.FINAL;
        String modifiers = Modifier.toString(member.getModifiers() & shown);
        String suffix = modifiers.isEmpty() ? "" : ", " + modifiers;
        if (member instanceof Field field) {
            return "." + field.getName() + spellField(field, suffix);
        }
        Executable code = (Executable) member;
        String parameters =
                Stream.of(code.getAnnotatedParameterTypes()).map(this::spell).collect(joining(", "));
        String list = "(" + (code.isVarArgs() ? parameters.replaceFirst("\\[]$", "...") : parameters) + ")";
        String thrown = Stream.of(code.getAnnotatedExceptionTypes())
                .map(exception -> ", throws " + spell(exception))
                .collect(joining());
        String result = code instanceof Method ? ": " + spell(code.getAnnotatedReturnType()) : "";
        return "." + (code instanceof Method ? code.getName() : "new") + variables(code.getTypeParameters()) + list
                + result + suffix + thrown;
    }

    /** Values are facts too: javac copies a constant into its users, and compiled code holds ordinals. */
    private String spellField(Field field, String suffix) {
        try {
            boolean hasValue = field.isEnumConstant()
                    || (Modifier.isStatic(field.getModifiers())
                            && (field.getType().isPrimitive() || field.getType() == String.class));
            Object value = hasValue ? field.get(null) : null;
            if (value instanceof Enum<?> constant) {
                return " = ordinal " + constant.ordinal();
            }
            return ": " + spell(field.getAnnotatedType()) + (hasValue ? " = " + value : "") + suffix;
        } catch (IllegalAccessException e) {
            throw new AssertionError(field + " cannot be read", e);
        }
    }

    private String spell(AnnotatedType type) {
        return (type.isAnnotationPresent(Nullable.class) ? "@Nullable " : "")
                + shorten(type.getType().getTypeName());
    }

    private String variables(TypeVariable<?>[] variables) {
        return variables.length == 0
                ? ""
                : Stream.of(variables).map(this::variable).collect(joining(", ", "<", ">"));
    }

    private String variable(TypeVariable<?> variable) {
        String bounds = Stream.of(variable.getBounds())
                .map(bound -> shorten(bound.getTypeName()))
                .collect(joining(" & "));
        return variable.getName() + (bounds.equals("Object") ? "" : " extends " + bounds);
    }

    private String shorten(String typeName) {
        return QUALIFIED_NAME.matcher(typeName).replaceAll(name -> {
            mentioned.add(name.group());
            return name.group(2).replace('$', '.');
        });
    }
}
