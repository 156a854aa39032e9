package dev.fairway.codegen.frame;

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
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.TailCall;
import java.util.List;

/**
 * Shrink wrapping: puts the prologue and the epilogue around the blocks that, after allocation, use the stack or a
 * saved register.
 *
 * <p>Every path sets up the frame at most once, and takes it down before it returns; see {@link FramedRegion}.
 *
 * <pre>{@code
 * prologue;                   →  if (n < 2) return n;
 * if (n >= 2) n = f(n) + 1;      prologue; n = f(n) + 1; epilogue;
 * epilogue; return n;            return n;
 * }</pre>
 */
public final class ShrinkWrapping {
    private final long calleeSaved;

    private ShrinkWrapping(long calleeSaved) {
        this.calleeSaved = calleeSaved;
    }

    public static void run(MachineFunction function, RegisterFile registers) {
        FramedRegion region = new FramedRegion(function, new ShrinkWrapping(registers.calleeSaved())::needsFrame);
        for (MachineBlock block : function.blocks()) {
            block.setStartsFramed(region.contains(block) && block.index() != 0);
            if (region.contains(block) && block.index() == 0) {
                block.insert(0, List.of(Step.FrameChange.ENTER));
            }
            if (region.contains(block)
                    && block.successors().length == 0
                    && (block.origin().terminator() instanceof Return
                            || block.origin().terminator() instanceof TailCall)) {
                block.insertBeforeLast(List.of(Step.FrameChange.LEAVE));
            }
        }
        for (MachineEdge edge : region.border()) {
            Step change = region.contains(edge.from()) ? Step.FrameChange.LEAVE : Step.FrameChange.ENTER;
            MachineBlock between = function.blockOn(edge);
            if (between != edge.from()) {
                between.setStartsFramed(change == Step.FrameChange.LEAVE);
            }
            between.insertBeforeLast(List.of(change));
        }
    }

    private boolean needsFrame(MachineBlock block) {
        boolean needs = block.usesFrame();
        for (int i = 0; !needs && i < block.steps().length; i++) {
            needs = needsFrame(block.steps()[i]);
        }
        return needs;
    }

    private boolean needsFrame(Step step) {
        if (step instanceof Step.Move move) {
            return needsFrame(move.to()) || needsFrame(move.from());
        }
        if (step instanceof Step.Swap swap) {
            return needsFrame(swap.first()) || needsFrame(swap.second());
        }
        for (Operand operand : ((Instruction) step).operands()) {
            if (needsFrame(operand.location())) {
                return true;
            }
        }
        return false;
    }

    private boolean needsFrame(Location location) {
        if (location instanceof Leaf leaf) {
            return leaf.node() instanceof StackSlot;
        }
        return location instanceof FrameSlot || (calleeSaved >>> ((Register) location).index() & 1) != 0;
    }
}
