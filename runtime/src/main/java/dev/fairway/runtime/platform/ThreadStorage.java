package dev.fairway.runtime.platform;

import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * The thread-local variables of one program. They belong to a {@linkplain TinyLibrary tiny library}, so the dynamic
 * loader makes a thread's copy on first use, and frees it with the thread, after all destructors of its keys.
 */
public final class ThreadStorage implements AutoCloseable {
    private static final int RTLD_DI_TLS_MODID = 9;
    private static final int RTLD_DI_TLS_DATA = 10;

    private final long handle;
    private final long image;

    /** The two words by which the loader finds the running thread's copy of a variable. */
    public record Index(long module, long offset) {
        public byte[] toBytes() {
            return ByteBuffer.allocate(2 * Long.BYTES)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putLong(module)
                    .putLong(offset)
                    .array();
        }
    }

    /** Takes how many of the bytes, from the start, may be other than zero at first. */
    public ThreadStorage(long bytes, int imageBytes, int alignment) {
        handle = TinyLibrary.loadWithThreadImage(imageBytes, bytes, alignment);
        image = new Pointer(handle).getLong(Libraries.LINK_MAP_BASE) + TinyLibrary.threadImageOffset(alignment);
    }

    /** Returns where the bytes lie that each copy starts as. They must be written before any thread uses one. */
    public long image() {
        return image;
    }

    public Index indexAt(long offset) {
        return new Index(ask(handle, RTLD_DI_TLS_MODID), offset);
    }

    /** Returns the running thread's copy, given the address of an index. */
    public static long resolve(long index) {
        return Libc.call("__tls_get_addr", index);
    }

    /** Returns null unless this thread has storage of a library, which starts at or below an address. */
    static @Nullable Index indexIn(long library, long address) {
        long start = ask(library, RTLD_DI_TLS_DATA);
        return start == 0 || start > address ? null : new Index(ask(library, RTLD_DI_TLS_MODID), address - start);
    }

    private static long ask(long library, int request) {
        long[] answer = new long[1];
        Libc.callInt("dlinfo", library, request, answer);
        return answer[0];
    }

    @Override
    public void close() {
        Libc.callInt("dlclose", handle);
    }
}
