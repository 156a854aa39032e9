package dev.fairway.ir.fold;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.PTR;
import static dev.fairway.ir.fold.Matchers.constantOf;
import static dev.fairway.ir.fold.Matchers.diesWith;
import static dev.fairway.ir.fold.Matchers.fits;
import static dev.fairway.ir.fold.Matchers.hasOperand;
import static dev.fairway.ir.fold.Matchers.isByConstant;
import static dev.fairway.ir.fold.Matchers.isConstant;
import static dev.fairway.ir.fold.Matchers.isExtension;
import static dev.fairway.ir.fold.Matchers.isShift;
import static dev.fairway.ir.fold.Matchers.left;
import static dev.fairway.ir.fold.Matchers.operand;
import static dev.fairway.ir.fold.Matchers.otherOperand;
import static dev.fairway.ir.fold.Matchers.promises;
import static dev.fairway.ir.fold.Matchers.right;
import static dev.fairway.ir.fold.Matchers.signedMinimum;
import static dev.fairway.ir.fold.Matchers.sumFits;
import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.ASHR;
import static dev.fairway.ir.graph.Op.BITCAST;
import static dev.fairway.ir.graph.Op.LSHR;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.SUB;
import static dev.fairway.ir.graph.Op.XOR;
import static dev.fairway.ir.graph.Op.ZEXT;
import static dev.fairway.ir.graph.Predicate.EQ;
import static dev.fairway.ir.graph.Predicate.NE;
import static dev.fairway.ir.graph.Predicate.SGE;
import static dev.fairway.ir.graph.Predicate.SLT;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Stamp;
import org.jspecify.annotations.Nullable;

/** Comparisons of integers, bools and pointers. A constant is on the right, and is compared strictly. */
final class CompareRules {
    private CompareRules() {}

    static @Nullable Node rewrite(Folder fold, Compare compare) {
        Predicate predicate = compare.predicate();
        Node x = compare.left();
        Node y = compare.right();
        // c < x  →  x > c
        if (x instanceof Constant) {
            return fold.compare(predicate.swapped(), y, x);
        }
        if (predicate.isFloat()) {
            return FloatRules.compare(fold, compare);
        }
        // x < x  →  false,  x <= x  →  true
        if (x == y) {
            return fold.graph().bool((predicate.outcomes() & Predicate.EQUAL) != 0);
        }
        if (x.type() == PTR) {
            return AddressRules.compare(fold, compare);
        }
        if (y instanceof Constant c) {
            return withConstant(fold, compare, x, c.value());
        }
        // ext(x) < ext(y)  →  x < y
        if (isExtension(x) && y.is(x.op()) && operand(x).type() == operand(y).type()) {
            boolean comparable = operand(x).type() != BOOL || predicate.isEquality();
            return comparable ? fold.compare(beforeExtension(predicate, x), operand(x), operand(y)) : null;
        }
        // bitcast(p) < bitcast(q)  →  p < q
        if (x.is(BITCAST)
                && y.is(BITCAST)
                && operand(x).type() == PTR
                && operand(y).type() == PTR) {
            return fold.compare(predicate, operand(x), operand(y));
        }
        // z + a == z + b  →  a == b
        if (predicate.isEquality() && x.is(ADD) && hasOperand(y, ADD, left(x))) {
            return fold.compare(predicate, right(x), otherOperand(y, left(x)));
        }
        return null;
    }

    private static @Nullable Node withConstant(Folder fold, Compare compare, Node x, long c) {
        Predicate predicate = compare.predicate();
        Type type = x.type();
        // ext(bool) != 0  →  bool, and every other question about a value that has two states
        if (type == BOOL || (isExtension(x) && operand(x).type() == BOOL)) {
            return fold.select(
                    type == BOOL ? x : operand(x),
                    fold.graph().bool(Evaluation.compare(predicate, type, x.is(SEXT) ? -1 : 1, c)),
                    fold.graph().bool(Evaluation.compare(predicate, type, 0, c)));
        }
        // x < c  →  true or false, if all that x can be gives the same answer
        int possible = possibleOutcomes(predicate, x, c);
        int accepted = possible & predicate.outcomes();
        if (accepted == 0 || accepted == possible) {
            return fold.graph().bool(accepted != 0);
        }
        // ext(x) < c  →  x < c
        if (isExtension(x) && (x.is(ZEXT) || fits(operand(x).type(), c))) {
            return fold.compare(beforeExtension(predicate, x), operand(x), c);
        }
        return predicate.isEquality() ? equality(fold, compare, x, c) : order(fold, compare, x, c);
    }

