package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Code for Java 17 cannot name a segment, so the checks are a program that a later JDK runs from its source. */
@Tag("virtual-threads")
class SegmentArgumentsTest {
    private static final String CHECKS = """
            import static java.lang.foreign.ValueLayout.JAVA_INT;
            import dev.fairway.ir.text.Fir;
            import dev.fairway.runtime.*;
            import java.lang.foreign.*;
            import java.nio.ByteBuffer;
            import java.util.concurrent.*;

            class Checks {
                interface OnSegments { int apply(MemorySegment to, MemorySegment from, int divisor); }
                interface OnBuffers { int apply(ByteBuffer to, ByteBuffer from, int divisor); }
                static Runnable host = () -> {};

                static void show(Callable<Object> check) {
                    try {
                        System.out.print(check.call() + " ");
                    } catch (Exception e) {
                        System.out.print(e.getClass().getSimpleName() + " ");
                    }
                }

                public static void main(String[] arguments) {
                    Jit jit = Jit.builder().hostFunction("host", Runnable.class, () -> host.run()).build();
                    Code code = jit.compile(Fir.parse("test.fir", arguments[0]));
                    for (String name : new String[] {"pinned", "copied"}) {
                        OnSegments f = code.function(name, OnSegments.class);
                        Arena arena = Arena.ofConfined();
                        MemorySegment confined = arena.allocate(8);
                        ByteBuffer view = confined.asByteBuffer();
                        int[] array = {1, 2};
                        MemorySegment heap = MemorySegment.ofArray(array);
                        show(() -> f.apply(confined, heap.asSlice(4), 1) + "," + confined.get(JAVA_INT, 0));
                        show(() -> f.apply(heap.asSlice(4), Arena.ofAuto().allocate(4), 1) + "," + array[1]);
                        show(() -> f.apply(heap.asReadOnly(), confined.asReadOnly(), 1) + "," + array[0]);
                        show(() -> f.apply(confined, Arena.ofShared().allocate(4), 0));
                        CompletableFuture.runAsync(() -> show(() -> f.apply(confined, heap, 1))).join();
                        arena.close();
                        show(() -> f.apply(heap, confined, 1));
                        show(() -> code.function(name, OnBuffers.class).apply(view, view, 1));
                        System.out.println();
                    }
                    Arena shared = Arena.ofShared();
                    MemorySegment segment = shared.allocate(4);
                    host = shared::close;
                    show(() -> code.function("copied", OnSegments.class).apply(segment, segment, 1));
                    show(() -> segment.scope().isAlive());
                    shared.close();
                }
            }
            """;

    @Test
    void segmentsCrossAndTheirArenasStayOpen(@TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(Runtime.version().feature() >= 22, "segments need JDK 22 or later");
        String classPath = System.getProperty("java.class.path") + ":" + System.getProperty("jdk.module.path", "");
        Path output = folder.resolve("output");
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        classPath,
                        Files.writeString(folder.resolve("Checks.java"), CHECKS).toString(),
                        ArrayArgumentsTest.PROGRAM)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        process.waitFor(2, TimeUnit.MINUTES);
        process.destroyForcibly();
        String each =
                "2,42 0,42 42,1 TrapException WrongThreadException IllegalStateException IllegalStateException \n";
        assertThat(Files.readString(output, StandardCharsets.UTF_8))
                .endsWith(each + each + "IllegalStateException true ");
    }
}
