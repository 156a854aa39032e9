package dev.fairway.codegen.x86_64.select;

import dev.fairway.codegen.select.CallSelector;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.select.InstructionSelector;
import dev.fairway.codegen.select.Selection;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.codegen.x86_64.abi.StackFrame;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.BitCount;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.Rounding;
import dev.fairway.codegen.x86_64.asm.Shift;
import dev.fairway.codegen.x86_64.asm.SingleOperand;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.asm.Sse;
import dev.fairway.codegen.x86_64.op.ControlOps;
import dev.fairway.codegen.x86_64.op.IntegerOps;
import dev.fairway.ir.graph.Atomic;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.FusedMultiplyAdd;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Select;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.Unary;
import dev.fairway.ir.graph.VectorNode;
import java.util.Set;

/** Sends each operation to its pattern. */
public final class X86Selector implements InstructionSelector {
    private final Selection select;

    private final IntegerPatterns integers;
    private final FloatPatterns floats;
    private final ConversionPatterns conversions;
    private final ChoicePatterns choices;
    private final MemoryPatterns memory;
    private final CallPatterns calls;
    private final StackPatterns stack;
    private final VectorPatterns vectors;
    private final IntrinsicPatterns intrinsics;

    public X86Selector(FunctionContext context, Set<Feature> features, StackFrame frame) {
        this.select = context.selection();

        Patterns.Kit kit = new Patterns.Kit(context, features, new Addressing(context));
        integers = new IntegerPatterns(kit);
        floats = new FloatPatterns(kit);
        conversions = new ConversionPatterns(kit);
        choices = new ChoicePatterns(kit, integers);
        memory = new MemoryPatterns(kit);
        calls = new CallPatterns(kit, memory);
        stack = new StackPatterns(kit, frame);
        vectors = new VectorPatterns(kit);
        intrinsics = new IntrinsicPatterns(kit);
    }

    /** Tells whether there is a pattern for a node. The others are expanded beforehand. */
    public static boolean supports(Node node, Set<Feature> features) {
        return switch (node.op()) {
            case POPCOUNT -> features.contains(Feature.POPCNT) && node.type().bits() >= Integer.SIZE;
            case FLOOR, CEIL, TRUNCATE, NEAREST -> features.contains(Feature.SSE4_1);
            case FMA -> features.contains(Feature.FMA);
            case COPYSIGN, UINT_TO_FLOAT, FLOAT_TO_UINT -> false;
            case FLOAT_TO_SINT -> ((Convert) node).noOverflow();
            case SDIV, UDIV, SREM, UREM, CLZ, CTZ -> node.type().bits() >= Integer.SIZE;
            case COPY, MOVE, FILL -> Idioms.isInline((BulkMemory) node);
            default -> true;
        };
    }

    @Override
    public CallSelector calls() {
        return calls;
    }

    @Override
    public boolean flagsOverflowOf(Op arithmetic) {
        return true;
    }

