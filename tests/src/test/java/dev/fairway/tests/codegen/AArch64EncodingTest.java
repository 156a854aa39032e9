package dev.fairway.tests.codegen;

import static dev.fairway.codegen.aarch64.asm.Gpr.X0;
import static dev.fairway.codegen.aarch64.asm.Gpr.X1;
import static dev.fairway.codegen.aarch64.asm.Gpr.X2;
import static dev.fairway.codegen.aarch64.asm.Gpr.X21;
import static dev.fairway.codegen.aarch64.asm.Width.W32;
import static dev.fairway.codegen.aarch64.asm.Width.W64;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.codegen.aarch64.AArch64Target;
import dev.fairway.codegen.aarch64.asm.Access;
import dev.fairway.codegen.aarch64.asm.Address;
import dev.fairway.codegen.aarch64.asm.Assembler;
import dev.fairway.codegen.aarch64.asm.BranchKind;
import dev.fairway.codegen.aarch64.asm.Condition;
import dev.fairway.codegen.aarch64.asm.Crypto;
import dev.fairway.codegen.aarch64.asm.Fpr;
import dev.fairway.codegen.aarch64.asm.Immediates;
import dev.fairway.codegen.aarch64.asm.Neon;
import dev.fairway.codegen.aarch64.asm.Sequences;
import dev.fairway.codegen.aarch64.asm.Width;
import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.object.CompiledFunction;
import dev.fairway.codegen.object.FrameInfo;
import dev.fairway.codegen.object.LinkRules;
import dev.fairway.tests.support.Processor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the encoder with {@code llvm-mc}. */
class AArch64EncodingTest {
    static final LlvmMc<Assembler> LLVM = new LlvmMc<>(Processor.AARCH64, Assembler::new);

    @TempDir
    Path folder;

    @Test
    void everyFormMeansWhatItsTextDoes() {
        LLVM.assertSameMeaning(AArch64Forms.all());
    }

    /** What the operands mean is checked by running the instructions. */
    @Test
    void everyVectorInstructionIsTheOneThatItsNameSays() {
        List<String> lines = LLVM.disassemble(Stream.of(Neon.values())
                .map(each -> LLVM.assemble(asm -> {
                            boolean isBytewise = each == Neon.REV16 || each == Neon.REV32;
                            boolean hasTwoSources = each.name().matches("ADD|ORR|FMUL_LANE|UMLAL|ZIP1|TBX|EXT");
                            asm.neon(
                                    each,
                                    isBytewise ? Byte.SIZE : Integer.SIZE,
                                    1,
                                    Fpr.V17,
                                    Fpr.V3,
                                    hasTwoSources ? Fpr.V29 : null);
                        })
                        .bytes())
                .toList());

        assertThat(lines)
                .zipSatisfy(
                        List.of(Neon.values()),
                        (line, each) -> assertThat(line)
                                .matches((each.name().matches("DUP_SCALAR|INS.*|UMOV")
                                                ? "mov"
                                                : AArch64Forms.name(each).replaceAll("_.*", ""))
                                        + "2? [vsw]17.*3.*"));
    }

    @Test
    void everyCipherInstructionIsTheOneThatItsNameSays() {
        List<String> lines = LLVM.disassemble(Stream.of(Crypto.values())
                .map(each -> LLVM.assemble(asm -> asm.crypto(
                                each,
                                Fpr.V17,
                                Fpr.V3,
                                each.prototype().parameters().size() > (each.overwritesFirst() ? 2 : 1)
                                        ? Fpr.V29
                                        : null))
                        .bytes())
                .toList());
        assertThat(lines)
                .zipSatisfy(
                        List.of(Crypto.values()),
                        (line, each) -> assertThat(line).matches(AArch64Forms.name(each) + " [vqw]17.*3.*"));
    }

    @Test
    void aJumpThatCanBeDisarmedIsOneBranch() {
        CompiledFunction ours = new LlvmMc<>(Processor.AARCH64, Assembler::new).assemble(asm -> {
            CodeLabel end = new CodeLabel();
            asm.jumpIfArmed("assumption", end);
            asm.bind(end);
        });
        assertThat(ours.bytes()).containsExactly(1, 0, 0, 0x14);
    }

