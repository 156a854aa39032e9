package dev.fairway.llvm.lower;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.Protection;
import dev.fairway.llvm.syntax.Unsupported;
import dev.fairway.llvm.type.LlvmType;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The intrinsics for memory, the stack and hints; and the way to those for arithmetic. */
public final class Intrinsics {
    public static final String PREFIX = "llvm.";

    private static final int MAX_FRAME_DEPTH = 255;
    private static final long BELOW_SIGNATURE = (1L << 48) - 1;

    private final LlvmEmitter emitter;
    private final Folder folder;
    final Integers integers;
    private final MemoryLowering memory;
    private final VariableArguments variableArguments;
    private final IntegerIntrinsics arithmetic;
    private final FloatIntrinsics floats;
    private final CpuIntrinsics cpu;
    private final VectorInstructions vectors;

    Intrinsics(
            LlvmEmitter emitter,
            Integers integers,
            MemoryLowering memory,
            VariableArguments variableArguments,
            IntegerIntrinsics arithmetic,
            FloatIntrinsics floats,
            CpuIntrinsics cpu,
            VectorInstructions vectors) {
        this.cpu = cpu;
        this.vectors = vectors;
        this.emitter = emitter;
        this.folder = emitter.folder();
        this.integers = integers;
        this.memory = memory;
        this.variableArguments = variableArguments;
        this.arithmetic = arithmetic;
        this.floats = floats;
    }

    /** Strips the prefix and the types: {@code llvm.memcpy.p0.p0.i64} is {@code memcpy}. */
    public static String baseName(String symbol) {
        for (int dot = symbol.indexOf('.', PREFIX.length());
                dot >= 0 && dot + 2 < symbol.length();
                dot = symbol.indexOf('.', dot + 1)) {
            if ("ifpv".indexOf(symbol.charAt(dot + 1)) >= 0 && Character.isDigit(symbol.charAt(dot + 2))) {
                return symbol.substring(PREFIX.length(), dot);
            }
        }
        return symbol.substring(PREFIX.length());
    }

    /** Tells whether an intrinsic only informs, so that its arguments need not even be read. */
    public static boolean isDropped(String name) {
        return switch (name) {
            case "lifetime.start",
                    "lifetime.end",
                    "invariant.start",
                    "invariant.end",
                    "assume",
                    "va_end",
                    "dbg.declare",
                    "dbg.value",
                    "dbg.label",
                    "dbg.assign",
                    "dbg.addr",
                    "experimental.noalias.scope.decl",
                    "var.annotation",
                    "donothing",
                    "sideeffect",
                    "fake.use",
                    "pseudoprobe" -> true;
            default -> false;
        };
    }

    public LlvmValue lower(String name, LlvmType result, List<LlvmValue> arguments) {
        IntrinsicCall call = new IntrinsicCall(emitter, name, result, arguments);
        boolean isOfTarget = name.startsWith(X86Intrinsics.PREFIX) || name.startsWith("aarch64.");
        boolean isLanewise = !isOfTarget && !name.startsWith("vector.") && !name.startsWith("masked.");
        if (isLanewise && !result.isVector()) {
            return lower(call);
        }
        LlvmValue whole = isOfTarget ? lowerForTarget(call) : new VectorIntrinsics(vectors, call, this).lower();
        if (whole == null && !isLanewise) {
            throw emitter.error((isOfTarget ? Unsupported.EXTENSION : Unsupported.INTRINSIC)
                    .refusal("the intrinsic " + PREFIX + name));
        }
        call.require(whole == null || whole.type() == result);
        return whole != null ? whole : emitter.ofLanes(result, lane -> lower(call.lane(lane)));
    }

    private @Nullable LlvmValue lowerForTarget(IntrinsicCall call) {
        LlvmValue value = cpu.lower(call);
        return value != null
                ? value
                : call.name().startsWith(X86Intrinsics.PREFIX)
                        ? new X86Intrinsics(vectors.values, call).lower()
                        : call.name().startsWith(NeonIntrinsics.PREFIX)
                                ? new NeonIntrinsics(vectors.values, call, memory).lower()
                                : null;
    }

    private LlvmValue lower(IntrinsicCall call) {
        LlvmValue value = perform(call) ? LlvmValue.NOTHING : evaluate(call);
        value = value == null ? arithmetic.lower(call) : value;
        value = value == null ? floats.lower(call) : value;
        if (value == null) {
            Unsupported kind = call.name().startsWith("eh.sjlj.")
                    ? Unsupported.BUILTIN_JUMP
                    : call.name().startsWith("eh.") ? Unsupported.EXCEPTIONS : Unsupported.INTRINSIC;
            throw emitter.error(kind.refusal("the intrinsic " + PREFIX + call.name()));
        }
        call.require(value.type() == call.result());
        return value;
    }

