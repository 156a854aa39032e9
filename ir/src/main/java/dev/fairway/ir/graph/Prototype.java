package dev.fairway.ir.graph;

import dev.fairway.ir.Convention;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import java.util.List;

/**
 * A signature with all that an ABI needs to know. At a call, the parameters include the variable arguments. An i8 or
 * i16 is passed and returned sign-extended to 32 bits, and a bool zero-extended; the receiver relies on neither.
 */
public record Prototype(List<Passing> parameters, List<Type> results, Convention convention, boolean variadic) {
    public Prototype {
        parameters = List.copyOf(parameters);
        results = List.copyOf(results);
    }

    public static Prototype of(Signature signature) {
        List<Passing> parameters =
                signature.parameters().stream().map(Passing::plain).toList();
        return new Prototype(parameters, signature.results(), signature.convention(), signature.isVariadic());
    }

    /** Returns the prototype of a C function with plain parameters. */
    public static Prototype ofC(List<Type> parameters, Type... results) {
        return new Prototype(parameters.stream().map(Passing::plain).toList(), List.of(results), Convention.C, false);
    }

    public Prototype withConvention(Convention newConvention) {
        return new Prototype(parameters, results, newConvention, variadic);
    }

    public Signature signature() {
        Signature signature = Signature.of(
                        parameters.stream().map(Passing::type).toArray(Type[]::new))
                .returns(results.toArray(Type[]::new))
                .withConvention(convention);
        return variadic ? signature.variadic() : signature;
    }
}