    /** Returns the outcomes that comparing x with c can have, as far as the stamp of x tells. */
    private static int possibleOutcomes(Predicate predicate, Node x, long c) {
        Stamp known = x.stamp();
        boolean canEqual = known.allows(c);
        boolean canBeLess;
        boolean canBeGreater;
        if (predicate.domain() == Predicate.Domain.UNSIGNED) {
            long bound = c & Constant.mask(x.type());
            canBeLess = Long.compareUnsigned(known.leastUnsigned(), bound) < 0;
            canBeGreater = Long.compareUnsigned(known.greatestUnsigned(), bound) > 0;
        } else {
            canBeLess = known.leastSigned() < c;
            canBeGreater = known.greatestSigned() > c;
        }
        return (canBeLess ? Predicate.LESS : 0)
                | (canEqual ? Predicate.EQUAL : 0)
                | (canBeGreater ? Predicate.GREATER : 0);
    }

    /** A zero extension turns the unsigned order into the signed one; a sign extension keeps both. */
    private static Predicate beforeExtension(Predicate predicate, Node extension) {
        return extension.is(ZEXT) ? Predicate.of(Predicate.Domain.UNSIGNED, predicate.outcomes()) : predicate;
    }

    private static @Nullable Node equality(Folder fold, Compare compare, Node x, long c) {
        Predicate predicate = compare.predicate();
        // (x & bit) == bit  →  (x & bit) != 0
        if (isByConstant(x, AND) && constantOf(x) == c && Long.bitCount(c & Constant.mask(x.type())) == 1) {
            return fold.compare(predicate.negated(), x, 0);
        }
        // (x >> (width - 1)) == 0  →  x >= 0
        if (c == 0
                && (x.is(LSHR) || x.is(ASHR))
                && isConstant(right(x), x.type().bits() - 1)) {
            return fold.compare(predicate == EQ ? SGE : SLT, left(x), 0);
        }
        // bitcast(pointer) == c  →  pointer == c
        if (x.is(BITCAST) && operand(x).type() == PTR) {
            return fold.compare(predicate, operand(x), c);
        }
        // The rest would keep the operands of x alive beside it.
        if (!diesWith(x, compare)) {
            return null;
        }
        // x + c1 == c2  →  x == c2 - c1
        if (isByConstant(x, ADD)) {
            return fold.compare(predicate, left(x), c - constantOf(x));
        }
        // x ^ c1 == c2  →  x == c2 ^ c1
        if (isByConstant(x, XOR)) {
            return fold.compare(predicate, left(x), c ^ constantOf(x));
        }
        // x - y == 0  →  x == y,  x ^ y == 0  →  x == y
        if (c == 0 && (x.is(SUB) || x.is(XOR))) {
            return fold.compare(predicate, left(x), right(x));
        }
        // ((x >>u k) & mask) == 0  →  (x & (mask << k)) == 0
        if (c == 0 && isByConstant(x, AND) && isShift(left(x), LSHR) && diesWith(left(x), x)) {
            return fold.compare(predicate, fold.binary(AND, left(left(x)), constantOf(x) << constantOf(left(x))), 0);
        }
        return null;
    }

    /** Takes a comparison that can go either way, so that the neighbours of c which it uses do not wrap. */
    private static @Nullable Node order(Folder fold, Compare compare, Node x, long c) {
        Predicate predicate = compare.predicate();
        Type type = x.type();
        boolean less = (predicate.outcomes() & Predicate.LESS) != 0;
        // x <= c  →  x < c + 1,  x >= c  →  x > c - 1
        if ((predicate.outcomes() & Predicate.EQUAL) != 0) {
            Predicate strict = Predicate.of(predicate.domain(), less ? Predicate.LESS : Predicate.GREATER);
            return fold.compare(strict, x, less ? c + 1 : c - 1);
        }
        long minimum = signedMinimum(type);
        long lowest = predicate.isSigned() ? minimum : 0;
        long acceptedEnd = less ? lowest : ~lowest;
        // x <u 1  →  x == 0
        if (c == (less ? acceptedEnd + 1 : acceptedEnd - 1)) {
            return fold.compare(EQ, x, acceptedEnd);
        }
        // x >u 0  →  x != 0
        if (c == ~acceptedEnd) {
            return fold.compare(NE, x, c);
        }
        // x <u MIN  →  x >= 0,  x >u MAX  →  x < 0
        if (!predicate.isSigned() && c == (less ? minimum : ~minimum)) {
            return fold.compare(less ? SGE : SLT, x, 0);
        }
        // x + c1 < c2  →  x < c2 - c1, if the sum does not overflow
        if (predicate.isSigned() && isByConstant(x, ADD) && promises(x) && diesWith(x, compare)) {
            boolean exact = constantOf(x) != minimum && sumFits(type, c, -constantOf(x));
            return exact ? fold.compare(predicate, left(x), c - constantOf(x)) : null;
        }
        return null;
    }
}
