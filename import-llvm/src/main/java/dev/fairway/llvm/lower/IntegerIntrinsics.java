package dev.fairway.llvm.lower;

import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.OverflowTest;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.LlvmType;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The intrinsics on integers, for any width. */
final class IntegerIntrinsics {
    private final LlvmEmitter emitter;
    private final Folder folder;
    private final Integers integers;
    private final BitOperations bits;

    IntegerIntrinsics(LlvmEmitter emitter, Integers integers, BitOperations bits) {
        this.emitter = emitter;
        this.folder = emitter.folder();
        this.integers = integers;
        this.bits = bits;
    }

    /** Returns null for an intrinsic that is none of these. */
    @Nullable
    LlvmValue lower(IntrinsicCall call) {
        return switch (call.name()) {
            case "abs" -> integers.absolute(call.integer(0));
            case "smin" -> integers.choose(Predicate.SLT, call.integer(0), call.like(1));
            case "smax" -> integers.choose(Predicate.SGT, call.integer(0), call.like(1));
            case "umin" -> integers.choose(Predicate.ULT, call.integer(0), call.like(1));
            case "umax" -> integers.choose(Predicate.UGT, call.integer(0), call.like(1));
            case "scmp" -> order(Predicate.SGT, call);
            case "ucmp" -> order(Predicate.UGT, call);
            case "ctpop" -> bits.countOnes(call.integer(0));
            case "ctlz" -> bits.countLeadingZeros(call.integer(0));
            case "cttz" -> bits.countTrailingZeros(call.integer(0));
            case "bswap" -> bits.reverseBytes(call.integer(0));
            case "bitreverse" -> bits.reverseBits(call.integer(0));
            case "fshl" -> bits.funnelShift(true, call.integer(0), call.like(1), call.like(2));
            case "fshr" -> bits.funnelShift(false, call.integer(0), call.like(1), call.like(2));
            case "sadd.with.overflow", "uadd.with.overflow" -> withOverflow(Op.ADD, call);
            case "ssub.with.overflow", "usub.with.overflow" -> withOverflow(Op.SUB, call);
            case "smul.with.overflow", "umul.with.overflow" -> withOverflow(Op.MUL, call);
            case "sadd.sat", "uadd.sat" -> saturating(Op.ADD, call);
            case "ssub.sat", "usub.sat" -> saturating(Op.SUB, call);
            case "sshl.sat", "ushl.sat" -> saturating(Op.SHL, call);
            default -> null;
        };
    }

    /** Returns 1, 0 or -1. */
    private LlvmValue order(Predicate greater, IntrinsicCall call) {
        LlvmValue above = new LlvmValue(LlvmType.I1, integers.compare(greater, call.integer(0), call.like(1)));
        LlvmValue below =
                new LlvmValue(LlvmType.I1, integers.compare(greater.swapped(), call.integer(0), call.like(1)));
        return integers.binary(
                Op.SUB, integers.unsigned(above, call.integerResult()), integers.unsigned(below, call.result()));
    }

    private LlvmValue withOverflow(Op op, IntrinsicCall call) {
        LlvmValue result = integers.binary(op, call.integer(0), call.like(1));
        if (result.parts().length >= LlvmType.MAX_PARTS) {
            throw emitter.error(Unsupported.WIDE_ARITHMETIC.refusal("an overflow test of " + result.type()));
        }
        LlvmValue overflowed =
                new LlvmValue(LlvmType.I1, overflows(op, isSigned(call), call.integer(0), call.like(1), result));
        return LlvmValue.concatenate(
                emitter.module().types().pair(result.type(), LlvmType.I1), List.of(result, overflowed));
    }

    /** A signed result can only overflow away from zero on the left operand's side. */
    private LlvmValue saturating(Op op, IntrinsicCall call) {
        LlvmValue left = call.integer(0);
        LlvmType type = left.type();
        LlvmValue result = integers.binary(op, left, call.like(1));
        LlvmValue limit;
        if (isSigned(call)) {
            BigInteger smallest = BigInteger.ONE.shiftLeft(type.bits() - 1);
            limit = integers.select(
                    integers.isNegative(left), emitter.integer(type, smallest), emitter.integer(type, smallest.not()));
        } else {
            limit = emitter.integer(type, op == Op.SUB ? 0 : -1);
        }
        return integers.select(overflows(op, isSigned(call), left, call.like(1), result), limit, result);
    }

    private static boolean isSigned(IntrinsicCall call) {
        return call.name().startsWith("s");
    }

    private Node overflows(Op op, boolean isSigned, LlvmValue left, LlvmValue right, LlvmValue result) {
        if (isSigned && op != Op.SHL && (left.type() == LlvmType.I32 || left.type() == LlvmType.I64)) {
            Op test = op == Op.ADD ? Op.ADD_OVERFLOWS : op == Op.SUB ? Op.SUB_OVERFLOWS : Op.MUL_OVERFLOWS;
            return folder.make(new OverflowTest(test, left.node(), right.node()));
        }
        return switch (op) {
            case ADD ->
                isSigned ? differsInSignFromBoth(result, left, right) : integers.compare(Predicate.ULT, result, left);
            case SUB ->
                isSigned ? differsInSignFromBoth(left, right, result) : integers.compare(Predicate.ULT, left, right);
            case SHL ->
                integers.compare(Predicate.NE, integers.binary(isSigned ? Op.ASHR : Op.LSHR, result, right), left);
            default -> productOverflows(isSigned, left, right, result);
        };
    }

    private Node differsInSignFromBoth(LlvmValue sum, LlvmValue first, LlvmValue second) {
        return integers.isNegative(
                integers.binary(Op.AND, integers.binary(Op.XOR, sum, first), integers.binary(Op.XOR, sum, second)));
    }

    private Node productOverflows(boolean isSigned, LlvmValue left, LlvmValue right, LlvmValue result) {
        if (left.type() == LlvmType.I64) {
            return folder.compare(Predicate.NE, folder.binary(Op.UMUL_HIGH, left.node(), right.node()), 0);
        }
        LlvmType doubled = Integers.padded(LlvmType.integer(2 * left.type().bits()));
        Op extension = isSigned ? Op.SEXT : Op.ZEXT;
        LlvmValue exact = integers.binary(
                Op.MUL, integers.resize(extension, left, doubled), integers.resize(extension, right, doubled));
        return integers.compare(Predicate.NE, exact, integers.resize(extension, result, doubled));
    }
}
