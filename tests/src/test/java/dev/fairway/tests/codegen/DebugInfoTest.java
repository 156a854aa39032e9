package dev.fairway.tests.codegen;

import static dev.fairway.ir.Type.I64;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.builder.Attribute;
import dev.fairway.ir.builder.FunctionBuilder;
import dev.fairway.ir.builder.ProgramBuilder;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.Jit;
import dev.fairway.tests.support.ChildJvm;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Processor;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Line tables and inlined frames, as gdb and LLVM's tools read them. */
class DebugInfoTest {
    private static final String SOURCE = """
            volatile int sink;
            __attribute__((noinline)) void leaf(int n) {
                sink = n;
            }
            static void inlined(int n) {
                leaf(n + 1);
                sink = 0;
            }
            int main(int count, char **words) {
                sink = 1;
                if (__builtin_expect(count == 1, 0))
                    inlined(count);
                return 0;
            }
            """;

    @TempDir
    Path folder;

    /** Builds a function that calls another, and runs it in the JIT. */
    public static final class Debugged {
        private Debugged() {}

        public static void main(String[] arguments) {
            ProgramBuilder program = new ProgramBuilder();
            FunctionBuilder inner = program.function("cube", Signature.of(I64).returns(I64), Attribute.NO_INLINE);
            inner.at(new SourcePosition("sums.calc", 3, 1));
            inner.ret(inner.mul(inner.parameter(0), inner.mul(inner.parameter(0), inner.parameter(0))));
            FunctionBuilder outer = inner;
            for (String name : List.of("helper", "total")) {
                FunctionBuilder f = program.function(name, Signature.of(I64).returns(I64));
                f.at(new SourcePosition("sums.calc", name.equals("helper") ? 12 : 20, 1));
                f.ret(f.add(f.call(outer, f.parameter(0)), f.i64(1)));
                outer = f;
            }
            try (Jit jit = Jit.builder()
                    .options(CompileOptions.defaults().withDebugInfo(true))
                    .build()) {
                Program built = program.build();
                jit.compile(built).close();
                LongUnaryOperator total = jit.compile(built).function("total", LongUnaryOperator.class);
                System.out.println("result " + total.applyAsLong(3));
            }
        }
    }

    /** Stops at a place, shows the stack, and goes on to the end. The JVM has its own uses for faults. */
    private static String debug(String place, Command program) {
        List<String> words = new ArrayList<>(List.of("-nx", "-batch"));
        for (String command : List.of(
                "handle SIGSEGV nostop noprint pass",
                "set breakpoint pending on",
                "break " + place,
                "run",
                "bt",
                "delete",
                "continue")) {
            words.addAll(List.of("-ex", command));
        }
        return program.through("gdb", words, "--args").run().out();
    }

    private Path compile(Processor processor, String flag) throws IOException {
        Path object = folder.resolve("program" + flag + ".o");
        Path source = Files.writeString(folder.resolve("program.c"), SOURCE);
        Command.Result result = FairwayCommand.execute("compile", source, "--target", processor, "-o", object, flag);
        assertThat(result.err()).isEmpty();
        return object;
    }

    @Test
    void gdbStopsAtALineOfJitCodeAndNamesTheFrames() {
        String session = debug("sums.calc:3", ChildJvm.command().with(Debugged.class.getName()));

        assertThat(session)
                .containsPattern("#0 +cube \\(\\) at sums.calc:3\n")
                .containsPattern("#1 .* helper \\(\\) at sums.calc:12\n")
                .containsPattern("#2 +total \\(\\) at sums.calc:20\n")
                .contains("result 29");
    }

    @Test
    void gdbShowsAnInlinedCallInTheColdPartOfAnObject() throws IOException {
        Path program = folder.resolve("program");
        Processor.host()
                .tool("gcc", compile(Processor.host(), "-g"), "-o", program)
                .output();

        assertThat(debug("leaf", Tools.command(program)))
                .containsPattern("#0 +leaf \\(\\) at .*program.c:3\n")
                .containsPattern("#1 .* inlined \\(\\) at .*program.c:6\n")
                .containsPattern("#2 +main \\(\\) at .*program.c:12\n");
    }

    @ParameterizedTest
    @EnumSource(Processor.class)
    void theTablesAreValidAndChangeNoCode(Processor processor) throws IOException {
        Path object = compile(processor, "-g");
        Path program = folder.resolve("program");
        processor.tool("gcc", object, "-o", program).output();

        assertThat(Tools.command("llvm-dwarfdump-19", "--verify", program).output())
                .contains("No errors");
        assertThat(Tools.command("llvm-symbolizer-19", "--obj", program, "leaf").output())
                .contains("program.c:3");
        assertThat(codeOf(object)).isEqualTo(codeOf(compile(processor, "-O2")));
    }

    private static String codeOf(Path object) {
        return Tools.command("llvm-objdump-19", "-d", object).output().replace(object.toString(), "");
    }
}
