package dev.fairway.ir;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What a function takes and returns, and how it is called. Immutable. */
public final class Signature {
    /** The most results that a function can have; all of them travel in registers. */
    public static final int MAX_RESULTS = 8;

    private final List<Type> parameters;
    private final List<Type> results;
    private final Convention convention;
    private final boolean variadic;

    private final BitSet unsigned;

    private Signature(
            List<Type> parameters, List<Type> results, Convention convention, boolean variadic, BitSet unsigned) {
        if (results.size() <= MAX_RESULTS && results.size() + countWide(results) > MAX_RESULTS) {
            throw new IllegalArgumentException(
                    "a function has at most " + MAX_RESULTS + " results, of which a vector of 256 bits counts as two");
        }
        if (results.size() > MAX_RESULTS) {
            throw new IllegalArgumentException(
                    "a function has at most " + MAX_RESULTS + " results, not " + results.size());
        }
        if (variadic && convention != Convention.C) {
            throw new IllegalArgumentException("only C functions can be variadic");
        }
        this.parameters = parameters;
        this.results = results;
        this.convention = Objects.requireNonNull(convention);
        this.variadic = variadic;
        this.unsigned = unsigned;
    }

    /** Returns the signature of a managed function with these parameters and no result. */
    public static Signature of(Type... parameters) {
        return new Signature(List.of(parameters), List.of(), Convention.MANAGED, false, new BitSet());
    }

    /**
     * Returns this signature with the given results.
     *
     * @throws IllegalArgumentException if there are more than {@link #MAX_RESULTS}
     */
    public Signature returns(Type... types) {
        return new Signature(parameters, List.of(types), convention, variadic, unsigned);
    }

    /**
     * Returns this signature with the given calling convention.
     *
     * @throws IllegalArgumentException if it is variadic, and the convention is not C's
     */
    public Signature withConvention(Convention newConvention) {
        return new Signature(parameters, results, newConvention, variadic, unsigned);
    }

    /** Returns the signature of a C function that takes further arguments after these, as {@code printf} does. */
    public Signature variadic() {
        return new Signature(parameters, results, Convention.C, true, unsigned);
    }

    /**
     * Returns this signature with a narrow parameter that C declares as unsigned, such as an {@code unsigned char}. A
     * caller extends it with zeros, as the callee may expect; any other i8 or i16 is extended with its sign.
     *
     * @throws IllegalArgumentException if there is no such parameter, or it is neither an i8 nor an i16
     */
    public Signature withUnsigned(int parameter) {
        if (parameter < 0
                || parameter >= parameters.size()
                || (parameters.get(parameter) != Type.I8 && parameters.get(parameter) != Type.I16)) {
            throw new IllegalArgumentException("parameter " + parameter + " of " + this + " is no i8 or i16");
        }
        BitSet more = (BitSet) unsigned.clone();
        more.set(parameter);
        return new Signature(parameters, results, convention, variadic, more);
    }

    /** Tells whether a parameter has been marked by {@link #withUnsigned}. */
    public boolean isUnsigned(int parameter) {
        return parameter >= 0 && unsigned.get(parameter);
    }

    /** Returns the types of the named parameters. */
    public List<Type> parameters() {
        return parameters;
    }

    /** Returns the types of the results. */
    public List<Type> results() {
        return results;
    }

    /** Returns the calling convention. */
    public Convention convention() {
        return convention;
    }

    /** Tells whether further arguments may follow the named parameters. */
    public boolean isVariadic() {
        return variadic;
    }

    @Override
    @SuppressWarnings("exports") // Callers do not need JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Signature that
                && parameters.equals(that.parameters)
                && results.equals(that.results)
                && convention == that.convention
                && variadic == that.variadic
                && unsigned.equals(that.unsigned);
    }

    @Override
    public int hashCode() {
        return Objects.hash(parameters, results, convention, variadic);
    }

    @Override
    public String toString() {
        StringJoiner taken = new StringJoiner(", ", convention == Convention.C ? "c (" : "(", ")");
        for (int i = 0; i < parameters.size(); i++) {
            taken.add(parameters.get(i) + (unsigned.get(i) ? " unsigned" : ""));
        }
        if (variadic) {
            taken.add("...");
        }
        StringJoiner returned = new StringJoiner(", ", " -> ", "").setEmptyValue("");
        results.forEach(type -> returned.add(type.toString()));
        return taken.toString() + returned;
    }

    private static int countWide(List<Type> types) {
        int count = 0;
        for (Type type : types) {
            count += type.bits() == Type.I8X32.bits() ? 1 : 0;
        }
        return count;
    }
}
