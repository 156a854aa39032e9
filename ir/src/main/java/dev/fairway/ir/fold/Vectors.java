package dev.fairway.ir.fold;

import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.ASHR;
import static dev.fairway.ir.graph.Op.BITCAST;
import static dev.fairway.ir.graph.Op.COMPARE;
import static dev.fairway.ir.graph.Op.OR;
import static dev.fairway.ir.graph.Op.SEXT;
import static dev.fairway.ir.graph.Op.TRUNC;
import static dev.fairway.ir.graph.Op.XOR;
import static dev.fairway.ir.graph.VectorOp.CONCAT;
import static dev.fairway.ir.graph.VectorOp.HALF;
import static dev.fairway.ir.graph.VectorOp.SPLAT;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.VectorConstant;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes operations on vectors through a {@link Folder}. */
public final class Vectors {
    private final Folder fold;

    public Vectors(Folder fold) {
        this.fold = fold;
    }

    public Folder scalars() {
        return fold;
    }

    /** Makes an operation that needs nothing but operands. */
    public Node of(VectorOp kind, Node... inputs) {
        return fold.make(VectorNode.of(kind, null, VectorNode.NO_INDICES, inputs));
    }

    /** Takes the right operand as a constant in every lane, or as the count of a shift. */
    public Node of(VectorOp kind, Node left, long right) {
        boolean isCount = kind.form() == VectorOp.Form.SHIFT;
        return of(kind, left, isCount ? fold.constant(Type.I32, right) : splat(left.type(), right));
    }

    /** Makes an operation that names a lane or a half. */
    public Node at(VectorOp kind, int index, Node... inputs) {
        return fold.make(VectorNode.of(kind, null, new int[] {index}, inputs));
    }

    /** Makes the same operation as another, on operands of the same lanes. */
    public Node like(VectorNode model, Node... inputs) {
        return fold.make(VectorNode.of(model.kind(), model.detail(), model.indices(), inputs));
    }

    public Node constant(Type type, IntToLongFunction lanes) {
        return fold.graph().vectorConstant(type, lanes);
    }

    public Node splat(Type type, long bits) {
        return constant(type, lane -> bits);
    }

    public Node splatFloat(Type type, double value) {
        return splat(type, fold.graph().floatConstant(type.lane(), value));
    }

    public Node splat(Type type, Node scalar) {
        return fold.make(new VectorNode(VectorOp.SPLAT, type, null, VectorNode.NO_INDICES, scalar));
    }

    /** Returns a vector of the given lanes. Those that are constants cost nothing. */
    public Node build(Type type, Node... lanes) {

        boolean hasConstant = false;
        for (Node lane : lanes) {
            hasConstant |= lane instanceof Constant;
        }
        Node vector = hasConstant
                ? constant(type, i -> lanes[i] instanceof Constant known ? known.value() : 0)
                : splat(type, lanes[0]);
        for (int i = 0; i < lanes.length; i++) {
            if (hasConstant ? !(lanes[i] instanceof Constant) : lanes[i] != lanes[0]) {
                vector = at(VectorOp.INSERT, i, vector, lanes[i]);
            }
        }
        return vector;
    }

    public Node bitcast(Type type, Node vector) {
        return vector.type() == type
                ? vector
                : fold.make(new VectorNode(VectorOp.BITCAST, type, null, VectorNode.NO_INDICES, vector));
    }

    /** Reads a vector as integers of a width. */
    public Node asIntegers(int laneBits, Node vector) {
        return bitcast(Lanes.with(vector.type(), laneBits), vector);
    }

    /** Reads a vector as integers of the width that its lanes have. */
    public Node asIntegers(Node vector) {
        return bitcast(Lanes.mask(vector.type()), vector);
    }

    public Node not(Node vector) {
        return of(VectorOp.XOR, vector, -1);
    }

    public Node compare(Predicate predicate, Node left, Node right) {
        return fold.make(VectorNode.of(VectorOp.COMPARE, predicate, VectorNode.NO_INDICES, left, right));
    }

    public Node compare(Predicate predicate, Node left, long right) {
        return compare(predicate, left, splat(left.type(), right));
    }

    public Node select(Node mask, Node ifSet, Node ifClear) {
        return of(VectorOp.SELECT, mask, ifSet, ifClear);
    }

    public Node shuffle(Node first, Node second, IntUnaryOperator indexOfLane) {
        int[] indices = new int[first.type().lanes()];
        Arrays.setAll(indices, indexOfLane);
        return fold.make(VectorNode.of(VectorOp.SHUFFLE, null, indices, first, second));
    }

