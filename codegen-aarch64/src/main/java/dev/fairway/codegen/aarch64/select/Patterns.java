package dev.fairway.codegen.aarch64.select;

import dev.fairway.codegen.aarch64.asm.Extension;
import dev.fairway.codegen.aarch64.asm.Gpr;
import dev.fairway.codegen.aarch64.op.IntegerOps;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.select.Selection;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;

/** What all groups of patterns share: the function's selection, and ways to name operands. */
abstract class Patterns {
    final Selection select;

    Patterns(FunctionContext context) {
        select = context.selection();
    }

    /** Tells whether a node is an operation with a constant on its right. */
    static boolean isByConstant(Node node, Op op) {
        return node.is(op) && ((Binary) node).right() instanceof Constant;
    }

    static long constantOf(Node byConstant) {
        return ((Constant) ((Binary) byConstant).right()).value();
    }

    /** Returns the count of a shift by a constant. */
    static int countOf(Node shift) {
        return (int) constantOf(shift) & (shift.type().bits() - 1);
    }

    static Node left(Node binary) {
        return ((Binary) binary).left();
    }

    static boolean isInversion(Node node) {
        return isByConstant(node, Op.XOR) && constantOf(node) == -1;
    }

    /** Tells whether a node disappears if the present instruction does its work. */
    final boolean canReplace(Node node) {
        return node.hasOneUse() && select.isNearby(node);
    }

    final MachineOperand general(Node node) {
        return select.use(node);
    }

    /** Names an input of an instruction that can read the zero register in its place. */
    final MachineOperand generalOrZero(Node node) {
        return Idioms.isConstant(node, 0) ? Gpr.ZR : general(node);
    }

    /**
     * Names an input that must be right in at least 32 bits. A narrower one is extended into the given scratch
     * register, by an operation that is added now.
     */
    final MachineOperand widened(Node node, boolean isSigned, Gpr scratch) {
        MachineOperand value = general(node);
        if (isWide(node, isSigned)) {
            return value;
        }
        select.prepend(new IntegerOps.Extend(Extension.of(node.type().bytes(), isSigned), scratch, value));
        return scratch;
    }

    /** Tells whether the low 32 bits of a value's register need no extension. */
    static boolean isWide(Node node, boolean isSigned) {
        return node.type().bits() >= Integer.SIZE || (!isSigned && Idioms.isZeroExtended(node));
    }
}
