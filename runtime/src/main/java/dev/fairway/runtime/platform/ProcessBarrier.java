package dev.fairway.runtime.platform;

import dev.fairway.ir.FairwayException;
import java.util.BitSet;

/** Has every core that runs this process finish its stores, or drop the instructions that it has fetched ahead. */
public final class ProcessBarrier {

    // Each command must be registered first, by the next higher bit.
    private static final long PRIVATE_EXPEDITED = 1 << 3;
    private static final long SYNC_CORE = 1 << 5;

    /** Made at first use, as registering can take milliseconds. */
    private static final class Barrier {
        static final boolean EXISTS = membarrier(PRIVATE_EXPEDITED << 1) && membarrier(PRIVATE_EXPEDITED);
    }

    private static final class Refetch {
        static final boolean EXISTS = membarrier(SYNC_CORE << 1);
    }

    private ProcessBarrier() {}

    /** Tells whether {@link #barrier} works. Where it does not, each thread needs fences of its own. */
    public static boolean hasBarrier() {
        return Barrier.EXISTS;
    }

    /** Tells whether the kernel lists the command. That is quicker to learn, but a filter may still forbid it. */
    public static boolean offersBarrier() {
        long commands = SystemCall.MEMBARRIER.call(0L, 0L, 0L);
        return commands > 0 && (commands & PRIVATE_EXPEDITED) != 0;
    }

    /** Acts as a full fence in every thread of this process. */
    public static void barrier() {
        if (!hasBarrier() || !membarrier(PRIVATE_EXPEDITED)) {
            throw new IllegalStateException("membarrier failed: " + Libc.lastError());
        }
    }

    /** Where the kernel has no command for this, any interrupt does it, and so does a switch of threads. */
    public static void refetchInstructions() {
        if (Refetch.EXISTS && membarrier(SYNC_CORE)) {
            return;
        }
        if (hasBarrier()) {
            barrier();
        } else {
            visitEach(() -> {});
        }
    }

    static boolean membarrier(long command) {
        return SystemCall.MEMBARRIER.call(command, 0L, 0L) == 0;
    }

    /**
     * For kernels before 4.14, and sandboxes: runs this thread on each core in turn, which takes it from whatever
     * thread had it. Other threads may use cores that this one does not, so it first asks for all that there are.
     */
    static void visitEach(Runnable onCore) {
        BitSet own = PosixThreads.affinity();
        if (own.isEmpty() || !PosixThreads.setAffinity(0, PosixThreads.allProcessors())) {
            throw refused();
        }
        try {
            BitSet cores = PosixThreads.affinity();
            for (int core = cores.nextSetBit(0); core >= 0; core = cores.nextSetBit(core + 1)) {
                BitSet one = new BitSet();
                one.set(core);
                if (PosixThreads.setAffinity(0, one)) { // If not, the core has been taken from this process meanwhile.
                    onCore.run();
                }
            }
        } finally {
            PosixThreads.setAffinity(0, own);
        }
    }

    private static FairwayException refused() {
        return new FairwayException("cannot synchronise with other cores, as this system allows neither membarrier nor "
                + "a change of affinity: " + Libc.lastError());
    }
}
