package dev.fairway.tests.wasm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.fairway.ir.TrapException;
import dev.fairway.opt.Profile;
import dev.fairway.runtime.Cancellation;
import dev.fairway.runtime.Compilation;
import dev.fairway.wasm.CompiledWasm;
import dev.fairway.wasm.WasmEngine;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import run.endive.runtime.ByteBufferMemory;
import run.endive.runtime.CallResult;
import run.endive.runtime.HostFunction;
import run.endive.runtime.ImportMemory;
import run.endive.runtime.ImportValues;
import run.endive.runtime.Instance;
import run.endive.runtime.Memory;
import run.endive.runtime.WasmFunctionHandle;
import run.endive.runtime.WasmInterruptedException;
import run.endive.runtime.WasmRuntimeException;
import run.endive.wasm.UninstantiableException;
import run.endive.wasm.WasmModule;
import run.endive.wasm.types.FunctionType;
import run.endive.wasm.types.MemoryLimits;
import run.endive.wasm.types.ValType;

/** What a user of Endive sees after changing the one line. */
class EmbeddingTest {
    private static final FunctionType UNARY = FunctionType.of(List.of(ValType.I32), List.of(ValType.I32));

    private static final WasmModule MODULE = Wat.module("""
            (module
              (import "host" "ask" (func $ask (param i32) (result i32)))
              (memory (export "memory") 1)
              (table (export "table") 3 funcref)
              (global (export "total") (mut i32) (i32.const 0))
              (elem (i32.const 0) $load $spin)
              (func $load (export "load") (param i32) (result i32) (i32.load (local.get 0)))
              (func $twice (param i32) (result i32) (i32.shl (call $load (local.get 0)) (i32.const 1)))
              (func $outer (export "outer") (param i32) (result i32)
                (i32.add (call $twice (local.get 0)) (i32.const 1)))
              (func (export "ask") (param i32) (result i32) (call $ask (local.get 0)))
              (func (export "add") (param i32) (result i32)
                (global.set 0 (i32.add (global.get 0) (local.get 0))) (global.get 0))
              (func (export "grow") (param i32) (result i32) (memory.grow (local.get 0)))
              (func (export "grow_table") (param i32) (result i32) (table.grow 0 (ref.null func) (local.get 0)))
              (func (export "divide") (param i32) (result i32) (i32.div_s (i32.const 0x80000000) (local.get 0)))
              (func (export "convert") (param i32) (result i32) (i32.trunc_f32_s (f32.reinterpret_i32 (local.get 0))))
              (func (export "indirect") (param i32) (result i32)
                (call_indirect (param i32) (result i32) (i32.const 0) (local.get 0)))
              (func (export "give_up") (param i32) (result i32) (unreachable))
              (func $deep (export "deep") (param i32) (result i32) (i32.add (call $deep (local.get 0)) (i32.const 1)))
              (func $spin (export "spin") (loop (br 0))))""");

    private static final CompiledWasm COMPILED = CompiledWasm.of(MODULE);

    private static Instance build(Instance.Builder builder, WasmFunctionHandle ask) {
        return builder.withImportValues(ImportValues.builder()
                        .addFunction(new HostFunction("host", "ask", UNARY, ask))
                        .build())
                .build();
    }

    private static Instance instanceOf(CompiledWasm compiled) {
        return build(compiled.instanceBuilder(), (instance, words) -> words);
    }

    private static long call(Instance instance, String name, long argument) {
        return instance.export(name).apply(argument)[0];
    }

