package dev.fairway.runtime.call;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.convention.JniCalls;
import dev.fairway.runtime.link.Image;
import dev.fairway.runtime.platform.Jni;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the arenas of segments open during a call. The JDK does that only for the arguments of its own downcalls. So
 * each segment is passed to one, whose target calls back into Java for the rest of the work. The downcall also refuses
 * a segment that is closed, or confined to another thread.
 */
final class SegmentScopes {
    private static final String NAME = "hold_segment";

    private static final ThreadLocal<@Nullable Runnable> NEXT = new ThreadLocal<>();

    /** The classes of the scopes that only the collector ends. They need no downcall. */
    private static final Set<Class<?>> UNCLOSABLE = findUnclosable();

    /** It is made at the first need, as that takes many milliseconds. */
    private static final class Downcall {
        static final MethodHandle HOLD = link();

        private Downcall() {}
    }

    /** Takes the outcome of some work past the native frames. */
    private static final class Task implements Runnable {
        private final Supplier<@Nullable Object> work;
        private boolean isDone;
        private @Nullable Object result;
        private @Nullable Throwable failure;

        Task(Supplier<@Nullable Object> work) {
            this.work = work;
        }

        @Override
        public void run() {
            try {
                result = work.get();
                isDone = true;
            } catch (Throwable e) {
                failure = e;
            }
        }
    }

    private SegmentScopes() {}

    /** Does some work, during which an attempt to close the arena of one of the segments fails. */
    static @Nullable Object holding(List<Object> segments, Supplier<@Nullable Object> work) {
        List<Object> scopes = new ArrayList<>();
        Supplier<@Nullable Object> all = work;
        for (Object segment : segments) {
            Object scope = Segments.scope(segment);
            if (!UNCLOSABLE.contains(scope.getClass()) && !scopes.contains(scope)) {
                scopes.add(scope);
                Task inner = new Task(all);
                all = () -> hold(segment, inner);
            }
        }
        return all.get();
    }

    private static @Nullable Object hold(Object segment, Task task) {
        StackRoom.require();
        NEXT.set(task);
        try {
            Downcall.HOLD.invoke(segment);
        } catch (Throwable e) {
            throw Exceptions.rethrow(e);
        } finally {
            NEXT.set(null);
        }
        if (!task.isDone) {
            throw Exceptions.rethrow(task.failure != null ? task.failure : new StackOverflowError());
        }
        return task.result;
    }

    /** Called by native code. Only an overflow of the stack can keep it from running the task. */
    static void resume() {
        requireNonNull(NEXT.get()).run();
    }

    private static MethodHandle link() {
        Image image = Image.loadStubs(GraphEmitter.function(NAME, Prototype.ofC(List.of(Type.PTR)), code -> {
            JniCalls jni = JniCalls.onThisThread(code);
            jni.callStatic(SegmentScopes.class, "resume", "()V");
            jni.run(Jni.EXCEPTION_CLEAR);
            code.returnValues();
        }));
        return Ffm.downcall(image.address(NAME), MethodType.methodType(void.class, Ffm.type("MemorySegment")));
    }

    /** The API does not tell, so samples do. A class that a closable arena uses as well is left out. */
    private static Set<Class<?>> findUnclosable() {
        MethodHandle scope = Ffm.method(Ffm.type("Arena"), "scope");
        Set<Class<?>> classes = new HashSet<>();
        classes.add(Segments.scope(Segments.ofBuffer(ByteBuffer.allocate(0))).getClass());
        for (String factory : List.of("global", "ofAuto")) {
            classes.add(Ffm.invoke(scope, Ffm.arena(factory)).getClass());
        }
        for (String factory : List.of("ofConfined", "ofShared")) {
            AutoCloseable sample = Ffm.arena(factory);
            classes.remove(Ffm.invoke(scope, sample).getClass());
            Ffm.close(sample);
        }
        return classes;
    }
}
