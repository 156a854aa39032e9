package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Mark;
import java.util.function.Consumer;

/**
 * Cheney's copying collector. What the roots refer to is copied to the other half of the heap; then the copies are
 * scanned in order, and what they refer to is copied behind them, until the scan catches up. A static object is not
 * copied: it marks its segment, whose variables are scanned in their turn.
 */
final class Collector {
    /** Takes the start and the end of what is in use, where to copy to, and a list of segments. Returns the new top. */
    static final Signature SIGNATURE = Signature.of(I64, I64, I64, I64).returns(I64);

    private static final int SMALL_BYTES = 64;

    private final Emitter e;
    private final FunctionBuilder f;
    private final Variable top;

    /** The list of live segments that have not been scanned. */
    private final Variable segments;

    Collector(Emitter e) {
        this.e = e;
        f = e.f;
        top = f.variable(f.parameter(2));
        segments = f.variable(f.parameter(3));
    }

    void write() {
        f.forEachRoot(this::forward);
        Variable scan = f.variable(f.parameter(2));
        f.loop(() -> {
            f.whileLoop(() -> f.ult(scan.get(), top.get()), () -> scanObject(scan));
            Value segment = segments.get();
            f.ifThen(f.eq(segment, f.i64(0)), () -> f.ret(top.get()));
            segments.set(word(segment, HeapLayout.SEGMENT_NEXT));
            Value start = f.add(segment, f.i64(HeapLayout.SEGMENT_VALUES));
            forwardValues(
                    start, f.add(start, f.mul(word(segment, HeapLayout.SEGMENT_COUNT), f.i64(HeapLayout.VALUE_BYTES))));
        });
        f.unreachable();
    }

    private void scanObject(Variable scan) {
        Value object = scan.get();
        Value header = word(object, HeapLayout.HEADER);
        Value size = f.and(header, f.i64(HeapLayout.SIZE_MASK));
        scan.set(f.add(object, size));
        Value kind = f.sub(header, size);
        Value content = f.add(object, f.i64(HeapLayout.HEADER_BYTES));
        Value end = f.select(f.eq(kind, f.i64(HeapLayout.HANDLE)), f.add(content, f.i64(Long.BYTES)), scan.get());
        f.ifElse(
                f.eq(kind, f.i64(HeapLayout.VECTOR)),
                () -> forwardValues(content, end),
                () -> f.ifThen(
                        f.ne(kind, f.i64(HeapLayout.RAW)),
                        () -> forEach(content, end, Long.BYTES, next -> forward(e.pointer(next, 0)))));
    }

    private void forEach(Value start, Value end, int stride, Consumer<Value> code) {
        Variable next = f.variable(start);
        f.whileLoop(() -> f.ult(next.get(), end), () -> {
            code.accept(next.get());
            next.set(f.add(next.get(), f.i64(stride)));
        });
    }

    private void forwardValues(Value start, Value end) {
        forEach(
                start,
                end,
                HeapLayout.VALUE_BYTES,
                next -> forward(e.pointer(next, HeapLayout.PAYLOAD), word(next, HeapLayout.TAG)));
    }

    private void forward(Value payload, Value tag) {
        f.ifThen(e.isReference(tag), () -> forward(payload));
    }

    /** Makes a payload refer to the copy of its object. No payload comes here twice. */
    private void forward(Value payload) {
        Value object = f.load(I64, payload);
        f.ifElse(
                f.ult(f.sub(object, f.parameter(0)), f.sub(f.parameter(1), f.parameter(0))),
                () -> f.store(payload, move(object)),
                () -> f.ifThen(f.ne(object, f.i64(0)), () -> visitStatic(payload, object)));
    }

    private Value move(Value object) {
        Value header = word(object, HeapLayout.HEADER);
        f.ifThen(
                f.trunc(header, Type.BOOL),
                () -> setWord(
                        object, HeapLayout.HEADER, copy(object, f.and(header, f.i64(HeapLayout.SIZE_MASK)), true)));
        return word(object, HeapLayout.HEADER);
    }

    private Value copy(Value object, Value size, boolean isInHeap) {
        Value copy = top.get();
        // Most objects are small. Both halves of the heap have a margin, so a move of a fixed size can overshoot.
        Value isSmall = f.and(f.ule(size, f.i64(SMALL_BYTES)), f.bool(isInHeap));
        f.ifElse(
                isSmall,
                () -> f.copy(f.bitcast(copy, PTR), f.bitcast(object, PTR), f.i64(SMALL_BYTES)),
                () -> f.copy(f.bitcast(copy, PTR), f.bitcast(object, PTR), size));
        top.set(f.add(copy, size));
        return copy;
    }

    private void visitStatic(Value payload, Value object) {
        Value segment = word(object, HeapLayout.HEADER);
        Value mark = word(segment, HeapLayout.SEGMENT_MARK);
        Runnable ofLiteral = () -> f.ifElse(
                f.eq(mark, f.i64(Mark.EVACUATING.ordinal())),
                () -> f.store(payload, evacuate(object)),
                () -> setWord(segment, HeapLayout.SEGMENT_MARK, f.i64(Mark.LITERALS_REACHED.ordinal())));
        Runnable ofCode = () -> {
            setWord(segment, HeapLayout.SEGMENT_MARK, f.i64(Mark.LIVE.ordinal()));
            setWord(segment, HeapLayout.SEGMENT_NEXT, segments.get());
            segments.set(segment);
        };
        f.ifThen(
                f.ne(mark, f.i64(Mark.LIVE.ordinal())),
                () -> f.ifElse(f.trunc(word(object, HeapLayout.STATIC_STRING_MARK), Type.BOOL), ofLiteral, ofCode));
    }

    /** The address of a literal's copy takes the place of its hash, which is odd or zero. */
    private Value evacuate(Value literal) {
        Value hash = word(literal, HeapLayout.STRING_HASH);
        f.ifThen(f.or(f.trunc(hash, Type.BOOL), f.eq(hash, f.i64(0))), () -> {
            Value size = StringRoutines.size(e, Handles.length(e, literal));
            Value copy = copy(literal, size, false);
            setWord(copy, HeapLayout.HEADER, f.add(size, f.i64(HeapLayout.RAW)));
            setWord(literal, HeapLayout.STRING_HASH, copy);
        });
        return word(literal, HeapLayout.STRING_HASH);
    }

    /** The collector treats all memory alike, so it names no alias region. */
    private Value word(Value address, int offset) {
        return f.load(I64, e.pointer(address, offset));
    }

    private void setWord(Value address, int offset, Value word) {
        f.store(e.pointer(address, offset), word);
    }
}
