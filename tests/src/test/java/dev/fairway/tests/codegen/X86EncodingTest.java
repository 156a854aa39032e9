package dev.fairway.tests.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.codegen.x86_64.asm.Address;
import dev.fairway.codegen.x86_64.asm.Arithmetic;
import dev.fairway.codegen.x86_64.asm.Assembler;
import dev.fairway.codegen.x86_64.asm.Bare;
import dev.fairway.codegen.x86_64.asm.Condition;
import dev.fairway.codegen.x86_64.asm.Feature;
import dev.fairway.codegen.x86_64.asm.Gpr;
import dev.fairway.codegen.x86_64.asm.Packed;
import dev.fairway.codegen.x86_64.asm.Size;
import dev.fairway.codegen.x86_64.asm.Xmm;
import dev.fairway.codegen.x86_64.link.X86Relocation;
import dev.fairway.tests.support.Processor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the encoder with {@code llvm-mc}. */
class X86EncodingTest {
    private static final LlvmMc<Assembler> LLVM = new LlvmMc<>(Processor.X86_64, Assembler::new);

    @TempDir
    Path folder;

    @Test
    void everyFormMeansWhatItsTextDoes() {
        LLVM.assertSameMeaning(X86Forms.all());
    }

    @Test
    void everyFormOfAnExtensionMeansWhatItsTextDoes() {
        new LlvmMc<>(Processor.X86_64, code -> new Assembler(code, Set.of(Feature.AVX)))
                .assertSameMeaning(X86Forms.extensions());
    }

    /** What the operands mean is checked by running the instructions. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyVectorInstructionIsTheOneThatItsNameSays(boolean hasAvx) {
        LlvmMc<Assembler> llvm =
                new LlvmMc<>(Processor.X86_64, code -> new Assembler(code, hasAvx ? Set.of(Feature.AVX) : Set.of()));
        Set<Feature> features =
                hasAvx ? EnumSet.allOf(Feature.class) : Set.of(Feature.SSSE3, Feature.SSE4_1, Feature.SSE4_2);
        List<Packed> all = Stream.of(Packed.values())
                .filter(each -> each.isAvailableWith(features))
                .toList();

        List<String> lines = llvm.disassemble(all.stream()
                .map(each -> llvm.assemble(asm -> {
                            boolean isWide = each.name().startsWith("PERM")
                                    || each.name().endsWith("F128");
                            boolean isMasked = each.name().startsWith("MASK");
                            boolean hasLeft = isMasked
                                    || !Set.of(
                                                    Packed.Form.UNARY,
                                                    Packed.Form.SHIFT,
                                                    Packed.Form.STORE,
                                                    Packed.Form.BROADCAST)
                                            .contains(each.form());
                            Address memory = Address.of(Gpr.R13, 8);
                            boolean stores = each.form() == Packed.Form.STORE;
                            asm.packed(
                                    each,
                                    isWide,
                                    isMasked && stores ? memory : Xmm.XMM9,
                                    hasLeft ? Xmm.XMM9 : null,
                                    isMasked && !stores ? memory : Xmm.XMM9,
                                    0x20);
                        })
                        .bytes())
                .toList());

        assertThat(lines)
                .zipSatisfy(
                        all,
                        (line, each) -> assertThat(line)
                                .startsWith((hasAvx && each.hasVexForm() ? "v" : "")
                                        + X86Forms.name(each).replaceAll("_.*", "") + " ")
                                .contains("9"));
        assertThat(llvm.disassemble(List.of(llvm.assemble(
                                asm -> asm.moveVector(hasAvx, Address.of(Gpr.R13, 8), Xmm.XMM9))
                        .bytes())))
                .containsExactly(hasAvx ? "vmovups %ymm9, 8(%r13)" : "movups %xmm9, 8(%r13)");
    }

    @ParameterizedTest
    @CsvSource({"29, 0", "30, 2", "31, 1", "32, 0"})
    void aJumpIsMovedJustIfItWouldReachTheEndOfALine(int offset, int padding) {
        CompiledFunction ours = new LlvmMc<>(
                        Processor.X86_64, code -> new Assembler(code, Set.of(Feature.SLOW_JUMPS_AT_BOUNDARIES)))
                .assemble(asm -> {
                    fill(asm, offset);
                    CodeLabel end = asm.keepOffBoundaries();
                    asm.jump(end);
                    asm.bind(end);
                });
        assertThat(ours.bytes()).hasSize(offset + padding + 2).endsWith(0xEB, 0);
    }

    /** It keeps its long form, so that another opcode makes it a test with the distance as its immediate. */
    @Test
    void aJumpThatCanBeDisarmedIsLongHoweverNearItsTarget() {
        CompiledFunction ours = new LlvmMc<>(Processor.X86_64, code -> new Assembler(code, Set.of())).assemble(asm -> {
            CodeLabel end = new CodeLabel();
            asm.jumpIfArmed("assumption", end);
            asm.bind(end);
        });
        assertThat(ours.bytes()).containsExactly(0xE9, 0, 0, 0, 0);
    }

