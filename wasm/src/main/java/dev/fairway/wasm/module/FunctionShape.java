package dev.fairway.wasm.module;

import java.util.List;
import run.endive.wasm.types.FunctionType;

/** A function's type, and how its calls cross between Java and compiled code. */
public final class FunctionShape {
    /** How many words of arguments cross in registers. */
    public static final int REGISTER_WORDS = 4;

    private final int id;
    private final FunctionType type;
    private final List<ValueKind> parameters;
    private final List<ValueKind> results;
    private final int parameterWords;
    private final int resultWords;
    private boolean hasReferences;

    FunctionShape(int id, FunctionType type) {
        this.id = id;
        this.type = type;
        parameters = ValueKind.of(type.params());
        results = ValueKind.of(type.returns());
        parameterWords = count(parameters);
        resultWords = count(results);
    }

    private int count(List<ValueKind> kinds) {
        int words = 0;
        for (ValueKind kind : kinds) {
            words += kind.words();
            hasReferences |= kind.isReference();
        }
        return words;
    }

    /** Returns a number that is the same for equal types of one module, and positive if the module lists the type. */
    public int id() {
        return id;
    }

    public List<ValueKind> parameters() {
        return parameters;
    }

    public List<ValueKind> results() {
        return results;
    }

    public int parameterWords() {
        return parameterWords;
    }

    public int resultWords() {
        return resultWords;
    }

    /**
     * Tells whether a call crosses in registers. Otherwise its arguments, and then its results, lie in an array of
     * words.
     */
    public boolean fitsRegisters() {
        return parameterWords <= REGISTER_WORDS && resultWords <= 1;
    }

    /** Returns the length of that array. */
    public int arrayWords() {
        return Math.max(parameterWords, resultWords);
    }

    public boolean hasReferences() {
        return hasReferences;
    }

    /** Compares with a type of another module. */
    public boolean matches(FunctionType other) {
        return type.equals(other);
    }
}
