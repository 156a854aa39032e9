package dev.fairway.skiff.host;

import static java.util.Objects.requireNonNull;

import dev.fairway.runtime.NativeBuffer;
import dev.fairway.skiff.heap.ScriptError;
import dev.fairway.skiff.heap.Slot;
import dev.fairway.skiff.heap.Values;
import dev.fairway.skiff.layout.Failure;
import dev.fairway.skiff.layout.HeapLayout;
import dev.fairway.skiff.layout.Tag;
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

    private Slot get(int index) {
        return Slot.at(row, (long) index * HeapLayout.VALUE_BYTES);
    }

    String text(int index) {
        return Text.of(values.peek(get(index)));
    }

    String string(int index) {
        return (String) expect(index, Tag.STRING, Failure.NOT_A_STRING);
    }

    long integer(int index) {
        return (Long) expect(index, Tag.INTEGER, Failure.NOT_AN_INTEGER);
    }

    Number number(int index) {
        return (Number) expect(index, get(index).tag() == Tag.FLOAT ? Tag.FLOAT : Tag.INTEGER, Failure.NOT_A_NUMBER);
    }

    private Object expect(int index, Tag tag, Failure otherwise) {
        Slot value = get(index);
        if (value.tag() != tag) {
            throw new ScriptError(otherwise.message(value.tag().ordinal()));
        }
        return requireNonNull(values.peek(value));
    }

    /** Returns copies of them all. It must come before anything that may collect. */
    public List<@Nullable Object> copy() {
        return values.read(row.address(), count);
    }
}