    @Override
    public void select(Node node) {
        switch (node.op()) {
            case ADD, OFFSET -> integers.add((Binary) node);
            case SUB -> integers.subtract((Binary) node);
            case MUL -> integers.multiply((Binary) node);
            case SMUL_HIGH -> integers.multiplyHigh(SingleOperand.IMUL, (Binary) node);
            case UMUL_HIGH -> integers.multiplyHigh(SingleOperand.MUL, (Binary) node);
            case SDIV, UDIV, SREM, UREM -> integers.divide((Division) node);
            case AND -> integers.logic(Arithmetic.AND, (Binary) node);
            case OR -> integers.logic(Arithmetic.OR, (Binary) node);
            case XOR -> integers.logic(Arithmetic.XOR, (Binary) node);
            case SHL -> integers.shift(Shift.SHL, (Binary) node);
            case LSHR -> integers.shift(Shift.SHR, (Binary) node);
            case ASHR -> integers.shift(Shift.SAR, (Binary) node);
            case ROTL -> integers.shift(Shift.ROL, (Binary) node);
            case CLZ, CTZ -> integers.countZeros((Unary) node);
            case POPCOUNT -> integers.countBits(BitCount.POPCNT, (Unary) node);
            case BSWAP -> integers.swapBytes((Unary) node);

            case FADD -> floats.arithmetic(Sse.ADDSS, Sse.ADDSD, (Binary) node);
            case FSUB -> floats.arithmetic(Sse.SUBSS, Sse.SUBSD, (Binary) node);
            case FMUL -> floats.arithmetic(Sse.MULSS, Sse.MULSD, (Binary) node);
            case FDIV -> floats.arithmetic(Sse.DIVSS, Sse.DIVSD, (Binary) node);
            case FMIN -> floats.minimumOrMaximum(Sse.MINSS, Sse.MINSD, (Binary) node);
            case FMAX -> floats.minimumOrMaximum(Sse.MAXSS, Sse.MAXSD, (Binary) node);
            case FMA -> floats.multiplyAdd((FusedMultiplyAdd) node);
            case FLOOR -> floats.round(Rounding.DOWN, (Unary) node);
            case CEIL -> floats.round(Rounding.UP, (Unary) node);
            case TRUNCATE -> floats.round(Rounding.TOWARDS_ZERO, (Unary) node);
            case NEAREST -> floats.round(Rounding.NEAREST, (Unary) node);
            case FNEG, FABS -> floats.changeSign((Unary) node);
            case SQRT -> floats.unary(Sse.SQRTSS, Sse.SQRTSD, node, ((Unary) node).value());
            case FLOAT_RESIZE -> floats.unary(Sse.CVTSS2SD, Sse.CVTSD2SS, node, ((Convert) node).value());

            case SEXT, ZEXT -> conversions.extend((Convert) node);
            case TRUNC -> conversions.truncateToBool((Convert) node);
            case BITCAST -> conversions.reinterpret((Convert) node);
            case SINT_TO_FLOAT -> conversions.integerToFloat((Convert) node);
            case FLOAT_TO_SINT -> conversions.floatToInteger((Convert) node);

            case COMPARE, ADD_OVERFLOWS, SUB_OVERFLOWS, MUL_OVERFLOWS -> choices.set(node);
            case SELECT -> {
                if (!floats.tryMinimumOrMaximum((Select) node) && !choices.tryAbsoluteValue((Select) node)) {
                    choices.select((Select) node);
                }
            }
            case IF -> choices.branch((If) node);
            case SWITCH -> choices.jumpTable((Switch) node);
            case UNREACHABLE -> select.emit(new ControlOps.Plain(Bare.UD2));

            case LOAD, STORE -> access((MemoryAccess) node);
            case VECTOR -> vectors.instruction((VectorNode) node);
            case MASKED_LOAD, MASKED_STORE -> vectors.maskedAccess((Intrinsic) node);
            case COPY -> memory.copy((BulkMemory) node);
            case FILL -> memory.fill((BulkMemory) node);
            case ATOMIC_SWAP, ATOMIC_ADD -> memory.atomicUpdate((Atomic) node);
            case COMPARE_AND_SWAP -> memory.compareAndSwap((Atomic) node);
            case FENCE -> select.emit(new ControlOps.Plain(Bare.MFENCE));
            case BARRIER -> {}
            case PREFETCH -> memory.prefetch((Intrinsic) node);

            case VA_START -> calls.startVariableArguments((Intrinsic) node);
            case STACK_ALLOCATE -> stack.allocate((Intrinsic) node);
            case THREAD_POINTER -> stack.threadPointer((Intrinsic) node);
            case THREAD_ADDRESS -> intrinsics.threadAddress(node);
            case FRAME_ADDRESS -> select.emit(new IntegerOps.Move(Size.QWORD, select.define(node), Gpr.RBP));
            case SAVE_FLOAT_CONTROL -> stack.saveFloatControl((Intrinsic) node);
            case RESUME -> stack.resume((Intrinsic) node);
            case STACK_SAVE -> stack.save((Intrinsic) node);
            case STACK_RESTORE -> stack.restore((Intrinsic) node);
            default -> throw new IllegalStateException(node + " should have been lowered before selection");
        }
    }

    @Override
    public void selectIntrinsic(String name, Call call) {
        intrinsics.select(name, call);
    }

    private void access(MemoryAccess access) {
        boolean isVector = access.accessType().isVector();
        if (access instanceof Load load && isVector) {
            vectors.load(load);
        } else if (access instanceof Load load) {
            memory.load(load);
        } else if (isVector) {
            vectors.store((Store) access);
        } else {
            memory.store((Store) access);
        }
    }
}
