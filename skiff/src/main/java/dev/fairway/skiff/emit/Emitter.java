package dev.fairway.skiff.emit;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Signature;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.Type;
import dev.fairway.ir.builder.Attribute;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.Label;
import dev.fairway.ir.builder.Root;
import dev.fairway.ir.builder.Value;
import dev.fairway.ir.builder.Variable;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Writes one function. Addresses are i64 here, like every payload, and become pointers only where they are used. */
public final class Emitter {
    private static final Routine CALL_JAVA = Routine.collecting("call_java", Signature.of(I32, PTR, I32), e -> {
        e.require(e.callHost(Callbacks.CALL, e.f.parameter(0), e.f.parameter(1), e.f.parameter(2)), Failure.HOST);
        e.f.ret();
    });

    public final Script script;
    public final FunctionBuilder f;

    private Heat heat = Heat.IN_ROUTINE;
    private boolean rootsScript;

    /** By their count of values, the slots that Java reads and writes. No use of one outlasts another's start. */
    private final Map<Integer, Value> rows = new HashMap<>();

    public Emitter(Script script, FunctionBuilder function) {
        this.script = script;
        this.f = function;
    }

    public Heat heat() {
        return heat;
    }

    public void setHeat(Heat newHeat) {
        heat = newHeat;
    }

    /** Decides whether the next operation is {@linkplain Heat written out}. */
    public boolean writesOut() {
        return ++script.operations[heat.ordinal()] <= heat.maxWrittenOut;
    }

    /** Sets the place that errors name, for what is written next. */
    public void at(SourcePosition position) {
        f.at(position);
    }

    // Values

    public Dynamic value(Tag tag, Value payload) {
        return new Dynamic(f.i64(tag.ordinal()), payload.type() == I64 ? payload : f.bitcast(payload, I64), tag);
    }

    public Dynamic value(Tag tag) {
        return value(tag, f.i64(0));
    }

    public Dynamic bool(Value condition) {
        return value(Tag.BOOLEAN, f.zext(condition, I64));
    }

    public Dynamic string(String text) {
        return value(Tag.STRING, f.address(script.string(text)));
    }

    /** Returns one of the values that the function takes, before any other parameter. */
    public Dynamic parameter(int index) {
        return new Dynamic(f.parameter(2 * index), f.parameter(2 * index + 1));
    }

    public Value is(Dynamic value, Tag tag) {
        return f.eq(value.tag(), f.i64(tag.ordinal()));
    }

    public Value isReference(Value tag) {
        return f.uge(tag, f.i64(Tag.FIRST_REFERENCE.ordinal()));
    }

    /** Tells whether a value is neither nil nor false. */
    public Value isTrue(Dynamic value) {
        return f.ne(f.or(f.lshr(value.tag(), f.i64(1)), value.payload()), f.i64(0));
    }

    /** Returns the payload of a value that must have a tag. */
    public Value expect(Dynamic value, Tag tag, Failure otherwise) {
        if (value.known() != tag) {
            require(is(value, tag), otherwise, value.tag());
        }
        return value.payload();
    }

    public Value integer(Dynamic value) {
        return expect(value, Tag.INTEGER, Failure.NOT_AN_INTEGER);
    }

    /** Returns an f64 for either kind of number. */
    public Value number(Dynamic value) {
        Variable result = f.variable(F64);
        Runnable ofFloat = () -> result.set(f.bitcast(value.payload(), F64));
        Runnable ofInteger = () -> result.set(f.sitof(expect(value, Tag.INTEGER, Failure.NOT_A_NUMBER), F64));
        if (value.known() == null) {
            f.ifElse(is(value, Tag.FLOAT), ofFloat, ofInteger);
        } else {
            (value.known() == Tag.FLOAT ? ofFloat : ofInteger).run();
        }
        return result.get();
    }

    /** Keeps a value up to date across calls that may collect. Ask the result for it afterwards. */
    public Supplier<Dynamic> hold(Dynamic value) {
        if (!value.mayBeReference()) {
            return () -> value;
        }
        Root root = root(value);
        return () -> new Dynamic(root.tag(), root.get(), value.known());
    }

    public Root root(Dynamic value) {
        return f.root(value.payload(), value.tag(), Tag.FIRST_REFERENCE.ordinal());
    }

    // Control

    /** Traps unless a condition holds. Fairway takes a path that ends in a trap to be cold. */
    public void require(Value condition, Failure failure, Value detail) {
        f.ifThen(f.not(condition), () -> f.trap(failure.ordinal(), detail));
    }

    public void require(Value condition, Failure failure) {
        require(condition, failure, f.i64(0));
    }

    /** Lets some code branch to one of two labels, and returns the value that is computed there. */
    public Dynamic choose(BiConsumer<Label, Label> test, Supplier<Dynamic> ifTrue, Supplier<Dynamic> ifFalse) {
        Label yes = f.label();
        Label no = f.label();
        Label join = f.label();
        Variable tag = f.variable(I64);
        Variable payload = f.variable(I64);
        test.accept(yes, no);
        for (Label arm : List.of(yes, no)) {
            f.enter(arm);
            Dynamic value = (arm == yes ? ifTrue : ifFalse).get();
            tag.set(value.tag());
            payload.set(value.payload());
            f.jump(join);
        }
        f.enter(join);
        return new Dynamic(tag.get(), payload.get());
    }

    public Dynamic choose(Value condition, Supplier<Dynamic> ifTrue, Supplier<Dynamic> ifFalse) {
        return choose((yes, no) -> f.branch(condition, yes, no), ifTrue, ifFalse);
    }

