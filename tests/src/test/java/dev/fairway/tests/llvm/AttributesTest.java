package dev.fairway.tests.llvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fairway.ir.Program;
import dev.fairway.ir.SourceException;
import dev.fairway.llvm.LlvmImporter;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.ObjectFile;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Processor;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What a C file asks of its object, beyond its result, is done or else refused by name. */
class AttributesTest {
    private static final Path SOURCES = Tools.root().resolve("tests/src/test/resources/llvm/objects");
    private static final Path HARDENED = SOURCES.resolveSibling("meaning/hardened.c");
    private static final int KILLED_BY_SIGSEGV = 128 + 11;
    private static final int KILLED_BY_SIGABRT = 128 + 6;

    @TempDir
    Path folder;

    private int files;

    private static String module(Processor target, String release, Path source, Object... flags) {
        return target.clang(
                        release, "-w", "-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", source, "-o", "-")
                .with(flags)
                .output();
    }

    private Path object(Processor target, Path source, Object... flags) throws IOException {
        Program program = LlvmImporter.parse("program.ll", module(target, "clang-19", source, flags));
        return Files.write(folder.resolve(files++ + ".o"), ObjectFile.compile(program, CompileOptions.defaults()));
    }

    private Path source(String text) throws IOException {
        return Files.writeString(folder.resolve(files++ + ".c"), text);
    }

    private Command.Result linkAndRun(Processor target, Object... inputs) {
        Path program = folder.resolve("program");
        target.tool("gcc", inputs).with("-o", program).output();
        return target.program(program).in(folder).run();
    }

    @ParameterizedTest
    @EnumSource
    void eachLibraryCallsItsOwnHiddenWeakFunction(Processor target) throws IOException {
        List<Path> libraries = new ArrayList<>();
        for (int n = 1; n <= 2; n++) {
            libraries.add(folder.resolve("lib" + n + ".so"));
            Path object = object(target, SOURCES.resolve("weak_hidden.c"), "-fPIC", "-DN=" + n, "-DGET=get" + n);
            target.tool("gcc", "-shared", object, "-o", libraries.get(n - 1)).output();
        }
        Path main = source("int get1(void), get2(void); int main(void) { return 10 * get1() + get2(); }");
        assertThat(linkAndRun(target, main, libraries).status()).isEqualTo(12);
    }

    @Test
    void aHiddenDeclarationHidesTheDefinition() throws IOException {
        Processor host = Processor.host();
        Path user = object(
                host,
                source("__attribute__((visibility(\"hidden\"))) int f(void); int g(void) { return f(); }"),
                "-fPIC");
        Path library = folder.resolve("lib.so");
        host.tool("gcc", "-shared", user, object(host, source("int f(void) { return 1; }"), "-fPIC"), "-o", library)
                .output();
        assertThat(host.tool("nm", "-D", "--defined-only", library).output())
                .contains(" g\n")
                .doesNotContain(" f\n");
    }

    @ParameterizedTest
    @EnumSource
    void noBuiltinAddsNoCallAndRemovesNone(Processor target) throws IOException {
        Path freestanding = object(target, SOURCES.resolve("freestanding.c"), "-ffreestanding");
        assertThat(target.tool("nm", "-u", freestanding).output().strip()).isEqualTo("U sqrt");
        assertThat(target.tool("objdump", "-d", freestanding).output()).doesNotContain("sqrtsd", "fsqrt");

        Path fill = object(target, SOURCES.resolve("no_builtin.c"));
        assertThat(linkAndRun(target, "-fno-builtin", SOURCES.resolve("no_builtin_peer.c"), fill)
                        .out())
                .isEqualTo("7\n");
    }

    @ParameterizedTest
    @CsvSource({
        "X86_64, 400 << 10",
        "X86_64, (400 << 10) + (long)u",
        "AARCH64, 400 << 10",
        "AARCH64, (400 << 10) + (long)u"
    })
    void probesFindTheGuardPage(Processor target, String size) throws IOException {
        Path source = source(Files.readString(SOURCES.resolve("clash.c")).replace("400 << 10", size));
        assertThat(linkAndRun(target, object(target, source)).out()).endsWith("bytes changed beyond the guard\n");
        assertThat(linkAndRun(target, object(target, source, "-fstack-clash-protection"))
                        .status())
                .isEqualTo(KILLED_BY_SIGSEGV);
    }

