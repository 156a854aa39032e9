package dev.fairway.runtime.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.codegen.object.FrameInfo;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.text.Fir;
import dev.fairway.runtime.Code;
import dev.fairway.runtime.Jit;
import dev.fairway.runtime.platform.MemoryMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PerfMapTest {
    @AfterEach
    void deleteMap() throws IOException {
        Files.deleteIfExists(PerfMap.FILE);
        PerfMap.FILE.toFile().deleteOnExit(); // The stubs that later tests make are named too.
    }

    private static String line(long address, int size, String name) {
        return Long.toHexString(address) + " " + Integer.toHexString(size) + " fairway:" + name;
    }

    @Test
    void functionsAndTheirColdPartsAreAppendedToWhatOthersWrite() throws IOException {
        Files.writeString(PerfMap.FILE, "10 8 before\n");
        try (CodeCache cache = new CodeCache(CodeCache.DEFAULT_CAPACITY, true)) {
            Files.writeString(PerfMap.FILE, "20 8 between\n", StandardOpenOption.APPEND);
            try (Image image = Images.numbered(cache, 1)) {
                assertThat(Files.readAllLines(PerfMap.FILE))
                        .startsWith("10 8 before")
                        .endsWith(
                                "20 8 between",
                                line(
                                        image.address("get"),
                                        image.functions().get(0).size(),
                                        "get"),
                                line(
                                        Images.coldPart(image),
                                        image.functions().get(1).size(),
                                        "get.cold"));
                // perf would take a memory file for a library, and not look into the map.
                assertThat(MemoryMap.lineAt(image.address("get"))).doesNotContain("memfd");
            }
        }
    }

    @Test
    void aJitThatAsksForItNamesItsFunctionsAndTheStubsThatCallThem() throws IOException {
        // Functions of one prototype share their stub, so no other test may have this one.
        interface Unusual {
            void call(short a, float b, byte c, float d, short e);
        }
        try (Jit jit = Jit.builder().perfMap(true).build()) {
            Code code = jit.compile(
                    Fir.parse("test.fir", "c function @own(%a: i16, %b: f32, %c: i8, %d: f32, %e: i16) {\n return\n}"));
            assertThat(Files.readAllLines(PerfMap.FILE)).anyMatch(line -> line.endsWith(" fairway:own"));
            Files.delete(PerfMap.FILE);
            code.function("own", Unusual.class).call((short) 0, 0, (byte) 0, 0, (short) 0);
            assertThat(Files.readAllLines(PerfMap.FILE)).anyMatch(line -> line.endsWith(" fairway:java_entry"));
        }
    }

    @Test
    void nothingIsWrittenUnlessAskedFor() {
        try (CodeCache cache = new CodeCache(CodeCache.DEFAULT_CAPACITY, false)) {
            Images.numbered(cache, 1).close();
        }
        assertThat(PerfMap.FILE).doesNotExist();
    }

    @Test
    void anAddressKeepsItsMeaningAfterItsCodeIsClosed() {
        try (CodeCache cache = new CodeCache(CodeCache.DEFAULT_CAPACITY, true)) {
            Image first = Images.numbered(cache, 1);
            first.close();
            try (Image second = Images.numbered(cache, 2)) {
                assertThat(second.address("get")).isGreaterThan(first.address("get"));
                assertThat(Images.coldPart(second)).isGreaterThan(Images.coldPart(first));
            }
        }
    }

    @Test
    void aNameStaysTextOnOneLine() throws IOException {
        String name = "a b\n1 1 forged\r\0\u001b[2J\\é😀" + (char) 0x2028 + (char) 0xD800;
        PerfMap.add(List.of(new Image.Function(name, 0x1F, 2, 2, FrameInfo.NONE)));
        assertThat(Files.readString(PerfMap.FILE))
                .isEqualTo("1f 2 fairway:a b\\x{a}1 1 forged\\x{d}\\x{0}\\x{1b}[2J\\x{5c}é😀\\x{2028}\\x{d800}\n");
    }

    @Test
    void aLinkInThePlaceOfTheMapIsRefused(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other"), "");
        Files.createSymbolicLink(PerfMap.FILE, other);
        assertThatThrownBy(() -> new CodeCache(CodeCache.DEFAULT_CAPACITY, true))
                .isInstanceOf(FairwayException.class)
                .hasMessageStartingWith("cannot write the perf map " + PerfMap.FILE);
        assertThat(other).isEmptyFile();
    }
}
