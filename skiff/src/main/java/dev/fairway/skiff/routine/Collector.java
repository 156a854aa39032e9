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
import dev.fairway.skiff.layout.Tag;

/**
 * Cheney's copying collector. What the roots refer to is copied to the other half of the heap; then the copies are
 * scanned in order, and what they refer to is copied behind them, until the scan catches up. A static object is not
 * copied: it marks its segment, whose variables are scanned in their turn.
 */
final class Collector {
    /** Takes the start and the end of what is in use, where to copy to, and a list of segments. Returns the new top. */
    static final Signature SIGNATURE = Signature.of(I64, I64, I64, I64).returns(I64);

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
        f.ifThen(
                f.eq(f.sub(header, size), f.i64(HeapLayout.VECTOR)),
                () -> forwardValues(f.add(object, f.i64(HeapLayout.HEADER_BYTES)), scan.get()));
    }

    private void forwardValues(Value start, Value end) {
        Variable next = f.variable(start);
        f.whileLoop(() -> f.ult(next.get(), end), () -> {
            forward(e.pointer(next.get(), HeapLayout.PAYLOAD), word(next.get(), HeapLayout.TAG));
            next.set(f.add(next.get(), f.i64(HeapLayout.VALUE_BYTES)));
        });
    }

    /** Makes a payload refer to the copy of its object. No payload comes here twice. */
    private void forward(Value payload, Value tag) {
        f.ifThen(f.uge(tag, f.i64(Tag.FIRST_REFERENCE.ordinal())), () -> {
            Value object = f.load(I64, payload);
            f.ifElse(
                    f.ult(f.sub(object, f.parameter(0)), f.sub(f.parameter(1), f.parameter(0))),
                    () -> f.store(payload, move(object)),
                    () -> f.ifThen(f.ne(object, f.i64(0)), () -> visitStatic(payload, object, tag)));
        });
    }

    private Value move(Value object) {
        Value header = word(object, HeapLayout.HEADER);
        f.ifThen(
                f.trunc(header, Type.BOOL),
                () -> setWord(object, HeapLayout.HEADER, copy(object, f.and(header, f.i64(HeapLayout.SIZE_MASK)))));
        return word(object, HeapLayout.HEADER);
    }

    private Value copy(Value object, Value size) {
        Value copy = top.get();
        f.copy(f.bitcast(copy, PTR), f.bitcast(object, PTR), size);
        top.set(f.add(copy, size));
        return copy;
    }

    private void visitStatic(Value payload, Value object, Value tag) {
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
                () -> f.ifElse(f.eq(tag, f.i64(Tag.STRING.ordinal())), ofLiteral, ofCode));
    }

    /** The address of a literal's copy takes the place of its hash, which is odd or zero. */
    private Value evacuate(Value literal) {
        Value hash = word(literal, HeapLayout.STRING_HASH);
        f.ifThen(f.or(f.trunc(hash, Type.BOOL), f.eq(hash, f.i64(0))), () -> {
            Value size = StringRoutines.size(e, word(literal, HeapLayout.STRING_LENGTH));
            Value copy = copy(literal, size);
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
