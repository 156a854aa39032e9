package dev.fairway.ir.graph;

import dev.fairway.ir.Convention;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A signature with all that an ABI needs to know. At a call, the parameters include the variable arguments. An i8 or
 * i16 is passed and returned sign-extended to 32 bits, and a bool or an unsigned argument zero-extended; the receiver
 * relies on neither.
 */
public record Prototype(List<Passing> parameters, List<Type> results, Convention convention, boolean variadic) {
    public Prototype {
        parameters = List.copyOf(parameters);
        results = List.copyOf(results);
    }

    /** Written out, as the first use of a record's own method costs a new JVM tens of milliseconds. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Prototype that
                && convention == that.convention
                && variadic == that.variadic
                && areEqual(parameters, that.parameters)
                && areEqual(results, that.results);
    }

    private static boolean areEqual(List<?> first, List<?> second) {
        boolean equal = first.size() == second.size();
        for (int i = first.size() - 1; equal && i >= 0; i--) {
            equal = first.get(i) == second.get(i) || first.get(i).equals(second.get(i));
        }
        return equal;
    }

    @Override
    public int hashCode() {
        return Objects.hash(parameters, results, convention, variadic);
    }

    public static Prototype of(Signature signature) {
        List<Passing> parameters = plain(signature.parameters());
        for (int i = 0; i < parameters.size(); i++) {
            if (signature.isUnsigned(i)) {
                parameters.set(i, Passing.unsigned(parameters.get(i).type()));
            }
        }
        return new Prototype(parameters, signature.results(), signature.convention(), signature.isVariadic());
    }

    /** Returns the prototype of a C function with plain parameters. */
    public static Prototype ofC(List<Type> parameters, Type... results) {
        return new Prototype(plain(parameters), List.of(results), Convention.C, false);
    }

    private static List<Passing> plain(List<Type> types) {
        List<Passing> passings = new ArrayList<>(types.size());
        for (Type type : types) {
            passings.add(Passing.plain(type));
        }
        return passings;
    }

    /** Tells whether a parameter is of this kind. */
    public boolean passes(Passing.Kind kind) {
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).kind() == kind) {
                return true;
            }
        }
        return false;
    }

    /** Tells whether no argument is variable or marked, as a tail call needs of both its ends. */
    public boolean isPlain() {
        boolean plain = !variadic;
        for (int i = 0; plain && i < parameters.size(); i++) {
            plain = parameters.get(i).kind() == Passing.Kind.PLAIN;
        }
        return plain;
    }

    public boolean hasVector() {
        boolean found = false;
        for (int i = 0; i < parameters.size() + results.size(); i++) {
            found |= (i < results.size()
                            ? results.get(i)
                            : parameters.get(i - results.size()).type())
                    .isVector();
        }
        return found;
    }

    public Prototype withResumePoint() {
        List<Passing> more = new ArrayList<>(parameters);
        more.add(new Passing(Type.PTR, Passing.Kind.RESUME_POINT, 0, 0, false));
        return new Prototype(more, results, convention, variadic);
    }

    public Prototype withConvention(Convention newConvention) {
        return new Prototype(parameters, results, newConvention, variadic);
    }

    public Signature signature() {
        Signature signature = Signature.of(
                        parameters.stream().map(Passing::type).toArray(Type[]::new))
                .returns(results.toArray(Type[]::new))
                .withConvention(convention);
        for (int i = 0; i < parameters.size(); i++) {
            signature = parameters.get(i).isUnsigned() ? signature.withUnsigned(i) : signature;
        }
        return variadic ? signature.variadic() : signature;
    }
}
