package dev.fairway.opt.value;

import static dev.fairway.ir.Type.I16;
import static dev.fairway.ir.Type.I32;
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
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;

/** Values seen as the bytes that they have in memory, lowest first. */
public final class Bytes {
    private Bytes() {}

    public static boolean isSizeOfInteger(long size) {
        return size == 1 || size == 2 || size == 4 || size == 8;
    }

    public static Type integerType(int size) {
        return switch (size) {
            case 1 -> I8;
            case 2 -> I16;
            case 4 -> I32;
            case 8 -> I64;
            default -> throw new IllegalArgumentException("no integer has " + size + " bytes");
        };
    }

    /** Returns the value of a type whose every byte is the given i8. */
    public static Node repeat(Folder fold, Node oneByte, Type type) {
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
        Node bits = reinterpret(fold, value, integerType(value.type().bytes()));
        Node lowered = fold.binary(LSHR, bits, Math.max(0, offset) * (long) Byte.SIZE);
        Node resized = fold.resize(ZEXT, integerType(type.bytes()), lowered);
        return reinterpret(fold, fold.binary(SHL, resized, Math.max(0, -offset) * (long) Byte.SIZE), type);
    }

    /** Returns a value with some bytes overwritten by a part, which starts at an offset from it and overlaps it. */
    public static Node insert(Folder fold, Node value, int offset, Node part) {
        Type integer = integerType(value.type().bytes());
        long partMask = Constant.mask(part.type());
        long overwritten = offset >= 0 ? partMask << (offset * Byte.SIZE) : partMask >>> (-offset * Byte.SIZE);
        Node kept = fold.binary(AND, reinterpret(fold, value, integer), ~overwritten);
        return reinterpret(fold, fold.binary(OR, kept, extract(fold, part, -offset, integer)), value.type());
    }

    /** Casts between an integer and another type of its size. */
    public static Node reinterpret(Folder fold, Node value, Type type) {
        return value.type() == type ? value : fold.convert(BITCAST, type, value);
    }
}
