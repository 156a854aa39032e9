package dev.fairway.ir.builder;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Atomic;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess.Mode;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.unit.Limits;

/** The part of {@link FunctionBuilder} that makes divisions and memory accesses, which keep their order. */
abstract sealed class EffectOperations extends PureOperations permits CallOperations {
    EffectOperations(FunctionBody body) {
        super(body);
    }

    /** Divides signed integers, towards zero. It traps on zero, and {@code MIN / -1} is {@code MIN}. */
    public Value sdiv(Value dividend, Value divisor) {
        return body.divide(Op.SDIV, dividend, divisor, true);
    }

    /** Returns the signed remainder, which has the dividend's sign. It traps on zero. */
    public Value srem(Value dividend, Value divisor) {
        return body.divide(Op.SREM, dividend, divisor, true);
    }

    /** Divides unsigned integers. It traps on zero. */
    public Value udiv(Value dividend, Value divisor) {
        return body.divide(Op.UDIV, dividend, divisor, true);
    }

    /** Returns the unsigned remainder. It traps on zero. */
    public Value urem(Value dividend, Value divisor) {
        return body.divide(Op.UREM, dividend, divisor, true);
    }

    /** Returns the same operations with promises in place of checks and wrapping. */
    public Unchecked unchecked() {
        return new Unchecked(body);
    }

    /** Returns the address of a function or of data. C can call any function's address, a managed one's too. */
    public Value address(Symbol symbol) {
        body.requireOpen();
        if (!body.program.owns(body.given(symbol, "a symbol"))) {
            throw body.misuse("'" + symbol.name() + "' belongs to another program");
        }
        return body.everywhere(body.graph.symbol(symbol.name()));
    }

    /** Returns the address of new memory that lasts as long as the call. It is unspecified until it is written. */
    public Value slot(int size, int alignment) {
        body.requireOpen();
        String problem = Limits.problem(size, Integer.MAX_VALUE, alignment);
        if (problem != null) {
            throw body.misuse(problem);
        }
        return body.everywhere(body.graph.newSlot(size, alignment));
    }

    /** Reads any type but bool, at any alignment. Nothing checks the address. */
    public Value load(Type type, Value address) {
        return read(type, address, AliasClass.ANY, Mode.PLAIN);
    }

    /** Reads memory that lies in a region. */
    public Value load(Type type, Value address, AliasRegion region) {
        return read(type, address, own(region), Mode.PLAIN);
    }

    /** Reads a field of the struct at an address, in the field's own region. */
    public Value loadField(Value struct, Struct.Field field) {
        return load(body.given(field, "a field").type(), addressOf(struct, field), field.region);
    }

    /** Reads exactly once, in order with other volatile accesses. */
    public Value loadVolatile(Type type, Value address) {
        return read(type, address, AliasClass.ANY, Mode.VOLATILE);
    }

    /**
     * Reads memory that may lie in the guard pages of a reserved {@code NativeBuffer}, and then traps as out of bounds.
     */
    public Value loadTrapping(Type type, Value address, AliasRegion region) {
        return read(type, address, own(region), Mode.TRAPPING);
    }

    /** Reads at an aligned address, sequentially consistent. */
    public Value loadAtomic(Type type, Value address) {
        return read(type, address, AliasClass.ANY, Mode.ATOMIC);
    }

    /** Writes any type but bool, at any alignment. Nothing checks the address. */
    public void store(Value address, Value value) {
        write(address, value, AliasClass.ANY, Mode.PLAIN);
    }

    /** Writes memory that lies in a region. */
    public void store(Value address, Value value, AliasRegion region) {
        write(address, value, own(region), Mode.PLAIN);
    }

    /** Writes a field of the struct at an address, in the field's own region. The value must have the field's type. */
    public void storeField(Value struct, Struct.Field field, Value value) {
        body.require(value, body.given(field, "a field").type(), field.toString());
        store(addressOf(struct, field), value, field.region);
    }

