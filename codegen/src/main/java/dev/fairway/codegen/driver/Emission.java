package dev.fairway.codegen.driver;

import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.lir.MachineOp;
import dev.fairway.codegen.lir.Step;
import dev.fairway.codegen.placement.CodePlacement;
import dev.fairway.codegen.placement.TrialEncoder;
import dev.fairway.codegen.target.Backend;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Block;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Emits the blocks of a function in their final order. */
final class Emission {
    /**
     * Loop alignment: a block is aligned if it is jumped back to this often for each call, and for each fall into it.
     * Falling into it runs the padding, which the jumps have to repay.
     */
    private static final double MIN_REPEATS_TO_ALIGN = 4;

    /** The jumps must also come in this share of the rounds of the loop around the block. */
    private static final double MIN_SHARE_TO_ALIGN = 0.2;

    private final Backend backend;
    private final CodeBuffer code;

    /** Whether the code that was emitted last left the frame standing. */
    private boolean isFramed;

    private final Set<MachineBlock> landingPads;

    private Emission(Backend backend, CodeBuffer code, Set<MachineBlock> landingPads) {
        this.landingPads = landingPads;
        this.backend = backend;
        this.code = code;
    }

    static void emit(
            MachineFunction function, CodePlacement placement, Backend backend, CodeBuffer code, boolean marksTargets) {
        code.clear();
        List<MachineBlock> order = placement.blocks();
        Set<MachineBlock> landingPads = marksTargets ? tableTargets(order) : Set.of();
        if (marksTargets) {
            backend.emitLandingPad(true);
        }
        for (int i = 0; i < order.size(); i++) {
            code.announce(order.get(i).label(), i >= placement.mainCount());
        }
        boolean[] aligned = hotLoopStarts(function, placement);
        new Emission(backend, code, landingPads).emitPart(order, 0, placement.mainCount(), aligned);
        code.switchTo(true);
        new Emission(backend, code, landingPads).emitPart(order, placement.mainCount(), order.size(), aligned);
        code.switchTo(false);
    }

    /** A copy of a dispatch shares the table, and so the edges, of its original. */
    private static Set<MachineBlock> tableTargets(List<MachineBlock> blocks) {
        Set<MachineBlock> targets = new HashSet<>();
        for (MachineBlock block : blocks) {
            if (block.endsInTable()) {
                for (MachineEdge edge : block.original().successors()) {
                    targets.add(edge.to());
                }
            }
        }
        return targets;
    }

    private void emitPart(List<MachineBlock> order, int start, int end, boolean[] aligned) {
        for (int i = start; i < end; i++) {
            MachineBlock block = order.get(i);
            for (MachineEdge edge : block.successors()) {
                edge.prepareToEmit(i + 1 < end && edge.to() == order.get(i + 1));
            }
            if (aligned[i]) {
                backend.alignLoop();
            }
            describeFrameAt(block);
            code.bind(block.label());
            if (landingPads.contains(block)) {
                backend.emitLandingPad(false);
            }
            emitSteps(block);
            if (block.endsInJump() && !block.successors()[0].fallsThrough()) {
                backend.emitJump(block.successors()[0].label());
            }
        }
        emitIslands(order);
    }

    /** Use the result only before the function is emitted, which starts by emptying the buffer. */
    static TrialEncoder trialEncoder(Backend backend, CodeBuffer code) {
        Emission trial = new Emission(backend, code, Set.of());
        return new TrialEncoder() {
            @Override
            public int sizeOf(MachineBlock block) {
                code.clear();
                for (MachineEdge edge : block.successors()) {
                    edge.prepareToEmit(edge.index() == 0);
                }
                trial.emitSteps(block);
                return code.leastSize();
            }

            @Override
            public CodeBuffer.@Nullable Content contentOf(Step step) {
                code.clear();
                trial.emit(step);
                return code.content();
            }
        };
    }

    private void emitSteps(MachineBlock block) {
        for (Step step : block.steps()) {
            emit(step);
        }
    }

    private void emitIslands(List<MachineBlock> order) {
        for (int i = 0; code.hasIslands() && i < order.size(); i++) {
            MachineBlock target = order.get(i);
            if (code.bindIsland(target.label())) {
                describeFrameAt(target);
                backend.emitJump(target.label());
            }
        }
    }

    private void describeFrameAt(MachineBlock block) {
        if (block.startsFramed() != isFramed) {
            isFramed = block.startsFramed();
            backend.frame().describe(isFramed);
        }
    }

    private void encode(MachineOp op) {
        if (op instanceof MachineOp.Bundle bundle) {
            for (int i = 0; i < bundle.ops().size(); i++) {
                encode(bundle.ops().get(i));
            }
        } else if (op instanceof Step.Move move) {
            backend.emitMove(move);
        } else if (!(op instanceof MachineOp.Pseudo)) {
            backend.emit(op);
        }
    }

    private void emit(Step step) {
        if (step instanceof Instruction instruction) {
            if (instruction.isCall() || instruction.origin() != null) {
                code.describeOrigin(instruction.origin());
            }
            encode(instruction.op());
        } else if (step instanceof Step.Move move) {
            backend.emitMove(move);
        } else if (step instanceof Step.Swap swap) {
            backend.emitSwap(swap.first(), swap.second());
        } else if (step == Step.FrameChange.ENTER) {
            backend.frame().emitPrologue();
            isFramed = true;
        } else {
            backend.frame().emitEpilogue();
            isFramed = false;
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
                    && placement.hotness().mayBeHot(jumpedBackTo[i])
                    && jumpedBackTo[i]
                            >= MIN_SHARE_TO_ALIGN * roundsAround(order.get(i).origin());
        }
        return aligned;
    }

    private static double roundsAround(Block block) {
        ControlFlow flow = ControlFlow.of(block.graph());
        Loop loop = flow.loops().innermost(block);
        return loop == null ? 0 : flow.frequencies().of(loop.header());
    }
}
