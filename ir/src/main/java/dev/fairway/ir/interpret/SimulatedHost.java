package dev.fairway.ir.interpret;

import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.interpret.InterpreterException.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * A host in pure Java, for programs that need no C library. Every access must lie within one allocation, or it is an
 * error. Allocations are given their memory a page at a time, as it is touched. Not safe for use by several threads.
 */
public final class SimulatedHost implements Host {
    private static final int PAGE_BITS = 12;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;

    /** Above 4 GiB, so that an address that was cut to 32 bits is a bad one. */
    private static final long FIRST_ADDRESS = 1L << 36;

    private static final long GAP = 256;

    private final ArgumentList argumentList;
    private final TreeMap<Long, Long> endsByStart = new TreeMap<>();
    private final Map<Long, byte[]> pages = new HashMap<>();
    private final Map<String, Long> symbols = new HashMap<>();
    private final Map<Long, Callback> functions = new HashMap<>();
    private long next = FIRST_ADDRESS;

    /** Makes a host whose {@code va_list} is that of System V. */
    public SimulatedHost() {
        this(ArgumentList.SYSTEM_V);
    }

    public SimulatedHost(ArgumentList argumentList) {
        this.argumentList = argumentList;
    }

    /** Adds a C function that programs can call by name. */
    public SimulatedHost define(String name, Callback function) {
        symbols.put(name, register(function));
        return this;
    }

    private long register(Callback function) {
        long address = allocate(0, Stack.ALIGNMENT);
        functions.put(address, function);
        return address;
    }

    @Override
    public long allocate(long size, int alignment) {
        long start = Stack.alignUp(next, alignment);
        endsByStart.put(start, start + size);
        next = start + size + GAP;
        return start;
    }

    @Override
    public long load(long address, int bytes) {
        check(address, bytes);
        long value = 0;
        for (int i = bytes - 1; i >= 0; i--) {
            value = (value << Byte.SIZE) | (get(address + i) & 0xFF);
        }
        return value;
    }

    @Override
    public void store(long address, int bytes, long value) {
        check(address, bytes);
        for (int i = 0; i < bytes; i++) {
            set(address + i, (byte) (value >> (Byte.SIZE * i)));
        }
    }

    @Override
    public void write(long address, byte[] bytes) {
        check(address, bytes.length);
        for (int i = 0; i < bytes.length; i++) {
            set(address + i, bytes[i]);
        }
    }

    @Override
    public void move(long destination, long source, long length) {
        check(destination, length);
        check(source, length);
        for (long done = 0; done < length; done++) {
            long offset = destination < source ? done : length - 1 - done;
            set(destination + offset, get(source + offset));
        }
    }

    @Override
    public void fill(long destination, byte value, long length) {
        check(destination, length);
        for (long offset = 0; offset < length; offset++) {
            set(destination + offset, value);
        }
    }

    @Override
    public long lookUp(String symbol) {
        return symbols.getOrDefault(symbol, 0L);
    }

    @Override
    public long[] call(long function, Prototype prototype, long[] arguments) {
        Callback callback = functions.get(function);
        if (callback == null) {
            throw new InterpreterException(Kind.BAD_ADDRESS, "there is no function at 0x" + Long.toHexString(function));
        }
        return callback.call(arguments);
    }

    @Override
    public long functionPointer(Prototype prototype, int alignment, Callback callback) {
        next = Stack.alignUp(next, alignment);
        return register(callback);
    }

    @Override
    public void startVariableArguments(long list, long arguments) {
        argumentList.start(this, list, arguments);
    }

    private void check(long address, long length) {
        Map.Entry<Long, Long> allocation = endsByStart.floorEntry(address);
        if (allocation == null || length < 0 || length > allocation.getValue() - address) {
            throw new InterpreterException(
                    Kind.BAD_ADDRESS,
                    "the " + Long.toUnsignedString(length) + " bytes at 0x" + Long.toHexString(address)
                            + " are out of bounds");
        }
    }

    private byte get(long address) {
        return page(address)[(int) (address % PAGE_SIZE)];
    }

    private void set(long address, byte value) {
        page(address)[(int) (address % PAGE_SIZE)] = value;
    }

    private byte[] page(long address) {
        return pages.computeIfAbsent(address >>> PAGE_BITS, number -> new byte[PAGE_SIZE]);
    }
}