    @ParameterizedTest
    @EnumSource
    void theCanaryCatchesAnOverflowOfOneByte(Processor target) throws IOException {
        Path source = source("""
                #include <string.h>
                volatile int size = 33;
                void *(*volatile set)(void *, int, size_t) = memset;
                static inline int inlined(void) {
                    char large[32], small[8]; set(small, 0, 8); set(large, 'x', size); return 0;
                }
                int main(void) { return inlined(); }""");
        Command.Result result = linkAndRun(target, object(target, source, "-fstack-protector-strong"));
        assertThat(result.status()).isEqualTo(KILLED_BY_SIGABRT);
        assertThat(result.err()).contains("stack smashing detected");
    }

    @ParameterizedTest
    @CsvSource({
        "X86_64, -fcf-protection=full, 'IBT, SHSTK', endbr64, endbr64",
        "AARCH64, -mbranch-protection=standard, 'BTI, PAC', bti\tj, autiasp"
    })
    void protectedCodeIsMarked(Processor target, String flag, String note, String pad, String other)
            throws IOException {
        Path object = object(target, HARDENED, flag);
        assertThat(target.tool("readelf", "-n", object).output()).contains(note);
        assertThat(target.tool("objdump", "-d", object).output()).contains(pad, other);
    }

    /** qemu's newest core checks both defences, in a library all of whose objects are marked. */
    @Test
    void aProcessorThatChecksLandingPadsAndSignaturesIsSatisfied() throws IOException {
        Processor target = Processor.AARCH64;
        assumeTrue(target != Processor.host());
        Path library = folder.resolve("libhard.so");
        Path program = folder.resolve("program");
        Path object = object(target, HARDENED, "-mbranch-protection=standard", "-fPIC", "-Dmain=run");
        target.tool("gcc", "-shared", "-nostartfiles", "-Wl,-z,now", object, "-o", library)
                .output();
        assertThat(target.tool("readelf", "-n", library).output()).contains("BTI, PAC");
        target.tool("gcc", source("int run(void); int main(void) { run(); }"), library, "-o", program)
                .output();

        assertThat(Tools.command("qemu-aarch64", "-cpu", "max", "-L", "/usr/aarch64-linux-gnu", program)
                        .output())
                .isEqualTo("28 3 42 9\n");
    }

    @Test
    void whatIsRetainedSurvivesTheLinkersCollection() throws IOException {
        Path object = object(Processor.host(), source("""
                __attribute__((used, retain, section(".stamp"))) static const char stamp[] = "version seven";
                int main(void) { return 0; }"""));
        linkAndRun(Processor.host(), object, "-Wl,--gc-sections");
        assertThat(Processor.host().tool("strings", folder.resolve("program")).output())
                .contains("version seven");
    }

    @Test
    void aliasTagsOfTwoLanguagesSayNothingAboutEachOther() throws IOException {
        Path cpp = Files.writeString(
                folder.resolve("cpp.ll"),
                module(Processor.host(), "clang-19", SOURCES.resolve("two_tbaa_roots.cpp"), "-fno-exceptions"));
        Path peer = SOURCES.resolve("two_tbaa_roots_peer.c");
        assertThat(FairwayCommand.process("run", cpp, peer).output()).isEqualTo("2\n");

        Path printed = Files.writeString(
                folder.resolve("both.fir"),
                FairwayCommand.execute("opt", cpp, peer, "--phases=").out());
        assertThat(FairwayCommand.process("run", printed).output()).isEqualTo("2\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            X86_64 | __attribute__((no_caller_saved_registers)) | -O2 | "no_caller_saved_registers"
            X86_64 | __attribute__((force_align_arg_pointer)) | -O2 | "stackrealign"
            X86_64 | __attribute__((preserve_most)) | -O2 | preserve_mostcc
            X86_64 | extern | -pg | "instrument-function-entry-inlined"
            X86_64 | extern | -mno-sse2 | -sse2
            X86_64 | extern | -mretpoline | +retpoline
            X86_64 | extern | -fsanitize=address | sanitize_address
            X86_64 | extern | -fsanitize=kcfi | kcfi
            X86_64 | extern | -fzero-call-used-regs=all | "zero-call-used-regs"="all"
            X86_64 | extern | -mstack-protector-guard=global | "stack-protector-guard"
            AARCH64 | __attribute__((aarch64_vector_pcs)) | -O2 | aarch64_vector_pcs
            AARCH64 | extern | -ffixed-x20 | +reserve-x20
            AARCH64 | extern | -mstrict-align | +strict-align
            """)
    void whatIsNotDoneIsRefusedByName(Processor target, String attribute, String flag, String name) throws IOException {
        String text = module(
                target, "clang-19", source("void other(void); " + attribute + " void f(void) { other(); }"), flag);
        assertThatExceptionOfType(SourceException.class)
                .isThrownBy(() -> LlvmImporter.parse("f.ll", text))
                .satisfies(refusal -> assertThat(refusal.reason()).contains(name, "is not supported"));
    }
}
