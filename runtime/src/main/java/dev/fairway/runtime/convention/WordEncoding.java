package dev.fairway.runtime.convention;

import com.sun.jna.Pointer;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import java.util.List;

/** Scalars as 64-bit words in a buffer: a float as its bits, a bool as 0 or 1, the rest sign-extended. */
public final class WordEncoding {
    private WordEncoding() {}

    /** Emits loads of consecutive words, from the one at an index on. */
    public static Node[] load(GraphEmitter code, Node buffer, int first, List<Type> types) {
        Node[] values = new Node[types.size()];
        for (int i = 0; i < values.length; i++) {
            int offset = (first + i) * Long.BYTES;
            values[i] = types.get(i) == Type.BOOL
                    ? code.values().convert(Op.TRUNC, Type.BOOL, code.load(Type.I32, buffer, offset))
                    : code.load(scalar(types.get(i)), buffer, offset);
        }
        return values;
    }

    /** Emits stores to the first words of a buffer. */
    public static void store(GraphEmitter code, Node buffer, Node... values) {
        for (int i = 0; i < values.length; i++) {
            code.store(buffer, i * Long.BYTES, widen(code.values(), values[i]));
        }
    }

    private static Node widen(Folder values, Node value) {
        return switch (scalar(value.type())) {
            case BOOL -> values.convert(Op.ZEXT, Type.I64, value);
            case I8, I16, I32 -> values.convert(Op.SEXT, Type.I64, value);
            case F32 -> widen(values, values.convert(Op.BITCAST, Type.I32, value));
            default -> value;
        };
    }

    private static Type scalar(Type type) {
        if (type.isVector()) {
            throw new FairwayException(
                    "a vector such as " + type + " cannot pass between Java and compiled code; pass a pointer to it");
        }
        return type;
    }

    public static long[] read(long buffer, int count) {
        return new Pointer(buffer).getLongArray(0, count);
    }

    public static void write(long buffer, long... words) {
        new Pointer(buffer).write(0, words, 0, words.length);
    }
}
