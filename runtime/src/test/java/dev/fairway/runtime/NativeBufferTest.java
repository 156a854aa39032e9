package dev.fairway.runtime;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ReadOnlyBufferException;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Large buffers, bulk copies, byte buffers, and closing among threads. */
class NativeBufferTest extends TieredFixture {
    /** The C library unmaps a block of this size when it is freed, so that a later access would crash. */
    private static final int MAPPED_BYTES = 64 << 20;

    @ParameterizedTest
    @ValueSource(ints = {1, 64, 4096, 1 << 21})
    void anAllocationIsAligned(int alignment) {
        try (NativeBuffer buffer = NativeBuffer.allocate(3, alignment)) {
            assertThat(buffer.address() % alignment).isZero();
            assertThat(buffer.getBytes(0, 3)).containsOnly(0);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 24, -8, Integer.MIN_VALUE})
    void anAlignmentIsAPowerOfTwo(int alignment) {
        assertThatThrownBy(() -> NativeBuffer.allocate(8, alignment)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aBufferMayExceedTwoGibibytes() {
        long size = 3L << 30;
        try (NativeBuffer buffer = NativeBuffer.allocate(size)) {
            for (long offset : new long[] {(1L << 30) - 3, (1L << 31) - 11, size - 16}) {
                buffer.putLongs(offset, new long[] {offset, -offset}, 0, 2);
                assertThat(buffer.getLong(offset)).isEqualTo(offset);
                assertThat(buffer.getLong(offset + 8)).isEqualTo(-offset);
                assertThat(NativeBuffer.view(buffer.address() + offset, 8).getLong(0))
                        .isEqualTo(offset);
                assertThat(buffer.asByteBuffer(offset, 16).getLong(8)).isEqualTo(-offset);
            }
            for (long offset : new long[] {size - 7, size, 1L << 32, -1}) {
                assertThatThrownBy(() -> buffer.getLong(offset)).isInstanceOf(IndexOutOfBoundsException.class);
            }
        }
    }

    @Test
    void arraysAreCopiedInBulk() {
        try (NativeBuffer buffer = NativeBuffer.allocate(28)) {
            buffer.putBytes(1, new byte[] {9, 1}, 1, 1);
            buffer.putShorts(2, new short[] {9, 2}, 1, 1);
            buffer.putInts(4, new int[] {9, 3}, 1, 1);
            buffer.putLongs(8, new long[] {9, 4}, 1, 1);
            buffer.putFloats(16, new float[] {9, 5}, 1, 1);
            buffer.putDoubles(20, new double[] {9, 6}, 1, 1);
            assertThat(buffer.getInt(4)).isEqualTo(3);
            assertThat(buffer.getDouble(20)).isEqualTo(6);

            Object[] arrays = {new byte[2], new short[2], new int[2], new long[2], new float[2], new double[2]};
            buffer.getBytes(1, (byte[]) arrays[0], 1, 1);
            buffer.getShorts(2, (short[]) arrays[1], 1, 1);
            buffer.getInts(4, (int[]) arrays[2], 1, 1);
            buffer.getLongs(8, (long[]) arrays[3], 1, 1);
            buffer.getFloats(16, (float[]) arrays[4], 1, 1);
            buffer.getDoubles(20, (double[]) arrays[5], 1, 1);
            assertThat(Arrays.deepToString(arrays))
                    .isEqualTo("[[0, 1], [0, 2], [0, 3], [0, 4], [0.0, 5.0], [0.0, 6.0]]");
        }
    }

    @Test
    void aBulkCopyThatDoesNotFitChangesNothing() {
        try (NativeBuffer buffer = NativeBuffer.allocate(8)) {
            int[] ones = {1, 1, 1};
            assertThatThrownBy(() -> buffer.putInts(0, ones, 0, 3)).isInstanceOf(IndexOutOfBoundsException.class);
            assertThatThrownBy(() -> buffer.putInts(0, ones, 2, 2)).isInstanceOf(IndexOutOfBoundsException.class);
            assertThatThrownBy(() -> buffer.getInts(0, ones, 0, -1)).isInstanceOf(IndexOutOfBoundsException.class);
            assertThat(buffer.getLong(0)).isZero();
        }
    }

    @Test
    void aDirectBufferIsWrappedFromItsPosition() {
        ByteBuffer direct =
                ByteBuffer.allocateDirect(16).order(ByteOrder.LITTLE_ENDIAN).position(4);
        NativeBuffer buffer = NativeBuffer.wrap(direct);
        buffer.putInt(0, 7);
        assertThat(buffer.size()).isEqualTo(12);
        assertThat(direct.getInt(4)).isEqualTo(7);
        assertThat(NativeBuffer.view(buffer.address(), 4).getInt(0)).isEqualTo(7);
        assertThat(buffer.asByteBuffer(0, 4).getInt()).isEqualTo(7);
        buffer.close();
        assertThatThrownBy(() -> buffer.getInt(0)).isInstanceOf(IllegalStateException.class);

        assertThatThrownBy(() -> NativeBuffer.wrap(direct.asReadOnlyBuffer()).putInt(0, 1))
                .isInstanceOf(ReadOnlyBufferException.class);
        assertThatThrownBy(() -> NativeBuffer.wrap(ByteBuffer.allocate(1)))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aByteBufferOutlivesClosing() {
        NativeBuffer buffer = NativeBuffer.allocate(MAPPED_BYTES);
        buffer.putLong(MAPPED_BYTES / 2, 5);
        ByteBuffer slice = buffer.asByteBuffer(0, MAPPED_BYTES).slice(MAPPED_BYTES / 2, 8);
        assertThat(slice.get(0)).isEqualTo((byte) 5);
        buffer.close();
        buffer = null;
        System.gc();
        assertThat(slice.get(0)).as("the page has gone back to the system").isZero();
    }

    @Test
    void theByteBufferOfAGlobalKeepsItsCodeUntilItIsCollected() {
        Jit jit = open(Jit.builder());
        Code code = jit.compile(program("constant @seven = i64 7\nfunction @f() {\n return\n}"));
        ByteBuffer bytes = code.global("seven").asByteBuffer(0, 8);
        code.close();
        System.gc();
        assertThat(jit.codeCacheUsed()).isPositive();
        assertThat(bytes.isReadOnly()).isTrue();
        assertThat(bytes.getLong(0)).isEqualTo(7);
        bytes = null;
        await(() -> {
            System.gc();
            return jit.codeCacheUsed() == 0;
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void closingIsSafeWhileAnotherThreadWrites(boolean writerAllocates) throws Exception {
        for (int round = 0; round < 20; round++) {
            CompletableFuture<NativeBuffer> made = writerAllocates
                    ? new CompletableFuture<>()
                    : CompletableFuture.completedFuture(NativeBuffer.allocate(MAPPED_BYTES));
            CountDownLatch started = new CountDownLatch(1);
            CompletableFuture<Void> writer = inBackground(() -> {
                if (writerAllocates) {
                    made.complete(NativeBuffer.allocate(MAPPED_BYTES));
                }
                for (long i = 0; ; i++) {
                    made.join().putLong(i % 2048 * Long.BYTES, i);
                    started.countDown();
                }
            });
            started.await();
            made.join().close();
            assertThatThrownBy(() -> writer.get(2, MINUTES)).hasRootCauseMessage("this buffer has been closed");
        }
    }
}
