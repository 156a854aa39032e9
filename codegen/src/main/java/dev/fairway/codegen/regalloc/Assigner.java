package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.codegen.regalloc.LiveBundle.Stage;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds a register or the stack for every bundle, in the manner of LLVM's greedy allocator and Cranelift's regalloc2.
 * Long bundles go first and short ones fill the gaps. A bundle that finds no register evicts lighter ones, and one that
 * cannot do that is split, in the order that {@link Stage} gives.
 */
final class Assigner {
    /** Saving and restoring a register costs this much each time that the frame is set up, in the units of weights. */
    private static final double CALLEE_SAVE_COST = 1;

    /** A register that a neighbour has may not stay with it, and so counts less than a fixed one. */
    private static final double HINT_SHARE = 0.5;

    private final InstructionIndexes indexes;
    private final RegisterFile registers;
    private final Frame frame;
    private final boolean isThorough;
    private final InterferenceMatrix interference;
    private final Splitter splitter;
    private final RegionSplitter regionSplitter;
    private final BundleQueue queue;

    /** Every bundle that was ever queued. */
    private final List<LiveBundle> all;

    /** By register: what the bundle that is being placed would save there. Only those in the mask are not zero. */
    private final double[] preference = new double[Register.LIMIT];

    private long preferred;

    /** By value: the register that it got last, for those that would like to share one with it. */
    private final int[] lastRegister;

    Assigner(InstructionIndexes indexes, RegisterFile registers, Frame frame, boolean isThorough) {
        this.isThorough = isThorough;
        this.indexes = indexes;
        this.registers = registers;
        this.frame = frame;
        lastRegister = new int[indexes.valueCount];
        Arrays.fill(lastRegister, Register.NONE);
        for (Instruction instruction : indexes.instructions) {
            frame.noteUsed(instruction.fixedInputs() | instruction.fixedOutputs());
        }
        interference = new InterferenceMatrix(indexes);
        splitter = new Splitter(indexes);
        regionSplitter = new RegionSplitter(indexes, interference);
        queue = new BundleQueue(indexes);
        all = new ArrayList<>(indexes.valueCount);
    }

    /** Returns the final pieces of the bundles. Those with no register are where their {@link SpillSet} says. */
    List<LiveBundle> assign(List<LiveBundle> bundles) {
        for (LiveBundle bundle : bundles) {
            interference.track(candidates(bundle));
            if (!replace(bundle, splitter.atFrameBorder(bundle))) {
                add(bundle);
            }
        }
        for (LiveBundle bundle = queue.poll(); bundle != null; bundle = queue.poll()) {
            place(bundle);
        }
        all.removeIf(bundle -> bundle.isSplit || bundle.isEmpty());
        return all;
    }

    private void add(LiveBundle bundle) {
        if (!bundle.isEmpty()) {
            bundle.measure(indexes);
            all.add(bundle);
            queue.add(bundle);
        }
    }

    private void place(LiveBundle bundle) {
        boolean wantsRegister =
                bundle.stage == Stage.WHOLE ? bundle.weight > 0 || !bundle.spillSet.isLeaf() : bundle.weight > 0;
        if (!wantsRegister || takeFreeRegister(bundle)) {
            return;
        }
        switch (bundle.stage) {
            case WHOLE -> {
                if (!evictFor(bundle) && !(isThorough && replace(bundle, splitter.atLoops(bundle)))) {
                    postpone(bundle, Stage.WAITING);
                }
            }
            case WAITING -> takePartOfRegister(bundle, Stage.LEFTOVER);
            case LEFTOVER -> replaceForGood(bundle, splitter.intoRuns(bundle, interference, candidates(bundle)[0]));
            case RUN -> {
                if (!evictFor(bundle)) {
                    postpone(bundle, Stage.WAITING_RUN);
                }
            }
            case WAITING_RUN -> takePartOfRegister(bundle, Stage.SPILL);
            case SPILL -> replaceForGood(bundle, splitter.aroundUses(bundle));
            case MINIMAL -> {
                if (!evictFor(bundle)) {
                    throw new IllegalStateException("an instruction needs more registers than there are");
                }
            }
        }
    }

    private int[] candidates(LiveBundle bundle) {
        return registers.of(bundle.spillSet.registerClass);
    }

    /** A leaf is cheap to make again, and so is not worth a part of a register. */
    private void postpone(LiveBundle bundle, Stage stage) {
        if (!isThorough) {
            replaceForGood(bundle, splitter.aroundUses(bundle));
        } else {
            advance(bundle, stage == Stage.WAITING && bundle.spillSet.isLeaf() ? Stage.SPILL : stage);
        }
    }

    private void advance(LiveBundle bundle, Stage stage) {
        bundle.stage = stage;
        queue.add(bundle);
    }

    private boolean replace(LiveBundle bundle, List<LiveBundle> pieces) {
        bundle.isSplit = !pieces.isEmpty();
        for (int i = 0; bundle.isSplit && i < pieces.size(); i++) {
            add(pieces.get(i));
        }
        return bundle.isSplit;
    }

