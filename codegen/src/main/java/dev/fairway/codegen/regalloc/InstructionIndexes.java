package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.frame.FramedRegion;
import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.VirtualRegister;
import dev.fairway.ir.analysis.Loop;

/**
 * Numbers the instructions in block order. Each takes four positions, one for each of the {@linkplain Operand.Role
 * points} at which operands are read and written. Values change location only between instructions.
 */
final class InstructionIndexes {
    static final int STEP = 4;

    /** Code that never runs must still be told from code that is not there. */
    static final double MIN_FREQUENCY = 1e-9;

    final MachineBlock[] blocks;
    final Instruction[] instructions;

    /** The operands of all phis, instructions and edges in time order, but for immediates. */
    final Operand[] operands;

    final int valueCount;

    /** By id. */
    final VirtualRegister[] values;

    /** Where the frame is needed whatever the allocation. Elsewhere, the allocator tries not to need it. */
    final FramedRegion framed;

    // By block.
    private final int[] starts;
    private final double[] frequencies;

    private final int[] blockOfInstruction;
    private final MachineBlock[] headerOfLoop;
    private int numbered;

    InstructionIndexes(MachineFunction function) {
        blocks = function.blocks().toArray(new MachineBlock[function.blocks().size()]);
        valueCount = function.valueCount();
        values = new VirtualRegister[valueCount];
        framed = new FramedRegion(function, MachineBlock::usesFrame);
        starts = new int[blocks.length + 1];
        frequencies = new double[blocks.length];
        headerOfLoop = new MachineBlock[blocks.length];
        for (MachineBlock block : blocks) {
            starts[block.index() + 1] = start(block) + block.steps().length * STEP;
            frequencies[block.index()] = Math.max(block.frequency(), MIN_FREQUENCY);
            Loop loop = block.loop();
            if (loop != null && headerOfLoop[loop.index()] == null) {
                headerOfLoop[loop.index()] = block;
            }
        }
        instructions = new Instruction[end() / STEP];
        blockOfInstruction = new int[instructions.length];

        int operandCount = 0;
        for (MachineBlock block : blocks) {
            operandCount += enter(block);
        }
        operands = new Operand[operandCount];
        for (MachineBlock block : blocks) {
            number(block);
        }
    }

    /** Enters the instructions of a block, and returns how many operands it has that are not immediates. */
    private int enter(MachineBlock block) {
        int count = block.phis().length;

        for (int index = start(block) / STEP, i = 0; index < end(block) / STEP; index++, i++) {
            instructions[index] = (Instruction) block.steps()[i];
            blockOfInstruction[index] = block.index();
            count += countLive(instructions[index].operands());
        }
        for (MachineEdge edge : block.successors()) {
            count += countLive(edge.arguments());
        }
        return count;
    }

    private static int countLive(Operand[] some) {
        int count = 0;
        for (Operand operand : some) {
            count += operand.value().isImmediate() ? 0 : 1;
        }
        return count;
    }

    private void number(MachineBlock block) {
        number(block.phis(), start(block));
        for (int position = start(block); position < end(block); position += STEP) {
            number(instructionAt(position).operands(), position);
        }
        for (MachineEdge edge : block.successors()) {
            number(edge.arguments(), end(block) - STEP);
        }
    }

    private void number(Operand[] some, int instructionStart) {
        for (Operand operand : some) {
            int position = instructionStart + operand.role().point();
            operand.setPosition(position);
            if (!operand.value().isImmediate()) {
                values[operand.value().id()] = operand.value();
                int place = numbered++;
                for (; place > 0 && operands[place - 1].position() > position; place--) {
                    operands[place] = operands[place - 1];
                }
                operands[place] = operand;
            }
        }
    }

    /** Returns the first position of the instruction that a position belongs to. */
    static int instructionStart(int position) {
        return position & -STEP;
    }

    int end() {
        return starts[blocks.length];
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

    Instruction instructionAt(int position) {
        return instructions[position / STEP];
    }

    MachineBlock blockAt(int position) {
        return blocks[blockOfInstruction[position / STEP]];
    }

    /** Returns the first block of a loop. The others follow it without a gap. */
    MachineBlock header(Loop loop) {
        return headerOfLoop[loop.index()];
    }

    /** Tells whether a position has the frame anyway, or no path would be spared it by doing without there. */
    boolean isFramedAt(int position) {
        return !framed.hasBorder() || framed.contains(blockAt(position));
    }

    double frequencyAt(int position) {
        return frequencies[blockOfInstruction[position / STEP]];
    }
}
