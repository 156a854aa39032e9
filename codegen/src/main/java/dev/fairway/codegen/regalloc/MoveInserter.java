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
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Spill code insertion and SSA deconstruction. Writes the allocation into the code: gives operands their locations, and
 * adds moves wherever a value's location changes, within a block or along an edge. Between two instructions come, in
 * this order: the moves out of the first one's fixed outputs, stores of what it defined, the moves between pieces, and
 * those into the second's fixed inputs.
 *
 * <p>A spilled value is stored either once, where it is defined, or each time that it leaves a register: whichever runs
 * less often.
 */
final class MoveInserter {
    /** A value going from one of its locations to another, and the next transfer at the same place. */
    private record Transfer(
            ValueLocations value,
            Location to,
            Location from,
            @Nullable Transfer next) {
        boolean isNeeded() {
            return !(to instanceof Leaf) && !(to instanceof FrameSlot && value.storedAtDefinition);
        }
    }

    private final MachineFunction function;
    private final InstructionIndexes indexes;
    private final ParallelMove moves;

    /** The code of the present block or edge. */
    private final List<Step> steps = new ArrayList<>();

    /** By value: its locations if it ever moves, and else its location. */
    private final @Nullable ValueLocations[] moving;

    private final Location[] steady;

    private final @Nullable Transfer[] beforeInstruction;

    /** The edges of each block have consecutive places here. */
    private final @Nullable Transfer[] onEdge;

    private final int[] firstEdgeOfBlock;

    MoveInserter(
            MachineFunction function, InstructionIndexes indexes, RegisterFile registers, List<LiveBundle> bundles) {
        this.function = function;
        this.indexes = indexes;
        moves = new ParallelMove(registers, function.frame());
        steady = new Location[indexes.valueCount];
        moving = ValueLocations.of(bundles, steady);
        beforeInstruction = new Transfer[indexes.instructions.length];
        firstEdgeOfBlock = new int[indexes.blocks.length];
        int edgeCount = 0;
        for (MachineBlock block : indexes.blocks) {
            firstEdgeOfBlock[block.index()] = edgeCount;
            edgeCount += block.successors().length;
        }
        onEdge = new Transfer[edgeCount];
    }

    void run() {
        for (int id = moving.length - 1; id >= 0; id--) {
            ValueLocations value = moving[id];
            if (value != null) {
                findTransfers(value);
                int definition = value.definition();
                boolean cheaperAtOnce =
                        value.costOfLateStores >= indexes.frequencyAt(definition) && indexes.isFramedAt(definition);
                value.storedAtDefinition = value.location(0) instanceof FrameSlot || cheaperAtOnce;
            }
        }
        for (MachineBlock block : indexes.blocks) {
            rewrite(block);
        }
        for (MachineBlock block : indexes.blocks) {
            for (MachineEdge edge : block.successors()) {
                resolve(edge);
            }
        }
    }

    private void findTransfers(ValueLocations value) {
        for (int i = 0; i < value.stays.length; i++) {
            LiveSegment stay = value.stays[i];
            boolean isInBlock = i > 0 && stay.from != indexes.start(indexes.blockAt(stay.from));
            if (isInBlock && value.location(i - 1) != value.location(i) && !returnsToUnchangedSlot(value, i)) {
                int place = stay.from / InstructionIndexes.STEP;
                beforeInstruction[place] =
                        new Transfer(value, value.location(i), value.location(i - 1), beforeInstruction[place]);
                value.costOfLateStores += value.location(i) instanceof FrameSlot ? indexes.frequencyAt(stay.from) : 0;
            }
            // Every transfer has a register at one end, and the stays in registers cannot add up to much.
            if (stay.bundle.register != Register.NONE) {
                findTransfersOnEdges(value, stay);
            }
        }
    }

    /** Looks at the edges into a stay in a register, and at those that lead from it to the stack. */
    private void findTransfersOnEdges(ValueLocations value, LiveSegment stay) {
        int last = indexes.blockAt(stay.to - 1).index();
        for (int index = indexes.blockAt(stay.from).index(); index <= last; index++) {
            MachineBlock block = indexes.blocks[index];
            // A phi is not carried into its own block: it is defined there.
            if (stay.from <= indexes.start(block) && indexes.start(block) != value.definition()) {
                for (MachineEdge edge : block.predecessors()) {
                    Location from = value.at(indexes.end(edge.from()) - 1);
                    if (from != null && from != stay.bundle.location()) {
                        note(edge, value, stay.bundle.location(), from);
                    }
                }
            }
            if (stay.to >= indexes.end(block)) {
                for (MachineEdge edge : block.successors()) {
                    int arrival = indexes.start(edge.to());
                    if (arrival != value.definition() && value.at(arrival) instanceof FrameSlot slot) {
                        note(edge, value, slot, stay.bundle.location());
                        value.costOfLateStores += edge.frequency();
                    }
                }
            }
        }
    }

