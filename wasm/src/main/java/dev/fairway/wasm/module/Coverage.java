package dev.fairway.wasm.module;

import java.util.List;
import run.endive.wasm.types.Element;
import run.endive.wasm.types.FunctionBody;
import run.endive.wasm.types.Instruction;

/**
 * Refuses a module whose code uses a feature that is not covered, or exceeds a {@link Limit}, before any of it runs.
 */
final class Coverage {
    // The first bytes of instructions that have two parts.
    private static final int GC_PREFIX = 0xFB;
    private static final int ATOMIC_PREFIX = 0xFE;

    private Coverage() {}

    static void require(ModuleInfo info) {
        for (int function = info.importedFunctions();
                function < info.functions().size();
                function++) {
            try {
                requireBody(info, info.body(function));
            } catch (Refusal refusal) {
                throw refusal.of("the function " + info.name(function));
            }
        }
        for (run.endive.wasm.types.Global global : info.module().globalSection().globals()) {
            requireCode(info, global.initInstructions());
        }
        for (Element segment : info.module().elementSection().elements()) {
            ValueKind.ofHeapType(segment.type().typeIdx());
        }
    }

    private static void requireBody(ModuleInfo info, FunctionBody body) {
        List<? extends Instruction> code = body.instructions();
        Limit.FUNCTION_BYTES.require(
                code.get(code.size() - 1).address() - code.get(0).address());
        Limit.LOCALS.require(body.localTypes().size());
        ValueKind.of(body.localTypes());
        requireCode(info, code);
    }

    private static void requireCode(ModuleInfo info, List<? extends Instruction> code) {
        int depth = 0;
        for (int i = 0; i < code.size(); i++) {
            depth += require(info, code.get(i));
            Limit.NESTING.require(depth);
        }
    }

    /** Returns by how much the instruction changes the depth of blocks. */
    private static int require(ModuleInfo info, Instruction instruction) {
        switch (instruction.opcode()) {
            case BLOCK, LOOP, IF -> {
                info.blockType(instruction.operand(0));
                return 1;
            }
            case END -> {
                return -1;
            }
            case SELECT_T -> ValueKind.of(ModuleInfo.valueType(instruction.operand(0)));
            case REF_NULL -> ValueKind.ofHeapType((int) instruction.operand(0));
            case THROW, THROW_REF, TRY_TABLE -> throw Feature.EXCEPTIONS.refusal();
            case CALL_REF, RETURN_CALL_REF, REF_AS_NON_NULL, BR_ON_NULL, BR_ON_NON_NULL ->
                throw Feature.TYPED_REFERENCES.refusal();
            case REF_EQ -> throw Feature.GC.refusal();
            default -> {
                int prefix = instruction.opcode().opcode() >> Byte.SIZE;
                if (prefix == GC_PREFIX || prefix == ATOMIC_PREFIX) {
                    throw (prefix == GC_PREFIX ? Feature.GC : Feature.THREADS).refusal();
                }
            }
        }
        return 0;
    }
}