    @ParameterizedTest
    @CsvSource({
        "load, 65536",
        "divide, 0",
        "divide, -1",
        "convert, -1",
        "convert, 2130706432",
        "indirect, 1",
        "indirect, 2",
        "indirect, 3",
        "give_up, 0",
        "deep, 0"
    })
    void aTrapIsTheExceptionThatEndiveThrows(String function, int argument) {
        Throwable expected = catchThrowable(
                () -> call(build(Instance.builder(MODULE), (instance, words) -> words), function, argument));
        try (Instance instance = instanceOf(COMPILED)) {
            Throwable actual = catchThrowable(() -> call(instance, function, argument));
            assertThat(actual).isExactlyInstanceOf(expected.getClass()).hasCauseInstanceOf(TrapException.class);
            assertThat(expected).hasMessageStartingWith(actual.getMessage());
            assertThat(call(instance, "add", 2)).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTrapNamesItsFunctionsEvenIfTheyAreInlined(Setup setup) {
        try (WasmEngine engine = setup.builder(failure -> {}).build();
                Instance instance = instanceOf(engine.compile(MODULE))) {
            for (int round = 0; round < 100; round++) {
                assertThat(call(instance, "outer", 0)).isEqualTo(1);
                Throwable trap = catchThrowable(() -> call(instance, "outer", -1));
                assertThat(Stream.of(trap.getStackTrace()).map(StackTraceElement::getMethodName))
                        .startsWith("$load", "$twice", "$outer");
            }
        }
    }

    @Test
    void aHostFunctionSeesTheInstanceAndMayCallItOrThrow() {
        RuntimeException own = new IllegalArgumentException();
        try (Instance instance = build(COMPILED.instanceBuilder(), (self, words) -> {
            if (words[0] < 0) {
                throw own;
            }
            self.memory().writeI32(8, (int) words[0]);
            self.exports().global("total").setValue(100);
            return new long[] {call(self, "load", 8) + call(self, "add", 1)};
        })) {
            assertThat(catchThrowable(() -> call(instance, "ask", -1))).isSameAs(own);
            assertThat(call(instance, "ask", 20)).isEqualTo(121);
            assertThat(instance.exports().global("total").getValue()).isEqualTo(101);
        }
    }

    @Test
    void endlessRecursionThroughAHostFunctionIsATrap() {
        try (Instance instance = build(
                COMPILED.instanceBuilder(), (self, words) -> self.export("ask").apply(words))) {
            assertThatThrownBy(() -> call(instance, "ask", 0)).hasMessage("call stack exhausted");
        }
    }

    @Test
    void theHostMayChangeATableBetweenCalls() {
        try (Instance instance = instanceOf(COMPILED)) {
            instance.memory().writeI32(0, 21);
            assertThat(call(instance, "indirect", 0)).isEqualTo(21);
            instance.exports().table("table").setRef(0, 2, instance);
            assertThat(call(instance, "indirect", 0)).isEqualTo(42);
            instance.exports().table("table").setRef(0, 1000, instance);
            assertThatThrownBy(() -> call(instance, "indirect", 0)).hasMessage("indirect call type mismatch");
        }
    }

    @Test
    void threadsShareTheCodeButNoState() {
        assertThat(IntStream.range(0, 64).parallel().mapToLong(number -> {
                    try (Instance instance = instanceOf(COMPILED)) {
                        call(instance, "grow_table", 1);
                        IntStream.range(0, 9999).forEach(round -> call(instance, "add", number));
                        return call(instance, "add", number) / 10_000 + call(instance, "grow_table", 0);
                    }
                }))
                .containsExactlyElementsOf(LongStream.range(4, 68).boxed().toList());
    }

    @Test
    void closingWaitsForTheCallAndThenRefusesAllUse() {
        Instance instance = build(COMPILED.instanceBuilder(), (self, words) -> {
            self.close();
            return new long[] {self.memory().readInt(0)};
        });
        instance.memory().writeI32(0, 5);
        call(instance, "add", 3);
        assertThat(call(instance, "ask", 0)).isEqualTo(5);
        assertThatThrownBy(() -> call(instance, "load", 0)).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> instance.memory().readInt(0)).isInstanceOf(IllegalStateException.class);
        assertThat(instance.exports().global("total").getValue()).isEqualTo(3);
    }

    @Test
    void theLimitOfMemoryHolds() {
        try (WasmEngine engine = WasmEngine.builder().memoryLimit(3 << 16).build();
                Instance instance = instanceOf(engine.compile(MODULE))) {
            assertThat(List.of(call(instance, "grow", 3), call(instance, "grow", 2), call(instance, "grow", 1)))
                    .containsExactly(-1L, 1L, -1L);
            assertThat(List.of(call(instance, "grow_table", 13_000), call(instance, "grow_table", 12_000)))
                    .containsExactly(-1L, 3L);
            assertThatThrownBy(() -> engine.compile(Wat.module("(module (memory 4))"))
                            .instanceBuilder()
                            .build())
                    .isInstanceOf(UninstantiableException.class)
                    .hasMessage("a memory of 4 pages exceeds the limit of 196608 bytes");
        }
    }

    @Test
    @Tag("not-emulated")
    void aMemoryCanHaveFourGibibytes() {
        try (Instance instance = instanceOf(COMPILED)) {
            assertThat(call(instance, "grow", 65_535)).isEqualTo(1);
            instance.memory().writeI32(-4, 7);
            assertThat(call(instance, "load", -4)).isEqualTo(7);
            assertThatThrownBy(() -> call(instance, "load", -3)).isInstanceOf(WasmRuntimeException.class);
            assertThatThrownBy(() -> instance.memory().readInt(-3)).isInstanceOf(WasmRuntimeException.class);
        }
    }

    @Test
    void anInterruptOrACancellationEndsAnEndlessLoop() {
        Executor soon = CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS);
        try (Instance instance = instanceOf(COMPILED)) {
            soon.execute(Thread.currentThread()::interrupt);
            assertThatThrownBy(() -> instance.export("spin").apply()).isInstanceOf(WasmInterruptedException.class);
            assertThat(Thread.interrupted()).isTrue();
            Cancellation cancellation = new Cancellation();
            soon.execute(cancellation::cancel);
            assertThatThrownBy(
                            () -> cancellation.run(() -> instance.export("spin").apply()))
                    .isInstanceOf(WasmInterruptedException.class);
            assertThat(call(instance, "outer", 0)).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anImportedMemoryIsSharedWithTheHostAndOutlivesTheInstance(boolean isEndives) {
        WasmModule module = Wat.module("""
                (module
                  (import "host" "ask" (func $ask (param i32) (result i32)))
                  (import "host" "memory" (memory 1))
                  (func (export "run") (param i32) (result i32)
                    (i32.store (i32.const 4) (i32.load (i32.const 0)))
                    (drop (call $ask (i32.const 0)))
                    (i32.store (i32.const 8) (i32.load (i32.const 65536)))
                    (unreachable)))""");
        try (WasmEngine engine = WasmEngine.create()) {
            Memory memory =
                    isEndives ? new ByteBufferMemory(new MemoryLimits(1)) : engine.newMemory(new MemoryLimits(1));
            ImportValues imports = ImportValues.builder()
                    .addMemory(new ImportMemory("host", "memory", memory))
                    .addFunction(new HostFunction("host", "ask", UNARY, (self, words) -> {
                        memory.writeI32(memory.grow(1) << 16, memory.readInt(4) + 1);
                        return words;
                    }))
                    .build();
            try (Instance instance = engine.compile(module)
                    .instanceBuilder()
                    .withImportValues(imports)
                    .build()) {
                memory.writeI32(0, 41);
                assertThatThrownBy(() -> call(instance, "run", 0)).hasMessageContaining("unreachable");
            }
            assertThat(memory.readInt(8)).isEqualTo(42);
        }
    }

    /** The call never returns meanwhile, so only its frame holds the first object. */
    @Test
    void anObjectIsKeptOnlyWhileTheModuleHasIt() {
        WasmModule module = Wat.module("""
                (module
                  (import "host" "make" (func $make (result externref)))
                  (table 1 externref)
                  (func (export "run") (param $count i32) (result externref externref externref) (local externref)
                    (call $make) (local.set 1 (call $make)) (table.set 0 (i32.const 0) (call $make))
                    (loop (drop (call $make)) (br_if 0 (local.tee $count (i32.sub (local.get $count) (i32.const 1)))))
                    (local.get 1) (table.get 0 (i32.const 0))))""");
        List<WeakReference<Object>> made = new ArrayList<>();
        WasmFunctionHandle make = new WasmFunctionHandle() {
            @Override
            public long[] apply(Instance instance, long... words) {
                throw new AssertionError("objects need applyWithRefs");
            }

            @Override
            public CallResult applyWithRefs(Instance instance, long[] words, Object[] objects) {
                Object object = new StringBuilder().append(made.size()).toString();
                made.add(new WeakReference<>(object));
                return CallResult.of(null, new Object[] {object});
            }
        };
        ImportValues imports = ImportValues.builder()
                .addFunction(
                        new HostFunction("host", "make", FunctionType.of(List.of(), List.of(ValType.ExternRef)), make))
                .build();
        try (WasmEngine engine = Setup.TIERED.builder(failure -> {}).build();
                Instance instance = engine.compile(module)
                        .instanceBuilder()
                        .withImportValues(imports)
                        .build()) {
            assertThat(instance.export("run")
                            .applyWithRefs(new long[] {10_000}, null)
                            .refs())
                    .containsExactly("0", "1", "2");
            System.gc();
            assertThat(made.stream().filter(each -> each.get() != null).count()).isLessThan(1100);
        }
    }

    @Test
    void aSavedProfileHasHotCodeOptimisedBeforeItRuns(@TempDir Path folder) {
        List<Compilation> compilations = new CopyOnWriteArrayList<>();
        try (WasmEngine engine = WasmEngine.builder()
                .jit(jit -> jit.hotThreshold(32_000).listener(compilations::add))
                .build()) {
            CompiledWasm first = engine.compile(MODULE);
            assertThat(compilations).allMatch(each -> each.functions().isEmpty());
            Instance instance = instanceOf(first);
            IntStream.range(0, 2000).forEach(round -> call(instance, "outer", 0));
            assertThat(compilations)
                    .noneMatch(each -> each.kind() == Compilation.Kind.OPTIMIZED
                            || each.functions().contains("$spin"));
            first.profile().write(folder.resolve("saved"));

            CompiledWasm second = engine.compile(MODULE, Profile.read(folder.resolve("saved")));
            assertThat(compilations)
                    .filteredOn(each -> each.kind() == Compilation.Kind.OPTIMIZED)
                    .singleElement()
                    .satisfies(batch -> assertThat(batch.functions()).contains("$outer", "$load"));
            assertThat(call(instanceOf(second), "outer", 0)).isEqualTo(1);
        }
    }
}
