package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.codegen.regalloc.Web.Stage;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds a register or the stack for every web, in the manner of LLVM's greedy allocator. Long webs go first and short
 * ones fill the gaps. A web that finds no register evicts lighter ones, and one that cannot do that is split, in the
 * order that {@link Stage} gives.
 */
final class Assigner {
    /** Saving and restoring a register costs this much each time that the frame is set up, in the units of weights. */
    private static final double CALLEE_SAVE_COST = 1;

    /** A register that a neighbour has may not stay with it, and so counts less than a fixed one. */
    private static final double HINT_SHARE = 0.5;

    private final Timeline timeline;
    private final RegisterFile registers;
    private final Frame frame;
    private final Occupancy occupancy;
    private final Splitter splitter;
    private final RegionSplitter regionSplitter;
    private final WebQueue queue;

    /** Every web that was ever queued. */
    private final List<Web> all;

    /** By register: what the web that is being placed would save there. Only those in the mask are not zero. */
    private final double[] preference = new double[Register.LIMIT];

    private long preferred;

    /** By value: the register that it got last, for those that would like to share one with it. */
    private final int[] lastRegister;

    Assigner(Timeline timeline, RegisterFile registers, Frame frame) {
        this.timeline = timeline;
        this.registers = registers;
        this.frame = frame;
        lastRegister = new int[timeline.valueCount];
        Arrays.fill(lastRegister, Register.NONE);
        for (Instruction instruction : timeline.instructions) {
            frame.noteUsed(instruction.fixedInputs() | instruction.fixedOutputs());
        }
        occupancy = new Occupancy(timeline);
        splitter = new Splitter(timeline);
        regionSplitter = new RegionSplitter(timeline, occupancy);
        queue = new WebQueue(timeline);
        all = new ArrayList<>(timeline.valueCount);
    }

    /** Returns the final pieces of the webs. Those with no register are in their family's home. */
    List<Web> assign(List<Web> webs) {
        for (Web web : webs) {
            occupancy.track(candidates(web));
            if (!replace(web, splitter.atFrameBorder(web))) {
                add(web);
            }
        }
        for (Web web = queue.poll(); web != null; web = queue.poll()) {
            place(web);
        }
        all.removeIf(web -> web.isSplit || web.isEmpty());
        return all;
    }

    private void add(Web web) {
        if (!web.isEmpty()) {
            web.measure(timeline);
            all.add(web);
            queue.add(web);
        }
    }

    private void place(Web web) {
        boolean wantsRegister = web.stage == Stage.WHOLE ? web.weight > 0 || !web.family.isLeaf() : web.weight > 0;
        if (!wantsRegister || takeFreeRegister(web)) {
            return;
        }
        switch (web.stage) {
            case WHOLE -> {
                if (!evictFor(web) && !replace(web, splitter.atLoops(web))) {
                    advance(web, web.family.isLeaf() ? Stage.SPILL : Stage.WAITING);
                }
            }
            case WAITING -> takePartOfRegister(web, Stage.LEFTOVER);
            case LEFTOVER -> replaceForGood(web, splitter.intoRuns(web, occupancy, candidates(web)[0]));
            case RUN -> {
                if (!evictFor(web)) {
                    advance(web, Stage.WAITING_RUN);
                }
            }
            case WAITING_RUN -> takePartOfRegister(web, Stage.SPILL);
            case SPILL -> replaceForGood(web, splitter.aroundUses(web));
            case MINIMAL -> {
                if (!evictFor(web)) {
                    throw new IllegalStateException("an instruction needs more registers than there are");
                }
            }
        }
    }

    private int[] candidates(Web web) {
        return registers.of(web.family.registerClass);
    }

    private void advance(Web web, Stage stage) {
        web.stage = stage;
        queue.add(web);
    }

    private boolean replace(Web web, List<Web> pieces) {
        web.isSplit = !pieces.isEmpty();
        for (int i = 0; web.isSplit && i < pieces.size(); i++) {
            add(pieces.get(i));
        }
        return web.isSplit;
    }

    /** Like {@link #replace}, but the last piece stays on the stack. */
    private void replaceForGood(Web web, List<Web> pieces) {
        all.add(pieces.remove(pieces.size() - 1));
        replace(web, pieces);
        web.isSplit = true;
    }

