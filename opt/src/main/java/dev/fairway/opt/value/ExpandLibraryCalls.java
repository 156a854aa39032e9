package dev.fairway.opt.value;

import static dev.fairway.ir.Type.F32;
import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;
import static dev.fairway.ir.graph.Op.OR;
import static dev.fairway.ir.graph.Op.SQRT;
import static dev.fairway.ir.graph.Op.XOR;
import static dev.fairway.ir.graph.Op.ZEXT;
import static dev.fairway.ir.graph.Predicate.FOLT;
import static dev.fairway.ir.graph.Predicate.NE;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Library call simplification (LLVM's {@code SimplifyLibCalls}): does the work of some imported functions in line,
 * where the C standard fixes their meaning and a call costs more than the work: {@code sqrt}, the roundings that ignore
 * the rounding mode, a {@code pow} that squares, and a short {@code memcmp} that only asks for equality.
 *
 * <pre>{@code
 * memcmp(p, q, 4) == 0   →  load i32 p == load i32 q
 * }</pre>
 */
public final class ExpandLibraryCalls implements Phase {
    /** Two loads from each side cover this many bytes. A longer comparison is left to the library. */
    private static final int LONGEST_COMPARISON = 2 * Long.BYTES;

    private static final Prototype OF_DOUBLE = Prototype.ofC(List.of(F64), F64);
    private static final Prototype OF_FLOAT = Prototype.ofC(List.of(F32), F32);
    private static final Prototype POWER = Prototype.ofC(List.of(F64, F64), F64);
    private static final Prototype MEMORY_COMPARISON = Prototype.ofC(List.of(PTR, PTR, I64), I32);

    @Override
    public String name() {
        return "expand-library-calls";
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        if (!graph.contains(Op.RESULT)
                || !namesImport(graph, context.unit())
                || context.function().has(Trait.NO_BUILTIN)) {
            return;
        }
        Folder fold = Folder.folding(graph);
        for (CallResult result : SlowPath.candidates(graph, CallResult.class)) {
            Call call = result.call();
            if (call.callee() == null
                    || call.has(Trait.NO_BUILTIN)
                    || context.unit().definition(call.callee()) != null) {
                continue;
            }
            Op rounding = call.has(Trait.PURE) ? roundingOf(call) : null;
            if (rounding != null) {
                graph.replace(result, fold.unary(rounding, call.argument(0)));
                graph.delete(call);
            } else if (calls(call, "sqrt", OF_DOUBLE) || calls(call, "sqrtf", OF_FLOAT)) {
                expandSquareRoot(fold, call, result);
            } else if (calls(call, "pow", POWER) && call.argument(1) instanceof Constant c && c.floatValue() == 2) {
                // As with C compilers, a square that overflows does not set errno.
                graph.replace(result, fold.binary(Op.FMUL, call.argument(0), call.argument(0)));
                graph.delete(call);
            } else if (calls(call, "memcmp", MEMORY_COMPARISON) || calls(call, "bcmp", MEMORY_COMPARISON)) {
                expandComparison(fold, call, result);
            }
        }
    }

    private static boolean calls(Call call, String name, Prototype prototype) {
        return name.equals(call.callee()) && call.prototype().equals(prototype);
    }

    /** {@code rint} and {@code nearbyint} follow the rounding mode, so they stay calls. */
    private static @Nullable Op roundingOf(Call call) {
        String name = requireNonNull(call.callee());
        Op op = switch (name) {
            case "floor", "floorf" -> Op.FLOOR;
            case "ceil", "ceilf" -> Op.CEIL;
            case "trunc", "truncf" -> Op.TRUNCATE;
            case "roundeven", "roundevenf" -> Op.NEAREST;
            default -> null;
        };
        return op != null && call.prototype().equals(name.endsWith("f") ? OF_FLOAT : OF_DOUBLE) ? op : null;
    }

    /** The call is kept for a negative number, for which it sets {@code errno}. */
    private static void expandSquareRoot(Folder fold, Call call, CallResult result) {
        Node x = call.argument(0);
        Node isNegative = fold.compare(FOLT, x, 0);
        if (isNegative instanceof Constant known && known.isZero()) {
            fold.graph().replace(result, fold.unary(SQRT, x));
            fold.graph().delete(call);
            return;
        }
        Block head = call.block();
        Block join = SlowPath.joinAfter(result);
        head.jumpTo(join, result);
        Block cold = head.splitBefore(call);
        head.jumpTo(join, fold.unary(SQRT, x));
        SlowPath.leaveBefore(head.terminator(), isNegative, cold);
    }

    /** Compares the first and the last word, which may overlap. */
    private static void expandComparison(Folder fold, Call call, CallResult result) {
        if (!(call.argument(2) instanceof Constant length)
                || length.value() < 1
                || length.value() > LONGEST_COMPARISON
                || !Uses.areTestsForZero(result)) {
            return;
        }
        Type word = Bytes.integerType(Integer.highestOneBit(Math.min((int) length.value(), Long.BYTES)));
        Node difference = differenceAt(fold, call, 0, word);
        if (length.value() > word.bytes()) {
            difference = fold.binary(OR, difference, differenceAt(fold, call, length.value() - word.bytes(), word));
        }
        fold.graph().replace(result, fold.convert(ZEXT, I32, fold.compare(NE, difference, 0)));
        fold.graph().delete(call);
    }

    private static Node differenceAt(Folder fold, Call call, long offset, Type word) {
        Node first = call.insertBefore(new Load(word, fold.offset(call.argument(0), offset)));
        Node second = call.insertBefore(new Load(word, fold.offset(call.argument(1), offset)));
        return fold.binary(XOR, first, second);
    }

    private static boolean namesImport(Graph graph, Unit unit) {
        for (SymbolAddress address : graph.symbols()) {
            if (unit.indexOf(address.symbol()) < 0) {
                return true;
            }
        }
        return false;
    }
}
