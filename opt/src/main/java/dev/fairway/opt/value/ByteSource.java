package dev.fairway.opt.value;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where one byte of an integer comes from, seen through the shifts, masks and conversions that only move bytes. */
public record ByteSource(Node value, int index) {
    /** Enough for a row of seven ors, and for the mask, shift and extension of each part. */
    private static final int MAX_DEPTH = 11;

    /** Returns the sources of an integer's bytes, lowest first, without zeros at the top; none if they are unclear. */
    public static List<ByteSource> allOf(Node integer) {
        List<ByteSource> bytes = new ArrayList<>(Long.BYTES);
        boolean hasEnded = false;
        for (int i = 0; i < integer.type().bytes(); i++) {
            ByteSource source = trace(integer, i, MAX_DEPTH);
            if (source != null && (hasEnded || (source.value == integer && integer.is(Op.OR)))) {
                return List.of();
            }
            hasEnded = source == null;
            if (source != null) {
                bytes.add(source);
            }
        }
        return bytes;
    }

    /** Returns null for a byte that is zero. At worst, a byte is its own source. */
    private static @Nullable ByteSource trace(Node node, int index, int depth) {
        int size = node.type().bytes();
        if (node instanceof Constant constant && byteOf(constant, index) == 0) {
            return null;
        }
        if (depth == 0
                || !(node instanceof FloatingNode)
                || node.inputCount() == 0
                || !node.input(0).type().isInteger()) {
            return new ByteSource(node, index);
        }
        Node inner = node.input(0);
        Constant operand = node instanceof Binary binary && binary.right() instanceof Constant right ? right : null;
        int moved = operand != null && operand.value() % Byte.SIZE == 0
                ? (int) (operand.value() / Byte.SIZE & (size - 1))
                : -1;
        if (node.is(Op.TRUNC) || node.is(Op.ZEXT)) {
            return traceWithin(inner, index, depth);
        } else if (node.is(Op.BSWAP)) {
            return traceWithin(inner, size - 1 - index, depth);
        } else if (moved >= 0 && (node.is(Op.SHL) || node.is(Op.LSHR))) {
            return traceWithin(inner, node.is(Op.SHL) ? index - moved : index + moved, depth);
        } else if (moved >= 0 && node.is(Op.ROTL)) {
            return traceWithin(inner, Math.floorMod(index - moved, size), depth);
        } else if (moved >= 0 && node.is(Op.ASHR) && index + moved < size) {
            return traceWithin(inner, index + moved, depth);
        } else if (operand != null && node.is(Op.AND) && byteOf(operand, index) % 0xff == 0) {
            return byteOf(operand, index) == 0 ? null : traceWithin(inner, index, depth);
        } else if (node.is(Op.OR) && (depth == MAX_DEPTH || node.hasOneUse())) {
            ByteSource left = trace(inner, index, depth - 1);
            ByteSource right = trace(node.input(1), index, depth - 1);
            return left == null ? right : right == null ? left : new ByteSource(node, index);
        }
        return new ByteSource(node, index);
    }

    private static @Nullable ByteSource traceWithin(Node node, int index, int depth) {
        return index >= 0 && index < node.type().bytes() ? trace(node, index, depth - 1) : null;
    }

    private static int byteOf(Constant constant, int index) {
        return (int) (constant.value() >>> (index * Byte.SIZE)) & 0xff;
    }

    /** Tells whether some places follow each other upwards (1) or downwards (-1), and fill an integer; else 0. */
    public static int direction(long[] places) {
        long step = places.length > 1 && Bytes.isSizeOfInteger(places.length) ? places[1] - places[0] : 0;
        for (int i = 1; i < places.length; i++) {
            step = places[i] - places[i - 1] == step ? step : 0;
        }
        return Math.abs(step) == 1 ? (int) step : 0;
    }

    /** Returns the integer that has these bytes, if they are part of one value, forwards or backwards; else null. */
    public static @Nullable Node gather(Folder fold, List<ByteSource> bytes) {
        long[] places = new long[bytes.size()];
        for (int i = 0; i < places.length; i++) {
            if (bytes.get(i).value != bytes.get(0).value) {
                return null;
            }
            places[i] = bytes.get(i).index;
        }
        int direction = direction(places);
        if (direction == 0) {
            return null;
        }
        ByteSource lowest = bytes.get(direction > 0 ? 0 : places.length - 1);
        Node part = Bytes.extract(fold, lowest.value, lowest.index, Bytes.integerType(places.length));
        return direction > 0 ? part : fold.unary(Op.BSWAP, part);
    }
}