    /** Takes each lane from any of several vectors, by an index that counts through them all. */
    public Node gather(Node[] sources, IntUnaryOperator indexOfLane) {
        int lanes = sources[0].type().lanes();
        int[] used = IntStream.range(0, lanes)
                .map(i -> indexOfLane.applyAsInt(i) / lanes)
                .distinct()
                .sorted()
                .toArray();
        if (used.length <= 2) {
            int second = used[used.length - 1];
            return shuffle(sources[used[0]], sources[second], i -> {
                int index = indexOfLane.applyAsInt(i);
                return index % lanes + (index / lanes == used[0] ? 0 : lanes);
            });
        }
        // Each half of the sources gives the lanes that it has, and fills the others in with one of those.
        int border = used[used.length / 2] * lanes;
        int[] low = IntStream.range(0, lanes)
                .map(indexOfLane)
                .filter(index -> index < border)
                .toArray();
        int[] high = IntStream.range(0, lanes)
                .map(indexOfLane)
                .filter(index -> index >= border)
                .toArray();
        IntUnaryOperator isHigh = i -> indexOfLane.applyAsInt(i) >= border ? 1 : 0;
        return shuffle(
                gather(sources, i -> isHigh.applyAsInt(i) == 0 ? indexOfLane.applyAsInt(i) : low[i % low.length]),
                gather(sources, i -> isHigh.applyAsInt(i) == 1 ? indexOfLane.applyAsInt(i) : high[i % high.length]),
                i -> i + lanes * isHigh.applyAsInt(i));
    }

    /** Makes an instruction of the target, which takes its operands whatever their lanes. */
    public Node machine(Enum<?> instruction, Type type, int[] fields, Node... inputs) {
        Node[] bare = new Node[inputs.length];
        Arrays.setAll(bare, i -> withoutCast(inputs[i]));
        return fold.make(new VectorNode(VectorOp.MACHINE, type, instruction, fields, bare));
    }

    public static Node withoutCast(Node vector) {
        return VectorNode.is(vector, VectorOp.BITCAST) ? vector.input(0) : vector;
    }

    /** Returns what a vector is the complement of; null if that is not at hand. */
    public @Nullable Node complemented(Node vector) {
        if (!(vector instanceof VectorNode node)) {
            return null;
        }
        if (node.kind() == VectorOp.COMPARE) {
            boolean isNegative = node.predicate() == Predicate.NE
                    || node.predicate() == Predicate.SLE
                    || node.predicate() == Predicate.SGE;
            return isNegative ? compare(node.predicate().negated(), node.input(0), node.input(1)) : null;
        }
        return node.kind() == VectorOp.XOR && VectorConstant.isSplatOf(node.input(1), -1) ? node.input(0) : null;
    }

    /** Takes from the second vector the lanes that pass a test, and the others from the first. */
    public Node blend(Node first, Node second, IntPredicate isSecond) {
        return select(constant(Lanes.mask(first.type()), i -> isSecond.test(i) ? -1 : 0), second, first);
    }

    public Node reduce(VectorOp combination, Node vector) {
        return fold.make(VectorNode.of(VectorOp.REDUCE, combination, VectorNode.NO_INDICES, vector));
    }

    /** Tells whether each lane is known to be all ones or all zeros, also when read as lanes of a narrower width. */
    public static boolean isMask(Node vector) {
        return isMask(vector, vector.type().lane().bits(), 6);
    }

    private static boolean isMask(Node vector, int laneBits, int depth) {
        if (vector instanceof VectorConstant constant) {
            Type lane = Lanes.integer(laneBits);
            return IntStream.range(0, vector.type().bits() / laneBits)
                    .allMatch(i -> constant.lane(lane, i) == 0 || constant.lane(lane, i) == -1);
        }
        if (depth == 0 || !(vector instanceof VectorNode node)) {
            return false;
        }
        int own = node.type().lane().bits();
        Node first = node.input(0);
        Node last = node.input(node.inputCount() - 1);
        return switch (node.kind()) {
            case COMPARE -> own >= laneBits;
            case SPLAT -> own >= laneBits && first.is(Op.SEXT) && first.input(0).type() == Type.BOOL;
            case ASHR -> own >= laneBits && last instanceof Constant count && count.value() == own - 1;
            case BITCAST, HALF, AND, OR, XOR, CONCAT ->
                isMask(first, laneBits, depth - 1) && (last == first || isMask(last, laneBits, depth - 1));
            case SHUFFLE, SEXT, TRUNC, SNARROW -> {
                int from = first.type().lane().bits();
                yield own >= laneBits
                        && isMask(first, from, depth - 1)
                        && (last == first || isMask(last, from, depth - 1));
            }
            default -> false;
        };
    }
}