    /** A new method of the assembler must be added to the forms, or to the tests of labels below. */
    @Test
    void noMethodOfTheAssemblerIsLeftOut() throws IOException {
        LlvmMc.assertAllMethodsAreCalled(Assembler.class, X86Forms.class, X86EncodingTest.class);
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

        CompiledFunction ours = LLVM.assemble(asm -> conditions.forEach(condition -> {
            CodeLabel label = new CodeLabel();
            Runnable jump = condition == null ? () -> asm.jump(label) : () -> asm.jump(condition, label);
            jump.run();
            fill(asm, gap);
            asm.bind(label);
            fill(asm, gap);
            jump.run();
        }));

        LLVM.assertSameObject(ours, source.toString(), folder);
    }

    @Test
    void aJumpThatGrowsPushesTheOneAroundItOutOfRange() throws IOException {
        CompiledFunction ours = LLVM.assemble(asm -> {
            CodeLabel near = new CodeLabel();
            CodeLabel far = new CodeLabel();
            asm.jump(near);
            asm.jump(far);
            fill(asm, 124);
            asm.bind(near);
            fill(asm, 4);
            asm.bind(far);
        });

        LLVM.assertSameObject(ours, "jmp a\njmp b\n.fill 124, 1, 0xc3\na:\n.fill 4, 1, 0xc3\nb:", folder);
    }

    @Test
    void referencesCountFromTheEndOfTheInstruction() throws IOException {
        CompiledFunction ours = LLVM.assemble(asm -> {
            CodeLabel label = new CodeLabel();
            asm.bind(label);
            asm.arithmetic(Arithmetic.ADD, Size.DWORD, new Address.Local(label, 8), 1000);
            asm.store(Size.WORD, new Address.Symbolic(X86Relocation.RELATIVE_32, "counter", 16), 7);
            asm.mov(Size.QWORD, Gpr.R9, new Address.Symbolic(X86Relocation.TABLE_ENTRY_32, "stream", 0));
            asm.call("callee");
            asm.jump("callee");
            asm.callForThreadAddress("mine", "resolver");
            asm.arithmetic(
                    Arithmetic.ADD,
                    Size.QWORD,
                    Gpr.R9,
                    new Address.Symbolic(X86Relocation.THREAD_OFFSET_32, "mine", 0));
        });
        LLVM.assertSameObject(ours, """
                a: add dword ptr [rip + a + 8], 1000
                mov word ptr [rip + counter + 16], 7
                mov r9, qword ptr [rip + stream@GOTPCREL]
                call callee
                jmp callee
                .byte 0x66
                lea rdi, [rip + mine@TLSGD]
                .byte 0x66, 0x66, 0x48
                call resolver
                add r9, qword ptr [rip + mine@GOTTPOFF]
                """, folder);
    }

    @Test
    void paddingOfEveryLengthDoesNothing() {
        CompiledFunction ours = LLVM.assemble(asm -> {
            for (int used = 1; used < CodeBuffer.ALIGNMENT; used++) {
                fill(asm, used);
                asm.alignWithNops();
            }
        });

        assertThat(ours.bytes()).hasSize(15 * CodeBuffer.ALIGNMENT);
        assertThat(LLVM.disassemble(List.of(ours.bytes())))
                .filteredOn(line -> !line.startsWith("nop"))
                .hasSize(15 * 16 / 2)
                .containsOnly("retq");
    }

    private static void fill(Assembler asm, int bytes) {
        for (int i = 0; i < bytes; i++) {
            asm.bare(Bare.RET);
        }
    }
}