    private boolean takeFreeRegister(Web web) {
        weighPreferences(web);
        int[] candidates = candidates(web);
        long worthUsing = worthUsing(web);
        int best = Register.NONE;
        double bestPreference = 0;
        for (int i = 0; preferred != 0 && i < candidates.length; i++) {
            if (preference[candidates[i]] > bestPreference && canTake(candidates[i], worthUsing, web)) {
                best = candidates[i];
                bestPreference = preference[best];
            }
        }
        for (int i = 0; best == Register.NONE && i < candidates.length; i++) {
            best = canTake(candidates[i], worthUsing & ~preferred, web) ? candidates[i] : best;
        }
        if (best != Register.NONE) {
            give(best, web);
        }
        return best != Register.NONE;
    }

    private boolean canTake(int register, long allowed, Web web) {
        return (allowed >>> register & 1) != 0 && occupancy.isFreeFor(register, web);
    }

    /** Adds up, for each register, the frequency of the moves that having it would save. */
    private void weighPreferences(Web web) {
        for (int register = 0; preferred != 0; register++, preferred >>>= 1) {
            preference[register] = 0;
        }
        long shunned = timeline.isFramedAt(web.from()) ? 0 : registers.calleeSaved();
        for (Operand use : web.uses) {
            Operand partner = use.sharesWith();
            if (use.fixedRegister() != Register.NONE) {
                prefer(use.fixedRegister(), use.position(), 1, shunned);
            } else if (partner != null) {
                prefer(lastRegister[partner.value().id()], use.position(), HINT_SHARE, shunned);
            } else if (use.role() == Operand.Role.DEFINITION) {
                for (Operand input : timeline.instructionAt(use.position()).operands()) {
                    if (input.sharesWith() == use && !input.value().isImmediate()) {
                        prefer(lastRegister[input.value().id()], use.position(), HINT_SHARE, shunned);
                    }
                }
            }
        }
        prefer(web.family.lastRegister, web.from(), HINT_SHARE, shunned);
    }

    private void prefer(int register, int position, double share, long shunned) {
        if (register != Register.NONE && (shunned >>> register & 1) == 0) {
            preference[register] += timeline.frequencyAt(position) * share;
            preferred |= 1L << register;
        }
    }

    /** A web that is cheaper to spill than a register is to save does not get to be that register's first user. */
    private long worthUsing(Web web) {
        boolean isInside = timeline.framed.hasBorder() && timeline.isFramedAt(web.from());
        boolean paysForSaving = web.stage == Stage.MINIMAL
                || web.weight >= CALLEE_SAVE_COST * (isInside ? timeline.framed.entryFrequency() : 1);
        return paysForSaving ? -1L : ~registers.calleeSaved() | frame.usedRegisters();
    }

    private void give(int register, Web web) {
        web.register = register;
        web.family.lastRegister = register;
        for (Segment segment : web.segments) {
            lastRegister[segment.value] = register;
        }
        occupancy.add(web);
        frame.noteUsed(1L << register);
    }

    /** Takes the register whose densest occupant is the least dense, if that is less dense than the web. */
    private boolean evictFor(Web web) {
        long worthUsing = worthUsing(web);
        int best = Register.NONE;
        double bound = web.density;
        for (int register : candidates(web)) {
            double densest =
                    (worthUsing >>> register & 1) != 0 ? occupancy.densestConflict(register, web, bound) : bound;
            if (densest < bound) {
                best = register;
                bound = densest;
            }
        }
        if (best == Register.NONE) {
            return false;
        }
        for (Segment segment : web.segments) {
            Segment other = occupancy.firstOccupant(best, segment.from, segment.to);
            for (; other != null; other = occupancy.firstOccupant(best, other.to, segment.to)) {
                occupancy.remove(other.web);
                queue.add(other.web);
            }
        }
        give(best, web);
        return true;
    }

    private void takePartOfRegister(Web web, Stage next) {
        long worthUsing = worthUsing(web);
        IntList candidates = new IntList();
        for (int register : candidates(web)) {
            if ((worthUsing >>> register & 1) != 0) {
                candidates.add(register);
            }
        }
        RegionSplitter.Region region = regionSplitter.find(web, candidates.toArray(), preference);
        if (region == null) {
            advance(web, next);
            return;
        }
        // If the part is evicted again, it gets a second try at the cheaper stage.
        Web.Halves halves = web.divide(region.bounds(), web.stage == Stage.WAITING ? Stage.WAITING_RUN : next, next);
        web.isSplit = true;
        Web part = halves.inside();
        part.measure(timeline);
        all.add(part);
        give(region.register(), part);
        add(halves.outside());
    }
}
