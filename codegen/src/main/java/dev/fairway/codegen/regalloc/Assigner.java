package dev.fairway.codegen.regalloc;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Register;
import dev.fairway.codegen.lir.RegisterFile;
import dev.fairway.codegen.regalloc.Web.Stage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Finds a register or the stack for every web, in the manner of LLVM's greedy allocator. Long webs go first and short
 * ones fill the gaps. A web that finds no register evicts lighter ones, and one that cannot do that is split, in the
 * order that {@link Stage} gives.
 */
final class Assigner {
    /** Saving and restoring a register costs this much each time that the frame is set up, in the units of weights. */
    private static final double CALLEE_SAVE_COST = 1;

    private final Timeline timeline;
    private final RegisterFile registers;
    private final Frame frame;
    private final Occupancy[] occupancy = new Occupancy[Register.LIMIT];
    private final Splitter splitter;
    private final RegionSplitter regionSplitter;
    private final PriorityQueue<Web> queue = new PriorityQueue<>(Comparator.comparingLong(web -> web.priority));

    /** Every web that was ever queued. One that has been split has no segments left. */
    private final List<Web> all = new ArrayList<>();

    private final List<Web> conflicts = new ArrayList<>();
    private final double[] preference = new double[Register.LIMIT];

    /** By value: the register that it got last, for those that would like to share one with it. */
    private final @Nullable Register[] lastRegister;

    Assigner(Timeline timeline, RegisterFile registers, Frame frame) {
        this.timeline = timeline;
        this.registers = registers;
        this.frame = frame;
        lastRegister = new Register[timeline.valueCount];
        long allocatable = Register.maskOf(registers.general()) | Register.maskOf(registers.floating());
        for (long rest = allocatable; rest != 0; rest &= rest - 1) {
            occupancy[Long.numberOfTrailingZeros(rest)] = new Occupancy(timeline.end());
        }
        for (int i = 0; i < timeline.instructions.size(); i++) {
            reserveFor(timeline.instructions.get(i), i * Timeline.STEP, allocatable);
        }
        splitter = new Splitter(timeline);
        regionSplitter = new RegionSplitter(timeline, occupancy);
    }

    private void reserveFor(Instruction instruction, int start, long allocatable) {
        long read = 0;
        long written = instruction.clobbers();
        for (Operand operand : instruction.operands()) {
            if (operand.role().isFixed() && operand.location() instanceof Register register) {
                read |= operand.role().defines() ? 0 : register.mask();
                written |= operand.role().defines() ? register.mask() : 0;
            }
        }
        reserve(read & allocatable, start + Operand.Role.USE.point());
        reserve(written & allocatable, start + Operand.Role.DEFINITION.point());
        frame.noteUsed(read | written);
    }

    private void reserve(long mask, int position) {
        for (long rest = mask; rest != 0; rest &= rest - 1) {
            occupancy[Long.numberOfTrailingZeros(rest)].reserve(position);
        }
    }

    /** Returns the final pieces of the webs. Those with no register are in their family's home. */
    List<Web> assign(List<Web> webs) {
        for (Web web : webs) {
            if (!replace(web, splitter.atFrameBorder(web))) {
                add(web);
            }
        }
        while (!queue.isEmpty()) {
            place(queue.remove());
        }
        all.removeIf(web -> web.segments.isEmpty());
        return all;
    }

    private void add(Web web) {
        if (!web.segments.isEmpty()) {
            web.measure(timeline);
            all.add(web);
            enqueue(web);
        }
    }

    /**
     * Webs that span blocks go by length; those within a block go in time order, which packs them best. Those that wait
     * come after both, the densest first.
     */
    private void enqueue(Web web) {
        long rank;
        int key;
        if (web.stage == Stage.WAITING || web.stage == Stage.WAITING_RUN) {
            rank = 2;
            key = Integer.MAX_VALUE - Float.floatToRawIntBits((float) web.density);
        } else if (web.to() > timeline.end(timeline.blockAt(web.from()))) {
            rank = 0;
            key = Integer.MAX_VALUE - web.length;
        } else {
            rank = 1;
            key = web.from();
        }
        web.priority = rank << Integer.SIZE | key;
        queue.add(web);
    }

