package dev.fairway.tests.codegen;

import static dev.fairway.codegen.aarch64.asm.Gpr.X0;
import static dev.fairway.tests.codegen.AArch64EncodingTest.LLVM;
import static dev.fairway.tests.support.Processor.AARCH64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.codegen.aarch64.AArch64Target;
import dev.fairway.codegen.aarch64.asm.AArch64Relocation;
import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Address;
import dev.fairway.codegen.aarch64.asm.Assembler;
import dev.fairway.codegen.aarch64.asm.BranchKind;
import dev.fairway.codegen.aarch64.asm.Condition;
import dev.fairway.codegen.aarch64.asm.Fpr;
import dev.fairway.codegen.aarch64.asm.Opcode;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.buffer.BranchForm;
import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.elf.ElfWriter;
import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.codegen.object.LinkRules;
import dev.fairway.codegen.object.ObjectCode;
import dev.fairway.codegen.object.Section;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.unit.Unit;
import dev.fairway.tests.support.Disassembly;
import dev.fairway.tests.support.Engine;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each reference just inside its range, where it is one instruction, and just outside, where it must still arrive. */
class AArch64RangeTest {
    private static final int WORD = 4;
    private static final int MIB = 1 << 20;
    private static final int JUMP_REACH = 128 * MIB;
    private static final LinkRules RULES = new AArch64Target().linkRules();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"'tbz x0, #40,', 'tbnz x0, #40,', 32768", "'cbz x0,', 'cbnz x0,', 1048576", "b.hi, b.ls, 1048576"})
    void aConditionalBranchBecomesAJumpJustOutsideItsRange(String text, String opposite, int reach) throws IOException {
        BranchKind branch = switch (text.charAt(0)) {
            case 't' -> BranchKind.ifBitClear(X0, 40);
            case 'c' -> BranchKind.ifZero(Width.W64, X0);
            default -> BranchKind.when(Condition.HI);
        };
        for (boolean isInside : new boolean[] {true, false}) {
            int ahead = reach - (isInside ? 2 * WORD : WORD);
            int behind = reach + (isInside ? 0 : WORD);
            String jump = isInside ? text + " middle\n" : opposite + " .+8\nb middle\n";
            CompiledFunction ours = LLVM.assemble(asm -> {
                CodeLabel middle = new CodeLabel();
                asm.branch(branch, middle);
                fill(asm, ahead);
                asm.bind(middle);
                fill(asm, behind);
                asm.branch(branch, middle);
            });
            LLVM.assertSameObject(ours, jump + ".zero " + ahead + "\nmiddle: .zero " + behind + "\n" + jump, folder);
        }
    }

    @Test
    void aJumpOrACallReaches128MiBAndNoFurther() {
        for (int distance : new int[] {-JUMP_REACH, JUMP_REACH - WORD}) {
            int beyond = distance + Integer.signum(distance) * WORD;
            ByteBuffer code = ByteBuffer.allocate(2 * WORD).order(ByteOrder.LITTLE_ENDIAN);
            BranchKind.ALWAYS.write(code, false, distance);
            code.put(Assembler.bytesOf(asm -> asm.call("callee")));
            AArch64Relocation.CALL_26.apply(code, WORD, 1L << 40, (1L << 40) + distance);

            assertThat(LLVM.disassemble(List.of(code.array()))).containsExactly("b #" + distance, "bl #" + distance);
            assertThat(BranchKind.ALWAYS.longFormReaches(distance)).isTrue();
            assertThat(BranchKind.ALWAYS.longFormReaches(beyond)).isFalse();
            assertThat(BranchKind.when(Condition.EQ).longFormReaches(distance + WORD))
                    .isTrue();
            assertThat(BranchKind.when(Condition.EQ).longFormReaches(beyond + WORD))
                    .isFalse();
            assertThat(AArch64Relocation.CALL_26.fits(0, beyond)).isFalse();
        }
    }

    @Test
    void aPageIsReachedWithin4GiB() {
        assertThat(AArch64Relocation.PAGE.fits(0xFFF, (1L << 32) - 1)).isTrue();
        assertThat(AArch64Relocation.PAGE.fits(0xFFF, 1L << 32)).isFalse();
        assertThat(AArch64Relocation.PAGE.fits(1L << 32, 0)).isTrue();
        assertThat(AArch64Relocation.PAGE.fits(1L << 32, -1)).isFalse();
    }

    @Test
    void aFunctionThatAJumpCannotCrossIsRefused() {
        CodeBuffer code = new CodeBuffer();
        CodeLabel end = new CodeLabel();
        code.branch(BranchKind.ALWAYS, end);
        // It takes no memory until the code is put together, which must not be tried.
        code.branch(new Gap(JUMP_REACH - WORD), end);
        code.bind(end);

        assertThatThrownBy(() -> code.finish("huge", end, 0))
                .isInstanceOf(FairwayException.class)
                .hasMessageContaining("function 'huge' has more code than a jump");
    }

    private record Gap(int bytes) implements BranchForm {
        @Override
        public int size(boolean isLong) {
            return bytes;
        }

        @Override
        public boolean shortFormReaches(int distance) {
            return true;
        }

        @Override
        public void write(ByteBuffer code, boolean isLong, int distance) {
            throw new AssertionError("written");
        }

        @Override
        public void writeFar(CodeBuffer code, CodeLabel target) {
            throw new AssertionError("written");
        }
    }

    @Test
    void aProgramMayHave127MiBOfCode() {
        Unit unit = Compiled.parse("c function @sample() {\n return\n}");
        List<CompiledFunction> functions =
                new ArrayList<>(Collections.nCopies(127, AArch64EncodingTest.withBytes(new byte[MIB])));
        assertThat(ObjectCode.of(unit, functions, Map.of(), RULES)
                        .section(Section.Kind.CODE)
                        .size())
                .isEqualTo(127 * MIB);

        functions.add(AArch64EncodingTest.withBytes(new byte[WORD]));
        assertThatThrownBy(() -> ObjectCode.of(unit, functions, Map.of(), RULES))
                .isInstanceOf(FairwayException.class)
                .hasMessageContaining("limit of 127 MiB for aarch64");
    }

    @ParameterizedTest
    @CsvSource({"1048572, 0", "1048576, 8", "3211260, 8"})
    void constantsAndTablesAreFoundAtAnyDistance(int distance, int growth) throws IOException {
        List<CompiledFunction> functions = List.of(
                withConstant(
                        "loaded", distance, (asm, place) -> asm.loadConstant(Access.LDR_D, Fpr.V0, place), asm -> {}),
                withConstant(
                        "addressed",
                        distance,
                        (asm, place) -> asm.addressOf(X0, place),
                        asm -> asm.access(Access.LDR_D, Fpr.V0, new Address.Offset(X0, 0))));
        assertThat(functions)
                .allSatisfy(function -> assertThat(function.instructionBytes()).isEqualTo(distance + growth));

        Unit unit = Compiled.parse("c function @loaded() {\n return\n}\nc function @addressed() {\n return\n}");
        Path object = Files.write(
                folder.resolve("far.o"), ElfWriter.write(ObjectCode.of(unit, functions, Map.of(), RULES), false));
        Path program = Compiled.link(AARCH64, folder, """
                double loaded(void), addressed(void);
                int main(void) { return loaded() + addressed(); }
                """, object);
        assertThat(AARCH64.program(program).run().status()).isEqualTo(43);
    }

    /**
     * Makes a function whose first instruction refers to the constant 21.5, which lies at a distance if that is short.
     */
    private static CompiledFunction withConstant(
            String name, int distance, BiConsumer<Assembler, CodeLabel> refer, Consumer<Assembler> load) {
        CodeBuffer code = new CodeBuffer();
        Assembler asm = new Assembler(code);
        CodeLabel place = new CodeLabel();
        refer.accept(asm, place);
        load.accept(asm);
        asm.bare(Opcode.Bare.RET);
        fill(asm, distance - 2 * WORD - Assembler.bytesOf(load).length);
        asm.bind(place);
        code.put(Double.BYTES, Double.doubleToLongBits(21.5));
        return code.finish(name, place, 0);
    }

    /** The cold region and the C library's stubs end up 512 MiB from the rest, so the linker must add veneers. */
    @Test
    void theColdRegionMayLieBeyondTheReachOfAJump() throws IOException {
        Path object =
                Compiled.of(AARCH64, ColdRegionTest.CROSSINGS.formatted("")).writeTo(folder);
        AARCH64.tool("objcopy", "--rename-section", ".text.unlikely=.far", object)
                .output();
        Path program = Compiled.link(
                AARCH64, folder, ColdRegionTest.caller("0"), object, "-Wl,--section-start=.far=0x20000000");

        assertThat(AARCH64.program(program).output()).isEqualTo(ColdRegionTest.RESULTS);
        assertThat(new Disassembly(program).of("mixed.cold").get(0).address()).isGreaterThanOrEqualTo(0x20000000);
    }

    /** Each arm is longer than a test of a bit can skip, so the compiler's own branches must grow. */
    @Test
    void aTestOfABitSkipsALongArm() {
        String arm = "    store %out, i32 0x12345678 volatile\n".repeat(3000);
        String text = """
                c function @skip(%%a: i64) -> i64 {
                    %%out = slot 4
                    %%negative = slt %%a, 0
                    branch %%negative, one, other
                one:
                %s    return 1
                other:
                %1$s    return 2
                }
                """.formatted(arm);
        assertThat(Compiled.of(AARCH64, text).main()).containsPattern("tbn?z x0, #0x3f, .*\nb 0x\\p{XDigit}{4} ");
        try (Engine.Session session =
                Engine.object(AARCH64, Compiled.OPTIONS).load(Compiled.parse(text), List.of("skip"))) {
            assertThat(session.call("skip", -5)).containsExactly(1);
            assertThat(session.call("skip", 5)).containsExactly(2);
        }
    }

    private static void fill(Assembler asm, int bytes) {
        for (int i = 0; i < bytes; i += WORD) {
            asm.bare(Opcode.Bare.UDF);
        }
    }
}
