package dev.fairway.ir.fold;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.I8;
import static dev.fairway.ir.fold.Matchers.constantOf;
import static dev.fairway.ir.fold.Matchers.diesWith;
import static dev.fairway.ir.fold.Matchers.isExtension;
import static dev.fairway.ir.fold.Matchers.isShift;
import static dev.fairway.ir.fold.Matchers.left;
import static dev.fairway.ir.fold.Matchers.operand;
import static dev.fairway.ir.fold.Matchers.right;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.BITCAST;
import static dev.fairway.ir.graph.Op.BSWAP;
import static dev.fairway.ir.graph.Op.LSHR;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.TRUNC;
import static dev.fairway.ir.graph.Op.ZEXT;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Stamp;
import dev.fairway.ir.graph.Unary;
import org.jspecify.annotations.Nullable;

/** Extensions, truncations and casts. Most of these rules undo C's promotion of everything to {@code int}. */
final class ConversionRules {
    private static final int NARROWING_DEPTH = 3;

    private ConversionRules() {}

    static @Nullable Node zeroExtend(Folder fold, Convert extension) {
        Type type = extension.type();
        Node x = extension.value();
        // zext(zext(x))  →  zext(x)
        if (x.is(ZEXT)) {
            return fold.convert(ZEXT, type, operand(x));
        }
        if (!x.is(TRUNC)) {
            return null;
        }
        Node wide = operand(x);
        long kept = Constant.mask(x.type());
        // zext(trunc(x))  →  x & mask
        if (wide.type() == type) {
            return fold.binary(AND, wide, kept);
        }
        // zext(trunc(x))  →  x at the new width, if only zeros were cut off
        if ((wide.stamp().possibleOnes() & ~kept) == 0) {
            return fold.resize(ZEXT, type, wide);
        }
        return null;
    }

    static @Nullable Node signExtend(Folder fold, Convert extension) {
        Type type = extension.type();
        Node x = extension.value();
        // sext(sext(x))  →  sext(x),  sext(zext(x))  →  zext(x)
        if (isExtension(x)) {
            return fold.convert(x.op(), type, operand(x));
        }
        // sext(trunc(x))  →  x at the new width, if only copies of the sign were cut off
        if (x.is(TRUNC)
                && operand(x).stamp().signBits()
                        > operand(x).type().bits() - x.type().bits()) {
            return fold.resize(SEXT, type, operand(x));
        }
        // sext(x)  →  zext(x), if x is not negative
        if (x.stamp().isNonNegative()) {
            return fold.convert(ZEXT, type, x);
        }
        return null;
    }

    static @Nullable Node truncate(Folder fold, Convert truncation) {
        Type type = truncation.type();
        Node x = truncation.value();
        // trunc(trunc(x))  →  trunc(x),  trunc(ext(x))  →  x at the new width
        if (x.is(TRUNC) || isExtension(x)) {
            return fold.resize(x.op(), type, operand(x));
        }
        // trunc(x | y)  →  trunc(x), and the like, if y only touches bits that are cut off
        Node simpler = DemandedBits.simplest(x, Constant.mask(type));
        if (simpler != x) {
            return fold.convert(TRUNC, type, simpler);
        }
        // trunc(x)  →  c, if the bits that stay are known
        Stamp known = truncation.stamp();
        if (known.isConstant()) {
            return fold.constant(type, known.ones());
        }
        // trunc(ext(x) op y)  →  x op trunc(y)
        if (type != BOOL && narrows(x, truncation, type, NARROWING_DEPTH)) {
            return narrow(fold, x, truncation, type, NARROWING_DEPTH);
        }
        return null;
    }

    /** Tells whether computing a value in a narrower type gives its low bits and does away with an extension. */
    private static boolean narrows(Node x, Node user, Type type, int depth) {
        if (isExtension(x)) {
            return true;
        }
        if (depth == 0 || !diesWith(x, user)) {
            return false;
        }
        return switch (x.op()) {
            case ADD, SUB, MUL, AND, OR, XOR ->
                narrows(left(x), x, type, depth - 1) || narrows(right(x), x, type, depth - 1);
            case SHL -> shiftsWithin(x, type) && narrows(left(x), x, type, depth - 1);
            case LSHR, ASHR ->
                shiftsWithin(x, type)
                        && left(x).is(x.is(LSHR) ? ZEXT : SEXT)
                        && operand(left(x)).type().bits() <= type.bits();
            default -> false;
        };
    }

    private static boolean shiftsWithin(Node shift, Type type) {
        return isShift(shift, shift.op()) && constantOf(shift) < type.bits();
    }

    private static Node narrow(Folder fold, Node x, Node user, Type type, int depth) {
        if (isExtension(x) || !narrows(x, user, type, depth)) {
            return fold.convert(TRUNC, type, x);
        }
        return fold.binary(
                x.op(), narrow(fold, left(x), x, type, depth - 1), narrow(fold, right(x), x, type, depth - 1));
    }

    static @Nullable Node bitcast(Convert cast) {
        Node x = cast.value();
        // bitcast(bitcast(x))  →  x
        if (x.is(BITCAST) && operand(x).type() == cast.type()) {
            return operand(x);
        }
        return null;
    }

    static @Nullable Node swapBytes(Unary swap) {
        Node x = swap.value();
        // bswap(bswap(x))  →  x,  bswap(byte)  →  byte
        return x.is(BSWAP) ? operand(x) : x.type() == I8 ? x : null;
    }
}
