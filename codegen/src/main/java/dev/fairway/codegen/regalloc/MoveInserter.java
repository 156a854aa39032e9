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
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.codegen.lir.Step;
import dev.fairway.codegen.lir.Step.Move;
import dev.fairway.codegen.lir.VirtualRegister;
import dev.fairway.codegen.regalloc.Whereabouts.Stay;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;

/**
 * Writes the allocation into the code: gives operands their locations, and adds moves wherever a value's location
 * changes, within a block or along an edge. Between two instructions come, in this order: the moves out of the first
 * one's fixed outputs, stores of what it defined, the moves between pieces, and those into the second's fixed inputs.
 *
 * <p>A spilled value is stored either once, where it is defined, or each time that it leaves a register: whichever runs
 * less often.
 */
final class MoveInserter {
    /** A value going from one of its locations to another. */
    private record Transfer(Whereabouts value, Location to, Location from) {
        boolean isNeeded() {
            return !(to instanceof Leaf) && !(to instanceof FrameSlot && value.storedAtDefinition);
        }
    }

    private final MachineFunction function;
    private final Timeline timeline;
    private final Whereabouts[] values;
    private final ParallelMove moves;
    private final EconomicMap<Integer, List<Transfer>> beforeInstruction = EconomicMap.create();
    private final EconomicMap<MachineEdge, List<Transfer>> onEdge = EconomicMap.create(Equivalence.IDENTITY);
    private final BitSet hasTransfers = new BitSet();

    MoveInserter(MachineFunction function, Timeline timeline, RegisterFile registers, List<Web> webs) {
        this.function = function;
        this.timeline = timeline;
        values = Whereabouts.of(timeline.valueCount, webs);
        moves = new ParallelMove(registers, function.frame());
    }

    void run() {
        for (Whereabouts value : values) {
            if (value.everMoves()) {
                findTransfers(value);
            }
            int definition = value.first().from();
            boolean cheaperAtOnce =
                    value.costOfLateStores >= timeline.frequencyAt(definition) && timeline.isFramedAt(definition);
            value.storedAtDefinition = value.first().location() instanceof FrameSlot || cheaperAtOnce;
        }
        for (MachineBlock block : timeline.blocks) {
            rewrite(block);
        }
        for (MachineBlock block : timeline.blocks) {
            for (MachineEdge edge : block.successors()) {
                resolve(edge);
            }
        }
    }

    private void findTransfers(Whereabouts value) {
        for (int i = 0; i < value.stays.size(); i++) {
            Stay stay = value.stays.get(i);
            int from = stay.from();
            if (i > 0 && from != timeline.start(timeline.blockAt(from)) && !returnsToUnchangedSlot(value, i)) {
                Location before = value.stays.get(i - 1).location();
                if (before != stay.location()) {
                    hasTransfers.set(from);
                    note(
                            beforeInstruction,
                            from,
                            new Transfer(value, stay.location(), before),
                            timeline.frequencyAt(from));
                }
            }
            // Every transfer has a register at one end, and the stays in registers cannot add up to much.
            if (stay.location() instanceof Register) {
                findTransfersOnEdges(value, stay);
            }
        }
    }

    /** Looks at the edges into a stay in a register, and at those that lead from it to the stack. */
    private void findTransfersOnEdges(Whereabouts value, Stay stay) {
        int last = timeline.blockAt(stay.to() - 1).index();
        for (int index = timeline.blockAt(stay.from()).index(); index <= last; index++) {
            MachineBlock block = timeline.blocks.get(index);
            if (stay.from() <= timeline.start(block)) {
                block.predecessors().forEach(edge -> findTransfer(value, edge, true));
            }
            if (stay.to() >= timeline.end(block)) {
                block.successors().forEach(edge -> findTransfer(value, edge, false));
            }
        }
    }

    private void findTransfer(Whereabouts value, MachineEdge edge, boolean intoRegister) {
        int arrival = timeline.start(edge.to());
        Location from = value.at(timeline.end(edge.from()) - 1);
        Location to = value.at(arrival);
        // A phi is not carried into its own block: it is defined there.
        boolean isCarried = arrival != value.first().from();
        if (isCarried && from != null && to != null && from != to && (to instanceof Register) == intoRegister) {
            note(onEdge, edge, new Transfer(value, to, from), edge.frequency());
        }
    }

