package dev.fairway.codegen.aarch64.select;

import dev.fairway.codegen.aarch64.asm.Extension;
import dev.fairway.codegen.aarch64.asm.Shift;
import dev.fairway.codegen.aarch64.op.Modified;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import org.jspecify.annotations.Nullable;

/** Folds a shift or an extension into the instruction that uses its result. */
final class SecondOperands extends Patterns {
    /** The most that an extended operand can be shifted, and that costs a shifted one no time on most cores. */
    private static final int MAX_FREE_SHIFT = 4;

    /** The low part of a node's register, widened. */
    record Widening(Node source, Extension extension) {}

    SecondOperands(FunctionContext context) {
        super(context);
    }

    /** Tells whether an addition or a subtraction could do more with a node than read its register. */
    boolean foldsIntoArithmetic(Node node) {
        return isShift(node) || widening(node) != null;
    }

    boolean foldsIntoLogic(Node node) {
        return isShift(node) || isRotation(node);
    }

    MachineOperand forArithmetic(Node node) {
        boolean isScaled = isShift(node) && node.is(Op.SHL) && countOf(node) <= MAX_FREE_SHIFT;
        Widening widening = widening(isScaled ? left(node) : node);
        if (widening == null) {
            return shifted(node);
        }
        MachineOperand value = general(widening.source);
        return new Modified.Extended(value, widening.extension, isScaled ? countOf(node) : 0);
    }

    MachineOperand forLogic(Node node) {
        return isRotation(node)
                ? shifted(node, Shift.ROR, -countOf(node) & (node.type().bits() - 1))
                : shifted(node);
    }

    /** Names an operand that may be shifted, but not rotated or extended. */
    MachineOperand shifted(Node node) {
        if (!isShift(node)) {
            return generalOrZero(node);
        }
        return shifted(node, node.is(Op.SHL) ? Shift.LSL : node.is(Op.LSHR) ? Shift.LSR : Shift.ASR, countOf(node));
    }

    private MachineOperand shifted(Node node, Shift shift, int count) {
        MachineOperand value = general(left(node));
        return new Modified.Shifted(value, shift, count);
    }

    /** Only a shift to the left never brings in the bits above a narrow value. */
    private boolean isShift(Node node) {
        if (isByConstant(node, Op.SHL)) {
            return countOf(node) <= MAX_FREE_SHIFT ? select.canAbsorb(node) : canReplace(node);
        }
        return (isByConstant(node, Op.LSHR) || isByConstant(node, Op.ASHR))
                && isWide(left(node), node.is(Op.ASHR))
                && canReplace(node);
    }

    private boolean isRotation(Node node) {
        return isByConstant(node, Op.ROTL) && node.type().bits() >= Integer.SIZE && canReplace(node);
    }

    /** Returns how a node widens another, if that takes an instruction which the present one can save; else null. */
    @Nullable
    Widening widening(Node node) {
        if (node instanceof Convert wide && (wide.is(Op.SEXT) || wide.is(Op.ZEXT))) {
            Node narrow = wide.value();
            boolean loadsItself = narrow instanceof Load && narrow.hasOneUse();
            return narrow.type() == Type.BOOL || Idioms.isFree(wide) || loadsItself || !select.canAbsorb(wide)
                    ? null
                    : new Widening(narrow, Extension.of(narrow.type().bytes(), wide.is(Op.SEXT)));
        }
        long mask = isByConstant(node, Op.AND) ? constantOf(node) : 0;
        boolean keepsLowPart = mask == 0xFF || mask == 0xFFFF || mask == 0xFFFFFFFFL;
        return keepsLowPart && canReplace(node)
                ? new Widening(left(node), Extension.of(Long.bitCount(mask) / Byte.SIZE, false))
                : null;
    }
}
