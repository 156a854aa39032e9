package dev.fairway.codegen.aarch64.select;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.aarch64.asm.Neon;
import dev.fairway.codegen.aarch64.op.VectorOps;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.graph.VectorNode;

/** The operands of the instructions that vector lowering chose. */
final class VectorPatterns extends Patterns {
    VectorPatterns(FunctionContext context) {
        super(context);
    }

    void instruction(VectorNode node) {
        Neon instruction = (Neon) requireNonNull(node.detail());
        Operand result = select.define(node);
        if (instruction == Neon.BSL) {
            select.emit(new VectorOps.BitSelect(
                    result,
                    select.use(node.input(0)).preferring(result),
                    select.use(node.input(1)).preferring(result),
                    select.use(node.input(2)).preferring(result)));
            return;
        }
        int start = instruction.accumulates() ? 1 : 0;
        Role role = instruction.accumulates() ? Role.LATE_USE : Role.USE;
        Operand accumulator =
                instruction.accumulates() ? select.use(node.input(0)).preferring(result) : null;
        Operand first = select.use(node.input(start), role);
        Operand second = start + 1 < node.inputCount() ? select.use(node.input(start + 1), role) : null;
        select.emit(new VectorOps.Simd(
                instruction,
                result,
                accumulator,
                instruction == Neon.DUP_SCALAR ? first.preferring(result) : first,
                second,
                node.indices()[0],
                node.indices()[1]));
    }
}
