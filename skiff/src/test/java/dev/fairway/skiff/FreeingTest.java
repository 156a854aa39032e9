package dev.fairway.skiff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.runtime.Jit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A script stays as long as something refers to it, and no longer. The code cache here holds only a few dozen. */
class FreeingTest {
    private static final int MANY = 150;

    @TempDir
    Path folder;

    private static Skiff.Builder small() {
        return Skiff.builder()
                .jit(Jit.builder().tiered(true).codeCacheCapacity(96 << 10))
                .heapLimit(1 << 20);
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("job.skiff"), text);
    }

    @Test
    void replacedFunctionsGoAndReachableOnesStay() {
        try (Skiff skiff = small().build()) {
            skiff.eval(
                    "first", "fn make(x) { return fn() { return x .. \"!\" } }; let kept = [make(1), fn() { 1 // 0 }]");
            for (long i = 0; i < MANY; i++) {
                String script = "fn make(x) { return fn() { return x + # } }; let f# = make(1); f#()";
                assertThat(skiff.eval("next", script.replace("#", "" + i))).isEqualTo(i + 1);
                skiff.remove("f" + i);
            }
            assertThat(skiff.eval("last", "kept[0]()")).isEqualTo("1!");
            assertThatThrownBy(() -> skiff.eval("last", "kept[1]()"))
                    .hasMessageStartingWith("first:1:79: error: division");
            assertThatThrownBy(() -> skiff.eval("last", "f0")).hasMessageContaining("'f0' is not declared");
        }
    }

    @Test
    void aLiteralOutlivesItsScriptWithoutKeepingIt() {
        try (Skiff skiff = small().build()) {
            skiff.eval("first", "let log = {}");
            for (int i = 0; i < MANY; i++) {
                skiff.eval("next", "log.k# = [\"v#\", \"v#\", len(log) * 2 - 1]".replace("#", "" + i));
            }
            assertThat(skiff.eval("last", "[log.k0, log.k77, len(log)]"))
                    .isEqualTo(List.of(List.of("v0", "v0", -1L), List.of("v77", "v77", 153L), (long) MANY));
        }
    }

    @Test
    void aRemovedNameIsNilToItsFunctionsUntilItIsBack() {
        try (Skiff skiff = small().build()) {
            skiff.eval("t", "let rate = 2; fn get() { return rate }");
            skiff.remove("rate");
            skiff.set("other", 3);
            assertThat(skiff.eval("t", "get()")).isNull();
            assertThat(skiff.eval("t", "let rate = 4; get()")).isEqualTo(4L);
        }
    }

    @Test
    void thereIsNoLimitToTheGlobals() {
        try (Skiff skiff = Skiff.create()) {
            for (int i = 0; i < 70_000; i++) {
                skiff.set("g" + i, "v" + i);
            }
            assertThat(skiff.eval("t", "array(1000000, 0); g0 .. g69999")).isEqualTo("v0v69999");
        }
    }

    @Test
    void theVariablesOfAFileGoWithIt() throws IOException {
        String job = "let table = array(20000, 1); fn size() { return len(table) }; size()";
        try (Skiff skiff = small().build()) {
            skiff.set("out", null);
            for (String text : List.of(job, job + " + len([out])")) {
                for (int i = 0; i < 8; i++) {
                    assertThat(skiff.run(file(text))).isEqualTo(text.equals(job) ? 20_000L : 20_001L);
                }
            }
            skiff.run(file(job + "; out = size"));
            assertThat(skiff.eval("t", "for i in range(100) { array(1000, 0) }; out()"))
                    .isEqualTo(20_000L);
            skiff.profile().write(folder.resolve("p"));
            assertThat(Files.readAllLines(folder.resolve("p")))
                    .as("the counts of freed scripts stay")
                    .filteredOn(line -> line.matches("function \"skiff.script.\\d+\" .* calls 1"))
                    .hasSize(18);
        }
    }

    @Test
    void scriptsAreFreedDuringARunButNotThoseThatAreRunning() {
        try (Skiff skiff = small().stressCollector(true).build()) {
            skiff.define("load", arguments -> skiff.eval("loaded", (String) arguments.get(0)));
            // Each function drops the last reference to itself, and then collects and loads.
            skiff.eval("first", "fn outer(n) { outer = nil; load(\"[1]\"); return \"outer\" .. n }; let plugin");
            String script = """
                    let plug = "fn plugin(n) { plugin = nil; let a = [n]; load(\\"[2]\\"); return \\"p\\" .. a[0] }"
                    let total = 0
                    for i in range(100) { load(plug); total += len(plugin(i)) }
                    outer(total)""";
            assertThat(skiff.eval("main", script)).isEqualTo("outer290");
        }
    }

    @Test
    void aFullHeapIsCaughtAgainAndAgain() {
        try (Skiff skiff = small().build()) {
            String script = """
                    let list = nil
                    let seen = []
                    try { while true { list = [list] } } catch e { push(seen, "caught " .. e) }
                    let count = 0
                    let last
                    for i in range(40) { try { while true { list = [list] } } catch e { count += 1; last = e } }
                    list = nil
                    [seen[0], count, find(last, "the heap is full", 0) >= 0]""";
            assertThat(skiff.eval("t", script)).isEqualTo(List.of("caught t:3: the heap is full", 40L, true));
        }
    }
}
