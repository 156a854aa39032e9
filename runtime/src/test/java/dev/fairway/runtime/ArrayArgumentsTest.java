package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.load.Loader;
import dev.fairway.runtime.platform.Libraries;
import dev.fairway.runtime.tier.Laziness;
import dev.fairway.runtime.tier.LoadMode;
import dev.fairway.runtime.tier.LoadedProgram;
import dev.fairway.runtime.tier.LoadedPrograms;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Arrays and buffers for ptr parameters, both pinned and copied. */
class ArrayArgumentsTest extends TieredFixture {
    /** Each function stores through its first pointer, and returns what its second then sees, over a divisor. */
    static final String PROGRAM = """
            function @pinned(%to: ptr, %from: ptr, %divisor: i32) -> i32 {
                store %to, i32 42
                %seen = load i32 %from
                %r = sdiv %seen, %divisor
                return %r
            }
            c function @pinned_in_c(%to: ptr, %from: ptr, %divisor: i32) -> i32 {
                %r = call @pinned(%to, %from, %divisor)
                return %r
            }
            function @copied(%to: ptr, %from: ptr, %divisor: i32) -> i32 {
                call @host()
                %r = call @pinned(%to, %from, %divisor)
                return %r
            }
            """;

    interface OnArrays {
        int apply(int[] to, int[] from, int divisor);
    }

    interface OnBuffers {
        int apply(ByteBuffer to, ByteBuffer from, int divisor);
    }

    interface OnEveryType {
        void apply(boolean[] z, byte[] b, char[] c, short[] s, int[] i, long[] l, float[] f, double[] d);
    }

    interface Distance {
        long between(long[] one, long[] other);
    }

    interface Spin {
        void on(long[] array, long address);
    }

    private Runnable host = System::gc;
    private final Jit jit = open(Jit.builder().hostFunction("host", Runnable.class, () -> host.run()));

