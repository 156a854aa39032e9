package dev.fairway.tests.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.pipeline.PhaseObserver;
import dev.fairway.runtime.inspect.Inspection;
import dev.fairway.tests.support.Engine;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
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

    private static Map<String, String> phases(String target) {
        Map<String, String> texts = new HashMap<>();
        PhaseObserver observer = new PhaseObserver() {
            @Override
            public void afterPhase(String phase, FunctionDefinition function) {}

            @Override
            public void afterMachinePhase(String phase, String function, Supplier<String> text) {
                texts.put(phase, text.get());
            }
        };
        Inspection.of(
                Unit.of(Fir.parse("sum.fir", SUM)),
                target,
                Inspection.Destination.OBJECT_FILE,
                Engine.options(OptimizationLevel.O0),
                observer);
        return texts;
    }

    @Test
    void x86FoldsTheLoadIntoTheSum() {
        Map<String, String> phases = phases("x86_64");
        assertThat(phases.get("select"))
                .containsPattern("add\\.dword v\\d+:4, v\\d+:4, \\[v\\d+:8]")
                .containsPattern(
                        "branch e \\{compare\\.dword v\\d+:4, 0} -> exit/\\d, loop/\\d\\(v\\d+:8, v\\d+:4, v\\d+:4\\)");
        assertThat(phases.get("allocate")).contains("add.dword rax, rax, [rdi]", "move rax, i32 0, 4");
    }

    @Test
    void aarch64StepsThePointerInTheLoad() {
        Map<String, String> phases = phases("aarch64");
        assertThat(phases.get("select")).containsPattern("advance\\.ldr_w v\\d+:4, v\\d+:8, v\\d+:8, 4");
        assertThat(phases.get("allocate")).contains("branch_if_zero.w32 x1");
    }
}
