package dev.fairway.opt.vector;

import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.ASHR;
import static dev.fairway.ir.graph.Op.LSHR;
import static dev.fairway.ir.graph.Op.MUL;
import static dev.fairway.ir.graph.Op.OR;
import static dev.fairway.ir.graph.Op.SELECT;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.SHL;
import static dev.fairway.ir.graph.Op.SUB;
import static dev.fairway.ir.graph.Op.TRUNC;
import static dev.fairway.ir.graph.Op.XOR;
import static dev.fairway.ir.graph.Op.ZEXT;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Node;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;

/** Chooses the lanes in which integers are computed: as narrow as their ranges allow, which C's promotions hide. */
final class LaneWidths {
    private final FlatLoop loop;
    private final EconomicMap<Node, Integer> sources = EconomicMap.create(Equivalence.IDENTITY);

    /** The bits of the narrowest lanes, which fill just one vector. */
    final int narrowest;

    LaneWidths(FlatLoop loop, int narrowest) {
        this.loop = loop;
        this.narrowest = narrowest;
    }

    static int unsignedBits(Node value) {
        return Long.SIZE - Long.numberOfLeadingZeros(value.stamp().greatestUnsigned());
    }

    static int signedBits(Node value) {
        return value.type().bits() - value.stamp().signBits() + 1;
    }

    /** Returns the narrowest lanes that have so many bits. */
    int atLeast(int bits) {
        return Math.min(Long.SIZE, Math.max(narrowest, Integer.highestOneBit(Math.max(1, 2 * bits - 1))));
    }

    /** Returns the narrowest lanes that hold all of a value, and that nothing needs narrowing for. */
    int natural(Node value) {
        return Math.max(atLeast(Math.min(unsignedBits(value), signedBits(value))), source(value));
    }

    /** Returns the lanes in which to compare two integers, as signed or as unsigned. */
    int common(Node left, Node right, boolean isSigned) {
        int needed = isSigned
                ? Math.max(signedBits(left), signedBits(right))
                : Math.max(unsignedBits(left), unsignedBits(right));
        return Math.max(atLeast(needed), Math.max(source(left), source(right)));
    }

    /** Returns the lanes in which a bool's mask is first made. */
    int ofMask(Node condition) {
        if (!loop.varies(condition)) {
            return narrowest;
        }
        if (condition instanceof Compare compare) {
            return compare.predicate().isFloat()
                    ? compare.left().type().bits()
                    : Math.min(
                            common(compare.left(), compare.right(), true),
                            common(compare.left(), compare.right(), false));
        }
        return condition instanceof Binary
                ? Math.max(ofMask(condition.input(0)), ofMask(condition.input(1)))
                : source(condition);
    }

    /** Returns the widest lanes that a value is made from. */
    int source(Node value) {
        Integer known = sources.get(value);
        if (known == null) {
            known = Math.min(
                    findSource(value),
                    value.type() == Type.BOOL
                            ? Long.SIZE
                            : Math.max(narrowest, value.type().bits()));
            sources.put(value, known);
        }
        return known;
    }

    private int findSource(Node value) {
        if (!loop.varies(value) || loop.linear(value) != null) {
            return narrowest;
        }
        if (value instanceof Compare) {
            return ofMask(value);
        }
        int widest = narrowest;
        switch (value.op()) {
            case ADD, SUB, MUL, AND, OR, XOR, SHL, LSHR, ASHR, SEXT, ZEXT, TRUNC, SELECT -> {
                for (int i = 0; i < value.inputCount(); i++) {
                    widest = Math.max(widest, source(value.input(i)));
                }
            }
            default -> widest = Math.max(widest, value.type().bits());
        }
        return widest;
    }
}
