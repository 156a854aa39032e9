package dev.fairway.tests.wasm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.FairwayException;
import dev.fairway.tests.support.Tools;
import dev.fairway.wasm.CompiledWasm;
import dev.fairway.wasm.module.ModuleInfo;
import dev.fairway.wasm.module.Refusal;
import dev.fairway.wasm.translate.ModuleTranslator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Collections;
import java.util.Random;
import org.junit.jupiter.api.Test;
import run.endive.runtime.Instance;
import run.endive.wasm.MalformedException;
import run.endive.wasm.Parser;
import run.endive.wasm.WasmEngineException;
import run.endive.wasm.WasmModule;

/** What is not covered, is too large or is damaged gets an error that says so. */
class RefusalsTest {
    private static final byte[] HEADER = {0, 'a', 's', 'm', 1, 0, 0, 0};

    private static byte[] number(long value) {
        byte[] bytes = new byte[5];
        Arrays.fill(bytes, 0, 4, (byte) 0x80);
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] |= (byte) (value >> (7 * i) & 0x7F);
        }
        return bytes;
    }

    /** Takes bytes as ints, and arrays of them. */
    private static byte[] join(Object... parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (Object part : parts) {
            out.writeBytes(part instanceof byte[] bytes ? bytes : new byte[] {((Integer) part).byteValue()});
        }
        return out.toByteArray();
    }

    private static byte[] sized(Object... parts) {
        return join(number(join(parts).length), join(parts));
    }

    /** Returns a module with one function, which takes and gives nothing. */
    private static byte[] withBody(Object... localsAndCode) {
        return join(HEADER, 1, sized(1, 0x60, 0, 0), 3, sized(1, 0), 10, sized(1, sized(join(localsAndCode), 0x0B)));
    }

    private static byte[] repeated(int count, Object... parts) {
        return join(Collections.nCopies(count, join(parts)).toArray());
    }

    private static void assertRefusedBeforehand(byte[] bytes, String words) {
        WasmModule module = Parser.parse(bytes);
        assertThat(CompiledWasm.refusal(module)).get().asString().contains(words);
        assertThatThrownBy(() -> CompiledWasm.of(module))
                .isInstanceOf(FairwayException.class)
                .hasMessageContaining(words);
    }

    @Test
    void aHostCanAskAboutEachFeature() {
        assertThat(CompiledWasm.refusal(Wat.module("(module (func))"))).isEmpty();
        assertRefusedBeforehand(Wat.bytes("(module (memory 1 1 shared))"), "the module uses threads");
        assertRefusedBeforehand(
                Wat.bytes("(module (memory 1) (func $peek (drop (i32.atomic.load (i32.const 0)))))"),
                "the function $peek uses threads");
        assertRefusedBeforehand(Wat.bytes("(module (tag))"), "uses exceptions");
        assertRefusedBeforehand(join(HEADER, 1, sized(1, 0x5F, 0)), "garbage collection (GC)");
        assertRefusedBeforehand(withBody(0, 0x41, 0, 0xFB, 0x1C, 0x1A), "garbage collection (GC)");
        assertRefusedBeforehand(withBody(0, 0xD0, 0x70, 0xD4, 0x1A), "typed function references");
    }

    @Test
    void whatEndiveCannotReadIsNamedToo() {
        assertThatThrownBy(() -> Wat.module("(module (memory i64 1))")).hasMessageContaining("uses 64-bit memories");
        assertThatThrownBy(() -> Wat.module("(module (func (try (do) (catch_all))))"))
                .hasMessageContaining("uses exceptions");
        assertThatThrownBy(() -> CompiledWasm.parse(withBody(0, 0xFD, 0x80, 0x02)))
                .hasMessageContaining("uses relaxed SIMD");
    }

    @Test
    void limitsHoldOnEitherSideOfTheParser() {
        byte[] manyLocals = withBody(2, number(50_000), 0x7F, 1, 0x7F);
        byte[] deep = withBody(0, repeated(20_001, 0x02, 0x40), repeated(20_001, 0x0B));
        assertRefusedBeforehand(manyLocals, "the function $0 has more than 50000 locals");
        assertRefusedBeforehand(deep, "more than 20000 nested blocks");
        assertThatThrownBy(() -> CompiledWasm.parse(deep))
                .hasMessageContaining("the function at byte 33 has more than 20000 nested");
        assertThatThrownBy(() -> CompiledWasm.parse(withBody(number(100_000), repeated(100_000, number(50_000), 0x7F))))
                .hasMessageContaining("more than 50000 locals");
        assertThatThrownBy(() -> CompiledWasm.parse(join(HEADER, 11, sized(1, 1, number(Integer.MAX_VALUE - 10)))))
                .isInstanceOf(MalformedException.class)
                .hasMessage("a length that reaches past the end at byte 21");
    }

    @Test
    void aFunctionAtTheLimitsRuns() {
        byte[] bytes = withBody(
                1, number(50_000), 0x7F, repeated(20_000, 0x02, 0x40, 0x20, 7, 0x0D, 0), repeated(20_000, 0x0B));
        try (CompiledWasm compiled = CompiledWasm.of(CompiledWasm.parse(bytes));
                Instance instance = compiled.instanceBuilder().build()) {
            assertThat(instance.getMachine().call(0, new long[0])).isNull();
        }
    }

    @Test
    void damagedBytesGiveOnlyDiagnostics() throws IOException {
        byte[] whole = Files.readAllBytes(Tools.root().resolve("wasm/src/main/warm-up.wasm"));
        Random random = new Random(1);
        int accepted = 0;
        for (int round = 0; round < 3000; round++) {
            byte[] damaged = whole.clone();
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                new ModuleTranslator(new ModuleInfo(CompiledWasm.parse(damaged)), round % 2 == 0).whole();
                accepted++;
            } catch (WasmEngineException | Refusal diagnostic) {
                assertThat(diagnostic.getMessage()).isNotEmpty();
            }
        }
        assertThat(accepted).isBetween(100, 2900);
    }
}
