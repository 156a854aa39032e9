package dev.fairway.runtime.platform;

import dev.fairway.ir.FairwayException;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Has every core that runs this process finish its stores, and drop the instructions that it has fetched ahead. Both
 * happen when the kernel interrupts a thread for this, or switches to another.
 */
public final class Cores {
    private static final long MEMBARRIER = LinuxAbi.host().membarrier();

    private static final long SYNC_CORE = 1 << 5;
    private static final long REGISTER_SYNC_CORE = 1 << 6;

    /** Enough for the most processors that Linux can be built for. */
    private static final int MASK_WORDS = 8192 / Long.SIZE;

    private static final boolean HAS_MEMBARRIER = membarrier(REGISTER_SYNC_CORE);

    private Cores() {}

    public static void synchronize() {
        if (!(HAS_MEMBARRIER && membarrier(SYNC_CORE))) {
            visitEach(() -> {});
        }
    }

    static boolean membarrier(long command) {
        return Libc.call("syscall", MEMBARRIER, command, 0L, 0L) == 0;
    }

    /**
     * For kernels before 4.16, and sandboxes: runs this thread on each core in turn, which takes it from whatever
     * thread had it. Other threads may use cores that this one does not, so it first asks for all that there are.
     */
    static void visitEach(Runnable onCore) {
        long[] own = affinity();
        long[] all = new long[MASK_WORDS];
        Arrays.fill(all, -1);
        try {
            if (!setAffinity(all)) {
                throw refused();
            }
            BitSet cores = BitSet.valueOf(affinity());
            for (int core = cores.nextSetBit(0); core >= 0; core = cores.nextSetBit(core + 1)) {
                long[] one = new long[MASK_WORDS];
                one[core / Long.SIZE] = 1L << (core % Long.SIZE);
                if (setAffinity(one)) { // If not, the core has been taken from this process meanwhile.
                    onCore.run();
                }
            }
        } finally {
            setAffinity(own);
        }
    }

    static long[] affinity() {
        long[] mask = new long[MASK_WORDS];
        if (Libc.callInt("sched_getaffinity", 0, (long) MASK_WORDS * Long.BYTES, mask) != 0) {
            throw refused();
        }
        return mask;
    }

    private static boolean setAffinity(long[] mask) {
        return Libc.callInt("sched_setaffinity", 0, (long) MASK_WORDS * Long.BYTES, mask) == 0;
    }

    private static FairwayException refused() {
        return new FairwayException("cannot synchronise with other cores, as this system allows neither membarrier nor "
                + "a change of affinity: " + Libc.lastError());
    }
}
