package dev.fairway.tests.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.interpret.SimulatedHost;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The phases on memory keep what random programs read, and what they leave behind. */
class MemoryPhasesTest {
    private static final int SEEDS = Integer.getInteger("fairway.seeds", 500);
    private static final int SIZE = RandomMemoryProgram.SIZE;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "promote-slots",
                "eliminate-loads",
                "eliminate-stores",
                "promote-slots,canonicalize,sccp,eliminate-loads,eliminate-stores,merge-stores,sink-values"
            })
    void accessesGoAndResultsStay(String phases) {
        DataDefinition global = new DataDefinition(
                RandomMemoryProgram.GLOBAL, Linkage.EXPORTED, SIZE, 8, new byte[] {1, 2, 3, 4, 5}, List.of(), false);
        long removed = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Unit written = Functions.unitOf(RandomMemoryProgram.build(seed), global);
            Unit optimized = Functions.after(written, phases.split(",", -1));
            removed += Functions.count(written, MemoryAccess.class) - Functions.count(optimized, MemoryAccess.class);
            for (int input = 0; input < 3; input++) {
                assertThat(observe(optimized, input))
                        .as(() -> Fir.print(written) + Fir.print(optimized))
                        .isEqualTo(observe(written, input));
            }
        }
        assertThat(removed).isGreaterThan(SEEDS);
    }

    private static List<Long> observe(Unit unit, int input) {
        SimulatedHost host = new SimulatedHost();
        long[] global = new long[1];
        List<Long> seen = new ArrayList<>();
        host.define(RandomMemoryProgram.DISTURB, arguments -> {
            for (long address : new long[] {arguments[0], global[0] + 4}) {
                seen.add(host.load(address, 8));
                host.store(address, 8, host.load(address, 8) * 3 + 0x0101010101010101L);
            }
            return new long[0];
        });
        Interpreter interpreter = new Interpreter(unit, host);
        global[0] = interpreter.address(RandomMemoryProgram.GLOBAL);
        long argument = input == 0 ? global[0] : host.allocate(SIZE, 8);
        seen.add(interpreter.call(Functions.NAME, argument, (input + 1) * 0x9E3779B97F4A7C15L)[0]);
        for (int offset = 0; offset < SIZE; offset += 8) {
            seen.add(host.load(global[0] + offset, 8));
            seen.add(host.load(argument + offset, 8));
        }
        return seen;
    }
}
