package dev.fairway.codegen.x86_64.select;

import static dev.fairway.ir.Type.F32;
import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I64;

import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.asm.Sse;
import dev.fairway.codegen.x86_64.asm.X87Transfer;
import dev.fairway.codegen.x86_64.op.ControlOps;
import dev.fairway.codegen.x86_64.op.FloatOps;
import dev.fairway.codegen.x86_64.op.IntegerOps;
import dev.fairway.codegen.x86_64.op.IntrinsicOps;
import dev.fairway.codegen.x86_64.op.Memory;
import dev.fairway.codegen.x86_64.op.MemoryOps;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The intrinsics on floats of 80 bits, which the graph carries as two i64: the significand, and the sign with the
 * exponent. They reach the x87 stack through the frame. A result with one user stays on that stack, so an expression
 * is evaluated there as a whole. Only {@code push} and {@code pop} leave the stack changed, as a call's result needs.
 */
final class X87Patterns extends Patterns {
    static final String PREFIX = "x87.";

    /**
     * All inputs of an expression are in registers at once, so it has at most this many operations besides its last.
     */
    private static final int MAX_FOLDED = 3;

    private static final int BYTES = 16;
    private static final List<Type> ONE = List.of(I64, I64);
    private static final List<Type> TWO = List.of(I64, I64, I64, I64);

    private @Nullable Memory scratch;
    private int folded;

    X87Patterns(Kit kit) {
        super(kit);
    }

    private static @Nullable Prototype prototypeOf(String name) {
        return switch (name) {
            case "x87.add", "x87.sub", "x87.mul", "x87.div" -> Prototype.ofC(TWO, I64, I64);
            case "x87.sqrt" -> Prototype.ofC(ONE, I64, I64);
            case "x87.from_f64" -> Prototype.ofC(List.of(F64), I64, I64);
            case "x87.to_f32" -> Prototype.ofC(ONE, F32);
            case "x87.to_f64" -> Prototype.ofC(ONE, F64);
            case "x87.push" -> Prototype.ofC(ONE);
            case "x87.pop" -> Prototype.ofC(List.of(), I64, I64);
            default -> null;
        };
    }

    void select(String name, Call call) {
        Memory place =
                scratch != null ? scratch : Memory.at(select.function().frame().newLocal(BYTES, BYTES));
        scratch = place;
        select.useFrame();
        folded = 0;
        evaluate(name, call, place);
        List<Type> results = call.prototype().results();
        if (results.size() == 1) {
            Type type = results.get(0);
            select.prepend(new IntrinsicOps.X87(type == F32 ? X87Transfer.FSTP_32 : X87Transfer.FSTP_64, place));
            select.prepend(new FloatOps.Vector(Sse.move(type), result(call, 0), place));
        } else if (!results.isEmpty()) {
            select.prepend(new IntrinsicOps.X87(X87Transfer.FSTP_80, place));
            select.prepend(new IntegerOps.ZeroExtend(Size.QWORD, result(call, 0), place));
            select.prepend(new IntegerOps.ZeroExtend(Size.WORD, result(call, 1), place.plus(Long.BYTES)));
        }
        select.emit();
    }

    /** Leaves a call's value on the stack. */
    private void evaluate(String name, Call call, Memory place) {
        select.requireIntrinsic(call, prototypeOf(name));
        if (call.argumentCount() == 1) {
            select.prepend(new MemoryOps.WriteVector(Sse.MOVSD, place, select.use(call.argument(0))));
            select.prepend(new IntrinsicOps.X87(X87Transfer.FLD_64, place));
        }
        for (int i = 0; i + 1 < call.argumentCount(); i += 2) {
            push(call.argument(i), call.argument(i + 1), call, place);
        }
        Bare operation = switch (name) {
            case "x87.add" -> Bare.FADDP;
            case "x87.sub" -> Bare.FSUBP;
            case "x87.mul" -> Bare.FMULP;
            case "x87.div" -> Bare.FDIVP;
            case "x87.sqrt" -> Bare.FSQRT;
            default -> null;
        };
        if (operation != null) {
            select.prepend(new ControlOps.Plain(operation));
        }
    }

    private void push(Node low, Node high, Call user, Memory place) {
        Call source = low instanceof CallResult first
                        && high instanceof CallResult second
                        && first.call() == second.call()
                        && first.index() < second.index()
                        && first.hasOneUse()
                        && second.hasOneUse()
                ? first.call()
                : null;
        String name = source == null ? null : source.targetIntrinsic();
        if (source != null
                && name != null
                && name.startsWith(PREFIX)
                && !source.hasEffect()
                && source.block() == user.block()
                && folded < MAX_FOLDED) {
            folded++;
            evaluate(name, source, place);
        } else {
            write(Size.QWORD, place, low);
            write(Size.WORD, place.plus(Long.BYTES), high);
            select.prepend(new IntrinsicOps.X87(X87Transfer.FLD_80, place));
        }
    }

    private void write(Size size, Memory to, Node value) {
        select.prepend(new MemoryOps.Write(size, to, immediateOrRegister(value)));
    }
}