    private static <P> void note(
            EconomicMap<P, List<Transfer>> transfers, P place, Transfer transfer, double frequency) {
        transfer.value.costOfLateStores += transfer.to instanceof FrameSlot ? frequency : 0;
        transfers.computeIfAbsent(place, unused -> new ArrayList<>()).add(transfer);
    }

    /** Tells whether a stay on the stack follows a visit to a register that began, from there, in the same block. */
    private boolean returnsToUnchangedSlot(Whereabouts value, int index) {
        Stay stay = value.stays.get(index);
        return index >= 2
                && stay.location() instanceof FrameSlot
                && value.stays.get(index - 2).location() == stay.location()
                && value.stays.get(index - 2).to() > timeline.start(timeline.blockAt(stay.from()));
    }

    private void rewrite(MachineBlock block) {
        List<Step> steps = new ArrayList<>(block.steps().size() + 4);
        for (Operand phi : block.phis()) {
            phi.assign(locationOf(phi));
            storeIfDue(phi, steps);
        }
        for (int position = timeline.start(block); position < timeline.end(block); position += Timeline.STEP) {
            Instruction instruction = timeline.instructions.get(position / Timeline.STEP);
            List<Transfer> transfers =
                    hasTransfers.get(position) ? requireNonNull(beforeInstruction.get(position)) : List.of();
            add(transfers);
            moves.flushInto(steps);
            bringInputs(instruction, transfers);
            moves.flushInto(steps);
            if (instruction.materializesLeaf()) {
                Operand leaf = instruction.operands().get(0);
                moves.add(leaf.location(), requireNonNull(leaf.value().leaf()));
            } else {
                steps.add(instruction);
            }
            takeOutputs(instruction, steps);
        }
        block.setSteps(steps);
    }

    private void bringInputs(Instruction instruction, List<Transfer> transfers) {
        for (Operand operand : instruction.operands()) {
            if (operand.role() == Operand.Role.FIXED_USE) {
                moves.add(operand.location(), bestSource(operand, transfers));
            } else if (!operand.role().isFixed()) {
                operand.assign(locationOf(operand));
            }
        }
    }

    /** An argument that was spilled just now, to outlive the call, is still in its register unless that was reused. */
    private Location bestSource(Operand operand, List<Transfer> transfers) {
        Location location = locationOf(operand);
        Location left = location;
        for (Transfer transfer : transfers) {
            if (location instanceof FrameSlot
                    && transfer.value == values[operand.value().id()]) {
                left = transfer.from;
            }
        }
        for (Transfer transfer : transfers) {
            // Exchanging registers, to break a cycle, writes only those that some transfer has as its target.
            if (transfer.to == left) {
                return location;
            }
        }
        return left;
    }

    private void takeOutputs(Instruction instruction, List<Step> steps) {
        for (Operand operand : instruction.operands()) {
            if (operand.role() == Operand.Role.FIXED_DEFINITION) {
                moves.add(locationOf(operand), operand.location());
            }
        }
        moves.flushInto(steps);
        for (Operand operand : instruction.operands()) {
            if (operand.role().defines()) {
                storeIfDue(operand, steps);
            }
        }
    }

    private void storeIfDue(Operand definition, List<Step> steps) {
        Whereabouts value = values[definition.value().id()];
        if (value.storedAtDefinition && value.first().location() instanceof Register register) {
            Location home = requireNonNull(value.family.home);
            if (home != definition.location()) {
                steps.add(new Move(home, register));
            }
        }
    }

    private void resolve(MachineEdge edge) {
        add(requireNonNull(onEdge.get(edge, List.of())));
        for (int i = 0; i < edge.arguments().size(); i++) {
            Operand argument = edge.arguments().get(i);
            Location target = edge.to().phis().get(i).location();
            Whereabouts value = argument.value().isImmediate()
                    ? null
                    : values[argument.value().id()];
            if (value == null || !value.storedAtDefinition || value.family.home != target) {
                moves.add(target, locationOf(argument));
            }
        }
        if (!moves.isEmpty()) {
            List<Step> steps = function.blockOn(edge).steps();
            Step jump = steps.remove(steps.size() - 1);
            moves.flushInto(steps);
            steps.add(jump);
        }
    }

    private void add(List<Transfer> transfers) {
        for (Transfer transfer : transfers) {
            if (transfer.isNeeded()) {
                moves.add(transfer.to, transfer.from);
            }
        }
    }

    private Location locationOf(Operand operand) {
        VirtualRegister value = operand.value();
        return value.isImmediate()
                ? requireNonNull(value.leaf())
                : requireNonNull(values[value.id()].at(operand.position()));
    }
}
