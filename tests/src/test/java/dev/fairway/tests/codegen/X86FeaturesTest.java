package dev.fairway.tests.codegen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.jna.Pointer;
import dev.fairway.codegen.target.Identification;
import dev.fairway.ir.unit.Unit;
import dev.fairway.runtime.ObjectFile;
import dev.fairway.runtime.link.Image;
import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.Disassembly;
import dev.fairway.tests.support.Disassembly.Line;
import dev.fairway.tests.support.Processor;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntBiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What code for a given x86-64 processor uses. The JIT runs the file tests and the random programs in such code. */
class X86FeaturesTest {
    private static final String PARAMETERS = "%a: i64, %b: i64, %c: i64, %h: i16, %x: f64, %y: f64";
    private static final List<String> FLAGS = List.of("abm", "avx", "bmi1", "bmi2", "popcnt", "sse4_1");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bmi2   | i64 | %r = shl %a, %b                                   | shlx rax, rdi, rsi
            bmi2   | i64 | %r = lshr %a, %b                                  | shrx rax, rdi, rsi
            bmi2   | i64 | %k = and %b, 63; %r = ashr %a, %k                 | sarx rax, rdi, rsi
            bmi2   | i64 | %k = rotl %a, 8; %r = sub %k, %a                  | rorx rax, rdi, 0x38
            bmi1   | i64 | %n = xor %b, -1; %r = and %a, %n                  | andn rax, rsi, rdi
            abm    | i64 | %r = clz %a                                       | lzcnt rax, rdi
            popcnt | i64 | %r = popcount %a                                  | popcnt rax, rdi
            popcnt | i16 | %r = popcount %h                                  | popcnt eax,
            sse4_1 | f64 | %r = floor %x                                     | roundsd xmm0, xmm0, 0x9
            sse4_1 | f64 | %r = nearest %x                                   | roundsd xmm0, xmm0, 0x8
            avx    | f64 | %r = fsub %y, %x                                  | vsubsd xmm0, xmm1, xmm0
            avx    | f64 | %t = folt %y, %x; %r = select %t, %y, %x          | vminsd xmm0, xmm1, xmm0
            avx    | f64 | %r = sqrt %y                                      | vsqrtsd xmm0, xmm1, xmm1
            avx    | f64 | %r = fneg %y                                      | vxorps xmm0, xmm1,
            """)
    void anInstructionIsUsedJustWithItsFeature(String flag, String type, String body, String instruction) {
        String text =
                "c function @f(%s) -> %s {\n%s\nreturn %%r\n}".formatted(PARAMETERS, type, body.replace(";", "\n"));
        List<String> others =
                FLAGS.stream().filter(other -> !other.equals(flag)).toList();
        String mnemonic = instruction.substring(0, instruction.indexOf(' '));

        assertThat(Compiled.on(cpuInfo("AuthenticAMD", 1, flag), text).main()).contains(instruction);
        assertThat(Compiled.on(cpuInfo("AuthenticAMD", 1, String.join(" ", others) + " avx512f"), text)
                        .main())
                .doesNotContain(mnemonic);
        assertThat(Compiled.of(Processor.X86_64, text).main()).doesNotContain(mnemonic);
    }

    /** Without BMI1, the same bytes are a {@code bsf}, which leaves its target alone if no bit is set. */
    @Test
    void trailingZerosNeedAFallbackJustWithoutTheirFeature() {
        String text = "c function @f(%a: i64) -> i64 {\n%r = ctz %a\nreturn %r\n}";

        assertThat(Compiled.on(cpuInfo("AuthenticAMD", 1, "bmi1"), text).main())
                .contains("tzcnt rax, rdi")
                .doesNotContain("0x40");
        assertThat(Compiled.of(Processor.X86_64, text).main()).startsWith("mov eax, 0x40\ntzcnt rax, rdi\n");
    }

    @Test
    void onSkylakeNoJumpReachesTheEndOfALine() throws IOException {
        StringBuilder text = new StringBuilder("c function @f(%a: i32, %p: ptr) -> i32 {\njump b0(%a)\n");
        for (int i = 0; i < 40; i++) {
            text.append("b%1$d(%%v%1$d: i32):\n".formatted(i))
                    .append("store %p, i8 1 volatile\n".repeat(i % 7))
                    .append("%%t%1$d = ult %%v%1$d, %2$d\n%%n%1$d = add %%v%1$d, 3\n".formatted(i, i * 10))
                    .append("branch %%t%1$d, b%2$d(%%n%1$d), b%3$d(%%v%1$d)\n".formatted(i, i / 2, i + 1));
        }
        text.append("b40(%r: i32):\nreturn %r\n}");
        Compiled skylake = Compiled.on(cpuInfo("GenuineIntel", 85, ""), text.toString());

        assertThat(straddlingJumps(skylake)).isEmpty();
        assertThat(skylake.first().alignment()).isEqualTo(32);
        assertThat(straddlingJumps(Compiled.on(cpuInfo("GenuineIntel", 106, ""), text.toString())))
                .isNotEmpty();
        assertThat(straddlingJumps(Compiled.on(cpuInfo("AuthenticAMD", 85, ""), text.toString())))
                .isNotEmpty();
        String main = "int f(int, char *); int main(void) { char c; return f(1, &c) - 300; }";
        Path program = Compiled.link(Processor.X86_64, folder, main, skylake.writeTo(folder));
        assertThat(Processor.X86_64.program(program).run()).isEqualTo(new Command.Result(91, "", ""));
    }

    /** Returns the jumps that, together with the comparison before them, cross or end at a multiple of 32. */
    private List<Line> straddlingJumps(Compiled compiled) throws IOException {
        List<Line> lines = new Disassembly(compiled.writeTo(folder)).of("f");
        List<Line> found = new ArrayList<>();
        for (int i = 1; i + 1 < lines.size(); i++) {
            Line first = lines.get(lines.get(i - 1).text().startsWith("cmp") ? i - 1 : i);
            if (lines.get(i).text().startsWith("j")
                    && first.address() / 32 != lines.get(i + 1).address() / 32) {
                found.add(lines.get(i));
            }
        }
        return found;
    }

    @Test
    void theJitUsesWhatThisProcessorHasAndAnObjectOnlyOnRequest() throws IOException {
        assumeTrue(Processor.host() == Processor.X86_64
                && Files.readString(Path.of("/proc/cpuinfo")).contains(" bmi2"));
        String text = "c function @f(%a: i64, %b: i64) -> i64 {\n%r = shl %a, %b\nreturn %r\n}";
        byte[] shlx = HexFormat.of().parseHex("c4e2c9f7c7");
        Unit unit = Compiled.parse(text);

        Path plain = Files.write(folder.resolve("plain.o"), ObjectFile.compile(unit, Compiled.OPTIONS));
        Path special = Files.write(folder.resolve("native.o"), ObjectFile.compile(unit, "native", Compiled.OPTIONS));
        Image image = Image.loadStubs(unit.functions().get(0));

        assertThat(new Disassembly(plain).of("f").toString()).doesNotContain("shlx");
        assertThat(new Disassembly(special).of("f").toString()).contains("shlx");
        assertThat(new Pointer(image.address("f")).getByteArray(0, shlx.length)).isEqualTo(shlx);
    }

    /** The second processor is there to be ignored. */
    /** Returns the answers of a processor of family 6, whose system saves the AVX registers. */
    private static Identification cpuInfo(String vendor, int model, String flags) {
        ToIntBiFunction<String, Integer> bit =
                (flag, place) -> List.of(flags.split(" ")).contains(flag) ? 1 << place : 0;
        int name = ByteBuffer.wrap(vendor.getBytes(StandardCharsets.US_ASCII))
                .order(ByteOrder.LITTLE_ENDIAN)
                .getInt();
        Map<Integer, List<Integer>> answers = Map.of(
                -1, List.of(flags.contains("unsaved") ? 0b011 : 0b111, 0, 0),
                0, List.of(7, name, 0),
                1,
                        List.of(
                                0x600 | (model & 0xF) << 4 | (model >> 4) << 16,
                                0,
                                1 << 27
                                        | bit.applyAsInt("avx", 28)
                                        | bit.applyAsInt("popcnt", 23)
                                        | bit.applyAsInt("sse4_1", 19)
                                        | bit.applyAsInt("fma", 12)),
                7, List.of(0, bit.applyAsInt("bmi1", 3) | bit.applyAsInt("bmi2", 8) | bit.applyAsInt("avx512f", 16), 0),
                0x80000000, List.of(0x80000001, 0, 0),
                0x80000001, List.of(0, 0, bit.applyAsInt("abm", 5)));
        return (question, part) -> answers.get(question).get(part);
    }

    @Test
    void avxIsNotUsedUnlessTheSystemSavesItsRegisters() {
        String text = "c function @f(%x: f64, %y: f64) -> f64 {\n%r = fsub %y, %x\nreturn %r\n}";
        assertThat(Compiled.on(cpuInfo("GenuineIntel", 1, "avx unsaved"), text).main())
                .contains("subsd")
                .doesNotContain("vsubsd");
    }

    @ParameterizedTest
    @CsvSource({"avx fma, true", "avx, false", "fma, false", "avx fma unsaved, false"})
    void fmaIsACallUnlessTheProcessorAndTheSystemAllowTheInstruction(String flags, boolean isInstruction) {
        String text = "c function @f(%x: f64, %y: f64, %z: f64) -> f64 {\n%r = fma %y, %z, %x\nreturn %r\n}";
        assertThat(Compiled.on(cpuInfo("GenuineIntel", 1, flags), text).main())
                .contains(isInstruction ? "vfmadd231sd xmm0, xmm1, xmm2" : "call")
                .doesNotContain(isInstruction ? "call" : "vfmadd");
    }

    @Test
    void fmaIsRefusedIfTheProgramHasTakenAllOfItsNamesInLibm() {
        String text = "data @fma = i8 0\nc function @fmaf64(%x: f64) -> f64 {\n%r = fma %x, %x, %x\nreturn %r\n}";
        assertThatThrownBy(() -> Compiled.of(Processor.X86_64, text)).hasMessageContaining("defines both names");
    }
}
