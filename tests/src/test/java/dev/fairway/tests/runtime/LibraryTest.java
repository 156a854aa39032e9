package dev.fairway.tests.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.text.Fir;
import dev.fairway.runtime.Jit;
import dev.fairway.tests.support.Tools;
import java.nio.file.Path;
import java.util.List;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;

/** Imports from shared libraries that the user names. */
class LibraryTest extends Scratch {
    private static final String CALLER = """
            function @sum() -> i64 {
                %a = call c @from_code() -> i64
                %b = load i64 @from_data
                %r = add %a, %b
                return %r
            }
            function @distance() -> i64 {
                %here = bitcast @sum to i64
                %there = bitcast @from_code to i64
                %r = sub %here, %there
                return %r
            }
            """;

    private void buildLibrary(String fileName, String... flags) {
        Path source = write("library.c", "long from_data = 2; long from_code(void) { return 40; }");
        Tools.command("gcc", "-shared", "-fPIC", source, "-o", folder.resolve(fileName), List.of(flags))
                .output();
    }

    private long call(String library, String function) {
        try (Jit jit = Jit.builder().libraryFolder(folder).library(library).build()) {
            return jit.compile(Fir.parse("caller.fir", CALLER))
                    .function(function, LongSupplier.class)
                    .getAsLong();
        }
    }

    @Test
    void aCalleeAndItsDataMayBeFarAway() {
        buildLibrary("libfar.so", "-Wl,-Ttext-segment=0x2000000000");
        assertThat(Math.abs(call("far", "distance"))).isGreaterThan(1L << 32);
        assertThat(call("far", "sum")).isEqualTo(42);
    }

    @Test
    void aLibraryIsFoundByItsVersionItsFileNameOrALinkerScript() {
        buildLibrary("libreal.so.3");
        write(
                "libscript.so",
                "/* not libother.so */\nOUTPUT_FORMAT(elf64)\nGROUP ( libreal.so.3 libx.a AS_NEEDED(-lm) )");
        assertThat(call("real", "sum")).isEqualTo(42);
        assertThat(call(":libreal.so.3", "sum")).isEqualTo(42);
        assertThat(call("script", "sum")).isEqualTo(42);
    }

    @Test
    void aBrokenLibraryIsRefusedWithTheLoadersReason() {
        write("libbroken.so", "\u007fELF");
        assertThatThrownBy(() -> call("broken", "sum")).hasMessageContainingAll("cannot load", "too short");
    }

    @Test
    void aLibraryServesOnlyTheJitThatNamedIt() {
        buildLibrary("libmine.so");
        try (Jit owner = Jit.builder().libraryFolder(folder).library("mine").build()) {
            owner.compile(Fir.parse("caller.fir", CALLER));
            assertThatThrownBy(() -> call("m", "sum")).hasMessageContaining("'from_code'");
        }
    }
}
