package dev.fairway.wasm.module;

import dev.fairway.ir.Type;
import java.util.ArrayList;
import java.util.List;
import run.endive.wasm.types.ValType;

/**
 * The types of values that Fairway covers. A reference is a word whose meaning each instance decides, and null is zero.
 */
public enum ValueKind {
    I32(Type.I32),
    I64(Type.I64),
    F32(Type.F32),
    F64(Type.F64),
    V128(Type.I8X16),
    FUNCREF(Type.PTR),
    EXTERNREF(Type.PTR);

    private final Type type;

    ValueKind(Type type) {
        this.type = type;
    }

    /** Any reference to a function is a funcref here. Throws a {@link Refusal} for a type that is not covered. */
    public static ValueKind of(ValType type) {
        return switch (type.opcode()) {
            case ValType.ID.I32 -> I32;
            case ValType.ID.I64 -> I64;
            case ValType.ID.F32 -> F32;
            case ValType.ID.F64 -> F64;
            case ValType.ID.V128 -> V128;
            default -> ofHeapType(type.typeIdx());
        };
    }

    static ValueKind ofHeapType(int code) {
        if (code >= 0 || code == ValType.TypeIdxCode.FUNC.code()) {
            return FUNCREF;
        }
        if (code == ValType.TypeIdxCode.EXTERN.code()) {
            return EXTERNREF;
        }
        throw (code == ValType.TypeIdxCode.EXN.code() ? Feature.EXCEPTIONS : Feature.GC).refusal();
    }

    static List<ValueKind> of(List<ValType> types) {
        List<ValueKind> kinds = new ArrayList<>(types.size());
        for (ValType type : types) {
            kinds.add(of(type));
        }
        return kinds;
    }

    /** Returns its type in compiled code. */
    public Type type() {
        return type;
    }

    public boolean isReference() {
        return type == Type.PTR;
    }

    /** Returns how many longs it takes between Java and compiled code. */
    public int words() {
        return this == V128 ? 2 : 1;
    }
}