    private void note(MachineEdge edge, ValueLocations value, Location to, Location from) {
        onEdge[placeOf(edge)] = new Transfer(value, to, from, onEdge[placeOf(edge)]);
    }

    private int placeOf(MachineEdge edge) {
        return firstEdgeOfBlock[edge.from().index()] + edge.index();
    }

    /** Tells whether a stay on the stack follows a visit to a register that began, from there, in the same block. */
    private boolean returnsToUnchangedSlot(ValueLocations value, int index) {
        return index >= 2
                && value.location(index) instanceof FrameSlot
                && value.location(index - 2) == value.location(index)
                && value.stays[index - 2].to > indexes.start(indexes.blockAt(value.stays[index].from));
    }

    private void rewrite(MachineBlock block) {
        steps.clear();
        for (Operand phi : block.phis()) {
            phi.assign(locationOf(phi));
            storeIfDue(phi);
        }
        for (int position = indexes.start(block); position < indexes.end(block); position += InstructionIndexes.STEP) {
            Instruction instruction = indexes.instructionAt(position);
            Transfer transfers = beforeInstruction[position / InstructionIndexes.STEP];
            add(transfers);
            moves.flushInto(steps);
            bringInputs(instruction, transfers);
            moves.flushInto(steps);
            if (instruction.materializesLeaf()) {
                Operand leaf = instruction.operands()[0];
                moves.add(
                        leaf.location(),
                        requireNonNull(leaf.value().leaf()),
                        leaf.value().bytes());
            } else {
                steps.add(instruction);
            }
            takeOutputs(instruction);
        }
        block.setSteps(steps);
    }

    private void bringInputs(Instruction instruction, @Nullable Transfer transfers) {
        for (Operand operand : instruction.operands()) {
            if (operand.role() == Operand.Role.FIXED_USE) {
                moves.add(
                        operand.location(),
                        bestSource(operand, transfers),
                        operand.value().bytes());
            } else if (!operand.role().isFixed()) {
                operand.assign(locationOf(operand));
            }
        }
    }

    /** An argument that was spilled just now, to outlive the call, is still in its register unless that was reused. */
    private Location bestSource(Operand operand, @Nullable Transfer transfers) {
        Location location = locationOf(operand);
        Location left = location;
        for (Transfer transfer = transfers; transfer != null; transfer = transfer.next) {
            if (location instanceof FrameSlot
                    && transfer.value == moving[operand.value().id()]) {
                left = transfer.from;
            }
        }
        for (Transfer transfer = transfers; transfer != null; transfer = transfer.next) {
            // Exchanging registers, to break a cycle, writes only those that some transfer has as its target.
            if (transfer.to == left) {
                return location;
            }
        }
        return left;
    }

    private void takeOutputs(Instruction instruction) {
        for (Operand operand : instruction.operands()) {
            if (operand.role() == Operand.Role.FIXED_DEFINITION) {
                moves.add(
                        locationOf(operand), operand.location(), operand.value().bytes());
            }
        }
        moves.flushInto(steps);
        for (Operand operand : instruction.operands()) {
            if (operand.role().defines()) {
                storeIfDue(operand);
            }
        }
    }

    private void storeIfDue(Operand definition) {
        ValueLocations value = moving[definition.value().id()];
        if (value != null && value.storedAtDefinition && value.location(0) instanceof Register register) {
            Location home = requireNonNull(value.spillSet.home);
            if (home != definition.location()) {
                steps.add(new Move(home, register, definition.value().bytes()));
            }
        }
    }

    private void resolve(MachineEdge edge) {
        add(onEdge[placeOf(edge)]);
        for (int i = 0; i < edge.arguments().length; i++) {
            Operand argument = edge.arguments()[i];
            Operand phi = edge.to().phis()[i];
            Location target = phi.location();
            ValueLocations value = argument.value().isImmediate()
                    ? null
                    : moving[argument.value().id()];
            if (value == null || !value.storedAtDefinition || value.spillSet.home != target) {
                moves.add(target, locationOf(argument), phi.value().bytes());
            }
        }
        if (!moves.isEmpty()) {
            steps.clear();
            moves.flushInto(steps);
            function.blockOn(edge).insertBeforeLast(steps);
        }
    }

    private void add(@Nullable Transfer transfers) {
        for (Transfer transfer = transfers; transfer != null; transfer = transfer.next) {
            if (transfer.isNeeded()) {
                moves.add(transfer.to, transfer.from, indexes.values[transfer.value.stays[0].value].bytes());
            }
        }
    }

    private Location locationOf(Operand operand) {
        VirtualRegister value = operand.value();
        if (value.isImmediate()) {
            return requireNonNull(value.leaf());
        }
        ValueLocations locations = moving[value.id()];
        return locations == null ? steady[value.id()] : requireNonNull(locations.at(operand.position()));
    }
}
