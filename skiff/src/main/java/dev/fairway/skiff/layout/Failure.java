package dev.fairway.skiff.layout;

import java.util.function.LongFunction;

/** Why a script trapped. The trap's code is the ordinal, and its value is the detail. */
public enum Failure {
    NOT_A_NUMBER(tag -> expected("a number", tag)),
    NOT_AN_INTEGER(tag -> expected("an integer", tag)),
    NOT_A_STRING(tag -> expected("a string", tag)),
    NOT_AN_ARRAY(tag -> expected("an array", tag)),
    NOT_A_MAP(tag -> expected("a map", tag)),
    NOT_A_CONTAINER(tag -> expected("an array or a map", tag)),
    NOT_A_KEY(tag -> expected("a string, an integer or a boolean as a key", tag)),
    NOT_A_FUNCTION(tag -> "cannot call " + Tag.of(tag)),
    NO_LENGTH(tag -> Tag.of(tag) + " has no length"),
    /** The detail has the count of parameters in its high half, and of arguments in its low one. */
    WRONG_ARITY(counts -> wrongArity("the function", counts >> Integer.SIZE, counts & 0xFFFF_FFFFL)),
    DIVISION_BY_ZERO(none -> "division by zero"),
    ZERO_STEP(none -> "a range cannot have the step 0"),
    NEGATIVE(number -> "expected a count, but got " + number),
    EMPTY(none -> "the array is empty"),
    INSIDE_CHARACTER(offset -> "the offset " + offset + " is inside a character"),
    NO_CHARACTER(codePoint -> "there is no character " + codePoint),
    NO_INTEGER_VALUE(bits -> FloatText.of(Double.longBitsToDouble(bits)) + " does not fit in an integer"),
    HEAP_FULL(none -> "the heap is full"),
    /** What was thrown is in the engine's state. */
    THROWN(none -> "uncaught"),
    /** Java has kept the exception. */
    HOST(none -> "a host function failed");

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas have no state.
    private final LongFunction<String> message;

    Failure(LongFunction<String> message) {
        this.message = message;
    }

    public String message(long detail) {
        return message.apply(detail);
    }

    private static String expected(String what, long tag) {
        return "expected " + what + ", but got " + Tag.of(tag);
    }

    public static String wrongArity(String function, long parameters, long arguments) {
        return function + " takes " + parameters + (parameters == 1 ? " argument" : " arguments") + ", not "
                + arguments;
    }
}