    /** Goes on if a value has a tag, and otherwise jumps. */
    public void unlessGoTo(Dynamic value, Tag tag, Label otherwise) {
        if (value.known() != tag) {
            unlessGoTo(is(value, tag), otherwise);
        }
    }

    public void unlessGoTo(Value condition, Label otherwise) {
        Label next = f.label();
        f.branch(condition, next, otherwise);
        f.enter(next);
    }

    public void ret(Dynamic value) {
        f.ret(value.tag(), value.payload());
    }

    // Memory

    public Value pointer(Value address, long offset) {
        return f.offset(address.type() == PTR ? address : f.bitcast(address, PTR), offset);
    }

    public Value pointer(Value address, long offset, Value index, long stride) {
        return f.offset(pointer(address, offset), f.mul(index, f.i64(stride)));
    }

    public Value element(Value vector, Value index) {
        return pointer(vector, HeapLayout.HEADER_BYTES, index, HeapLayout.VALUE_BYTES);
    }

    public Value state(int field) {
        return pointer(f.address(script.program.importData(HeapLayout.STATE)), field);
    }

    public Value load(Area area, Value pointer) {
        return f.load(I64, pointer, script.region(area));
    }

    public void store(Area area, Value pointer, Value word) {
        f.store(pointer, word, script.region(area));
    }

    /** Reads an unsigned number that is narrower than the i64 which it becomes. */
    public Value load(Area area, Type type, Value pointer) {
        return f.zext(f.load(type, pointer, script.region(area)), I64);
    }

    public void store(Area area, Type type, Value pointer, Value word) {
        f.store(pointer, f.trunc(word, type), script.region(area));
    }

    /** Reads what is zero until it is written, and then never changes. */
    public Value loadCached(Type type, Value pointer) {
        Value cached = f.loadStable(type, pointer, script.region(Area.CACHES));
        return type == I64 ? cached : f.zext(cached, I64);
    }

    public Value field(Value object, int offset) {
        return load(Area.OBJECTS, pointer(object, offset));
    }

    public void setField(Value object, int offset, Value word) {
        store(Area.OBJECTS, pointer(object, offset), word);
    }

    /** Gives a field of a new vector its first value, and the tag that tells the collector what that is. */
    public void initializeField(Value object, int offset, Tag tag, Value payload) {
        storeValue(Area.OBJECTS, pointer(object, offset), value(tag, payload));
    }

    public Dynamic loadValue(Area area, Value pointer) {
        return new Dynamic(load(area.tags(), pointer(pointer, HeapLayout.TAG)), load(area, pointer));
    }

    public void storeValue(Area area, Value pointer, Dynamic value) {
        store(area, pointer, value.payload());
        store(area.tags(), pointer(pointer, HeapLayout.TAG), value.tag());
    }

    // Calls

    /** Calls a routine. Each argument is a {@link Value} or a {@link Dynamic}. */
    public List<Value> invoke(Routine routine, Object... arguments) {
        Supplier<List<Value>> call = () -> f.invoke(script.callee(routine), flatten(arguments));
        return routine.collects() ? collecting(call) : call.get();
    }

    /** Makes the function show its script to the collector, so that the script is not freed under it. */
    public void rootScript() {
        rootsScript = true;
    }

    /** Writes a call that may collect, and goes to other code than the script's own. */
    public <T> T collecting(Supplier<T> call) {
        if (!rootsScript) {
            return call.get();
        }
        Supplier<Dynamic> segment = hold(value(Tag.PART, f.address(script.segment())));
        T result = call.get();
        // The collector sees only a root that is used afterwards.
        f.storeVolatile(state(HeapLayout.SINK), segment.get().payload());
        return result;
    }

    public Value call(Routine routine, Object... arguments) {
        return invoke(routine, arguments).get(0);
    }

    public static Dynamic result(List<Value> results) {
        return new Dynamic(results.get(0), results.get(1));
    }

    public static Value[] flatten(Object... arguments) {
        List<Value> values = new ArrayList<>();
        for (Object argument : arguments) {
            values.addAll(
                    argument instanceof Dynamic value
                            ? List.of(value.tag(), value.payload())
                            : List.of((Value) argument));
        }
        return values.toArray(Value[]::new);
    }

    /** Calls one of the {@link Callbacks}, and returns whether it has succeeded. */
    public Value callHost(String name, Value... arguments) {
        Signature signature = Signature.of(Stream.of(arguments).map(Value::type).toArray(Type[]::new))
                .returns(BOOL);
        return collecting(() -> f.call(script.program.importFunction(name, signature), arguments));
    }

    /** Returns room for some values that cross to Java or back. */
    public Value row(int count) {
        return rows.computeIfAbsent(Math.max(1, count), size -> f.slot(size * HeapLayout.VALUE_BYTES, Long.BYTES));
    }

    /** Calls a Java function, which reads its arguments before it allocates. */
    public Dynamic callJava(int number, List<Dynamic> arguments) {
        Value values = row(arguments.size());
        for (int i = 0; i < arguments.size(); i++) {
            storeValue(Area.STATE, pointer(values, (long) i * HeapLayout.VALUE_BYTES), arguments.get(i));
        }
        invoke(CALL_JAVA, f.i32(number), values, f.i32(arguments.size()));
        return loadValue(Area.STATE, values);
    }

    /** Calls a function of the C library that neither fails nor writes. */
    public Value callC(String name, Type result, Value... arguments) {
        Signature signature = Signature.of(Stream.of(arguments).map(Value::type).toArray(Type[]::new))
                .returns(result);
        return f.call(
                script.program.importCFunction(name, signature, Attribute.READ_ONLY, Attribute.NO_COLLECT), arguments);
    }
}
