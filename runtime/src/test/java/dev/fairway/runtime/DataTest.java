package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.FairwayException;
import java.nio.ReadOnlyBufferException;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Buffers, globals and handles. */
class DataTest extends JitFixture {
    private static final String GLOBALS = """
            data @counter = i64 5
            constant @greeting = "hi"
            internal data @secret = i64 1
            function @bump() -> i64 {
                %old = load i64 @counter
                %new = add %old, 1
                store @counter, %new
                return %new
            }
            """;

    @Test
    void javaAndCompiledCodeSeeTheSameBytes() {
        LongConsumer square = compile("""
                function @square(%p: ptr) {
                    %x = load f64 %p
                    %y = fmul %x, %x
                    %q = offset %p, 9
                    store %q, %y
                    return
                }
                """).function("square", LongConsumer.class);
        try (NativeBuffer buffer = NativeBuffer.allocate(17)) {
            assertThat(buffer.getBytes(0, 17)).containsOnly(0);
            buffer.putDouble(0, 1.5);
            square.accept(buffer.address());
            assertThat(buffer.getDouble(9)).isEqualTo(2.25);
        }
    }

    @Test
    void everyTypeIsLittleEndian() {
        try (NativeBuffer buffer = NativeBuffer.allocate(11)) {
            buffer.putByte(0, (byte) -1);
            buffer.putShort(1, (short) 0x0302);
            buffer.putInt(3, 0x07060504);
            buffer.putFloat(7, 1);
            assertThat(buffer.getBytes(0, 11)).containsExactly(-1, 2, 3, 4, 5, 6, 7, 0, 0, 0x80, 0x3f);
            assertThat(buffer.getByte(0)).isEqualTo((byte) -1);
            assertThat(buffer.getShort(2)).isEqualTo((short) 0x0403);
            assertThat(buffer.getFloat(7)).isEqualTo(1);
            assertThat(NativeBuffer.view(buffer.address() + 1, 4).getInt(0)).isEqualTo(0x05040302);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {-1, 9, 16, 1L << 32, Long.MAX_VALUE, Long.MIN_VALUE})
    void anAccessThatDoesNotFitChangesNothing(long offset) {
        try (NativeBuffer buffer = NativeBuffer.allocate(16)) {
            byte[] ones = {1, 1, 1, 1, 1, 1, 1, 1};
            assertThatThrownBy(() -> buffer.getLong(offset)).isInstanceOf(IndexOutOfBoundsException.class);
            assertThatThrownBy(() -> buffer.getBytes(offset, 8)).isInstanceOf(IndexOutOfBoundsException.class);
            assertThatThrownBy(() -> buffer.putLong(offset, -1)).isInstanceOf(IndexOutOfBoundsException.class);
            assertThatThrownBy(() -> buffer.putBytes(offset, ones)).isInstanceOf(IndexOutOfBoundsException.class);
            assertThat(buffer.getBytes(0, 16)).containsOnly(0);
        }
    }

    @Test
    void anImpossibleBufferIsRefused() {
        assertThatThrownBy(() -> NativeBuffer.allocate(-1)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> NativeBuffer.allocate(Long.MAX_VALUE)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> NativeBuffer.view(0, 1)).isInstanceOf(IllegalArgumentException.class);
        assertThat(NativeBuffer.view(0, 0).getBytes(0, 0)).isEmpty();
    }

    @Test
    void aClosedBufferRefusesAccess() {
        NativeBuffer buffer = NativeBuffer.allocate(8);
        buffer.close();
        buffer.close();
        assertThatThrownBy(() -> buffer.getLong(0)).hasMessage("this buffer has been closed");
        assertThatThrownBy(buffer::address).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aGlobalIsABufferForAsLongAsItsCodeLives() {
        Code code = compile(GLOBALS);
        NativeBuffer counter = code.global("counter");
        assertThat(counter.size()).isEqualTo(8);
        counter.putLong(0, counter.getLong(0) * 2);
        counter.close();
        assertThat(code.function("bump", LongSupplier.class).getAsLong()).isEqualTo(11);
        assertThat(counter.getLong(0)).isEqualTo(11);
        code.close();
        assertThatThrownBy(() -> counter.getLong(0)).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void aConstantCanOnlyBeRead() {
        NativeBuffer greeting = compile(GLOBALS).global("greeting");
        assertThat(greeting.getBytes(0, 2)).asString().isEqualTo("hi");
        assertThatThrownBy(() -> greeting.putByte(0, (byte) 0)).isInstanceOf(ReadOnlyBufferException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"secret", "bump", "missing"})
    void onlyExportedDataIsAGlobal(String name) {
        assertThatThrownBy(() -> compile(GLOBALS).global(name))
                .isInstanceOf(FairwayException.class)
                .hasMessageContaining("'" + name + "'");
    }

    @Test
    void aHandleCarriesAnObjectThroughCompiledCode() {
        Handles<String> texts = new Handles<>();
        jit.hostFunction("shout", LongUnaryOperator.class, text -> texts.add(texts.get(text) + "!"));
        LongUnaryOperator twice = compile("""
                function @twice(%text: i64) -> i64 {
                    %once = call @shout(%text) -> i64
                    %r = call @shout(%once) -> i64
                    return %r
                }
                """).function("twice", LongUnaryOperator.class);
        assertThat(texts.remove(twice.applyAsLong(texts.add("fore")))).isEqualTo("fore!!");
    }

    @Test
    void aStaleHandleIsNeverAnotherObject() {
        Handles<String> texts = new Handles<>();
        long first = texts.add("first");
        texts.remove(first);
        texts.add("second");
        assertThatThrownBy(() -> texts.get(first)).hasMessage("the handle 1 has been removed");
        assertThatThrownBy(() -> texts.remove(0)).hasMessage("the handle 0 was never given out");
    }
}
