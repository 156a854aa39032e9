package dev.fairway.runtime.link;

import com.sun.jna.Pointer;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Atomic;
import dev.fairway.ir.graph.Op;
import dev.fairway.runtime.platform.Mapping;
import dev.fairway.runtime.platform.MirroredPages;
import dev.fairway.runtime.platform.NativeMemory;
import dev.fairway.runtime.platform.NativeRoutine;
import dev.fairway.runtime.platform.Pages;
import dev.fairway.runtime.platform.Pages.Access;
import dev.fairway.runtime.platform.SharedMemory.Source;
import dev.fairway.runtime.platform.ThisProcess;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** What all code caches need to know of this process: how to publish code, when it forks, and if it is emulated. */
final class HostMemory {
    private static final VarHandle LONGS = MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());

    private static @Nullable HostMemory instance;

    private final Publisher publisher =
            Publisher.using(Targets.host().linkRules().instructionCacheFlush());
    private final LongSupplier forks = countForks();
    private final boolean emulated = isEmulated(publisher);

    private HostMemory() {}

    /** Not a constant, so that a failure is an ordinary exception, after which it can be tried again. */
    static synchronized HostMemory get() {
        if (instance == null) {
            instance = new HostMemory();
        }
        return instance;
    }

    Publisher publisher() {
        return publisher;
    }

    MirroredPages.Setup mirroring(List<Source> sources) {
        return new MirroredPages.Setup(sources, forks, emulated);
    }

    /**
     * Has the C library bump a counter after each fork, in both processes. The code that forks runs until then, so
     * nothing that the child needs can be freed before the counter has changed.
     */
    private static LongSupplier countForks() {
        long counter = NativeMemory.allocateZeroed(Long.BYTES);
        long bump = Routines.install(Routines.compile(
                List.of(),
                Type.I64,
                graph -> graph.start()
                        .append(Atomic.update(
                                Op.ATOMIC_ADD, graph.constant(Type.PTR, counter), graph.constant(Type.I64, 1)))));
        if (counter == 0 || !ThisProcess.afterFork(bump)) {
            throw new OutOfMemoryError("no native memory for a fork handler");
        }
        ByteBuffer word = new Pointer(counter).getByteBuffer(0, Long.BYTES);
        return () -> (long) LONGS.getVolatile(word, 0);
    }

    /**
     * Overwrites code that has run, to see which version runs next, and then discards it. qemu misses a write through
     * another view, and ignores the request to discard.
     */
    private static boolean isEmulated(Publisher publisher) {
        MirroredPages.Setup setup = new MirroredPages.Setup(List.of(Source.values()), () -> 0, false);
        try (Mapping page = Mapping.reserve(Mapping.PAGE_BYTES, 1);
                Pages pages = MirroredPages.ifPossible(page.address(), Mapping.PAGE_BYTES, Access.EXECUTE, setup)) {
            long address = page.address();
            return !runsAsWritten(1, pages, address, publisher)
                    || !runsAsWritten(2, pages, address, publisher)
                    || (pages.discard(address, Mapping.PAGE_BYTES) && new Pointer(address).getLong(0) != 0);
        }
    }

    private static boolean runsAsWritten(int version, Pages pages, long address, Publisher publisher) {
        byte[] code = Routines.compile(List.of(), Type.I32, graph -> graph.constant(Type.I32, version));
        pages.write(address, code.length, bytes -> bytes.put(code));
        publisher.flush(address, address + code.length);
        return new NativeRoutine(address).call() == version;
    }
}
