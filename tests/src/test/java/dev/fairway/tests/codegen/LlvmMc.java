package dev.fairway.tests.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.tests.support.Processor;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Holds one of our assemblers, of type {@code A}, to {@code llvm-mc}. */
record LlvmMc<A>(Processor processor, Function<CodeBuffer, A> assembler) {
    private static final HexFormat BYTES = HexFormat.ofDelimiter(",").withPrefix("0x");
    private static final Pattern ENCODING = Pattern.compile("encoding: \\[(.*)]");

    CompiledFunction assemble(Consumer<A> emit) {
        CodeBuffer code = new CodeBuffer();
        emit.accept(assembler.apply(code));
        return code.finish("sample", code.here(), 0);
    }

    /** An instruction may have two encodings, so both sides are disassembled, and the texts must agree. */
    void assertSameMeaning(List<Form<A>> forms) {
        String listing = run(forms.stream().map(Form::text).collect(Collectors.joining("\n")), "-show-encoding");
        List<String> expected = disassemble(ENCODING.matcher(listing)
                .results()
                .map(match -> BYTES.parseHex(match.group(1)))
                .toList());
        List<String> actual = disassemble(
                forms.stream().map(form -> assemble(form.emit()).bytes()).toList());

        assertThat(expected).hasSameSizeAs(forms);
        for (int i = 0; i < forms.size(); i++) {
            assertThat(actual.get(i)).as(forms.get(i).text()).isEqualTo(expected.get(i));
        }
        assertThat(actual).hasSameSizeAs(forms);
    }

    /** Asserts that the sources of some test classes call every public method of an assembler. */
    static void assertAllMethodsAreCalled(Class<?> assembler, Class<?>... tests) throws IOException {
        StringBuilder sources = new StringBuilder();
        for (Class<?> test : tests) {
            sources.append(Files.readString(
                    Tools.root().resolve("tests/src/test/java/" + test.getName().replace('.', '/') + ".java")));
        }
        for (Method method : assembler.getDeclaredMethods()) {
            if (Modifier.isPublic(method.getModifiers()) && !Modifier.isStatic(method.getModifiers())) {
                assertThat(sources.indexOf("asm." + method.getName() + "("))
                        .as(method.toString())
                        .isNotNegative();
            }
        }
    }

    /** Asserts that our code has the bytes and the relocations of some source. */
    void assertSameObject(CompiledFunction ours, String source, Path folder) throws IOException {
        Path object = folder.resolve("theirs.o");
        Path text = folder.resolve("text");
        run(source, "-filetype=obj", "-o", object.toString());
        Tools.command("llvm-objcopy-19", "-O", "binary", "-j", ".text", object, text)
                .output();
        assertThat(Arrays.mismatch(ours.bytes(), Files.readAllBytes(text)))
                .as("the first byte that differs")
                .isEqualTo(-1);

        List<String> relocations = Tools.command("llvm-readelf-19", "-r", object)
                .output()
                .lines()
                .filter(line -> line.contains(" R_"))
                .toList();
        assertThat(ours.relocations())
                .zipSatisfy(
                        relocations,
                        (each, theirs) -> assertThat(theirs)
                                .matches("%016x +\\p{XDigit}{8}%08x .* %s %s %x"
                                        .formatted(
                                                each.offset(),
                                                each.kind().elfType(),
                                                each.symbol(),
                                                each.addend() < 0 ? "-" : "\\+",
                                                Math.abs(each.addend()))));
    }

    List<String> disassemble(List<byte[]> encodings) {
        return run(encodings.stream().map(BYTES::formatHex).collect(Collectors.joining("\n")), "--disassemble")
                .replaceAll("lock\\s+", "lock ")
                .lines()
                .map(line -> line.replaceAll("(//|# ).*", "").strip().replaceAll("\\s+", " "))
                .filter(line -> !line.isEmpty() && !line.startsWith(".") && !line.startsWith("#"))
                .toList();
    }

    private String run(String input, String... flags) {
        return Tools.command(
                        "llvm-mc-19",
                        "-triple=" + processor + "-linux-gnu",
                        "-x86-asm-syntax=intel",
                        processor == Processor.AARCH64 ? List.of("-mattr=+crc,+aes,+sha2") : List.of(),
                        List.of(flags))
                .input(input + "\n")
                .output();
    }
}
