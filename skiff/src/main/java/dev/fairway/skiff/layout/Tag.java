package dev.fairway.skiff.layout;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The type of a value. A value is a tag, held as its ordinal, and a 64-bit payload. */
public enum Tag {
    // Of these two, the payload zero counts as false.
    NIL("nil"),
    BOOLEAN("boolean"),

    INTEGER("integer"),
    FLOAT("float"),

    // These have the address of an object.
    STRING("string"),
    ARRAY("array"),
    MAP("map"),
    FUNCTION("function"),
    /** A part of another object, which no script sees. */
    PART("part"),

    // These stand only in a global that is bound as the script runs. The collector passes over their payload of zero.
    /** Java has yet to say what the name means. */
    UNBOUND("unbound name"),
    /** The name is that of a Java function. */
    JAVA("Java function"),
    /** The name is that of a built-in which the host could have replaced. */
    BUILT_IN("built-in function");

    public static final Tag FIRST_REFERENCE = STRING;

    private static final List<Tag> ALL = List.of(values());

    private final String typeName;

    Tag(String typeName) {
        this.typeName = typeName;
    }

    public static Tag of(long ordinal) {
        return ALL.get((int) ordinal);
    }

    /** Takes null, a {@code Boolean}, a {@code Long} or a {@code Double}. */
    public static Tag ofScalar(@Nullable Object scalar) {
        if (scalar instanceof Boolean) {
            return BOOLEAN;
        }
        return scalar == null ? NIL : scalar instanceof Long ? INTEGER : FLOAT;
    }

    /** Takes the same. */
    public static long payloadOf(@Nullable Object scalar) {
        if (scalar instanceof Double number) {
            return Double.doubleToRawLongBits(number);
        }
        return scalar instanceof Long integer ? integer : Boolean.TRUE.equals(scalar) ? 1 : 0;
    }

    public boolean isReference() {
        return compareTo(FIRST_REFERENCE) >= 0;
    }

    public boolean isContainer() {
        return this == ARRAY || this == MAP;
    }

    /** Returns what {@code type} gives. */
    public String typeName() {
        return typeName;
    }

    /** Returns the type with its article. */
    @Override
    public String toString() {
        return this == NIL ? typeName : (this == INTEGER || this == ARRAY ? "an " : "a ") + typeName;
    }
}
