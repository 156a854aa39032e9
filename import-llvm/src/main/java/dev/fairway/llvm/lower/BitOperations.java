package dev.fairway.llvm.lower;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.llvm.type.LlvmType;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** Counts, reversals and funnel shifts of integers of any width. Each works on the padded integer and corrects. */
final class BitOperations {
    private final LlvmEmitter emitter;
    private final Folder folder;
    private final Integers integers;

    BitOperations(LlvmEmitter emitter, Integers integers) {
        this.emitter = emitter;
        this.folder = emitter.folder();
        this.integers = integers;
    }

    LlvmValue countOnes(LlvmValue value) {
        Node[] parts = pad(value).parts();
        Node sum = folder.unary(Op.POPCOUNT, parts[0]);
        for (int i = 1; i < parts.length; i++) {
            sum = folder.binary(Op.ADD, sum, folder.unary(Op.POPCOUNT, parts[i]));
        }
        return count(sum, value.type());
    }

    LlvmValue countLeadingZeros(LlvmValue value) {
        LlvmValue padded = pad(value);
        Node zeros = countZeros(Op.CLZ, padded.parts());
        int padding = padded.type().bits() - value.type().bits();
        return count(padding == 0 ? zeros : folder.binary(Op.SUB, zeros, padding), value.type());
    }

    LlvmValue countTrailingZeros(LlvmValue value) {
        LlvmValue padded = pad(value);
        if (padded != value) {
            BigInteger stop = BigInteger.ONE.shiftLeft(value.type().bits());
            padded = integers.binary(Op.OR, padded, emitter.integer(padded.type(), stop));
        }
        return count(countZeros(Op.CTZ, reversed(padded.parts())), value.type());
    }

    /** Counts from the last part towards the first. */
    private Node countZeros(Op op, Node[] parts) {
        Node zeros = folder.unary(op, parts[0]);
        for (int i = 1; i < parts.length; i++) {
            Node isZero = folder.compare(Predicate.EQ, parts[i], 0);
            zeros = folder.select(isZero, folder.binary(Op.ADD, zeros, Long.SIZE), folder.unary(op, parts[i]));
        }
        return zeros;
    }

    private LlvmValue count(Node count, LlvmType type) {
        return integers.unsigned(new LlvmValue(LlvmType.integer(count.type().bits()), count), type);
    }

    LlvmValue reverseBytes(LlvmValue value) {
        return reverse(value, this::swapBytes);
    }

    LlvmValue reverseBits(LlvmValue value) {
        return reverse(value, part -> {
            Node nibbles = swapFields(swapBytes(part), 4, 0x0F0F0F0F0F0F0F0FL);
            return swapFields(swapFields(nibbles, 2, 0x3333333333333333L), 1, 0x5555555555555555L);
        });
    }

    private LlvmValue reverse(LlvmValue value, UnaryOperator<Node> reversePart) {
        LlvmValue padded = pad(value);
        Node[] parts = reversed(padded.parts());
        Arrays.setAll(parts, i -> reversePart.apply(parts[i]));
        LlvmValue result = new LlvmValue(padded.type(), parts);
        int padding = padded.type().bits() - value.type().bits();
        return padding == 0 ? result : integers.unsigned(integers.binary(Op.LSHR, result, padding), value.type());
    }

    private Node swapBytes(Node part) {
        return part.type() == Type.I8 ? part : folder.unary(Op.BSWAP, part);
    }

    private Node swapFields(Node part, int width, long lowFields) {
        Node up = folder.binary(Op.SHL, folder.binary(Op.AND, part, lowFields), width);
        return folder.binary(Op.OR, up, folder.binary(Op.AND, folder.binary(Op.LSHR, part, width), lowFields));
    }

    /** Shifts the concatenation of two values, and returns the high half for a left shift, else the low one. */
    LlvmValue funnelShift(boolean leftwards, LlvmValue high, LlvmValue low, LlvmValue count) {
        LlvmType type = high.type();
        if (type.isNative() && high.node() == low.node()) {
            return new LlvmValue(
                    type, folder.binary(Op.ROTL, high.node(), leftwards ? count.node() : folder.negate(count.node())));
        }
        LlvmValue amount = Integer.bitCount(type.bits()) == 1
                ? integers.binary(Op.AND, count, type.bits() - 1)
                : integers.divide(Op.UREM, count, emitter.integer(type, type.bits()));
        // The other half moves by width - amount, in two steps, since the amount may be zero.
        LlvmValue rest = integers.binary(Op.SUB, emitter.integer(type, type.bits() - 1), amount);
        LlvmValue up = leftwards ? integers.binary(Op.SHL, high, amount) : shiftTwice(Op.SHL, high, rest);
        LlvmValue down = leftwards ? shiftTwice(Op.LSHR, low, rest) : integers.binary(Op.LSHR, low, amount);
        return integers.binary(Op.OR, up, down);
    }

    private LlvmValue shiftTwice(Op op, LlvmValue value, LlvmValue rest) {
        return integers.binary(op, integers.binary(op, value, 1), rest);
    }

    private LlvmValue pad(LlvmValue value) {
        return integers.unsigned(value, Integers.padded(value.type()));
    }

    private static Node[] reversed(Node[] parts) {
        Node[] result = new Node[parts.length];
        Arrays.setAll(result, i -> parts[parts.length - 1 - i]);
        return result;
    }
}