    private void place(Web web) {
        boolean wantsRegister =
                web.stage == Stage.WHOLE ? web.weight > 0 || !web.family().isLeaf() : web.weight > 0;
        if (!wantsRegister || takeFreeRegister(web)) {
            return;
        }
        switch (web.stage) {
            case WHOLE -> {
                if (!evictFor(web) && !replace(web, splitter.atLoops(web))) {
                    advance(web, web.family().isLeaf() ? Stage.SPILL : Stage.WAITING);
                }
            }
            case WAITING -> takePartOfRegister(web, Stage.LEFTOVER);
            case LEFTOVER ->
                replaceForGood(
                        web, splitter.intoRuns(web, occupancy[firstChoice(web).index()]));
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

    private Register firstChoice(Web web) {
        return registers.of(web.family().registerClass).get(0);
    }

    private void advance(Web web, Stage stage) {
        web.stage = stage;
        enqueue(web);
    }

    private boolean replace(Web web, List<Web> pieces) {
        if (!pieces.isEmpty()) {
            web.segments.clear();
            pieces.forEach(this::add);
        }
        return !pieces.isEmpty();
    }

    /** Like {@link #replace}, but the last piece stays on the stack. */
    private void replaceForGood(Web web, List<Web> pieces) {
        web.segments.clear();
        all.add(pieces.get(pieces.size() - 1));
        pieces.subList(0, pieces.size() - 1).forEach(this::add);
    }

    private boolean takeFreeRegister(Web web) {
        weighPreferences(web);
        Register best = null;
        List<Register> candidates = registers.of(web.family().registerClass);
        for (int i = 0; i < candidates.size(); i++) {
            Register register = candidates.get(i);
            boolean better = best == null || preference[register.index()] > preference[best.index()];
            if (better && isWorthUsing(register, web) && occupancy[register.index()].isFreeFor(web)) {
                best = register;
            }
        }
        if (best != null) {
            give(best, web);
        }
        return best != null;
    }

    /** Adds up, for each register, the frequency of the moves that having it would save. */
    private void weighPreferences(Web web) {
        Arrays.fill(preference, 0);
        for (Operand use : web.uses) {
            Operand partner = use.sharesWith();
            if (use.role().isFixed() && use.location() instanceof Register register) {
                preference[register.index()] += timeline.frequencyAt(use.position());
            } else if (partner != null) {
                prefer(lastRegister[partner.value().id()], use);
            } else if (use.role() == Operand.Role.DEFINITION) {
                for (Operand input : timeline.instructions
                        .get(use.position() / Timeline.STEP)
                        .operands()) {
                    if (input.sharesWith() == use && !input.value().isImmediate()) {
                        prefer(lastRegister[input.value().id()], use);
                    }
                }
            }
        }
        Register sibling = web.family().lastRegister;
        if (sibling != null) {
            preference[sibling.index()] += timeline.frequencyAt(web.from()) / 2;
        }
        if (!timeline.isFramedAt(web.from())) {
            for (long rest = registers.calleeSaved(); rest != 0; rest &= rest - 1) {
                preference[Long.numberOfTrailingZeros(rest)] = 0;
            }
        }
    }

    private void prefer(@Nullable Register register, Operand use) {
        if (register != null) {
            preference[register.index()] += timeline.frequencyAt(use.position()) / 2;
        }
    }

    /** A web that is cheaper to spill than a register is to save does not get to be that register's first user. */
    private boolean isWorthUsing(Register register, Web web) {
        boolean needsSaving = (registers.calleeSaved() & ~frame.usedRegisters() & register.mask()) != 0;
        if (!needsSaving || web.stage == Stage.MINIMAL) {
            return true;
        }
        boolean isInside = !timeline.framed.border().isEmpty() && timeline.isFramedAt(web.from());
        return web.weight >= CALLEE_SAVE_COST * (isInside ? timeline.framed.entryFrequency() : 1);
    }

    private void give(Register register, Web web) {
        web.register = register;
        web.family().lastRegister = register;
        for (Segment segment : web.segments) {
            lastRegister[segment.value().id()] = register;
        }
        occupancy[register.index()].add(web);
        frame.noteUsed(register.mask());
    }

    /** Takes the register whose densest occupant is the least dense, if that is less dense than the web. */
    private boolean evictFor(Web web) {
        Register best = null;
        double bound = web.density;
        for (Register register : registers.of(web.family().registerClass)) {
            if (isWorthUsing(register, web) && occupancy[register.index()].findConflicts(web, bound, conflicts)) {
                best = register;
                bound = 0;
                for (Web conflict : conflicts) {
                    bound = Math.max(bound, conflict.density);
                }
            }
        }
        if (best == null) {
            return false;
        }
        occupancy[best.index()].findConflicts(web, web.density, conflicts);
        for (Web evicted : conflicts) {
            if (evicted.register != null) {
                occupancy[best.index()].remove(evicted);
                evicted.register = null;
                enqueue(evicted);
            }
        }
        give(best, web);
        return true;
    }

    private void takePartOfRegister(Web web, Stage next) {
        List<Register> candidates = new ArrayList<>(registers.of(web.family().registerClass));
        candidates.removeIf(register -> !isWorthUsing(register, web));
        RegionSplitter.Region region = regionSplitter.find(web, candidates, preference);
        if (region == null) {
            advance(web, next);
            return;
        }
        // If the part is evicted again, it gets a second try at the cheaper stage.
        Web part = web.newPiece(web.stage == Stage.WAITING ? Stage.WAITING_RUN : next);
        Web rest = web.newPiece(next);
        web.distribute(region.bounds(), interval -> part, rest);
        web.segments.clear();
        part.measure(timeline);
        all.add(part);
        give(region.register(), part);
        add(rest);
    }
}
