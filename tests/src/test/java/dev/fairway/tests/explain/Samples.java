package dev.fairway.tests.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import dev.fairway.runtime.platform.Platform;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The programs that the tests of reports and listings look at. */
final class Samples {
    /** A loop whose commonest path comes last in the text, with a call to inline, one to keep, and dead code. */
    static final String LOOP = """
            function @idle() -> i32 {
                return 7
            }

            internal function @small(%x: i32) -> i32 {
                %tripled = mul %x, 3
                return %tripled
            }

            internal function @opaque(%x: i32) -> i32 no_inline {
                %scrambled = xor %x, 85
                return %scrambled
            }

            function @work(%n: i32) -> i32 {
            entry:
                jump head(0, 0)
            head(%i: i32, %sum: i32):
                %is_magic = eq %sum, -123456789
                branch %is_magic, never, test
            never:
                %a = call @opaque(%sum)
                jump next(%a)
            test:
                %low = and %i, 15
                %is_rare = eq %low, 0
                branch %is_rare, rare, usual
            rare:
                %b = call @opaque(%i)
                jump next(%b)
            usual:
                %c = call @small(%i)
                jump next(%c)
            next(%value: i32):
                %total = add %sum, %value
                %following = add %i, 1
                %more = slt %following, %n
                branch %more, head(%following, %total), done
            done:
                return %total
            }
            """;

    /** Of its 100 calls, one goes to {@code rare} and none to {@code never}. */
    static final String MEASURED = """
            c function @choose(%x: i32) -> i32 entry_count 100 {
            entry:
                %is_zero = eq %x, 0
                branch %is_zero, never, test [0, 100] measured
            never:
                call c @first()
                return 1
            test:
                %is_large = sgt %x, 50
                branch %is_large, rare, usual [1, 99] measured
            rare:
                call c @second()
                return 2
            usual:
                call c @third()
                return 3
            }
            """;

    static final String HOSTILE_NAME = "</script><img src=x onerror=alert(1)><!--\"'\\N&amp;$1\u2028\n];é";

    /** Has {@link #HOSTILE_NAME} for a function, a block, a value and, with a suffix, an import. */
    static final String HOSTILE = """
            function @"NAME"(%"NAME": bool) -> i32 {
            entry:
                branch %"NAME", "NAME", other
            "NAME":
                call c @"NAME!"()
                return 1
            other:
                return 2
            }
            """.replace(
                    "NAME",
                    HOSTILE_NAME
                            .replace("\\", "\\\\")
                            .replace("\"", "\\\"")
                            .replace("\n", "\\n")
                            .replace("\u2028", "\\xe2\\x80\\xa8"));

    static final String SCRIPT = Tools.root().resolve("examples/primes.skiff").toString();

    private Samples() {}

    static Unit parse(String text) {
        return Unit.of(Fir.parse("sample.fir", text));
    }

    static Path write(Path folder, String name, String text) {
        try {
            return Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs the command, which must succeed without a warning, and returns what it prints. */
    static String fairway(Object... arguments) {
        Command.Result result = FairwayCommand.execute(arguments);
        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isZero();
        return result.out();
    }

    /** Skips the test, or fails it in CI, unless Debian's Capstone is there. */
    static void requireCapstone() {
        Tools.requireFile("/usr/lib/" + Platform.architecture() + "-linux-gnu/libcapstone.so.4");
    }
}
