package dev.fairway.runtime.link;

import static dev.fairway.runtime.link.Images.call;
import static dev.fairway.runtime.link.Images.coldPart;
import static dev.fairway.runtime.link.Images.load;
import static dev.fairway.runtime.link.Images.numbered;
import static dev.fairway.runtime.platform.MemoryMap.permissionsAt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import dev.fairway.runtime.platform.Mapping;
import dev.fairway.runtime.platform.MemoryMap;
import dev.fairway.runtime.platform.SharedMemory.Source;
import dev.fairway.runtime.platform.TestLibc;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CodeCacheTest {
    private static final int MEBIBYTE = 1 << 20;

    private final CodeCache cache = new CodeCache(CodeCache.DEFAULT_CAPACITY, false);

    static Stream<List<Source>> sources() {
        return Stream.of(List.of(Source.MEMORY_FILE), List.of(Source.ANONYMOUS), List.of());
    }

    @AfterEach
    void closeCache() {
        cache.close();
    }

    @Test
    void smallImagesSharePagesAndTheirHotCodeLiesApartFromTheCold() {
        try (Image first = numbered(cache, 1);
                Image second = numbered(cache, 2)) {
            for (String name : List.of("get", "table", "count")) {
                assertThat(second.address(name) - first.address(name)).as(name).isBetween(8L, 256L);
            }
            assertThat(coldPart(second) - coldPart(first)).isBetween(4L, 64L);
            assertThat(coldPart(first) - second.address("get")).isGreaterThan(MEBIBYTE);
            assertThat(List.of(call(first, "get", 0L), call(second, "get", 0L))).containsExactly(2L, 4L);
        }
    }

    @ParameterizedTest
    @MethodSource("sources")
    void reusedSpaceRunsTheNewCodeOnFreshData(List<Source> sources) {
        try (CodeCache own = new CodeCache(MEBIBYTE, sources);
                Image neighbour = numbered(own, 50)) {
            Set<Long> addresses = new HashSet<>();
            for (int number = 1; number <= 4; number++) {
                try (Image image = numbered(own, number)) {
                    addresses.add(image.address("get"));
                    assertThat(call(image, "get", 0L)).isEqualTo(2L * number);
                    assertThat(call(neighbour, "get", 0L)).isEqualTo(99L + number);
                }
            }
            assertThat(addresses).hasSize(1);
        }
    }

    @Tag("not-emulated") // qemu shows private code and constants that adjoin as one mapping.
    @ParameterizedTest
    @MethodSource("sources")
    void eachPartHasOnlyTheAccessThatItNeeds(List<Source> sources) throws IOException {
        try (CodeCache own = new CodeCache(MEBIBYTE, sources);
                Image image = numbered(own, 1)) {
            assertThat(permissionsAt(image.address("get"))).isEqualTo("r-x");
            assertThat(permissionsAt(coldPart(image))).isEqualTo("r-x");
            assertThat(permissionsAt(image.address("table"))).isEqualTo("r--");
            assertThat(permissionsAt(image.address("count"))).isEqualTo("rw-");
        }
    }

    /** The child waits until the parent has put other code, constants and data in the place of its own. */
    @ParameterizedTest
    @MethodSource("sources")
    void aForkedChildKeepsWhatItsParentFrees(List<Source> sources) {
        String forking = """
                constant @table = i32 40, i32 0
                data @count = i32 2
                c function @spawn(%pipe: i32, %buffer: ptr, %index: i64) -> i64 {
                    %child = call c @fork() -> i32
                    %is_child = eq %child, 0
                    branch %is_child, wait, leave
                wait:
                    %got = call c @read(%pipe, %buffer, i64 1) -> i64
                    %place = offset @table, %index
                    %constant = load i32 %place
                    %variable = load i32 @count atomic
                    %status = add %constant, %variable
                    call c @_exit(%status)
                    unreachable
                leave:
                    %result = sext %child to i64
                    return %result
                }
                """;
        int[] pipe = new int[2];
        assertThat(TestLibc.call("pipe", (Object) pipe)).isZero();
        try (CodeCache own = new CodeCache(MEBIBYTE, sources);
                Image neighbour = numbered(own, 50);
                Memory buffer = new Memory(1)) {
            Image parent = load(own, forking);
            int child = (int) call(parent, "spawn", pipe[0], buffer, 0L);
            assertThat(child).isPositive();
            int[] status = new int[1];
            parent.close();
            try (Image next = numbered(own, 3)) {
                TestLibc.call("write", pipe[1], buffer, 1L);
                TestLibc.call("waitpid", child, status, 0);
                assertThat(next.address("table")).isEqualTo(parent.address("table"));
                assertThat(call(next, "get", 0L) + call(neighbour, "get", 0L)).isEqualTo(106);
            }
            assertThat(status[0]).isEqualTo(42 << 8);
        } finally {
            TestLibc.call("close", pipe[0]);
            TestLibc.call("close", pipe[1]);
        }
    }

    @Test
    void freedCodeIsOverwrittenWithWhatFaults() {
        Image image = numbered(cache, 1);
        image.close();
        assertThat(new Pointer(image.address("get")).getByteArray(0, 16))
                .containsOnly(Targets.host().linkRules().padding());
    }

    @Test
    void closingAnImageAgainLeavesItsSuccessorAlone() {
        Image first = numbered(cache, 1);
        first.close();
        try (Image second = numbered(cache, 2)) {
            first.close();
            assertThat(cache.usedBytes()).isEqualTo(second.codeBytes());
            assertThat(call(second, "get", 0L)).isEqualTo(4);
        }
    }

    @Test
    void memoryOutlastsTheCacheUntilItsLastImageIsClosed() throws IOException {
        Image image = numbered(cache, 1);
        cache.close();
        assertThat(call(image, "get", 0L)).isEqualTo(2);
        image.close();
        assertThat(permissionsAt(image.address("get"))).isNotEqualTo("r-x");
    }

    @Test
    void anImageThatFailsToLinkLeavesNothing() {
        Image before = numbered(cache, 1);
        before.close();
        String text = "constant @distance = relative @far\nc function @f() -> i64 {\n return 1\n}";
        assertThatThrownBy(() -> Image.load(cache, Images.unit(text), Map.of(), Images.OPTIONS, name -> 1L << 60))
                .hasMessage("'far' is too far for a relative reference");
        assertThat(cache.usedBytes()).isZero();
        try (Image after = numbered(cache, 1)) {
            assertThat(after.blocks()).isEqualTo(before.blocks());
        }
    }

    @ParameterizedTest
    @MethodSource("sources")
    void largeDataIsZeroWhereOtherDataWas(List<Source> sources) {
        int size = 5 * Zone.CHUNK_BYTES + 1000;
        String ones = "\"" + "x".repeat(size) + "\"";
        try (CodeCache own = new CodeCache(MEBIBYTE, sources);
                Image neighbour = numbered(own, 1)) {
            Image old = load(own, "data @v = " + ones + "\nconstant @c = " + ones);
            old.close();
            try (Image image = load(own, "data @v = zero " + size + "\nconstant @c = zero " + size)) {
                for (String name : List.of("v", "c")) {
                    assertThat(image.address(name)).isEqualTo(old.address(name));
                    assertThat(Arrays.mismatch(new Pointer(image.address(name)).getByteArray(0, size), new byte[size]))
                            .isNegative();
                }
            }
            assertThat(call(neighbour, "get", 0L)).isEqualTo(2);
        }
    }

    @Tag("not-emulated")
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void manySmallBlocksGoBackToTheSystemOnceTheyAreAllFree(boolean lastFirst) {
        String bytes = "\"" + "x".repeat(20_000) + "\"";
        List<Image> images = new ArrayList<>();
        for (int i = 0; i < 50; i++) {
            images.add(load(cache, "data @v = " + bytes + "\nconstant @c = " + bytes));
        }
        Image first = images.get(0);
        int tail = 3 * Zone.CHUNK_BYTES;
        int length = 10 * Zone.CHUNK_BYTES;
        assertThat(MemoryMap.residentPages(first.address("c") + tail, length)).isEqualTo(length / Mapping.PAGE_BYTES);
        if (lastFirst) {
            Collections.reverse(images);
        }
        images.forEach(Image::close);
        assertThat(MemoryMap.residentPages(first.address("c") + tail, length)).isZero();
        assertThat(MemoryMap.residentPages(first.address("v") + tail, length)).isZero();
    }

    @Test
    void nearlyTwoGibibytesOfDataAreWithinReachAndGoWithTheirImage() throws IOException {
        try (Image small = numbered(cache, 1)) {
            Image huge = load(cache, """
                    data @front = zero 2140000000
                    data @back = zero 8
                    c function @next() -> i64 {
                        %old = atomic_add @back, i64 5
                        return %old
                    }
                    """);
            assertThat(huge.address("back") - huge.address("front")).isEqualTo(2_140_000_000);
            assertThat(call(huge, "next") + call(huge, "next")).isEqualTo(5);
            huge.close();
            assertThat(permissionsAt(huge.address("next"))).isNotEqualTo("r-x");
            assertThat(call(small, "get", 0L)).isEqualTo(2);
        }
    }

    @Test
    void anAlignmentMayExceedTheUsualZone() {
        try (Image image = load(cache, "data @v align 536870912 = i8 1\nconstant @c align 67108864 = i8 2")) {
            assertThat(image.address("v") % (1 << 29)).isZero();
            assertThat(image.address("c") % (1 << 26)).isZero();
            assertThat(new Pointer(image.address("c")).getByte(0)).isEqualTo((byte) 2);
        }
    }

    private static final String SHARING = """
            c function @peek() -> i64 {
                %ignored = call c @get(i64 0) -> i64
                %count = load i64 @count
                return %count
            }
            """;

    @Test
    void anImageBesideAnotherReachesItsDataWithoutATable() {
        try (Image first = numbered(cache, 1);
                Image second = first.loadBeside(Images.unit(SHARING), Map.of(), Images.OPTIONS, first::address)) {
            assertThat(call(second, "peek")).isEqualTo(1);
            assertThat(second.dataBytes()).isZero();
        }
    }

    @Test
    void codeAndDataOutOfReachStillWork() {
        List<Image> large = new ArrayList<>();
        try (Image first = numbered(cache, 1)) {
            do {
                large.add(0, load(cache, "data @big = zero 2000000000\n" + Images.OF_ALL_PARTS.replace("NUMBER", "1")));
            } while (Math.abs(large.get(0).address("get") - first.address("get")) < 5L << 30);
            Image far = large.get(0);
            try (Image second = first.loadBeside(Images.unit(SHARING), Map.of(), Images.OPTIONS, far::address)) {
                assertThat(call(second, "peek")).isEqualTo(1);
            }
        } finally {
            large.forEach(Image::close);
        }
    }
}
