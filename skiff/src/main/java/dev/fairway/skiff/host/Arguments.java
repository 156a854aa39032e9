package dev.fairway.skiff.host;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.heap.Slot;
import dev.fairway.skiff.heap.Values;
import dev.fairway.skiff.layout.HeapLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a script has passed to a Java function. Nothing is copied until it is asked for. */
public final class Arguments {
    private final Values values;
    private final NativeBuffer row;
    private final int count;

    public Arguments(Values values, NativeBuffer row, int count) {
        this.values = values;
        this.row = row;
        this.count = count;
    }

    int count() {
        return count;
    }

    Slot get(int index) {
        return Slot.at(row, (long) index * HeapLayout.VALUE_BYTES);
    }

    /** Returns copies of them all. It must come before anything that may collect. */
    public List<@Nullable Object> copy() {
        return values.read(row.address(), count);
    }
}
