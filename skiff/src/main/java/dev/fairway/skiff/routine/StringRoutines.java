package dev.fairway.skiff.routine;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.I8;
import static dev.fairway.ir.Type.PTR;
import static dev.fairway.skiff.emit.Routine.collecting;
import static dev.fairway.skiff.emit.Routine.plain;
import static dev.fairway.skiff.emit.Routine.values;
import static dev.fairway.skiff.routine.Handles.length;

import dev.fairway.ir.Signature;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.skiff.emit.Callbacks;
import dev.fairway.skiff.emit.Dynamic;
import dev.fairway.skiff.emit.Emitter;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Strings, which never change. Lengths and offsets count bytes. */
public final class StringRoutines {

    private static final int MAX_INTEGER_CHARACTERS = 20;

    public static final Routine TEXT = collecting("text", values(1).returns(I64), StringRoutines::text);
    public static final Routine CONCATENATE =
            collecting("concatenate", values(2).returns(I64), StringRoutines::concatenate);
    public static final Routine SUBSTRING = collecting("sub", values(3).returns(I64), StringRoutines::substring);
    public static final Routine JOIN = collecting("join", values(2).returns(I64), StringRoutines::join);
    public static final Routine CHARACTER = collecting("char", values(1).returns(I64), StringRoutines::character);
    public static final Routine FIND = plain("find", values(3).returns(I64), StringRoutines::find);
    static final Routine EQUAL = plain("equal_strings", Signature.of(I64, I64).returns(BOOL), StringRoutines::equal);
    static final Routine COMPARE =
            plain("compare_strings", Signature.of(I64, I64).returns(I64), StringRoutines::compare);

    private static final Routine DIGITS = collecting("digits", Signature.of(I64).returns(I64), StringRoutines::digits);

    private StringRoutines() {}

    private static Value expect(Emitter e, Dynamic string) {
        return e.expect(string, Tag.STRING, Failure.NOT_A_STRING);
    }

    private static Value bytes(Emitter e, Value string, Value offset) {
        return e.pointer(string, HeapLayout.STRING_BYTES, offset, 1);
    }

    private static Value bytes(Emitter e, Value string) {
        return e.pointer(string, HeapLayout.STRING_BYTES);
    }

    private static Value byteAt(Emitter e, Value string, Value offset) {
        return e.f.zext(e.f.load(I8, bytes(e, string, offset)), I64);
    }

    public static Value checkedByte(Emitter e, Dynamic string, Dynamic offset) {
        Value length = length(e, expect(e, string));
        e.f.checkBounds(e.integer(offset), length);
        return byteAt(e, string.payload(), offset.payload());
    }

    /** Returns the bytes that a string of some length takes. */
    static Value size(Emitter e, Value length) {
        return e.f.and(e.f.add(length, e.f.i64(HeapLayout.STRING_BYTES + 7)), e.f.i64(HeapLayout.SIZE_MASK));
    }

    private static Value allocate(Emitter e, Value length) {
        FunctionBuilder f = e.f;

        Value string = Allocator.object(e, size(e, length), f.i64(HeapLayout.RAW));
        Handles.setLength(e, string, length);
        e.setField(string, HeapLayout.STRING_HASH, f.i64(0));
        return string;
    }

    /** Copies a whole string to an offset in another, and returns the offset after it. */
    private static Value put(Emitter e, Value target, Value offset, Value string) {
        Value length = length(e, string);
        e.f.copy(bytes(e, target, offset), bytes(e, string), length);
        return e.f.add(offset, length);
    }

    private static void text(Emitter e) {
        Dynamic value = e.parameter(0);
        e.f.ifThen(e.is(value, Tag.STRING), () -> e.f.ret(value.payload()));
        e.f.ifThen(e.is(value, Tag.INTEGER), () -> e.f.ret(e.call(DIGITS, value.payload())));
        e.f.ret(e.callJava(Callbacks.TO_TEXT, List.of(value)).payload());
    }

    private static void digits(Emitter e) {
        FunctionBuilder f = e.f;
        Value isNegative = f.slt(f.parameter(0), f.i64(0));
        Value end = f.offset(f.slot(MAX_INTEGER_CHARACTERS, 1), MAX_INTEGER_CHARACTERS);
        Variable rest = f.variable(f.select(isNegative, f.neg(f.parameter(0)), f.parameter(0)));
        Variable length = f.variable(f.i64(0));
        Consumer<Value> prepend = character -> {
            length.set(f.add(length.get(), f.i64(1)));
            f.store(f.offset(end, f.neg(length.get())), f.trunc(character, I8));
        };
        f.loop(() -> {
            prepend.accept(f.add(f.urem(rest.get(), f.i64(10)), f.i64('0')));
            rest.set(f.udiv(rest.get(), f.i64(10)));
            f.ifThen(f.eq(rest.get(), f.i64(0)), f::breakLoop);
        });
        f.ifThen(isNegative, () -> prepend.accept(f.i64('-')));
        Value string = allocate(e, length.get());
        f.copy(bytes(e, string), f.offset(end, f.neg(length.get())), length.get());
        f.ret(string);
    }

