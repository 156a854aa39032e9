package dev.fairway.wasm.instance;

import dev.fairway.runtime.Roots;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import run.endive.runtime.Instance;

/**
 * The words by which an instance's code knows references. Zero is null, its own functions follow in their order, and
 * the rest are handles of Java's objects: externrefs, and the functions of other instances.
 *
 * <p>Handles are collected by mark and sweep, once their number has doubled. The roots are the instance's tables and
 * globals, and the {@link Roots} of this thread's frames.
 */
final class References {
    private static final int LEAST_SWEEP = 1024;

    private final Instance instance;
    private final int firstHandle;

    /** Shows the words in the instance's tables and globals, and returns false if another thread may have some. */
    private final Predicate<LongConsumer> roots;

    private final List<@Nullable Object> objects = new ArrayList<>();
    private BitSet taken = new BitSet();
    private int firstFree;
    private long untilSweep = LEAST_SWEEP;

    References(Instance instance, int functionCount, Predicate<LongConsumer> roots) {
        this.instance = instance;
        this.roots = roots;
        firstHandle = functionCount + 1;
    }

    Instance instance() {
        return instance;
    }

    /** A new handle lasts until the next {@link #sweepIfDue}, unless compiled code or the instance has it by then. */
    long wordOf(@Nullable Object reference) {
        if (reference == null) {
            return 0;
        }
        if (reference instanceof FunctionReference function
                && function.instance() == instance
                && Integer.compareUnsigned(function.index(), firstHandle - 1) < 0) {
            return function.index() + 1L;
        }
        int handle = taken.nextClearBit(firstFree);
        firstFree = handle + 1;
        taken.set(handle);
        if (handle == objects.size()) {
            objects.add(reference);
        } else {
            objects.set(handle, reference);
        }
        untilSweep--;
        return (long) firstHandle + handle;
    }

    @Nullable
    Object objectOf(long word) {
        if (word < firstHandle) {
            return word <= 0 ? null : new FunctionReference(instance, (int) word - 1);
        }
        return word - firstHandle < objects.size() ? objects.get((int) (word - firstHandle)) : null;
    }

    void sweepIfDue() {
        if (untilSweep > 0) {
            return;
        }
        BitSet live = new BitSet();
        long[] seen = {0};
        LongConsumer mark = word -> {
            seen[0]++;
            if (word >= firstHandle && word - firstHandle < objects.size()) {
                live.set((int) (word - firstHandle));
            }
        };
        if (roots.test(mark)) {
            Roots.update((word, tag) -> {
                mark.accept(word);
                return word;
            });
            taken.andNot(live);
            taken.stream().forEach(handle -> objects.set(handle, null));
            taken = live;
            firstFree = 0;
        }
        untilSweep = Math.max(LEAST_SWEEP, seen[0]);
    }
}
