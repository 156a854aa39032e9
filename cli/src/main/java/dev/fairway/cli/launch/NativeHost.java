package dev.fairway.cli.launch;

import dev.fairway.codegen.object.Section;
import dev.fairway.ir.Convention;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.interpret.ArgumentList;
import dev.fairway.ir.interpret.Host;
import dev.fairway.runtime.call.NativeFunction;
import dev.fairway.runtime.call.RawCallbacks;
import dev.fairway.runtime.call.RawCalls;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.platform.NativeMemory;
import dev.fairway.runtime.platform.Platform;
import dev.fairway.runtime.platform.ThreadStorage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** This process, as the interpreter sees it. */
public final class NativeHost implements Host, AutoCloseable {
    /** No memory is ever mapped below this address, so an access there can be reported instead of killing the JVM. */
    private static final long FIRST_VALID_ADDRESS = 4096;

    private static final ArgumentList ARGUMENT_LIST = Platform.argumentList();

    private static final String STUB = "intrinsic";

    private final Map<List<Object>, Image> intrinsics = new ConcurrentHashMap<>();
    private final Libraries libraries;
    private final RawCalls calls = new RawCalls();
    private final RawCallbacks callbacks = new RawCallbacks();
    private final List<Long> allocations = new ArrayList<>();

    /** Takes libraries that stay open for as long as this host does. */
    public NativeHost(Libraries libraries) {
        this.libraries = libraries;
    }

    @Override
    public synchronized long allocate(long size, int alignment) {
        long start = size < 0 ? 0 : NativeMemory.allocateZeroed(size + alignment);
        if (start == 0) {
            throw new FairwayException("cannot allocate " + size + " bytes for the interpreted program");
        }
        allocations.add(start);
        return Section.alignUp(start, alignment);
    }

    @Override
    public long load(long address, int bytes) {
        return NativeMemory.load(checked(address), bytes);
    }

    @Override
    public void store(long address, int bytes, long value) {
        NativeMemory.store(checked(address), bytes, value);
    }

    @Override
    public void write(long address, byte[] bytes) {
        NativeMemory.write(checked(address), bytes);
    }

    @Override
    public void move(long destination, long source, long length) {
        if (length != 0) {
            NativeMemory.move(checked(destination), checked(source), length);
        }
    }

    @Override
    public void fill(long destination, byte value, long length) {
        if (length != 0) {
            NativeMemory.fill(checked(destination), value, length);
        }
    }

    @Override
    public long lookUp(String symbol) {
        return libraries.find(symbol);
    }

    /** Takes a program whose thread-local variables have been {@linkplain JitThreadLocals given storage}. */
    @Override
    public long threadAddress(long symbol) {
        return ThreadStorage.resolve(symbol);
    }

    @Override
    public long[] callIntrinsic(String name, Prototype prototype, long[] arguments) {
        return call(
                intrinsics
                        .computeIfAbsent(List.of(name, prototype), key -> compile(name, prototype))
                        .address(STUB),
                prototype,
                arguments);
    }

    private static Image compile(String intrinsic, Prototype prototype) {
        return Image.loadStubs(GraphEmitter.function(
                STUB,
                prototype,
                code -> code.returnValues(code.call(prototype, code.symbol(intrinsic), code.parametersFrom(0)))));
    }

    @Override
    public long[] call(long function, Prototype prototype, long[] arguments) {
        Prototype plain = prototype.withConvention(Convention.C);
        return calls.call(new NativeFunction("a C function", plain, checked(function)), arguments);
    }

    @Override
    public long functionPointer(Prototype prototype, int alignment, Callback callback) {
        return callbacks.add(prototype, alignment, callback::call);
    }

    @Override
    public void startVariableArguments(long list, long arguments) {
        ARGUMENT_LIST.start(this, list, arguments);
    }

    private static long checked(long address) {
        if (address < FIRST_VALID_ADDRESS) {
            throw new FairwayException("the program used the invalid address 0x" + Long.toHexString(address));
        }
        return address;
    }

    @Override
    public synchronized void close() {
        calls.close();
        callbacks.close();
        intrinsics.values().forEach(Image::close);
        allocations.forEach(NativeMemory::free);
        allocations.clear();
    }
}
