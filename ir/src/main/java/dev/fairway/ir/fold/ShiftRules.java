package dev.fairway.ir.fold;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.I16;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I8;
import static dev.fairway.ir.fold.Matchers.constantOf;
import static dev.fairway.ir.fold.Matchers.diesWith;
import static dev.fairway.ir.fold.Matchers.isByConstant;
import static dev.fairway.ir.fold.Matchers.isConstant;
import static dev.fairway.ir.fold.Matchers.isExtension;
import static dev.fairway.ir.fold.Matchers.isShift;
import static dev.fairway.ir.fold.Matchers.left;
import static dev.fairway.ir.fold.Matchers.operand;
import static dev.fairway.ir.fold.Matchers.promises;
import static dev.fairway.ir.fold.Matchers.right;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.ASHR;
import static dev.fairway.ir.graph.Op.LSHR;
import static dev.fairway.ir.graph.Op.MUL;
import static dev.fairway.ir.graph.Op.ROTL;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.SHL;
import static dev.fairway.ir.graph.Op.TRUNC;
import static dev.fairway.ir.graph.Op.ZEXT;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Stamp;
import org.jspecify.annotations.Nullable;

/** Shifts and rotations. Counts are taken modulo the width; a constant count is kept between zero and the width. */
final class ShiftRules {
    private ShiftRules() {}

    static @Nullable Node rewrite(Folder fold, Binary shift) {
        Node x = shift.left();
        int width = shift.type().bits();
        if (!(shift.right() instanceof Constant constant)) {
            return byVariable(fold, shift, x, shift.right());
        }
        int count = (int) constant.value() & (width - 1);
        // x << 0  →  x
        if (count == 0) {
            return x;
        }
        // x << c  →  x << (c mod width)
        if (count != constant.value()) {
            return fold.binary(shift.op(), x, count);
        }
        if (isShift(x, shift.op())) {
            return twice(fold, shift, x, count + constantOf(x));
        }
        if (shift.is(ROTL)) {
            return null;
        }
        // x >> c1  →  c2, if the bits that stay are known
        Stamp known = shift.stamp();
        if (known.isConstant()) {
            return fold.constant(shift.type(), known.ones());
        }
        // (x | y) >> c  →  x >> c, and the like, if y only touches bits that leave
        long staying = shift.is(SHL) ? Constant.mask(shift.type()) >>> count : -1L << count;
        Node simpler = DemandedBits.simplest(x, staying);
        if (simpler != x) {
            return fold.binary(shift.op(), simpler, count);
        }
        // x >>s c  →  x >>u c, if x is not negative
        if (shift.is(ASHR) && known.isNonNegative()) {
            return fold.binary(LSHR, x, count);
        }
        return shift.is(SHL) ? leftwards(fold, shift, x, count) : rightwards(fold, shift, x, count);
    }

    private static @Nullable Node byVariable(Folder fold, Binary shift, Node x, Node count) {
        // 0 << n  →  0,  -1 >>s n  →  -1
        if (isConstant(x, 0) || (isConstant(x, -1) && (shift.is(ASHR) || shift.is(ROTL)))) {
            return x;
        }
        // x << (n & (width - 1))  →  x << n
        int countBits = shift.type().bits() - 1;
        Node simpler = DemandedBits.simplest(count, countBits);
        if (simpler != count) {
            return fold.binary(shift.op(), x, simpler, shift.noOverflow());
        }
        // x << zext(n & (width - 1))  →  x << zext(n)
        if (isExtension(count) && operand(count).type() != BOOL) {
            simpler = DemandedBits.simplest(operand(count), countBits);
            if (simpler != operand(count)) {
                return fold.binary(shift.op(), x, fold.convert(ZEXT, shift.type(), simpler), shift.noOverflow());
            }
        }
        // x >>s n  →  x >>u n, if x is not negative
        if (shift.is(ASHR) && x.stamp().isNonNegative()) {
            return fold.binary(LSHR, x, count);
        }
        return null;
    }

    /** {@code (x << c1) << c2  →  x << (c1 + c2)}, unless that moves every bit out. */
    private static Node twice(Folder fold, Binary shift, Node inner, long total) {
        Type type = shift.type();
        if (total < type.bits() || shift.is(ROTL)) {
            return fold.binary(
                    shift.op(), left(inner), fold.constant(type, total), shift.noOverflow() && promises(inner));
        }
        return shift.is(ASHR) ? fold.binary(ASHR, left(inner), type.bits() - 1) : fold.constant(type, 0);
    }

    private static @Nullable Node leftwards(Folder fold, Binary shift, Node x, int count) {
        // (x >> c) << c  →  x & (-1 << c)
        if (isShiftRightBy(x, count)) {
            return fold.binary(AND, left(x), -1L << count);
        }
        // ((x >> c) & mask) << c  →  x & (mask << c)
        if (isByConstant(x, AND) && isShiftRightBy(left(x), count)) {
            return fold.binary(AND, left(left(x)), constantOf(x) << count);
        }
        // (x * c) << k  →  x * (c << k)
        if (isByConstant(x, MUL) && diesWith(x, shift)) {
            return fold.binary(MUL, left(x), constantOf(x) << count);
        }
        return null;
    }

    private static @Nullable Node rightwards(Folder fold, Binary shift, Node x, int count) {
        Type type = shift.type();
        // (x >>s c) >>u (width - 1)  →  x >>u (width - 1)
        if (shift.is(LSHR) && count == type.bits() - 1 && x.is(ASHR)) {
            return fold.binary(LSHR, left(x), count);
        }
        // (x << c1) >>u c2  →  x >>u (c2 - c1), if only zeros left
        if (shift.is(LSHR) && isShift(x, SHL) && constantOf(x) < count) {
            long lost = ~(Constant.mask(type) >>> constantOf(x));
            boolean whole = (left(x).stamp().possibleOnes() & lost) == 0;
            return whole ? fold.binary(LSHR, left(x), count - constantOf(x)) : null;
        }
        if (!x.is(SHL) || !isConstant(right(x), count)) {
            return null;
        }
        // (x << c) >>u c  →  x & (-1 >>u c)
        if (shift.is(LSHR)) {
            return fold.binary(AND, left(x), Constant.mask(type) >>> count);
        }
        // (x << c) >>s c  →  x, if only copies of the sign left
        if (promises(x) || left(x).stamp().signBits() > count) {
            return left(x);
        }
        // (x << c) >>s c  →  sext(trunc(x)), if the bits that stay fill a type
        int staying = type.bits() - count;
        if (staying == 8 || staying == 16 || staying == 32) {
            Type narrow = staying == 8 ? I8 : staying == 16 ? I16 : I32;
            return fold.convert(SEXT, type, fold.convert(TRUNC, narrow, left(x)));
        }
        return null;
    }

    private static boolean isShiftRightBy(Node node, int count) {
        return (node.is(LSHR) || node.is(ASHR)) && isConstant(right(node), count);
    }
}
