package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.buffer.ConstantPool;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.select.Selection;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.codegen.x86_64.abi.Moves;
import dev.fairway.codegen.x86_64.abi.StackFrame;
import dev.fairway.codegen.x86_64.asm.Assembler;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.RegisterOrMemory;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.asm.Sse;
import dev.fairway.codegen.x86_64.asm.Xmm;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import java.util.Set;

/** What all groups of patterns share: the tools of one function, and ways to name operands. */
abstract class Patterns {
    /** The tools. */
    record Kit(
            FunctionContext context,
            Set<Feature> features,
            Assembler asm,
            StackFrame frame,
            Moves moves,
            Addressing addressing) {}

    /** An operand that may be anywhere. There are many, and a JVM's first compiler makes lambdas slowly. */
    private record Located(Moves moves, Operand operand) implements Source {
        @Override
        public RegisterOrMemory get() {
            return moves.operand(operand.location());
        }
    }

    final Selection select;
    final ConstantPool constants;
    final Set<Feature> features;
    final Assembler asm;
    final StackFrame frame;
    final Moves moves;
    final Addressing addressing;

    Patterns(Kit kit) {
        select = kit.context.selection();
        constants = kit.context.constants();
        features = kit.features;
        asm = kit.asm;
        frame = kit.frame;
        moves = kit.moves;
        addressing = kit.addressing;
    }

    static Gpr gpr(Operand operand) {
        return (Gpr) operand.location();
    }

    static Xmm xmm(Operand operand) {
        return (Xmm) operand.location();
    }

    /** Tells whether a node is a constant that an instruction can hold in 32 sign-extended bits. */
    static boolean isImmediate(Node node) {
        return node instanceof Constant constant && constant.value() == (int) constant.value();
    }

    static int immediate(Node node) {
        return (int) ((Constant) node).value();
    }

    /** Names an input that the instruction reads in the width of its own type, so that a load can be folded. */
    final Source exactSource(Node node, Role role) {
        if (select.canFoldLoad(node)) {
            return addressing.use(((Load) node).address(), role);
        }
        return anywhere(select.useAnywhere(node, role));
    }

    /** Names an input that the instruction reads in at least 32 bits. A narrower load would read too much. */
    final Source source(Node node, Role role) {
        return node.type().bits() >= Integer.SIZE ? exactSource(node, role) : anywhere(select.useAnywhere(node, role));
    }

    final Source source(Node node) {
        return source(node, Role.USE);
    }

    /** Names the input that a two-address instruction overwrites: one that is best where the output will be. */
    final Source overwritten(Node node, Operand output) {
        if (node.type().bits() >= Integer.SIZE && select.canFoldLoad(node)) {
            return source(node);
        }
        return anywhere(select.useAnywhere(node, Role.USE).preferring(output));
    }

    final Source anywhere(Operand operand) {
        return new Located(moves, operand);
    }

    /** Copies an integer, unless it is there already. */
    final void copy(Size size, Gpr to, RegisterOrMemory from) {
        if (to != from) {
            asm.mov(size, to, from);
        }
    }

    final void copy(Type type, Xmm to, RegisterOrMemory from) {
        if (to != from) {
            asm.sse(from instanceof Xmm ? Sse.MOVAPS : Sse.move(type), to, from);
        }
    }

    /** Copies an integer and clears the bits above it. */
    final void zeroExtend(Size size, Gpr to, RegisterOrMemory from) {
        if (size.bytes() < Integer.BYTES) {
            asm.movzx(size, to, from);
        } else {
            asm.mov(size, to, from);
        }
    }
}
