package dev.fairway.codegen.regalloc;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.Leaf;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Proves an allocation right, without trusting anything that the allocator worked out. It runs the finished code on
 * symbols: each location holds the set of values that it is known to equal. Moves copy sets, instructions replace them,
 * and merges intersect them. At the fixed point, every operand must find its value in its location.
 */
public final class AllocationChecker {
    private final MachineFunction function;

    /** By block: what the locations hold on entry. A symbol is a virtual register, or a leaf. The sets never change. */
    private final List<@Nullable Map<Location, Set<Object>>> entries = new ArrayList<>();

    private boolean reporting;

    private AllocationChecker(MachineFunction function) {
        this.function = function;
        entries.addAll(Collections.nCopies(function.blocks().size(), null));
    }

    /** Throws an {@link IllegalStateException} that describes the first wrong operand. */
    public static void check(MachineFunction function) {
        AllocationChecker checker = new AllocationChecker(function);
        checker.entries.set(0, new HashMap<>());
        BitSet pending = new BitSet();
        for (int next = 0; next >= 0; next = earliest(pending, next)) {
            pending.clear(next);
            checker.run(function.blocks().get(next), pending);
        }
        checker.reporting = true;
        function.blocks().forEach(block -> checker.run(block, pending));
    }

    /** Sweeps over the blocks again and again, rather than going back at each loop. */
    private static int earliest(BitSet pending, int from) {
        int next = pending.nextSetBit(from + 1);
        return next >= 0 ? next : pending.nextSetBit(0);
    }

    private void run(MachineBlock block, BitSet pending) {
        Map<Location, Set<Object>> state = new HashMap<>(requireNonNull(entries.get(block.index())));
        for (Step step : block.steps()) {
            if (step instanceof Step.Move move) {
                state.put(move.to(), content(state, move.from()));
            } else if (step instanceof Step.Swap swap) {
                Set<Object> first = content(state, swap.first());
                state.put(swap.first(), content(state, swap.second()));
                state.put(swap.second(), first);
            } else {
                execute(block, (Instruction) step, state);
            }
        }
        for (MachineEdge edge : block.successors()) {
            if (merge(edge.to(), pass(edge, state))) {
                // A block that was put on an edge comes last; waiting for it would cost a sweep each time.
                boolean isOnEdge = edge.to().predecessors().length == 0;
                if (isOnEdge) {
                    run(edge.to(), pending);
                } else {
                    pending.set(edge.to().index());
                }
            }
        }
    }

    private void execute(MachineBlock block, Instruction instruction, Map<Location, Set<Object>> state) {
        write(block, instruction, Operand.Role.EARLY_DEFINITION, state);
        read(block, instruction, Operand.Role.FIXED_USE, state);
        read(block, instruction, Operand.Role.USE, state);
        if (instruction.clobbers() != 0) {
            state.keySet().removeIf(location -> isClobbered(location, instruction));
        }
        write(block, instruction, Operand.Role.DEFINITION, state);
        write(block, instruction, Operand.Role.FIXED_DEFINITION, state);
        read(block, instruction, Operand.Role.LATE_USE, state);
        for (Operand operand : instruction.operands()) {
            if (operand.role().defines()) {
                expect(block, operand, state);
            }
        }
    }

    private static boolean isClobbered(Location location, Instruction instruction) {
        return location instanceof Register register
                ? (instruction.clobbers() & register.mask()) != 0
                : ((FrameSlot) location).area() == FrameSlot.Area.OUTGOING;
    }

    private void write(
            MachineBlock block, Instruction instruction, Operand.Role role, Map<Location, Set<Object>> state) {
        for (Operand operand : instruction.operands()) {
            if (operand.role() == role) {
                if (!role.isFixed() && isClobbered(operand.location(), instruction)) {
                    fail(block, operand, "which the instruction destroys");
                }
                state.put(operand.location(), Set.of(symbol(operand)));
            }
        }
    }

    private void read(
            MachineBlock block, Instruction instruction, Operand.Role role, Map<Location, Set<Object>> state) {
        for (Operand operand : instruction.operands()) {
            if (operand.role() == role) {
                expect(block, operand, state);
            }
        }
    }

    private void expect(MachineBlock block, Operand operand, Map<Location, Set<Object>> state) {
        Location location = operand.location();
        if (operand.needsRegister()
                && !(location instanceof Register register
                        && register.registerClass() == operand.value().registerClass())) {
            fail(block, operand, "which is not a register of its class");
        }
        if (location instanceof Register register && (function.frame().usedRegisters() & register.mask()) == 0) {
            fail(block, operand, "which the frame does not know to be in use");
        }
        if (!content(state, location).contains(symbol(operand))) {
            fail(block, operand, "which holds " + content(state, location));
        }
    }

    /** On an edge, each phi becomes another name for its argument, and stops naming what it did before. */
    private static Map<Location, Set<Object>> pass(MachineEdge edge, Map<Location, Set<Object>> state) {
        if (edge.arguments().length == 0) {
            return state;
        }
        Set<Object> phis = new HashSet<>();
        Map<Object, List<Object>> phisByArgument = new HashMap<>();
        for (int i = 0; i < edge.arguments().length; i++) {
            Object phi = symbol(edge.to().phis()[i]);
            phis.add(phi);
            phisByArgument
                    .computeIfAbsent(symbol(edge.arguments()[i]), unused -> new ArrayList<>())
                    .add(phi);
        }
        Map<Location, Set<Object>> renamed = new HashMap<>();
        state.forEach((location, symbols) -> {
            Set<Object> names = new HashSet<>();
            for (Object symbol : symbols) {
                if (!phis.contains(symbol)) {
                    names.add(symbol);
                }
                names.addAll(phisByArgument.getOrDefault(symbol, List.of()));
            }
            renamed.put(location, names);
        });
        return renamed;
    }

    /** Keeps only what also holds on another path into a block, and tells whether the block must run again. */
    private boolean merge(MachineBlock block, Map<Location, Set<Object>> arriving) {
        Map<Location, Set<Object>> known = entries.get(block.index());
        if (known == null) {
            entries.set(block.index(), new HashMap<>(arriving));
            return true;
        }
        boolean changed = false;
        for (Map.Entry<Location, Set<Object>> entry : known.entrySet()) {
            Set<Object> other = content(arriving, entry.getKey());
            if (other != entry.getValue() && !other.containsAll(entry.getValue())) {
                Set<Object> common = new HashSet<>(entry.getValue());
                common.retainAll(other);
                entry.setValue(common);
                changed = true;
            }
        }
        known.values().removeIf(Set::isEmpty);
        return changed;
    }

    private static Set<Object> content(Map<Location, Set<Object>> state, Location location) {
        return location instanceof Leaf ? Set.of(location) : state.getOrDefault(location, Set.of());
    }

    private static Object symbol(Operand operand) {
        Leaf leaf = operand.value().leaf();
        return leaf != null ? leaf : operand.value();
    }

    private void fail(MachineBlock block, Operand operand, String fault) {
        if (reporting) {
            throw new IllegalStateException("wrong register allocation in '" + function.name() + "', block " + block
                    + ": " + operand.role() + " of " + operand.value() + " is in " + operand.location() + ", " + fault);
        }
    }
}
