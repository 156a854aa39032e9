package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.skiff.emit.Area;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
import java.util.function.Supplier;

/**
 * The hash tables of dictionaries and shapes, which keep the order of their keys. The index is probed linearly and is
 * at most half full. A removed entry stays until the entries run out. Its place in the index is used again, so that a
 * key which comes and goes does not lengthen its own search.
 */
final class Tables {
    /** Takes the least count of entries to make room for. */
    static final Routine NEW = Routine.outOfLine("new_table", Signature.of(I64).returns(I64), Tables::allocate);

    /** Takes a key and a table. Returns the number of the key's entry or -1, and the place in the index for it. */
    static final Routine PROBE =
            Routine.plain("probe", Signature.of(I64, I64, I64).returns(I64, PTR), Tables::probe);

    /** Fills the index of a table that has no removed entry. */
    static final Routine INDEX = Routine.plain("index", Signature.of(I64), Tables::index);

    private Tables() {}

    static Value key(Emitter e, Value table, Value number) {
        return e.pointer(table, HeapLayout.TABLE_ENTRIES, number, HeapLayout.ENTRY_BYTES);
    }

    static Value value(Emitter e, Value table, Value number) {
        return e.pointer(key(e, table, number), HeapLayout.VALUE_BYTES);
    }

    static Value used(Emitter e, Value table) {
        return e.field(table, HeapLayout.TABLE_USED);
    }

    static Value isFull(Emitter e, Value table) {
        Value needed = e.f.mul(e.f.add(used(e, table), e.f.i64(1)), e.f.i64(HeapLayout.ENTRY_BYTES));
        return e.f.eq(needed, Allocator.contentSize(e, table));
    }

    /** Returns the number of a key's entry, or -1. */
    static Value numberOf(Emitter e, Value table, Dynamic key) {
        return e.call(PROBE, key, table);
    }

    static Value placeOf(Emitter e, Value table, Dynamic key) {
        return e.invoke(PROBE, key, table).get(1);
    }

    private static Value numberAt(Emitter e, Value place) {
        return e.f.sub(e.load(Area.INDICES, I32, place), e.f.i64(1));
    }

    static void setNumberAt(Emitter e, Value place, Value number) {
        e.store(Area.INDICES, I32, place, e.f.add(number, e.f.i64(1)));
    }

    private static void probe(Emitter e) {
        FunctionBuilder f = e.f;
        Dynamic key = e.parameter(0);
        Value table = f.parameter(2);
        Value isString = e.is(key, Tag.STRING);
        Variable hash = f.variable(I64);
        f.ifElse(isString, () -> hash.set(Hashes.ofString(e, key.payload())), () -> {
            e.require(f.or(e.is(key, Tag.INTEGER), e.is(key, Tag.BOOLEAN)), Failure.NOT_A_KEY, key.tag());
            hash.set(Hashes.ofWord(e, key.payload()));
        });
        Value index = e.field(table, HeapLayout.TABLE_INDEX);
        Value lastOffset = f.sub(Allocator.contentSize(e, index), f.i64(Integer.BYTES));
        Variable offset = f.variable(f.lshr(hash.get(), f.clz(lastOffset)));
        Variable vacated = f.variable(f.ptr(0));
        f.loop(() -> {
            Value place = e.pointer(index, HeapLayout.HEADER_BYTES, f.and(offset.get(), lastOffset), 1);
            offset.set(f.add(offset.get(), f.i64(Integer.BYTES)));
            Value number = numberAt(e, place);
            f.ifThen(
                    f.slt(number, f.i64(0)),
                    () -> f.ret(f.i64(-1), f.select(f.eq(vacated.get(), f.ptr(0)), place, vacated.get())));
            Dynamic other = e.loadValue(Area.ENTRIES, key(e, table, number));
            f.ifThen(f.ne(other.tag(), key.tag()), () -> {
                vacated.set(f.select(e.is(other, Tag.NIL), place, vacated.get()));
                f.continueLoop();
            });
            f.ifThen(f.eq(other.payload(), key.payload()), () -> f.ret(number, place));
            f.ifThen(f.not(isString), f::continueLoop);
            f.ifThen(f.ne(e.field(other.payload(), HeapLayout.STRING_HASH), hash.get()), f::continueLoop);
            f.ifThen(e.call(StringRoutines.EQUAL, other.payload(), key.payload()), () -> f.ret(number, place));
        });
        f.unreachable();
    }

    private static void allocate(Emitter e) {
        FunctionBuilder f = e.f;
        Value capacity =
                f.shl(f.i64(1), f.neg(f.clz(f.or(f.sub(f.smax(f.parameter(0), f.i64(1)), f.i64(1)), f.i64(1)))));
        Value indexSize =
                f.add(f.mul(capacity, f.i64(HeapLayout.INDEX_BYTES_PER_ENTRY)), f.i64(HeapLayout.HEADER_BYTES));
        Supplier<Dynamic> index =
                e.hold(e.value(Tag.PART, Allocator.cleared(e, Allocator.object(e, indexSize, f.i64(HeapLayout.RAW)))));
        Value table = Allocator.cleared(e, Allocator.vector(e, f.mul(f.add(capacity, f.i64(1)), f.i64(2))));
        e.initializeField(table, HeapLayout.TABLE_INDEX, Tag.PART, index.get().payload());
        f.ret(table);
    }

    private static void index(Emitter e) {
        Value table = e.f.parameter(0);
        forEachKey(e, table, (key, number, before) -> setNumberAt(e, placeOf(e, table, key), number));
        e.f.ret();
    }

    /** Code for a key, the number of its entry, and how many keys come before it. */
    interface KeyVisitor {
        void visit(Dynamic key, Value number, Value before);
    }

    /** Passes over the removed entries. The code must not collect. */
    static void forEachKey(Emitter e, Value table, KeyVisitor code) {
        FunctionBuilder f = e.f;
        Variable count = f.variable(f.i64(0));
        f.forLoop(f.i64(0), used(e, table), number -> {
            Dynamic key = e.loadValue(Area.ENTRIES, key(e, table, number));
            f.ifThen(e.is(key, Tag.NIL), f::continueLoop);
            code.visit(key, number, count.get());
            count.set(f.add(count.get(), f.i64(1)));
        });
    }
}
