package dev.fairway.ir.text;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.support.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** What follows a parameter or an argument to say how it is passed. An argument's type may not be known yet. */
record PassingSyntax(FirToken token, Passing.Kind kind, int size, int alignment, boolean isUnsigned) {
    static PassingSyntax parse(FirTokens tokens) {
        FirToken token = tokens.peek();
        if (tokens.accept("result_address")) {
            return new PassingSyntax(token, Passing.Kind.RESULT_ADDRESS, 0, 0, false);
        }
        if (tokens.accept("unsigned")) {
            return new PassingSyntax(token, Passing.Kind.PLAIN, 0, 0, true);
        }
        if (!tokens.accept("by_value") && !tokens.accept("group")) {
            return new PassingSyntax(token, Passing.Kind.PLAIN, 0, 0, false);
        }
        tokens.expect("(");
        int size = (int) tokens.count("a size", Integer.MAX_VALUE);
        tokens.expectComma();
        int alignment = tokens.alignment();
        tokens.expect(")");
        return new PassingSyntax(
                token, token.is("group") ? Passing.Kind.GROUP : Passing.Kind.BY_VALUE, size, alignment, false);
    }

    /** Joins each way of passing with its type, and checks that they suit each other. */
    static List<Passing> resolve(List<PassingSyntax> ways, List<Type> types, SourceText source) {
        List<Passing> passings = new ArrayList<>();
        for (int i = 0; i < ways.size(); i++) {
            PassingSyntax way = ways.get(i);
            if (way.kind == Passing.Kind.GROUP) {
                if (!isGroup(ways, types, i)) {
                    throw source.error(
                            way.token.offset(), "a group of " + way.size + " needs as many plain values of one type");
                }
            } else if (way.kind != Passing.Kind.PLAIN && types.get(i) != Type.PTR) {
                throw source.error(way.token.offset(), way.token + " needs a ptr, not " + types.get(i));
            }
            if (way.isUnsigned && types.get(i) != Type.I8 && types.get(i) != Type.I16) {
                throw source.error(way.token.offset(), way.token + " needs an i8 or an i16, not " + types.get(i));
            }
            passings.add(new Passing(types.get(i), way.kind, way.size, way.alignment, way.isUnsigned));
        }
        return passings;
    }

    private static boolean isGroup(List<PassingSyntax> ways, List<Type> types, int first) {
        int count = ways.get(first).size;
        return count > 0
                && count <= ways.size() - first
                && IntStream.range(first + 1, first + count)
                        .allMatch(i -> types.get(i) == types.get(first) && ways.get(i).kind == Passing.Kind.PLAIN);
    }
}