    /** Writes exactly once, in order with other volatile accesses. */
    public void storeVolatile(Value address, Value value) {
        write(address, value, AliasClass.ANY, Mode.VOLATILE);
    }

    /** Writes as {@link #loadTrapping} reads. If it traps, it has written nothing. */
    public void storeTrapping(Value address, Value value, AliasRegion region) {
        write(address, value, own(region), Mode.TRAPPING);
    }

    /** Writes at an aligned address, sequentially consistent. */
    public void storeAtomic(Value address, Value value) {
        write(address, value, AliasClass.ANY, Mode.ATOMIC);
    }

    /** Copies an i64 count of bytes, with the promise that the ranges are disjoint or the same. */
    public void copy(Value destination, Value source, Value length) {
        bulk(Op.COPY, destination, source, length);
    }

    /** Copies an i64 count of bytes between ranges that may overlap. */
    public void move(Value destination, Value source, Value length) {
        bulk(Op.MOVE, destination, source, length);
    }

    /** Sets an i64 count of bytes to an i8. */
    public void fill(Value destination, Value value, Value length) {
        bulk(Op.FILL, destination, value, length);
    }

    /** Stores an integer or a pointer at an aligned address, and returns the old one, in one atomic step. */
    public Value atomicSwap(Value address, Value value) {
        return body.fixed(Atomic.update(Op.ATOMIC_SWAP, body.use(address), body.use(value)));
    }

    /** Adds to an integer at an aligned address, and returns the old one, in one atomic step. */
    public Value atomicAdd(Value address, Value value) {
        return body.fixed(Atomic.update(Op.ATOMIC_ADD, body.use(address), body.use(value)));
    }

    /** Like {@link #atomicSwap}, but stores only if the memory holds the expected value. */
    public Value compareAndSwap(Value address, Value expected, Value value) {
        return body.fixed(Atomic.compareAndSwap(body.use(address), body.use(expected), body.use(value)));
    }

    /** Orders memory accesses between threads. */
    public void fence() {
        body.append(new Intrinsic(Op.FENCE));
    }

    /** Keeps the optimiser from moving or removing memory accesses across this place. It emits nothing. */
    public void barrier() {
        body.append(new Intrinsic(Op.BARRIER));
    }

    /** Hints that the memory at an address will soon be read. It changes no result and never faults, at any address. */
    public void prefetch(Value address) {
        body.append(new Intrinsic(Op.PREFETCH, body.use(address)));
    }

    /** Takes an i64 count of bytes from the stack, aligned to 16, until the function returns. */
    public Value stackAllocate(Value size) {
        return body.fixed(new Intrinsic(Op.STACK_ALLOCATE, body.use(size)));
    }

    /** Returns a mark for {@link #stackRestore}. */
    public Value stackSave() {
        return body.fixed(new Intrinsic(Op.STACK_SAVE));
    }

    /** Frees what {@link #stackAllocate} has taken since a mark was saved. */
    public void stackRestore(Value mark) {
        body.append(new Intrinsic(Op.STACK_RESTORE, body.use(mark)));
    }

    /** Fills the platform's {@code va_list} at an address, in a variadic function. */
    public void vaStart(Value list) {
        body.append(new Intrinsic(Op.VA_START, body.use(list)));
    }

    private Value addressOf(Value struct, Struct.Field field) {
        return offset(body.require(struct, Type.PTR, "the struct of " + field), field.offset());
    }

    private Value read(Type type, Value address, AliasClass region, Mode mode) {
        return body.fixed(new Load(body.given(type, "a type"), body.use(address), region, mode));
    }

    private void write(Value address, Value value, AliasClass region, Mode mode) {
        body.append(new Store(body.use(address), body.use(value), region, mode));
    }

    private void bulk(Op op, Value destination, Value source, Value length) {
        body.append(new BulkMemory(op, body.use(destination), body.use(source), body.use(length)));
    }

    private AliasClass own(AliasRegion region) {
        if (body.given(region, "a region").program != body.program) {
            throw body.misuse("region '" + region.region.name() + "' belongs to another program");
        }
        return region.region;
    }
}
