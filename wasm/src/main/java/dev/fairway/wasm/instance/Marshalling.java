package dev.fairway.wasm.instance;

import dev.fairway.wasm.module.ValueKind;
import java.util.List;
import org.jspecify.annotations.Nullable;
import run.endive.runtime.Instance;

/**
 * Converts the references among arguments or results. Endive has them in an array of objects, beside the array of
 * words.
 */
final class Marshalling {
    private final References references;

    Marshalling(References references) {
        this.references = references;
    }

    /**
     * Replaces Endive's words by the instance's.
     *
     * @param owner the instance to which a funcref that is only a number belongs
     */
    void toNative(List<ValueKind> kinds, long[] words, @Nullable Object @Nullable [] objects, Instance owner) {
        references.sweepIfDue();
        int next = 0;
        for (ValueKind kind : kinds) {
            Object object = objects == null || next >= objects.length ? null : objects[next];
            if (kind == ValueKind.FUNCREF) {
                words[next] = references.wordOf(FunctionReference.of(words[next], object, owner));
            } else if (kind == ValueKind.EXTERNREF) {
                words[next] = references.wordOf(object);
            }
            next += kind.words();
        }
    }

    /** Replaces the instance's words by Endive's, and returns the objects. */
    @Nullable
    Object[] toJava(List<ValueKind> kinds, long[] words) {
        @Nullable Object[] objects = new Object[words.length];
        int next = 0;
        for (ValueKind kind : kinds) {
            if (kind.isReference()) {
                objects[next] = references.objectOf(words[next]);
                words[next] = FunctionReference.wordOf(objects[next]);
            }
            next += kind.words();
        }
        return objects;
    }
}
