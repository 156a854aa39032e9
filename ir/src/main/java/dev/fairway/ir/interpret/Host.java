package dev.fairway.ir.interpret;

import dev.fairway.ir.graph.Prototype;

/**
 * The process around an interpreted program: its memory, its C functions and its ABI.
 *
 * <p>A value crosses as a {@code long}: a float as its bits, a bool as 0 or 1. The interpreter hands over narrow values
 * sign-extended, and ignores the bits above the type's width in what it gets back.
 */
public interface Host {
    /** Interpreted code that C can call. It never throws: an error stays pending, and the results are zeros. */
    @FunctionalInterface
    interface Callback {
        /** Takes a value for each parameter, the address of the bytes for one passed by value, on any thread. */
        long[] call(long[] arguments);
    }

    /** Returns zeroed memory that lasts as long as this host. */
    long allocate(long size, int alignment);

    /** Reads 1, 2, 4 or 8 bytes, little-endian and at any alignment. */
    long load(long address, int bytes);

    /** Writes the low 1, 2, 4 or 8 bytes of a value. */
    void store(long address, int bytes, long value);

    /** Writes an array's bytes. */
    void write(long address, byte[] bytes);

    /** Copies between ranges that may overlap. */
    void move(long destination, long source, long length);

    /** Sets every byte of a range. */
    void fill(long destination, byte value, long length);

    /** Returns the address of a function or of data that the program does not define; zero if there is none. */
    long lookUp(String symbol);

    /** Runs a {@linkplain dev.fairway.ir.graph.Invocation#targetIntrinsic target intrinsic}, given its whole name. */
    default long[] callIntrinsic(String name, Prototype prototype, long[] arguments) {
        throw new InterpreterException(InterpreterException.Kind.UNSUPPORTED, "'" + name + "' needs a real processor");
    }

    /** Returns the running thread's copy of a thread-local symbol. A host with a single thread needs no copies. */
    default long threadAddress(long symbol) {
        return symbol;
    }

    /** Calls a C function and returns one value for each result. The prototype includes any variable arguments. */
    long[] call(long function, Prototype prototype, long[] arguments);

    /**
     * Returns a new address at which C can call the given code with the C convention. It is asked once for each
     * function whose address is taken, whatever its prototype, and most such addresses never reach C.
     */
    long functionPointer(Prototype prototype, int alignment, Callback callback);

    /**
     * Fills a {@code va_list} so that it has no register left and finds every argument at {@code arguments}, where they
     * lie as on the stack, in units of 8 bytes.
     */
    void startVariableArguments(long list, long arguments);
}
