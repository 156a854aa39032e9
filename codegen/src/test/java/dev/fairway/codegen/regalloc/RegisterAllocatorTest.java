package dev.fairway.codegen.regalloc;

import static dev.fairway.codegen.regalloc.ToyRegister.A;
import static dev.fairway.codegen.regalloc.ToyRegister.B;
import static dev.fairway.codegen.regalloc.ToyRegister.C;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.lir.MachineOp;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.VirtualRegister;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Prototype;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Where spill code goes, and that the checker refuses allocations that are wrong. */
class RegisterAllocatorTest {
    private static final long CALLER_SAVED = A.mask() | B.mask() | C.mask();

    private final MachineFunction function = new MachineFunction("sample");
    private final Block origin = new Graph(Prototype.of(Signature.of())).start();

    @Test
    void valuesThatCrossAColdCallAreSavedAndRestoredBesideIt() {
        MachineBlock entry = block(1);
        MachineBlock cold = block(0.001);
        MachineBlock exit = block(1);
        List<VirtualRegister> values = List.of(define(entry), define(entry), define(entry));
        instruction(entry, 0);
        MachineEdge.connect(entry, cold, Operand.NONE, 0.001);
        MachineEdge.connect(entry, exit, Operand.NONE, 0.999);
        instruction(cold, CALLER_SAVED);
        jump(cold, exit);
        values.forEach(value -> instruction(exit, 0, Operand.inRegister(value, Role.USE)));

        RegisterAllocator.allocate(function, ToyRegister.FILE, true);

        assertThat(function.blocks().stream().filter(block -> moves(block) > 0))
                .isNotEmpty()
                .allMatch(block -> block.frequency() == 0.001);
    }

    @Test
    void moreValuesThanRegistersAreEachStoredAndLoadedAtMostOnce() {
        MachineBlock entry = block(1);
        List<VirtualRegister> values =
                IntStream.range(0, 10).mapToObj(i -> define(entry)).toList();
        values.forEach(value -> instruction(entry, 0, Operand.inRegister(value, Role.USE)));

        RegisterAllocator.allocate(function, ToyRegister.FILE, true);

        assertThat(moves(entry)).isBetween(2L * 6, 2L * 7);
    }

    @Test
    void theCheckerRefusesAValueThatACallDestroys() {
        MachineBlock entry = block(1);
        VirtualRegister value = defineIn(entry, A);
        instruction(entry, CALLER_SAVED);
        instruction(entry, 0, at(A, value, Role.USE));

        assertRefused("USE of v0:8 is in A, which holds []");
    }

    @Test
    void theCheckerRefusesAnOutputInTheRegisterOfALateInput() {
        MachineBlock entry = block(1);
        VirtualRegister input = defineIn(entry, A);
        instruction(entry, 0, at(A, input, Role.LATE_USE), at(A, newValue(), Role.DEFINITION));

        assertRefused("LATE_USE of v0:8 is in A, which holds [v1:8]");
    }

    @Test
    void theCheckerRefusesAPhiThatKeepsItsValueOfTheLastIteration() {
        MachineBlock entry = block(1);
        MachineBlock loop = block(10);
        jump(entry, loop, defineIn(entry, A));
        VirtualRegister phi = newValue();
        loop.setPhis(at(A, phi, Role.PHI));
        instruction(loop, 0, at(A, phi, Role.USE));
        jump(loop, loop, defineIn(loop, B));

        assertRefused("USE of v1:8 is in A");
    }

    private void assertRefused(String fault) {
        function.frame().noteUsed(CALLER_SAVED);
        assertThatThrownBy(() -> AllocationChecker.check(function)).hasMessageContaining(fault);
    }

    private MachineBlock block(double frequency) {
        return function.newBlock(origin, frequency, null);
    }

    private VirtualRegister newValue() {
        return function.newValue(Type.I64);
    }

    private VirtualRegister define(MachineBlock block) {
        VirtualRegister value = newValue();
        instruction(block, 0, Operand.inRegister(value, Role.DEFINITION));
        return value;
    }

    private VirtualRegister defineIn(MachineBlock block, Register register) {
        VirtualRegister value = newValue();
        instruction(block, 0, at(register, value, Role.DEFINITION));
        return value;
    }

    private static Operand at(Register register, VirtualRegister value, Role role) {
        Operand operand = Operand.inRegister(value, role);
        operand.assign(register);
        return operand;
    }

    private static void instruction(MachineBlock block, long clobbers, Operand... operands) {
        block.insert(block.steps().length, List.of(new Instruction(MachineOp.Pseudo.ENTRY, operands, clobbers)));
    }

    private static void jump(MachineBlock from, MachineBlock to, VirtualRegister... arguments) {
        from.insert(from.steps().length, List.of(Instruction.JUMP));
        Operand[] passed = Stream.of(arguments)
                .map(value -> Operand.anywhere(value, Role.EDGE_USE))
                .toArray(Operand[]::new);
        MachineEdge.connect(from, to, passed, from.frequency());
    }

    private static long moves(MachineBlock block) {
        return Stream.of(block.steps())
                .filter(step -> !(step instanceof Instruction))
                .count();
    }
}
