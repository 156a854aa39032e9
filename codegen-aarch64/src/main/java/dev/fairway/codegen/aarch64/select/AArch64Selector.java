package dev.fairway.codegen.aarch64.select;

import dev.fairway.codegen.aarch64.abi.Aapcs;
import dev.fairway.codegen.aarch64.abi.StackFrame;
import dev.fairway.codegen.aarch64.asm.Logic;
import dev.fairway.codegen.aarch64.asm.Opcode.Bare;
import dev.fairway.codegen.aarch64.asm.Opcode.Conversion;
import dev.fairway.codegen.aarch64.asm.Opcode.FloatBinary;
import dev.fairway.codegen.aarch64.asm.Opcode.FloatUnary;
import dev.fairway.codegen.aarch64.asm.Opcode.TwoSource;
import dev.fairway.codegen.aarch64.op.ControlOps;
import dev.fairway.codegen.aarch64.op.IntegerOps;
import dev.fairway.codegen.select.CallSelector;
import dev.fairway.codegen.select.Idioms;
import dev.fairway.codegen.select.InstructionSelector;
import dev.fairway.codegen.select.Selection;
import dev.fairway.codegen.target.FunctionContext;
import dev.fairway.ir.Type;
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

/** Sends each operation to its pattern. */
public final class AArch64Selector implements InstructionSelector {
    private final Selection select;

    private final BitPatterns bits;
    private final Comparisons comparisons;
    private final ArithmeticPatterns arithmetic;
    private final FloatPatterns floats;
    private final ChoicePatterns choices;
    private final MemoryPatterns memory;
    private final BulkPatterns bulk;
    private final AtomicPatterns atomics;
    private final StackPatterns stack;
    private final CallPatterns calls;
    private final VectorPatterns vectors;
    private final IntrinsicPatterns intrinsics;

    public AArch64Selector(FunctionContext context, StackFrame frame) {
        this.select = context.selection();

        SecondOperands operands = new SecondOperands(context);
        Addressing addressing = new Addressing(context, operands);
        bits = new BitPatterns(context, operands);
        comparisons = new Comparisons(context, operands, bits);
        arithmetic = new ArithmeticPatterns(context, operands, comparisons);
        floats = new FloatPatterns(context);
        choices = new ChoicePatterns(context, comparisons, addressing);
        memory = new MemoryPatterns(context, addressing);
        bulk = new BulkPatterns(context, addressing);
        atomics = new AtomicPatterns(context);
        stack = new StackPatterns(context, frame);
        calls = new CallPatterns(context, bulk);
        vectors = new VectorPatterns(context);
        intrinsics = new IntrinsicPatterns(context);
    }

