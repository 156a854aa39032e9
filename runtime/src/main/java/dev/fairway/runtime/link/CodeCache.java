package dev.fairway.runtime.link;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.runtime.platform.ProcessBarrier;
import dev.fairway.runtime.platform.SharedMemory.Source;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The memory that the images of one JIT share. Any number of threads may use it.
 *
 * <p>An image goes into the first {@link Arena} that has room for it, so most caches have one. An arena is unmapped
 * with its last image, except that the first stays until the cache is closed. Installing or freeing a small image then
 * takes no system call, unless the processor needs code to be {@linkplain Publisher published}.
 */
public final class CodeCache implements AutoCloseable {
    public static final long DEFAULT_CAPACITY = 1L << 30;

    /** Holds the runtime's own code, in memory where {@code perf} can name it if any JIT comes to ask for that. */
    static final CodeCache STUBS = new CodeCache(Long.MAX_VALUE, List.of(Source.ANONYMOUS, Source.MEMORY_FILE));

    private final long capacity;
    private final List<Source> sources;
    private final Function<HostMemory, Publisher> publisher;
    private final List<Arena> arenas = new ArrayList<>();
    private final Set<Image> images = new LinkedHashSet<>();
    private final PatchSites patchSites = new PatchSites();
    private long usedBytes;
    private boolean writesPerfMap;
    private boolean closed;

    /**
     * Makes an empty cache, which takes no memory until an image is loaded.
     *
     * @param capacity the most bytes of machine code that it holds at a time; data does not count
     * @param perfMap whether to tell {@code perf} the names of its functions
     */
    public CodeCache(long capacity, boolean perfMap) {
        this(capacity, perfMap ? List.of(Source.ANONYMOUS) : List.of(Source.MEMORY_FILE, Source.ANONYMOUS));
        if (perfMap) {
            PerfMap.requireWritable();
            STUBS.startPerfMap();
            writesPerfMap = true;
        }
    }

    /** Takes the kinds of shared memory to try. Without any, images share no pages of code or constants. */
    CodeCache(long capacity, List<Source> sources) {
        this(capacity, sources, HostMemory::publisher);
    }

    CodeCache(long capacity, List<Source> sources, Function<HostMemory, Publisher> publisher) {
        this.capacity = capacity;
        this.sources = sources;
        this.publisher = publisher;
    }

    private synchronized void startPerfMap() {
        if (!writesPerfMap) {
            writesPerfMap = true;
            images.forEach(image -> PerfMap.add(image.functions()));
        }
    }

    /** Returns the bytes of machine code that open images take. */
    public synchronized long usedBytes() {
        return usedBytes;
    }

    /**
     * Places and links an image, which any thread may run once this method has returned. A failure leaves nothing.
     *
     * @param required the arena that the code counts on lying in, if any
     */
    Image install(Linker linker, @Nullable Arena required) {
        HostMemory host = HostMemory.get();
        Image image = place(linker, required, host);
        try {
            Publisher chosen = publisher.apply(host);
            for (Extent block : image.blocks()) {
                if (block.part().isCode()) {
                    chosen.flush(block.address(), block.end());
                }
            }
            chosen.synchronizeCores();
            return image;
        } catch (RuntimeException | Error e) {
            image.close();
            throw e;
        }
    }

    private synchronized Image place(Linker linker, @Nullable Arena required, HostMemory host) {
        if (linker.codeBytes() > capacity - usedBytes) {
            throw full(linker, usedBytes + " of its " + capacity + " bytes are in use");
        }
        for (Arena arena : arenas) {
            boolean suits = required == null ? arena.isDebugged() == linker.isDebugged() : arena == required;
            List<Extent> blocks = suits ? arena.allocate(linker) : null;
            if (blocks != null) {
                return link(linker, arena, blocks);
            }
        }
        if (required != null) {
            throw full(linker, "there is no such room near the data that it shares");
        }
        Arena arena = new Arena(linker, host.mirroring(sources), writesPerfMap);
        arenas.add(arena);
        return link(linker, arena, requireNonNull(arena.allocate(linker)));
    }

    private static FairwayException full(Linker linker, String why) {
        return new FairwayException("the code cache is full: the new code needs " + linker.codeBytes() + " bytes, and "
                + why + "; close code that is no longer needed");
    }

    private Image link(Linker linker, Arena arena, List<Extent> blocks) {
        Image image;
        try {
            linker.placeAt(blocks);
            for (Extent block : blocks) {
                arena.write(block, bytes -> linker.write(block.part(), bytes));
            }
            image = new Image(this, arena, blocks, linker.addresses(), linker.functions());
            image.announce(linker.register());
        } catch (RuntimeException | Error e) {
            release(arena, blocks);
            throw e;
        }
        images.add(image);
        patchSites.add(image, linker.patchSites(), linker.rules().disarmedJump());

        usedBytes += image.codeBytes();
        if (writesPerfMap) {
            PerfMap.add(image.functions());
        }
        return image;
    }

    /** Invalidates the assumption whose byte is at an address. Once this returns, no thread finds that it holds. */
    public void invalidate(long assumption) {
        Publisher chosen = publisher.apply(HostMemory.get());
        synchronized (this) {
            if (patchSites.invalidate(assumption, chosen)) {
                ProcessBarrier.refetchInstructions();
            }
        }
    }

    /** Freeing an image again does nothing. */
    synchronized void free(Image image) {
        if (images.remove(image)) {
            patchSites.remove(image);
            image.withdraw();
            usedBytes -= image.codeBytes();
            release(image.arena(), image.blocks());
        }
    }

    synchronized void freeCode(Image image) {
        if (images.contains(image)) {
            patchSites.remove(image);
            image.withdraw();
            usedBytes -= image.codeBytes();
            image.arena().freeBlocks(image.takeCode());
        }
    }

    private void release(Arena arena, List<Extent> blocks) {
        if (arena.images() == 1 && (closed || arena != arenas.get(0) || !arena.hasUsualSize())) {
            arenas.remove(arena);
            arena.close();
        } else {
            arena.free(blocks);
        }
    }

    synchronized boolean hasRoomToSpare(Arena arena) {
        return arena.hasRoomToSpare();
    }

    /** Gives the memory back once the last image has been closed. */
    @Override
    public synchronized void close() {
        closed = true;
        if (!arenas.isEmpty() && arenas.get(0).images() == 0) {
            arenas.remove(0).close();
        }
    }
}
