package dev.fairway.ir.fold;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;
import static dev.fairway.ir.fold.Matchers.constantOf;
import static dev.fairway.ir.fold.Matchers.diesWith;
import static dev.fairway.ir.fold.Matchers.fits;
import static dev.fairway.ir.fold.Matchers.isByConstant;
import static dev.fairway.ir.fold.Matchers.isConstant;
import static dev.fairway.ir.fold.Matchers.isExtension;
import static dev.fairway.ir.fold.Matchers.isNegation;
import static dev.fairway.ir.fold.Matchers.left;
import static dev.fairway.ir.fold.Matchers.operand;
import static dev.fairway.ir.fold.Matchers.promises;
import static dev.fairway.ir.fold.Matchers.right;
import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.BITCAST;
import static dev.fairway.ir.graph.Op.MUL;
import static dev.fairway.ir.graph.Op.OFFSET;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.SHL;
import static dev.fairway.ir.graph.Op.SUB;

import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Pointer arithmetic. An address becomes {@code offset(offset(base, index), displacement)}, with its constants in
 * the outermost node, where alias analysis and addressing modes look for them. No rule gives an address another base.
 */
final class AddressRules {
    private static final int INDEX_DEPTH = 4;

    private AddressRules() {}

    static @Nullable Node offset(Folder fold, Binary offset) {
        Node pointer = offset.left();
        Node bytes = offset.right();
        // p + 0  →  p
        if (isConstant(bytes, 0)) {
            return pointer;
        }
        // (p + c1) + c2  →  p + (c1 + c2)
        if (bytes instanceof Constant c) {
            return isByConstant(pointer, OFFSET) ? fold.offset(left(pointer), constantOf(pointer) + c.value()) : null;
        }
        // (p + c) + i  →  (p + i) + c
        if (isByConstant(pointer, OFFSET)) {
            return fold.offset(fold.binary(OFFSET, left(pointer), bytes), constantOf(pointer));
        }
        // p + (i + c) * scale  →  (p + i * scale) + c * scale, unless no instruction could hold that displacement
        long displacement = displacementIn(bytes, INDEX_DEPTH);
        if (displacement != 0 && fits(I32, displacement)) {
            return fold.offset(fold.binary(OFFSET, pointer, withoutDisplacement(fold, bytes)), displacement);
        }
        return null;
    }

    /** Returns the constant term of an i64 index; zero if it has none. */
    private static long displacementIn(Node index, int depth) {
        if (isByConstant(index, ADD)) {
            return constantOf(index);
        }
        if (isExtension(index) && isByConstant(operand(index), ADD)) {
            return extendsTermByTerm(index) ? constantOf(operand(index)) : 0;
        }
        if (depth > 0 && (isByConstant(index, SHL) || isByConstant(index, MUL))) {
            return Evaluation.binary(index.op(), I64, displacementIn(left(index), depth - 1), constantOf(index));
        }
        return depth > 0 && isNegation(index) ? -displacementIn(right(index), depth - 1) : 0;
    }

    /** Tells whether {@code ext(x + c) = ext(x) + c}. */
    private static boolean extendsTermByTerm(Node extension) {
        Node sum = operand(extension);
        if (extension.is(SEXT)) {
            return promises(sum);
        }
        return constantOf(sum) > 0 && left(sum).stamp().isNonNegative();
    }

    /** Takes an index in which {@link #displacementIn} has found a constant. */
    private static Node withoutDisplacement(Folder fold, Node index) {
        return switch (index.op()) {
            case ADD -> left(index);
            case SEXT, ZEXT -> fold.convert(index.op(), I64, left(operand(index)));
            case SUB -> fold.negate(withoutDisplacement(fold, right(index)));
            default -> fold.binary(index.op(), withoutDisplacement(fold, left(index)), right(index));
        };
    }

    /** {@code bitcast(p + i) - bitcast(p + j)  →  i - j}, where either offset may be missing. */
    static @Nullable Node difference(Folder fold, Node x, Node y) {
        if (!x.is(BITCAST)
                || !y.is(BITCAST)
                || operand(x).type() != PTR
                || operand(y).type() != PTR) {
            return null;
        }
        Node base = commonBase(operand(x), operand(y));
        return base == null
                ? null
                : fold.binary(SUB, distance(fold, base, operand(x)), distance(fold, base, operand(y)));
    }

    static @Nullable Node compare(Folder fold, Compare compare) {
        Predicate predicate = compare.predicate();
        Node x = compare.left();
        Node y = compare.right();
        // bitcast(i) < c  →  i < c
        if (x.is(BITCAST) && y instanceof Constant c) {
            return fold.compare(predicate, operand(x), c.value());
        }
        // p + i == p + j  →  i == j
        Node base = predicate.isEquality() ? commonBase(x, y) : null;
        if (base != null) {
            Node i = distance(fold, base, x);
            Node j = distance(fold, base, y);
            boolean constant = i instanceof Constant && j instanceof Constant;
            return constant || (diesWith(x, compare) && diesWith(y, compare)) ? fold.compare(predicate, i, j) : null;
        }
        return null;
    }

    private static @Nullable Node commonBase(Node p, Node q) {
        if (p.is(OFFSET) && (left(p) == q || (q.is(OFFSET) && left(p) == left(q)))) {
            return left(p);
        }
        return q.is(OFFSET) && left(q) == p ? p : null;
    }

    private static Node distance(Folder fold, Node base, Node pointer) {
        return pointer == base ? fold.constant(I64, 0) : right(pointer);
    }
}