    /** Tells whether there is a pattern for a node. The others are expanded beforehand. */
    public static boolean supports(Node node) {
        return switch (node.op()) {
            case COPYSIGN -> false;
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
        return arithmetic != Op.MUL;
    }

    @Override
    public void select(Node node) {
        switch (node.op()) {
            case ADD, OFFSET -> {
                if (!memory.tryLeaveToAccess((Binary) node)) {
                    arithmetic.add((Binary) node);
                }
            }
            case SUB -> arithmetic.subtract((Binary) node);
            case MUL -> arithmetic.multiply((Binary) node);
            case SMUL_HIGH, UMUL_HIGH -> arithmetic.multiplyHigh((Binary) node);
            case SDIV, UDIV, SREM, UREM -> arithmetic.divide((Division) node);
            case AND -> logic(Logic.AND, (Binary) node);
            case OR -> logic(Logic.ORR, (Binary) node);
            case XOR -> logic(Logic.EOR, (Binary) node);
            case SHL -> bits.shift(TwoSource.LSL, (Binary) node);
            case LSHR -> bits.shift(TwoSource.LSR, (Binary) node);
            case ASHR -> bits.shift(TwoSource.ASR, (Binary) node);
            case ROTL -> bits.rotate((Binary) node);
            case CLZ, CTZ -> bits.countZeros((Unary) node);
            case POPCOUNT -> bits.countOnes((Unary) node);
            case BSWAP -> bits.swapBytes((Unary) node);
            case SEXT -> extendSign((Convert) node);
            case ZEXT -> bits.extend((Convert) node);
            case TRUNC -> bits.truncateToBool((Convert) node);
            case FADD -> floats.binary(FloatBinary.FADD, (Binary) node);
            case FSUB -> floats.binary(FloatBinary.FSUB, (Binary) node);
            case FMUL -> floats.binary(FloatBinary.FMUL, (Binary) node);
            case FDIV -> floats.binary(FloatBinary.FDIV, (Binary) node);
            case FMIN -> floats.binary(FloatBinary.FMIN, (Binary) node);
            case FMAX -> floats.binary(FloatBinary.FMAX, (Binary) node);
            case FMA -> floats.multiplyAdd((FusedMultiplyAdd) node);
            case FLOOR -> floats.unary(FloatUnary.FRINTM, node);
            case CEIL -> floats.unary(FloatUnary.FRINTP, node);
            case TRUNCATE -> floats.unary(FloatUnary.FRINTZ, node);
            case NEAREST -> floats.unary(FloatUnary.FRINTN, node);
            case FNEG -> floats.unary(FloatUnary.FNEG, node);
            case FABS -> floats.unary(FloatUnary.FABS, node);
            case SQRT -> floats.unary(FloatUnary.FSQRT, node);
            case FLOAT_RESIZE -> floats.unary(FloatUnary.FCVT, node);
            case BITCAST ->
                floats.convert(
                        node.type().isFloat() ? Conversion.FMOV_TO_FLOAT : Conversion.FMOV_TO_GENERAL, (Convert) node);
            case SINT_TO_FLOAT -> floats.convert(Conversion.SCVTF, (Convert) node);
            case UINT_TO_FLOAT -> floats.convert(Conversion.UCVTF, (Convert) node);
            case FLOAT_TO_SINT -> floats.convert(Conversion.FCVTZS, (Convert) node);
            case FLOAT_TO_UINT -> floats.convert(Conversion.FCVTZU, (Convert) node);
            case COMPARE, ADD_OVERFLOWS, SUB_OVERFLOWS, MUL_OVERFLOWS -> choices.set(node);
            case SELECT -> choices.select((Select) node);
            case IF -> choices.branch((If) node);
            case SWITCH -> choices.jumpTable((Switch) node);
            case UNREACHABLE -> select.emit(new ControlOps.Plain(Bare.UDF));
            case LOAD, STORE -> access((MemoryAccess) node);
            case VECTOR -> vectors.instruction((VectorNode) node);
            case COPY -> bulk.copy((BulkMemory) node);
            case FILL -> bulk.fill((BulkMemory) node);
            case ATOMIC_SWAP, ATOMIC_ADD, COMPARE_AND_SWAP -> atomics.update((Atomic) node);
            case FENCE -> select.emit(new ControlOps.Plain(Bare.DMB_ISH));
            case BARRIER -> {}
            case PREFETCH -> memory.prefetch((Intrinsic) node);
            case VA_START -> calls.variableArguments.start((Intrinsic) node);
            case STACK_ALLOCATE -> stack.allocate((Intrinsic) node);
            case THREAD_POINTER -> stack.threadPointer((Intrinsic) node);
            case THREAD_ADDRESS -> intrinsics.threadAddress(node);
            case FRAME_ADDRESS -> select.emit(new IntegerOps.Move(select.define(node), Aapcs.FRAME_POINTER));
            case SAVE_FLOAT_CONTROL -> stack.saveFloatControl((Intrinsic) node);
            case RESUME -> select.emit(new ControlOps.Resume(select.use(node.input(0))));
            case STACK_SAVE -> stack.save((Intrinsic) node);
            case STACK_RESTORE -> stack.restore((Intrinsic) node);
            default -> throw new IllegalStateException(node + " should have been lowered before selection");
        }
    }

    @Override
    public void selectIntrinsic(String name, Call call) {
        intrinsics.select(name, call);
    }

    private void logic(Logic operation, Binary node) {
        if (comparisons.isChain(node)) {
            choices.set(node);
        } else {
            bits.logic(operation, node);
        }
    }

    private void extendSign(Convert node) {
        if (node.value().type() == Type.BOOL) {
            choices.spread(node);
        } else if (select.canFoldLoad(node.value())) {
            memory.loadSigned(node, (Load) node.value());
        } else {
            bits.extend(node);
        }
    }

    private void access(MemoryAccess access) {
        boolean isAtomic = access.mode() == MemoryAccess.Mode.ATOMIC;
        if (access instanceof Load load && isAtomic) {
            atomics.load(load);
        } else if (access instanceof Load load) {
            memory.load(load);
        } else if (isAtomic) {
            atomics.store((Store) access);
        } else {
            memory.store((Store) access);
        }
    }
}