    @Test
    void noMethodOfTheAssemblerIsLeftOut() throws IOException {
        LlvmMc.assertAllMethodsAreCalled(Assembler.class, AArch64Forms.class, AArch64EncodingTest.class);
    }

    @Test
    void nothingElsePassesForAnImmediate() {
        for (Width width : Width.values()) {
            Set<Long> logical = Set.copyOf(AArch64Forms.allLogicalImmediates(width));
            for (long value : logical) {
                for (int bit = 0; bit < width.bits(); bit++) {
                    long near = value ^ (1L << bit);
                    assertThat(Immediates.isLogical(width, near) == logical.contains(near) ? null : near)
                            .isNull();
                }
            }
        }
        assertThat(List.of(0.0, 0.12109375, 32.0, 1.03125, Double.NaN, Double.POSITIVE_INFINITY))
                .noneMatch(Immediates::isFloat);
        assertThat(List.of(-1L, 4097L, 0x1000000L)).noneMatch(Immediates::isArithmetic);
    }

    @Test
    void branchesAndReferencesToLabelsAndSymbols() throws IOException {
        StringBuilder source = new StringBuilder("start:\n");
        for (Condition condition : Condition.values()) {
            source.append("b.").append(AArch64Forms.name(condition)).append(" start\n");
        }
        source.append("""
                cbz w1, end
                cbnz x21, start
                tbz w1, #5, end
                tbnz x21, #63, start
                b end
                adr x21, end
                adr x21, . + 8
                ldr s3, end
                ldr d31, start
                bl callee
                b callee
                adrp x1, counter
                add x1, x1, :lo12:counter
                adrp x21, :got:stream
                ldr x21, [x21, :got_lo12:stream]
                adrp x21, :gottprel:mine
                ldr x21, [x21, :gottprel_lo12:mine]
                adrp x0, :tlsdesc:mine
                ldr x1, [x0, :tlsdesc_lo12:mine]
                add x0, x0, :tlsdesc_lo12:mine
                .tlsdesccall mine
                blr x1
                adrp x1, counter + 16
                ldrb w2, [x1, :lo12:counter + 16]
                strh w2, [x1, :lo12:counter + 16]
                ldrsw x2, [x1, :lo12:counter + 16]
                str x2, [x1, :lo12:counter + 16]
                end:
                """);
        CompiledFunction ours = LLVM.assemble(asm -> {
            CodeLabel start = new CodeLabel();
            CodeLabel end = new CodeLabel();
            asm.bind(start);
            Stream.of(Condition.values()).forEach(condition -> asm.branch(BranchKind.when(condition), start));
            asm.branch(BranchKind.ifZero(W32, X1), end);
            asm.branch(BranchKind.ifZero(W64, X21).negated(), start);
            asm.branch(BranchKind.ifBitClear(X1, 5), end);
            asm.branch(BranchKind.ifBitClear(X21, 63).negated(), start);
            asm.branch(BranchKind.ALWAYS, end);
            asm.addressOf(X21, end);
            asm.addressAhead(X21, 2);
            asm.loadConstant(Access.LDR_S, Fpr.V3, end);
            asm.loadConstant(Access.LDR_D, Fpr.V31, start);
            asm.call("callee");
            asm.jump("callee");
            asm.nearAddress(X1, "counter");
            asm.addressFromTable(X21, "stream");
            asm.threadOffsetFromTable(X21, "mine");
            asm.threadOffsetFromDescriptor("mine");
            asm.pageOf(X1, "counter", 16);
            for (Access access : List.of(Access.LDRB, Access.STRH, Access.LDRSW, Access.STR_X)) {
                asm.access(access, X2, new Address.InPage(X1, "counter", 16));
            }
            asm.bind(end);
        });
        LLVM.assertSameObject(ours, source.toString(), folder);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 1",
        "ffff0000, 1",
        "ffffffff, 1",
        "ffff1234, 1",
        "1234000000000000, 1",
        "ffff1234ffffffff, 1",
        "ffffffffffffffff, 1",
        "5555555555555555, 1",
        "00ff00ff, 1",
        "12345678, 2",
        "1234000000005678, 2",
        "ffffffff12345678, 2",
        "5555123455555555, 2",
        "123456789abc, 3",
        "123456789abcdef0, 4"
    })
    void aConstantTakesFewInstructions(String hex, int count) {
        byte[] code = Assembler.bytesOf(asm -> new Sequences(asm).constant(X0, Long.parseUnsignedLong(hex, 16)));
        assertThat(code).hasSize(count * Integer.BYTES);
    }

    @Test
    void accessesJoinOnlyWhereThatChangesNothing() {
        assertThat(two((first, at) -> first.access(Access.LDR_X, X1, at.plus(8))))
                .containsExactly("ldp x1, x2, [x0, #8]");
        assertThat(two((first, at) -> first.access(Access.LDR_X, X1, at.plus(24))))
                .containsExactly("ldp x2, x1, [x0, #16]");
        assertThat(two((first, at) -> first.access(Access.LDR_X, X0, at.plus(8))))
                .as("the base changes")
                .hasSize(2);
        assertThat(two((first, at) -> first.access(Access.LDR_X, X2, at.plus(8))))
                .as("one target")
                .hasSize(2);
        assertThat(two((first, at) -> first.access(Access.STR_X, X1, at.plus(8))))
                .as("a store")
                .hasSize(2);
        assertThat(two((first, at) -> first.accessAlone(Access.LDR_X, X1, at.plus(8))))
                .as("volatile")
                .hasSize(2);

        byte[] acrossLabel = Assembler.bytesOf(asm -> {
            Sequences sequences = new Sequences(asm);
            sequences.access(Access.LDR_X, X1, new Address.Offset(X0, 0));
            asm.bind(new CodeLabel());
            sequences.access(Access.LDR_X, X2, new Address.Offset(X0, 8));
        });
        assertThat(acrossLabel).hasSize(2 * Integer.BYTES);
    }

    /** Disassembles an access, and then a load of {@code x2} from 16 bytes above the same base. */
    private static List<String> two(BiConsumer<Sequences, Address.Offset> first) {
        return LLVM.disassemble(List.of(Assembler.bytesOf(asm -> {
            Sequences sequences = new Sequences(asm);
            first.accept(sequences, new Address.Offset(X0, 0));
            sequences.access(Access.LDR_X, X2, new Address.Offset(X0, 16));
        })));
    }

    /**
     * An emulator notices no missing step here, so the routine is held to the sequence that the architecture asks for.
     */
    @Test
    void theFlushCleansEachDataLineAndThenDropsEachInstructionLine() throws IOException {
        String walk = """
                ubfx x3, x2, #%d, #4
                mov x4, #4
                lsl x3, x4, x3
                neg x4, x3
                and x4, x4, x0
                b 2f
                1: %s, x4
                add x4, x4, x3
                2: cmp x4, x1
                b.lo 1b
                dsb ish
                """;
        LinkRules rules = new AArch64Target().linkRules();
        String flush = "mrs x2, ctr_el0\n" + walk.formatted(16, "dc cvau") + walk.formatted(0, "ic ivau") + "isb\nret";
        LLVM.assertSameObject(withBytes(rules.instructionCacheFlush()), flush, folder);
        LLVM.assertSameObject(
                withBytes(rules.farJump(0x1122334455667788L)),
                "ldr x16, 1f\nbr x16\n1: .quad 0x1122334455667788",
                folder);
    }

    static CompiledFunction withBytes(byte[] bytes) {
        CompiledFunction.Part none = new CompiledFunction.Part(new byte[0], List.of(), List.of(), FrameInfo.NONE);
        CompiledFunction.Part main = new CompiledFunction.Part(bytes, List.of(), List.of(), FrameInfo.NONE);
        return new CompiledFunction(
                "sample", main, none, bytes.length, CodeBuffer.ALIGNMENT, 0, CompiledFunction.Usage.UNKNOWN);
    }
}