    /** In UTF-8, each byte after the first has six bits, and the first starts with a one for each byte. */
    private static void character(Emitter e) {
        FunctionBuilder f = e.f;
        Value code = e.integer(e.parameter(0));
        Value isSurrogate = f.eq(f.lshr(code, f.i64(11)), f.i64(Character.MIN_SURROGATE >> 11));
        e.require(f.and(f.ule(code, f.i64(Character.MAX_CODE_POINT)), f.not(isSurrogate)), Failure.NO_CHARACTER, code);
        Value more = Stream.of(0x80, 0x800, 0x10000)
                .map(limit -> f.zext(f.uge(code, f.i64(limit)), I64))
                .reduce(f.i64(0), f::add);
        Value string = allocate(e, f.add(more, f.i64(1)));
        Variable rest = f.variable(code);
        f.forLoop(f.i64(0), more, done -> {
            f.store(
                    bytes(e, string, f.sub(more, done)),
                    f.trunc(f.or(f.and(rest.get(), f.i64(0x3F)), f.i64(0x80)), I8));
            rest.set(f.lshr(rest.get(), f.i64(6)));
        });
        Value lead = f.select(f.eq(more, f.i64(0)), f.i64(0), f.lshr(f.i64(0xFF80), more));
        f.store(bytes(e, string), f.trunc(f.or(lead, rest.get()), I8));
        f.ret(string);
    }

    private static void concatenate(Emitter e) {
        Supplier<Dynamic> second = e.hold(e.parameter(1));
        Supplier<Dynamic> left = e.hold(e.value(Tag.STRING, e.call(TEXT, e.parameter(0))));
        Supplier<Dynamic> right = e.hold(e.value(Tag.STRING, e.call(TEXT, second.get())));
        Value both = allocate(
                e,
                e.f.add(length(e, left.get().payload()), length(e, right.get().payload())));
        put(e, both, put(e, both, e.f.i64(0), left.get().payload()), right.get().payload());
        e.f.ret(both);
    }

    private static void substring(Emitter e) {
        FunctionBuilder f = e.f;
        Supplier<Dynamic> whole = e.hold(e.value(Tag.STRING, expect(e, e.parameter(0))));
        Value from = boundary(e, whole.get().payload(), e.parameter(1));
        Value to = boundary(e, whole.get().payload(), e.parameter(2));
        Value length = f.select(f.slt(from, to), f.sub(to, from), f.i64(0));
        Value part = allocate(e, length);
        f.copy(bytes(e, part), bytes(e, whole.get().payload(), from), length);
        f.ret(part);
    }

    /** Returns an offset that must be the start of a character, or the end of the string. */
    private static Value boundary(Emitter e, Value string, Dynamic given) {
        FunctionBuilder f = e.f;
        Value offset = e.integer(given);
        f.ifThen(f.ne(offset, length(e, string)), () -> {
            f.checkBounds(offset, length(e, string));
            e.require(
                    f.ne(f.and(byteAt(e, string, offset), f.i64(0xC0)), f.i64(0x80)), Failure.INSIDE_CHARACTER, offset);
        });
        return offset;
    }

    private static void join(Emitter e) {
        FunctionBuilder f = e.f;
        Supplier<Dynamic> parts = e.hold(e.value(Tag.ARRAY, ArrayRoutines.expect(e, e.parameter(0))));
        Supplier<Dynamic> separator = e.hold(e.value(Tag.STRING, expect(e, e.parameter(1))));
        UnaryOperator<Value> part =
                index -> expect(e, ArrayRoutines.get(e, parts.get().payload(), index));
        Value count = length(e, parts.get().payload());
        f.ifThen(f.eq(count, f.i64(0)), () -> f.ret(e.string("").payload()));

        Variable total = f.variable(
                f.mul(f.sub(count, f.i64(1)), length(e, separator.get().payload())));
        f.forLoop(f.i64(0), count, index -> total.set(f.add(total.get(), length(e, part.apply(index)))));
        Value joined = allocate(e, total.get());
        Variable end = f.variable(put(e, joined, f.i64(0), part.apply(f.i64(0))));
        f.forLoop(
                f.i64(1),
                count,
                index -> end.set(
                        put(e, joined, put(e, joined, end.get(), separator.get().payload()), part.apply(index))));
        f.ret(joined);
    }

    private static void find(Emitter e) {
        FunctionBuilder f = e.f;
        Value text = expect(e, e.parameter(0));
        Value wanted = expect(e, e.parameter(1));
        Value from = boundary(e, text, e.parameter(2));
        Value rest = f.sub(length(e, text), from);
        Value found = e.callC("memmem", PTR, bytes(e, text, from), rest, bytes(e, wanted), length(e, wanted));
        Value offset = f.sub(f.bitcast(found, I64), f.bitcast(bytes(e, text), I64));
        f.ret(f.select(f.eq(found, f.ptr(0)), f.i64(-1), offset));
    }

    private static void equal(Emitter e) {
        FunctionBuilder f = e.f;
        Value length = length(e, f.parameter(0));
        f.ifThen(f.ne(length, length(e, f.parameter(1))), () -> f.ret(f.bool(false)));
        f.ret(f.eq(e.callC("memcmp", I32, bytes(e, f.parameter(0)), bytes(e, f.parameter(1)), length), f.i32(0)));
    }

    /** Returns a number whose sign is the order. In UTF-8, the order of bytes is that of code points. */
    private static void compare(Emitter e) {
        FunctionBuilder f = e.f;
        Value left = length(e, f.parameter(0));
        Value right = length(e, f.parameter(1));
        Value shared = f.select(f.slt(left, right), left, right);
        Value order = e.callC("memcmp", I32, bytes(e, f.parameter(0)), bytes(e, f.parameter(1)), shared);
        f.ret(f.select(f.eq(order, f.i32(0)), f.sub(left, right), f.sext(order, I64)));
    }
}
