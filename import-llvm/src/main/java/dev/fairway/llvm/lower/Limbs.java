package dev.fairway.llvm.lower;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import java.util.Arrays;

/** Arithmetic, without branches, on integers that are a whole number of i64 limbs, lowest first. */
final class Limbs {
    private final Folder folder;

    Limbs(Folder folder) {
        this.folder = folder;
    }

    Node[] binary(Op op, Node[] left, Node[] right) {
        return switch (op) {
            case ADD, SUB -> addOrSubtract(op, left, right);
            case MUL -> multiply(left, right);
            case SHL, LSHR, ASHR -> shift(op, left, right[0]);
            default -> {
                Node[] result = new Node[left.length];
                Arrays.setAll(result, i -> folder.binary(op, left[i], right[i]));
                yield result;
            }
        };
    }

    private Node[] addOrSubtract(Op op, Node[] left, Node[] right) {
        Node[] result = new Node[left.length];
        result[0] = folder.binary(op, left[0], right[0]);
        Node carry = carry(op, left[0], right[0], result[0]);
        for (int i = 1; i < left.length; i++) {
            Node partial = folder.binary(op, left[i], right[i]);
            Node carryIn = folder.convert(Op.ZEXT, Type.I64, carry);
            result[i] = folder.binary(op, partial, carryIn);
            if (i + 1 < left.length) {
                carry = folder.binary(
                        Op.OR, carry(op, left[i], right[i], partial), carry(op, partial, carryIn, result[i]));
            }
        }
        return result;
    }

    private Node carry(Op op, Node left, Node right, Node result) {
        return op == Op.ADD ? folder.compare(Predicate.ULT, result, left) : folder.compare(Predicate.ULT, left, right);
    }

    /** Long multiplication: each limb of the right operand gives a row of low halves and a row of high ones. */
    private Node[] multiply(Node[] left, Node[] right) {
        Node[] product = row(Op.MUL, left, right[0], left.length);
        for (int at = 1; at < left.length; at++) {
            accumulate(product, row(Op.MUL, left, right[at], left.length - at));
            accumulate(product, row(Op.UMUL_HIGH, left, right[at - 1], left.length - at));
        }
        return product;
    }

    private Node[] row(Op op, Node[] limbs, Node factor, int length) {
        Node[] row = new Node[length];
        Arrays.setAll(row, i -> folder.binary(op, limbs[i], factor));
        return row;
    }

    /** Adds a row to the highest limbs of a sum. */
    private void accumulate(Node[] sum, Node[] row) {
        int from = sum.length - row.length;
        if (row.length == 1) {
            sum[from] = folder.binary(Op.ADD, sum[from], row[0]);
        } else {
            System.arraycopy(
                    addOrSubtract(Op.ADD, Arrays.copyOfRange(sum, from, sum.length), row), 0, sum, from, row.length);
        }
    }

    /** Moves whole limbs first, by one selection for each bit of a variable count, and then bits. */
    private Node[] shift(Op op, Node[] value, Node count) {
        int direction = op == Op.SHL ? -1 : 1;
        Node fill = op == Op.ASHR ? sign(value[value.length - 1]) : folder.constant(Type.I64, 0);
        Node[] moved = value;
        if (count instanceof Constant known) {
            int limbs = (int) Math.min(known.value() >>> 6, value.length);
            moved = move(value, direction * limbs, fill);
            int bits = (int) (known.value() & 63);
            return bits == 0 ? moved : shiftBits(op, moved, folder.constant(Type.I64, bits));
        }
        for (int step = 1; step < value.length; step *= 2) {
            Node moves = folder.compare(Predicate.NE, folder.binary(Op.AND, count, (long) Long.SIZE * step), 0);
            moved = select(moves, move(moved, direction * step, fill), moved);
        }
        return shiftBits(op, moved, count);
    }

    private static Node[] move(Node[] value, int distance, Node fill) {
        Node[] moved = new Node[value.length];
        Arrays.setAll(moved, i -> i + distance >= 0 && i + distance < value.length ? value[i + distance] : fill);
        return moved;
    }

    /** Shifts by the count modulo 64. */
    private Node[] shiftBits(Op op, Node[] value, Node count) {
        Op forwards = op == Op.SHL ? Op.SHL : Op.LSHR;
        Op backwards = op == Op.SHL ? Op.LSHR : Op.SHL;
        Node[] result = new Node[value.length];
        for (int i = 0; i < value.length; i++) {
            int neighbour = op == Op.SHL ? i - 1 : i + 1;
            if (neighbour < 0 || neighbour == value.length) {
                result[i] = folder.binary(op, value[i], count);
                continue;
            }
            // A variable count may be zero, so the shift by 64 - count takes two steps.
            Node entering = count instanceof Constant known
                    ? folder.binary(backwards, value[neighbour], Long.SIZE - known.value())
                    : folder.binary(backwards, folder.binary(backwards, value[neighbour], 1), folder.not(count));
            result[i] = folder.binary(Op.OR, folder.binary(forwards, value[i], count), entering);
        }
        return result;
    }

    Node sign(Node limb) {
        return folder.binary(Op.ASHR, limb, Long.SIZE - 1);
    }

    Node[] select(Node condition, Node[] ifTrue, Node[] ifFalse) {
        Node[] result = new Node[ifTrue.length];
        for (int i = 0; i < result.length; i++) {
            result[i] = folder.select(condition, ifTrue[i], ifFalse[i]);
        }
        return result;
    }

    /** The highest limb that differs decides; only the top one has a sign. */
    Node compare(Predicate predicate, Node[] left, Node[] right) {
        if (predicate.isEquality()) {
            Node difference = folder.binary(Op.XOR, left[0], right[0]);
            for (int i = 1; i < left.length; i++) {
                difference = folder.binary(Op.OR, difference, folder.binary(Op.XOR, left[i], right[i]));
            }
            return folder.compare(predicate, difference, 0);
        }
        Predicate unsigned = Predicate.of(Predicate.Domain.UNSIGNED, predicate.outcomes());
        Node result = folder.compare(unsigned, left[0], right[0]);
        for (int i = 1; i < left.length; i++) {
            Node decided = folder.compare(i == left.length - 1 ? predicate : unsigned, left[i], right[i]);
            result = folder.select(folder.compare(Predicate.EQ, left[i], right[i]), result, decided);
        }
        return result;
    }
}
