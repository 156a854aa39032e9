package dev.fairway.tests.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.Command;
import dev.fairway.tests.support.FairwayCommand;
import dev.fairway.tests.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads, from the emitted code, that a loop is guarded, has its invariants behind the guard, and takes one jump. */
class LoopFormTest {
    private static final Pattern INSTRUCTION = Pattern.compile("(?m)^ *([0-9a-f]+):\\h+(\\w+)\\h*(.*)$");

    private record Instruction(int address, String mnemonic, String operands) {
        boolean jumps() {
            return mnemonic.startsWith("j");
        }

        int target() {
            return Integer.decode(operands.substring(0, operands.indexOf(' ')));
        }

        boolean readsMemory() {
            return operands.contains("(") && !mnemonic.startsWith("lea") && !mnemonic.startsWith("nop");
        }
    }

    @TempDir
    Path folder;

    private Path compile() {
        Tools.require("clang-19");
        Path source = Tools.root().resolve("tests/src/test/resources/cases/loop_form.c");
        Path object = folder.resolve("loop_form.o");
        Command.Result result = FairwayCommand.execute("compile", source, "--cc", "clang-19", "-o", object);
        assertThat(result.status()).as(result.err()).isZero();
        return object;
    }

    @Test
    void theDivisionAndTheInvariantLoadLieBetweenTheGuardAndALoopWithNoUnconditionalJump() {
        List<Instruction> code = INSTRUCTION
                .matcher(Tools.command("llvm-objdump-19", "-d", "--no-show-raw-insn", compile())
                        .output())
                .results()
                .map(line -> new Instruction(Integer.parseInt(line.group(1), 16), line.group(2), line.group(3)))
                .toList();
        Instruction guard = code.stream().filter(Instruction::jumps).findFirst().orElseThrow();
        Instruction latch = code.stream()
                .filter(each -> each.jumps() && each.target() < each.address)
                .findFirst()
                .orElseThrow();

        assertThat(guard.target()).isGreaterThan(latch.address);
        assertThat(between(code, 0, guard.address)).noneMatch(Instruction::readsMemory);
        assertThat(code)
                .filteredOn(each -> each.mnemonic.contains("div"))
                .singleElement()
                .isIn(between(code, guard.address, latch.target() - 1));
        assertThat(between(code, guard.address, latch.target() - 1))
                .filteredOn(Instruction::readsMemory)
                .hasSize(1);
        List<Instruction> loop = between(code, latch.target(), latch.address);
        assertThat(loop).filteredOn(Instruction::readsMemory).hasSize(1);
        assertThat(loop).noneMatch(each -> each.mnemonic.startsWith("jmp"));
    }

    @Test
    void nothingFaultsWhenTheLoopDoesNotRun() throws IOException {
        Path main = Files.writeString(folder.resolve("main.c"), """
                #include <stdio.h>
                long weigh(const long *items, long count, const long *bias, long scale, long unit);
                int main(void) {
                    long items[] = {1, 9, 7, 8, -2}, bias = 2;
                    printf("%ld %ld %ld", weigh(0, 0, 0, 1, 0), weigh(0, -1, 0, 1, 0), weigh(items, 5, &bias, 10, 2));
                }
                """);
        Path program = folder.resolve("main");
        Tools.command("clang-19", main, compile(), "-o", program).output();
        assertThat(Tools.command(program).output()).isEqualTo("0 0 28");
    }

    private static List<Instruction> between(List<Instruction> code, int first, int last) {
        return code.stream()
                .filter(each -> each.address >= first && each.address <= last)
                .toList();
    }
}
