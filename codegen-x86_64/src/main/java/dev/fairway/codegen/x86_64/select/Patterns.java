package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.buffer.ConstantPool;
import dev.fairway.codegen.lir.MachineOperand;
import dev.fairway.codegen.lir.MachineOperand.Immediate;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.select.Selection;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import java.util.Set;

/** What all groups of patterns share: the tools of one function, and ways to name operands. */
abstract class Patterns {
    /** The tools. */
    record Kit(FunctionContext context, Set<Feature> features, Addressing addressing) {}

    final Selection select;
    final ConstantPool constants;
    final Set<Feature> features;
    final Addressing addressing;

    Patterns(Kit kit) {
        select = kit.context.selection();
        constants = kit.context.constants();
        features = kit.features;
        addressing = kit.addressing;
    }

    /** Tells whether a node is a constant that an instruction can hold in 32 sign-extended bits. */
    static boolean isImmediate(Node node) {
        return node instanceof Constant constant && constant.value() == (int) constant.value();
    }

    static int immediate(Node node) {
        return (int) ((Constant) node).value();
    }

    /**
     * Tells whether a constant would take an immediate of 16 bits. Its prefix then changes the instruction's length,
     * which stalls Intel's decoders for several cycles.
     */
    static boolean changesLength(Node node) {
        return node.type() == Type.I16 && isImmediate(node) && immediate(node) != (byte) immediate(node);
    }

    /** Names an input that is an immediate if it can be, and else in a register. */
    final MachineOperand immediateOrRegister(Node node) {
        return isImmediate(node) ? new Immediate(immediate(node)) : select.use(node);
    }

    /** Names an input that the instruction reads in the width of its own type, so that a load can be folded. */
    final MachineOperand exactSource(Node node, Role role) {
        return select.canFoldLoad(node)
                ? addressing.use(((Load) node).address(), role)
                : select.useAnywhere(node, role);
    }

    /** Names an input that the instruction reads in at least 32 bits. A narrower load would read too much. */
    final MachineOperand source(Node node, Role role) {
        return node.type().bits() >= Integer.SIZE ? exactSource(node, role) : select.useAnywhere(node, role);
    }

    final MachineOperand source(Node node) {
        return source(node, Role.USE);
    }

    /** Names the input that a two-address instruction overwrites: one that is best where the output will be. */
    final MachineOperand overwritten(Node node, Operand output) {
        if (node.type().bits() >= Integer.SIZE && select.canFoldLoad(node)) {
            return source(node);
        }
        return select.useAnywhere(node, Role.USE).preferring(output);
    }

    /** Names a result of a target intrinsic. */
    final Operand result(Call call, int index) {
        return select.add(Operand.inRegister(select.resultOf(call, index), Role.DEFINITION));
    }
}