    /** Like {@link #replace}, but the last piece stays on the stack. */
    private void replaceForGood(LiveBundle bundle, List<LiveBundle> pieces) {
        all.add(pieces.remove(pieces.size() - 1));
        replace(bundle, pieces);
        bundle.isSplit = true;
    }

    private boolean takeFreeRegister(LiveBundle bundle) {
        weighPreferences(bundle);
        int[] candidates = candidates(bundle);
        long worthUsing = worthUsing(bundle);
        int best = Register.NONE;
        double bestPreference = 0;
        for (int i = 0; preferred != 0 && i < candidates.length; i++) {
            if (preference[candidates[i]] > bestPreference && canTake(candidates[i], worthUsing, bundle)) {
                best = candidates[i];
                bestPreference = preference[best];
            }
        }
        for (int i = 0; best == Register.NONE && i < candidates.length; i++) {
            best = canTake(candidates[i], worthUsing & ~preferred, bundle) ? candidates[i] : best;
        }
        if (best != Register.NONE) {
            give(best, bundle);
        }
        return best != Register.NONE;
    }

    private boolean canTake(int register, long allowed, LiveBundle bundle) {
        return (allowed >>> register & 1) != 0 && interference.isFreeFor(register, bundle);
    }

    /** Adds up, for each register, the frequency of the moves that having it would save. */
    private void weighPreferences(LiveBundle bundle) {
        for (int register = 0; preferred != 0; register++, preferred >>>= 1) {
            preference[register] = 0;
        }
        long shunned = indexes.isFramedAt(bundle.from()) ? 0 : registers.calleeSaved();
        for (Operand use : bundle.uses) {
            Operand partner = use.sharesWith();
            if (use.fixedRegister() != Register.NONE) {
                prefer(use.fixedRegister(), use.position(), 1, shunned);
            } else if (partner != null) {
                prefer(lastRegister[partner.value().id()], use.position(), HINT_SHARE, shunned);
            } else if (use.role() == Operand.Role.DEFINITION) {
                for (Operand input : indexes.instructionAt(use.position()).operands()) {
                    if (input.sharesWith() == use && !input.value().isImmediate()) {
                        prefer(lastRegister[input.value().id()], use.position(), HINT_SHARE, shunned);
                    }
                }
            }
        }
        prefer(bundle.spillSet.lastRegister, bundle.from(), HINT_SHARE, shunned);
    }

    private void prefer(int register, int position, double share, long shunned) {
        if (register != Register.NONE && (shunned >>> register & 1) == 0) {
            preference[register] += indexes.frequencyAt(position) * share;
            preferred |= 1L << register;
        }
    }

    /** A bundle that is cheaper to spill than a register is to save does not get to be that register's first user. */
    private long worthUsing(LiveBundle bundle) {
        boolean isInside = indexes.framed.hasBorder() && indexes.isFramedAt(bundle.from());
        boolean paysForSaving = bundle.stage == Stage.MINIMAL
                || bundle.weight >= CALLEE_SAVE_COST * (isInside ? indexes.framed.entryFrequency() : 1);
        return paysForSaving ? -1L : ~registers.calleeSaved() | frame.usedRegisters();
    }

    private void give(int register, LiveBundle bundle) {
        bundle.register = register;
        bundle.spillSet.lastRegister = register;
        for (LiveSegment segment : bundle.segments) {
            lastRegister[segment.value] = register;
        }
        interference.add(bundle);
        frame.noteUsed(1L << register);
    }

    /** Takes the register whose densest occupant is the least dense, if that is less dense than the bundle. */
    private boolean evictFor(LiveBundle bundle) {
        long worthUsing = worthUsing(bundle);
        int best = Register.NONE;
        double bound = bundle.density;
        for (int register : candidates(bundle)) {
            double densest =
                    (worthUsing >>> register & 1) != 0 ? interference.densestConflict(register, bundle, bound) : bound;
            if (densest < bound) {
                best = register;
                bound = densest;
            }
        }
        if (best == Register.NONE) {
            return false;
        }
        for (LiveSegment segment : bundle.segments) {
            LiveSegment other = interference.firstOccupant(best, segment.from, segment.to);
            for (; other != null; other = interference.firstOccupant(best, other.to, segment.to)) {
                interference.remove(other.bundle);
                queue.add(other.bundle);
            }
        }
        give(best, bundle);
        return true;
    }

    private void takePartOfRegister(LiveBundle bundle, Stage next) {
        long worthUsing = worthUsing(bundle);
        IntList candidates = new IntList();
        for (int register : candidates(bundle)) {
            if ((worthUsing >>> register & 1) != 0) {
                candidates.add(register);
            }
        }
        RegionSplitter.Region region = regionSplitter.find(bundle, candidates.toArray(), preference);
        if (region == null) {
            advance(bundle, next);
            return;
        }
        // If the part is evicted again, it gets a second try at the cheaper stage.
        LiveBundle.Halves halves =
                bundle.divide(region.bounds(), bundle.stage == Stage.WAITING ? Stage.WAITING_RUN : next, next);
        bundle.isSplit = true;
        LiveBundle part = halves.inside();
        part.measure(indexes);
        all.add(part);
        give(region.register(), part);
        add(halves.outside());
    }
}
