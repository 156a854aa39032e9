package dev.fairway.opt.value;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.I8;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.BITCAST;
import static dev.fairway.ir.graph.Op.LSHR;
import static dev.fairway.ir.graph.Op.MUL;
import static dev.fairway.ir.graph.Op.OR;
import static dev.fairway.ir.graph.Op.SHL;
import static dev.fairway.ir.graph.Op.ZEXT;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.VectorOp;

/** Values seen as the bytes that they have in memory, lowest first. */
public final class Bytes {
    private Bytes() {}

    public static boolean isSizeOfInteger(long size) {
        return size == 1 || size == 2 || size == 4 || size == 8;
    }

    public static Type integerType(int size) {
        return Lanes.integer(size * Byte.SIZE);
    }

    /** Returns the value of a type whose every byte is the given i8. */
    public static Node repeat(Folder fold, Node oneByte, Type type) {
        if (type.isVector()) {
            Vectors make = new Vectors(fold);
            return make.bitcast(type, make.splat(Lanes.with(type, I8), oneByte));
        }
        Node wide = fold.resize(ZEXT, integerType(type.bytes()), oneByte);
        return reinterpret(fold, fold.binary(MUL, wide, 0x0101010101010101L), type);
    }

    /**
     * Returns what a load would read that starts a number of bytes after the start of a value, or before it if that
     * number is negative. The two must overlap; bytes outside the value read as zero.
     */
    public static Node extract(Folder fold, Node value, int offset, Type type) {
        if (offset == 0 && value.type() == type) {
            return value;
        }
        if (type.isVector() || value.type().isVector()) {
            return type.isVector()
                    ? vectorFrom(fold, value, offset, type)
                    : scalarFromVector(fold, value, offset, type);
        }
        Node bits = reinterpret(fold, value, integerType(value.type().bytes()));
        Node lowered = fold.binary(LSHR, bits, Math.max(0, offset) * (long) Byte.SIZE);
        Node resized = fold.resize(ZEXT, integerType(type.bytes()), lowered);
        return reinterpret(fold, fold.binary(SHL, resized, Math.max(0, -offset) * (long) Byte.SIZE), type);
    }

    private static Node vectorFrom(Folder fold, Node value, int offset, Type type) {
        Vectors make = new Vectors(fold);
        int spare = value.type().bytes() - type.bytes();
        if (value.type().isVector() && spare >= 0 && (offset == 0 || offset == spare)) {
            return make.bitcast(type, spare == 0 ? value : make.at(VectorOp.HALF, offset / spare, value));
        }
        Node[] words = new Node[type.bytes() / Long.BYTES];
        for (int i = 0; i < words.length; i++) {
            int at = offset + i * Long.BYTES;
            boolean overlaps = at > -Long.BYTES && at < value.type().bytes();
            words[i] = overlaps ? extract(fold, value, at, I64) : fold.constant(I64, 0);
        }
        return make.bitcast(type, make.build(Lanes.with(type, I64), words));
    }

    private static Node scalarFromVector(Folder fold, Node vector, int offset, Type type) {
        Vectors make = new Vectors(fold);
        if (offset % type.bytes() == 0) {
            Node lanes = make.bitcast(Lanes.with(vector.type(), laneFor(type)), vector);
            return reinterpret(fold, make.at(VectorOp.EXTRACT, offset / type.bytes(), lanes), type);
        }
        Type integer = integerType(type.bytes());
        Node bits = fold.constant(integer, 0);
        int end = Math.min(offset + type.bytes(), vector.type().bytes());
        for (int at = Math.max(0, offset & -Long.BYTES); at < end; at += Long.BYTES) {
            bits = fold.binary(OR, bits, extract(fold, extract(fold, vector, at, I64), offset - at, integer));
        }
        return reinterpret(fold, bits, type);
    }

    private static Type laneFor(Type scalar) {
        return scalar == Type.PTR ? I64 : scalar;
    }

    private static Node insertIntoVector(Folder fold, Node vector, int offset, Node part) {
        Vectors make = new Vectors(fold);
        int size = part.type().bytes();
        if (!part.type().isVector() && offset % size == 0) {
            Type lane = laneFor(part.type());
            Node lanes = make.bitcast(Lanes.with(vector.type(), lane), vector);
            return make.bitcast(
                    vector.type(), make.at(VectorOp.INSERT, offset / size, lanes, reinterpret(fold, part, lane)));
        }
        Type bytes = Lanes.with(vector.type(), I8);
        Node overwritten = make.constant(bytes, i -> i >= offset && i < offset + size ? -1 : 0);
        return make.bitcast(
                vector.type(),
                make.select(overwritten, extract(fold, part, -offset, bytes), make.bitcast(bytes, vector)));
    }

    /** Returns a value with some bytes overwritten by a part, which starts at an offset from it and overlaps it. */
    public static Node insert(Folder fold, Node value, int offset, Node part) {
        if (value.type().isVector()) {
            return insertIntoVector(fold, value, offset, part);
        }
        Type integer = integerType(value.type().bytes());
        long overwritten = 0;
        for (int at = Math.max(0, offset); at < Math.min(offset + part.type().bytes(), Long.BYTES); at++) {
            overwritten |= 0xFFL << (at * Byte.SIZE);
        }
        Node kept = fold.binary(AND, reinterpret(fold, value, integer), ~overwritten);
        return reinterpret(fold, fold.binary(OR, kept, extract(fold, part, -offset, integer)), value.type());
    }

    /** Casts between an integer and another type of its size. */
    public static Node reinterpret(Folder fold, Node value, Type type) {
        return value.type() == type ? value : fold.convert(BITCAST, type, value);
    }
}