    private <T> T bind(String name, Class<T> type) {
        return jit.compile(program(PROGRAM)).function(name, type);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pinned", "pinned_in_c", "copied"})
    void writesReachTheArrayEvenIfItIsPassedTwiceOrTheCallTraps(String name) {
        OnArrays function = bind(name, OnArrays.class);
        int[] to = {0, 1};
        assertThat(function.apply(to, new int[] {10}, 2)).isEqualTo(5);
        assertThat(to).containsExactly(42, 1);

        int[] both = {0};
        assertThat(function.apply(both, both, 2)).isEqualTo(21);
        assertThat(both).containsExactly(42);

        int[] trapped = {0};
        assertThatThrownBy(() -> function.apply(trapped, to, 0)).isInstanceOf(TrapException.class);
        assertThat(trapped).containsExactly(42);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pinned", "copied"})
    void nullIsRefusedBeforeAnythingRuns(String name) {
        int[] to = {0};
        assertThatThrownBy(() -> bind(name, OnArrays.class).apply(to, null, 1))
                .isInstanceOf(NullPointerException.class);
        assertThatThrownBy(() -> bind(name, OnBuffers.class).apply(null, null, 1))
                .isInstanceOf(NullPointerException.class);
        assertThat(to).containsExactly(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pinned", "copied"})
    void aBufferIsPassedFromItsPositionAndAReadOnlyOneNeverChanges(String name) {
        OnBuffers function = bind(name, OnBuffers.class);
        for (ByteBuffer whole : List.of(ByteBuffer.allocate(32), ByteBuffer.allocateDirect(32))) {
            whole.order(ByteOrder.LITTLE_ENDIAN);
            ByteBuffer part = whole.slice(9, 12).position(4);
            assertThat(function.apply(part, whole.slice(12, 4), 1)).isEqualTo(42 << 8);
            assertThat(whole.getInt(13)).isEqualTo(42);
            assertThat(part.position()).isEqualTo(4);

            assertThat(function.apply(whole.asReadOnlyBuffer(), part.asReadOnlyBuffer(), 1))
                    .isEqualTo(42);
            assertThat(whole.getInt(0)).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "call @host()"})
    void everyPrimitiveArrayCrosses(String call) {
        OnEveryType fill = jit.compile(program("""
                function @fill(%z: ptr, %b: ptr, %c: ptr, %s: ptr, %i: ptr, %l: ptr, %f: ptr, %d: ptr) {
                    store %z, i8 1
                    store %b, i8 -2
                    store %c, i16 65
                    store %s, i16 -4
                    store %i, i32 -5
                    store %l, i64 -6
                    store %f, f32 7.5
                    store %d, f64 8.5
                """ + call + "\n return\n}")).function("fill", OnEveryType.class);
        Object[] arrays = {
            new boolean[2], new byte[1], new char[1], new short[1], new int[1], new long[1], new float[1], new double[1]
        };
        fill.apply(
                (boolean[]) arrays[0],
                (byte[]) arrays[1],
                (char[]) arrays[2],
                (short[]) arrays[3],
                (int[]) arrays[4],
                (long[]) arrays[5],
                (float[]) arrays[6],
                (double[]) arrays[7]);
        assertThat(Arrays.deepToString(arrays)).isEqualTo("[[true, false], [-2], [A], [-4], [-5], [-6], [7.5], [8.5]]");
    }

    @Test
    void whatAHostFunctionWritesToOtherElementsSurvives() {
        int[] array = new int[3];
        host = () -> array[1] = 7;
        bind("copied", OnArrays.class).apply(array, array, 1);
        assertThat(array).containsExactly(42, 7, 0);
    }

    @Test
    void aHostFunctionsExceptionStaysTheSameObject() {
        RuntimeException failure = new IllegalArgumentException();
        host = () -> {
            throw failure;
        };
        assertThatThrownBy(() -> bind("copied", OnArrays.class).apply(new int[1], new int[1], 1))
                .isSameAs(failure);
    }

    @Test
    void aLaterDefinitionMayCallJava() {
        OnArrays function = jit.add(program("""
                function @hook() redefinable {
                    return
                }
                function @f(%to: ptr, %from: ptr, %unused: i32) -> i32 {
                    store %to, i32 42
                    call @hook()
                    return 0
                }
                """)).function("f", OnArrays.class);
        jit.add(program("function @hook() {\n call @host()\n return\n}"));
        int[] array = {0};
        List<Integer> seen = new ArrayList<>();
        host = () -> seen.add(array[0]);
        function.apply(array, array, 0);
        assertThat(seen).as("the call works on a copy").containsExactly(0);
        assertThat(array).containsExactly(42);
    }

    @Test
    void codeThatWaitsForTheCompilerLetsItCollect() {
        AtomicBoolean collected = new AtomicBoolean();
        Jit waiting = open(tiered().listener(compilation -> {
            if (compilation.kind() == Compilation.Kind.OPTIMIZED) {
                System.gc();
                collected.set(true);
            }
        }));
        OnArrays function =
                waiting.compile(program(PROGRAM.replace("call @host()", ""))).function("pinned", OnArrays.class);
        int[] array = {0};
        for (int i = 0; i < 3 * THRESHOLD; i++) {
            assertThat(function.apply(array, array, 1)).isEqualTo(42);
        }
        assertThat(collected).isTrue();
    }

    @Test
    void theThreadThatCancelsCanCollectFirst() {
        Spin spin = jit.compile(program("""
                function @spin(%array: ptr, %started: ptr) {
                    store %array, i64 1
                    %old = atomic_add %started, i64 1
                    jump loop
                loop:
                    jump loop
                }
                """), CompileOptions.defaults().withCancellable(true))
                .function("spin", Spin.class);
        Cancellation cancellation = new Cancellation();
        long[] array = {0};
        try (NativeBuffer started = NativeBuffer.allocate(8)) {
            CompletableFuture<Long> during = inBackground(() -> {
                await(() -> started.getLong(0) != 0);
                System.gc();
                long seen = array[0];
                cancellation.cancel();
                return seen;
            });
            assertThatThrownBy(() -> cancellation.run(() -> spin.on(array, started.address())))
                    .isInstanceOf(TrapException.class);
            assertThat(during.join()).as("the call works on a copy").isZero();
        }
        assertThat(array).containsExactly(1);
    }

    @Test
    void onlyWhatCannotReachJavaIsPinned() {
        LoadedPrograms programs = new LoadedPrograms(Loader.of(Libraries.open(List.of(), List.of())), null);
        programs.loader().hostFunctions().add("cos", Runnable.class, host);
        List<String> pinnable = new ArrayList<>();
        List<LoadedProgram> loaded = new ArrayList<>();
        for (Map<String, String> bodies : List.of(
                Map.of(
                        "leaf",
                        "",
                        "math",
                        "%r = call c @sin(f64 1.0) -> f64",
                        "recursive",
                        "call @recursive(%p)",
                        "host",
                        "call @cos()",
                        "beyond",
                        "call @host(%p)",
                        "indirect",
                        "call %p()",
                        "library",
                        "call c @sched_yield()"),
                Map.of("later", "call @leaf(%p)", "later_host", "call @beyond(%p)"))) {
            String text = bodies.entrySet().stream()
                    .map(body -> "function @" + body.getKey() + "(%p: ptr) {\n" + body.getValue() + "\nreturn\n}\n")
                    .collect(Collectors.joining());
            LoadedProgram program = programs.load(
                    Unit.of(program(text)),
                    CompileOptions.defaults(),
                    LoadMode.SHARED,
                    Laziness.NONE,
                    unit -> unit,
                    () -> {});
            programs.publish(program);
            loaded.add(program);
            bodies.keySet().stream()
                    .filter(name -> program.function(name).isPinnable())
                    .forEach(pinnable::add);
        }
        loaded.forEach(programs::withdraw);
        loaded.forEach(programs::release);
        programs.close();
        assertThat(pinnable).containsExactlyInAnyOrder("leaf", "math", "recursive", "later");
    }

    @Test
    void memoryStandsOnlyForAPointerThatJavaPasses() {
        Code code = jit.compile(program("function @f(%a: i64, %b: ptr) -> i64 {\n return 0\n}"));
        assertThatThrownBy(() -> code.function("f", Distance.class))
                .hasMessageContaining("between is (ptr, ptr) -> i64");
        assertThatThrownBy(() -> jit.hostFunction("g", Distance.class, (one, other) -> 0))
                .isInstanceOf(FairwayException.class)
                .hasMessageContaining("only primitive types");
    }
}