    /** Lowers an intrinsic that has no result, and tells whether this is one. */
    private boolean perform(IntrinsicCall call) {
        switch (call.name()) {
            case "memcpy", "memcpy.inline" -> bulk(Op.COPY, call, call.pointer(1));
            case "memmove" -> bulk(Op.MOVE, call, call.pointer(1));
            case "memset", "memset.inline" ->
                bulk(Op.FILL, call, call.argument(1, LlvmType.I8).node());
            case "prefetch" -> {
                if (call.constant(3) != 0) { // It is for data, and not for instructions.
                    emitter.append(new Intrinsic(Op.PREFETCH, call.pointer(0)));
                }
            }
            case "va_start" -> variableArguments.start(call.pointer(0));
            case "va_copy" -> variableArguments.copy(call.pointer(0), call.pointer(1));
            case "stackrestore" -> emitter.append(new Intrinsic(Op.STACK_RESTORE, call.pointer(0)));
            case "trap", "debugtrap", "ubsantrap" ->
                emitter.call("abort", EnumSet.of(Trait.NO_RETURN, Trait.COLD), List.of());
            default -> {
                return false;
            }
        }
        return true;
    }

    private void bulk(Op op, IntrinsicCall call, Node source) {
        Node length = integers.unsigned(call.integer(2), LlvmType.I64).node();
        boolean isVolatile = call.constant(call.arguments().size() - 1) != 0;
        if (call.name().endsWith(".inline")) {
            memory.bulkInline(op, call.pointer(0), source, length, isVolatile);
        } else {
            memory.bulk(op, call.pointer(0), source, length, isVolatile);
        }
    }

    private @Nullable LlvmValue evaluate(IntrinsicCall call) {
        return switch (call.name()) {
            case "expect" -> expect(call, Expect.LIKELY);
            case "expect.with.probability" -> expect(call, probability(call));
            case "stacksave" -> pointer(emitter.append(new Intrinsic(Op.STACK_SAVE)));
            case "frameaddress" -> pointer(frameAddress(call.constant(0)));
            case "returnaddress" -> returnAddress(call.constant(0));
            case "threadlocal.address" -> pointer(call.pointer(0));
            case "readcyclecounter" -> cpu.readCounter();
            case "is.constant" ->
                new LlvmValue(
                        LlvmType.I1,
                        Stream.of(call.argument(0).parts())
                                .<Node>map(part -> emitter.append(new Intrinsic(Op.IS_CONSTANT, part)))
                                .reduce(emitter.graph().bool(true), (all, next) -> folder.binary(Op.AND, all, next)));
            // The answer that LLVM gives when it does not know, which is always right.
            case "objectsize" -> emitter.integer(call.integerResult(), call.constant(1) != 0 ? 0 : -1);
            case "annotation",
                    "ptr.annotation",
                    "launder.invariant.group",
                    "strip.invariant.group",
                    "ssa.copy",
                    "arithmetic.fence" -> call.argument(0);
            case "load.relative" -> {
                Node entry = folder.binary(Op.OFFSET, call.pointer(0), signedOffset(call.integer(1)));
                yield pointer(
                        folder.binary(Op.OFFSET, call.pointer(0), signedOffset(memory.load(LlvmType.I32, entry))));
            }
            case "ptrmask" -> {
                // An offset, not a cast back, so that the result still points into the same object.
                Node address = folder.convert(Op.BITCAST, Type.I64, call.pointer(0));
                Node masked = folder.binary(
                        Op.AND, address, call.argument(1, LlvmType.I64).node());
                yield pointer(folder.binary(Op.OFFSET, call.pointer(0), folder.binary(Op.SUB, masked, address)));
            }
            default -> null;
        };
    }

    /** As with any compiler, an outer frame is found only if all functions between have frame pointers. */
    private Node frameAddress(long depth) {
        if (depth > MAX_FRAME_DEPTH) {
            throw emitter.error("a frame can be at most " + MAX_FRAME_DEPTH + " calls away");
        }
        Node frame = emitter.append(new Intrinsic(Op.FRAME_ADDRESS));
        for (int i = 0; i < depth; i++) {
            frame = memory.load(LlvmType.POINTER, frame).node();
        }
        return frame;
    }

    private LlvmValue returnAddress(long depth) {
        Node word = memory.load(LlvmType.I64, folder.offset(frameAddress(depth), Long.BYTES))
                .node();
        boolean isSigned = emitter.module().protections().contains(Protection.SIGNED_RETURNS);
        return pointer(
                folder.convert(Op.BITCAST, Type.PTR, isSigned ? folder.binary(Op.AND, word, BELOW_SIGNATURE) : word));
    }

    private LlvmValue expect(IntrinsicCall call, double probability) {
        LlvmValue value = call.integer(0);
        if (value.parts().length > 1 || !(call.like(1).node() instanceof Constant expected)) {
            return value;
        }
        return new LlvmValue(value.type(), folder.make(new Expect(value.node(), expected.value(), probability)));
    }

    private double probability(IntrinsicCall call) {
        if (call.argument(2, LlvmType.DOUBLE).node() instanceof Constant given
                && given.floatValue() >= 0
                && given.floatValue() <= 1) {
            return given.floatValue();
        }
        throw emitter.error("a probability is a constant between 0 and 1");
    }

    private Node signedOffset(LlvmValue value) {
        return integers.resize(Op.SEXT, value, LlvmType.I64).node();
    }

    private static LlvmValue pointer(Node address) {
        return new LlvmValue(LlvmType.POINTER, address);
    }
}
