package dev.fairway.codegen.driver;

import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.lir.Step;
import dev.fairway.codegen.placement.CodePlacement;
import dev.fairway.codegen.target.Backend;
import java.util.List;

/** Emits the blocks of a function in their final order. */
final class Emission {
    /** A block is aligned if it is jumped back to this often for each call, and for each fall into it. */
    private static final double MIN_REPEATS_TO_ALIGN = 4;

    private Emission() {}

    static void emit(MachineFunction function, CodePlacement placement, Backend backend, CodeBuffer code) {
        List<MachineBlock> order = placement.blocks();
        boolean[] aligned = hotLoopStarts(function, placement);
        for (int i = 0; i < order.size(); i++) {
            code.announce(order.get(i).label(), i >= placement.mainCount());
        }
        for (int i = 0; i < order.size(); i++) {
            MachineBlock block = order.get(i);
            boolean isLast = i + 1 == order.size() || i + 1 == placement.mainCount();
            for (MachineEdge edge : block.successors()) {
                edge.prepareToEmit(!isLast && edge.to() == order.get(i + 1));
            }
            code.switchTo(i >= placement.mainCount());
            if (aligned[i]) {
                backend.alignLoop();
            }
            code.bind(block.label());
            for (Step step : block.steps()) {
                emit(step, backend);
            }
            if (block.endsInJump() && !block.successors().get(0).fallsThrough()) {
                backend.emitJump(block.successors().get(0).label());
            }
        }
        code.switchTo(false);
    }

    private static void emit(Step step, Backend backend) {
        if (step instanceof Instruction instruction) {
            instruction.emit();
        } else if (step instanceof Step.Move move) {
            backend.emitMove(move.to(), move.from());
        } else if (step instanceof Step.Swap swap) {
            backend.emitSwap(swap.first(), swap.second());
        } else if (step == Step.FrameChange.ENTER) {
            backend.emitPrologue();
        } else {
            backend.emitEpilogue();
        }
    }

    private static boolean[] hotLoopStarts(MachineFunction function, CodePlacement placement) {
        List<MachineBlock> order = placement.blocks();
        int[] place = new int[function.blocks().size()];
        for (int i = 0; i < order.size(); i++) {
            place[order.get(i).index()] = i;
        }
        double[] jumpedBackTo = new double[order.size()];
        double[] fallenInto = new double[order.size()];
        for (int from = 0; from < placement.mainCount(); from++) {
            for (MachineEdge edge : order.get(from).successors()) {
                int to = place[edge.to().index()];
                jumpedBackTo[to] += to <= from ? edge.frequency() : 0;
                fallenInto[to] += to == from + 1 ? edge.frequency() : 0;
            }
        }
        boolean[] aligned = new boolean[order.size()];
        for (int i = 0; i < aligned.length; i++) {
            aligned[i] = jumpedBackTo[i] >= MIN_REPEATS_TO_ALIGN * Math.max(1, fallenInto[i])
                    && placement.heat().mayBeHot(jumpedBackTo[i]);
        }
        return aligned;
    }
}
