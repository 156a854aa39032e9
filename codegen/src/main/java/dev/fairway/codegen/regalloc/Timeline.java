package dev.fairway.codegen.regalloc;

import static java.util.Objects.requireNonNull;

import dev.fairway.codegen.frame.FramedRegion;
import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Step;
import dev.fairway.ir.analysis.Loop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;

/**
 * Numbers the instructions in block order. Each takes four positions, one for each of the {@linkplain Operand.Role
 * points} at which operands are read and written. Values change location only between instructions.
 */
final class Timeline {
    static final int STEP = 4;

    /** Code that never runs must still be told from code that is not there. */
    private static final double MIN_FREQUENCY = 1e-9;

    final List<MachineBlock> blocks;
    final List<Instruction> instructions = new ArrayList<>();
    final int valueCount;

    /** Where the frame is needed whatever the allocation. Elsewhere, the allocator tries not to need it. */
    final FramedRegion framed;

    private final int[] starts;
    private final int[] blockOfInstruction;
    private final EconomicMap<Loop, MachineBlock> headers = EconomicMap.create(Equivalence.IDENTITY);

    Timeline(MachineFunction function) {
        blocks = List.copyOf(function.blocks());
        valueCount = function.valueCount();
        framed = new FramedRegion(function, MachineBlock::usesFrame);
        starts = new int[blocks.size() + 1];
        for (MachineBlock block : blocks) {
            Loop loop = block.loop();
            if (loop != null) {
                headers.putIfAbsent(loop, block);
            }
            number(block.phis(), end());
            for (Step step : block.steps()) {
                Instruction instruction = (Instruction) step;
                number(instruction.operands(), end());
                instructions.add(instruction);
            }
            for (MachineEdge edge : block.successors()) {
                number(edge.arguments(), end() - STEP);
            }
            starts[block.index() + 1] = end();
        }
        blockOfInstruction = new int[instructions.size()];
        for (MachineBlock block : blocks) {
            Arrays.fill(blockOfInstruction, start(block) / STEP, end(block) / STEP, block.index());
        }
    }

    private static void number(List<Operand> operands, int instructionStart) {
        for (int i = 0; i < operands.size(); i++) {
            operands.get(i)
                    .setPosition(instructionStart + operands.get(i).role().point());
        }
    }

    /** Returns the first position of the instruction that a position belongs to. */
    static int instructionStart(int position) {
        return position & -STEP;
    }

    int end() {
        return instructions.size() * STEP;
    }

    int start(MachineBlock block) {
        return starts[block.index()];
    }

    int end(MachineBlock block) {
        return starts[block.index() + 1];
    }

    int end(Loop loop) {
        return starts[header(loop).index() + loop.blocks().size()];
    }

    MachineBlock blockAt(int position) {
        return blocks.get(blockOfInstruction[position / STEP]);
    }

    /** Returns the first block of a loop. The others follow it without a gap. */
    MachineBlock header(Loop loop) {
        return requireNonNull(headers.get(loop));
    }

    /** Tells whether a position has the frame anyway, or no path would be spared it by doing without there. */
    boolean isFramedAt(int position) {
        return framed.border().isEmpty() || framed.contains(blockAt(position));
    }

    double frequencyAt(int position) {
        return Math.max(blockAt(position).frequency(), MIN_FREQUENCY);
    }
}
