package dev.fairway.tests.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.buffer.Label;
import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Assembler;
import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.Condition;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.link.X86Relocation;
import dev.fairway.tests.codegen.X86Forms.Form;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Compares the encoder with {@code llvm-mc}. Many instructions have two encodings, so both sides are disassembled, and
 * the texts must agree.
 */
class X86EncodingTest {
    private static final HexFormat BYTES = HexFormat.ofDelimiter(",").withPrefix("0x");
    private static final Pattern ENCODING = Pattern.compile("encoding: \\[(.*)]");

    @TempDir
    Path folder;

    @Test
    void everyFormMeansWhatItsTextDoes() {
        List<Form> forms = X86Forms.all();
        String source = forms.stream().map(Form::text).collect(Collectors.joining("\n"));
        String listing = llvmMc(source, "-show-encoding");
        List<String> expected = disassemble(
                ENCODING.matcher(listing).results().map(match -> match.group(1)).toList());
        List<String> actual = disassemble(forms.stream()
                .map(form -> BYTES.formatHex(assemble(form.emit()).bytes()))
                .toList());

        assertThat(expected).hasSameSizeAs(forms);
        for (int i = 0; i < forms.size(); i++) {
            assertThat(actual.get(i)).as(forms.get(i).text()).isEqualTo(expected.get(i));
        }
        assertThat(actual).hasSameSizeAs(forms);
    }

    /** A new method of the assembler must be added to the forms, or to the tests of labels below. */
    @Test
    void noMethodOfTheAssemblerIsLeftOut() throws IOException {
        Path here = Tools.root().resolve("tests/src/test/java/dev/fairway/tests/codegen");
        String tests = Files.readString(here.resolve("X86Forms.java"))
                + Files.readString(here.resolve("X86EncodingTest.java"));

        for (Method method : Assembler.class.getDeclaredMethods()) {
            if (Modifier.isPublic(method.getModifiers())) {
                assertThat(tests.contains("asm." + method.getName() + "("))
                        .as(method.toString())
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 125, 126, 127, 128, 70_000})
    void jumpsAreShortJustAsFarAsTheyReach(int gap) throws IOException {
        List<Condition> conditions = new ArrayList<>(List.of(Condition.values()));
        conditions.add(null);
        StringBuilder source = new StringBuilder();
        for (Condition condition : conditions) {
            String mnemonic = condition == null ? "jmp" : "j" + X86Forms.name(condition);
            source.append("%1$s ahead%1$s\n.fill %2$d, 1, 0xc3\nahead%1$s:\n".formatted(mnemonic, gap));
            source.append(".fill %2$d, 1, 0xc3\n%1$s ahead%1$s\n".formatted(mnemonic, gap));
        }

        CompiledFunction ours = assemble(asm -> conditions.forEach(condition -> {
            Label label = new Label();
            Runnable jump = condition == null ? () -> asm.jump(label) : () -> asm.jump(condition, label);
            jump.run();
            fill(asm, gap);
            asm.bind(label);
            fill(asm, gap);
            jump.run();
        }));

        assertThat(ours.bytes()).isEqualTo(textOf(object(source.toString())));
    }

    @Test
    void aJumpThatGrowsPushesTheOneAroundItOutOfRange() throws IOException {
        CompiledFunction ours = assemble(asm -> {
            Label near = new Label();
            Label far = new Label();
            asm.jump(near);
            asm.jump(far);
            fill(asm, 124);
            asm.bind(near);
            fill(asm, 4);
            asm.bind(far);
        });

        assertThat(ours.bytes())
                .isEqualTo(textOf(object("jmp a\njmp b\n.fill 124, 1, 0xc3\na:\n.fill 4, 1, 0xc3\nb:")));
    }

    @Test
    void referencesCountFromTheEndOfTheInstruction() throws IOException {
        CompiledFunction ours = assemble(asm -> {
            Label label = new Label();
            asm.bind(label);
            asm.arithmetic(Arithmetic.ADD, Size.DWORD, new Address.Local(label, 8), 1000);
            asm.store(Size.WORD, new Address.Symbolic(X86Relocation.RELATIVE_32, "counter", 16), 7);
            asm.mov(Size.QWORD, Gpr.R9, new Address.Symbolic(X86Relocation.TABLE_ENTRY_32, "stream", 0));
            asm.call("callee");
        });
        Path theirs = object("""
                a: add dword ptr [rip + a + 8], 1000
                mov word ptr [rip + counter + 16], 7
                mov r9, qword ptr [rip + stream@GOTPCREL]
                call callee
                """);

        assertThat(ours.bytes()).isEqualTo(textOf(theirs));
        String relocations = Tools.command("llvm-readelf-19", "-r", theirs).output();
        assertThat(ours.relocations())
                .hasSize(3)
                .allSatisfy(each -> assertThat(relocations)
                        .containsPattern("%016x +\\p{XDigit}{8}%08x .* %s %s %x"
                                .formatted(
                                        each.offset(),
                                        each.kind().elfType(),
                                        each.symbol(),
                                        each.addend() < 0 ? "-" : "\\+",
                                        Math.abs(each.addend()))));
    }

    @Test
    void paddingOfEveryLengthDoesNothing() {
        CompiledFunction ours = assemble(asm -> {
            for (int used = 1; used < CodeBuffer.ALIGNMENT; used++) {
                fill(asm, used);
                asm.alignWithNops();
            }
        });

        assertThat(ours.bytes()).hasSize(15 * CodeBuffer.ALIGNMENT);
        assertThat(disassemble(List.of(BYTES.formatHex(ours.bytes()))))
                .filteredOn(line -> !line.startsWith("nop"))
                .hasSize(15 * 16 / 2)
                .containsOnly("retq");
    }

    private static void fill(Assembler asm, int bytes) {
        for (int i = 0; i < bytes; i++) {
            asm.bare(Bare.RET);
        }
    }

    private static CompiledFunction assemble(Consumer<Assembler> emit) {
        CodeBuffer code = new CodeBuffer();
        emit.accept(new Assembler(code));
        return code.finish("sample", code.here(), 0);
    }

    private static List<String> disassemble(List<String> encodings) {
        return llvmMc(String.join("\n", encodings), "--disassemble")
                .replaceAll("lock\\s+", "lock ")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith(".") && !line.startsWith("#"))
                .toList();
    }

    private Path object(String source) {
        Path object = folder.resolve("theirs.o");
        llvmMc(source, "-filetype=obj", "-o", object.toString());
        return object;
    }

    private byte[] textOf(Path object) throws IOException {
        Path text = folder.resolve("text");
        Tools.command("llvm-objcopy-19", "-O", "binary", "-j", ".text", object, text)
                .output();
        return Files.readAllBytes(text);
    }

    private static String llvmMc(String input, String... flags) {
        return Tools.command("llvm-mc-19", "-triple=x86_64-linux-gnu", "-x86-asm-syntax=intel", List.of(flags))
                .input(input + "\n")
                .output();
    }
}
