package dev.fairway.tests.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.tests.support.MachineTexts;
import java.util.Map;
import org.junit.jupiter.api.Test;

class MachineTextTest {
    private static final String SUM = """
            c function @sum(%p: ptr, %n: i32) -> i32 {
            entry:
                jump loop(%p, %n, 0)
            loop(%at: ptr, %left: i32, %sum: i32):
                %x = load i32 %at
                %total = add %sum, %x
                %next = offset %at, 4
                %fewer = add %left, -1
                %done = eq %fewer, 0
                branch %done, exit, loop(%next, %fewer, %total)
            exit:
                return %total
            }""";

    @Test
    void x86FoldsTheLoadIntoTheSum() {
        Map<String, String> phases = MachineTexts.byPhase(SUM, "x86_64");
        assertThat(phases.get("select"))
                .containsPattern("add\\.dword v\\d+:4, v\\d+:4, \\[v\\d+:8]")
                .containsPattern(
                        "branch e \\{compare\\.dword v\\d+:4, 0} -> exit/\\d, loop/\\d\\(v\\d+:8, v\\d+:4, v\\d+:4\\)");
        assertThat(phases.get("allocate")).contains("add.dword rax, rax, [rdi]", "move rax, i32 0, 4");
    }

    @Test
    void aarch64StepsThePointerInTheLoad() {
        Map<String, String> phases = MachineTexts.byPhase(SUM, "aarch64");
        assertThat(phases.get("select")).containsPattern("advance\\.ldr_w v\\d+:4, v\\d+:8, v\\d+:8, 4");
        assertThat(phases.get("allocate")).contains("branch_if_zero.w32 x1");
    }
}
