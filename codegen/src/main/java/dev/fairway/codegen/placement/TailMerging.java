package dev.fairway.codegen.placement;

import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Step;
import dev.fairway.ir.graph.NodeSourcePosition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Tail merging (cross-jumping; LLVM's {@code BranchFolder}): where blocks that seldom run end in the same code and go
 * on to the same place, all jump to one copy of that code. Registers are allocated, so steps are the same if their
 * bytes are. The blocks are sorted into a trie of their steps from the end, which takes linear time.
 *
 * <pre>{@code
 * a: x; y; z; jump m      →  a: x; jump t
 * b: w; y; z; jump m         b: w; jump t      t: y; z; jump m
 * }</pre>
 */
final class TailMerging {
    /** What a jump to a shared tail may take. */
    private static final int JUMP_BYTES = 4;

    /** A block that is not cold must have at most this share of the runs of the place that it leads to. */
    private static final double MAX_SHARE = 0.2;

    /** Blocks can share a tail only if they agree in this. They have no next block if they leave the function. */
    private record Ending(@Nullable MachineBlock next, boolean isCold, boolean isFramed) {}

    /** A step is the same as another if it agrees in this. Calls keep their origins, for the sake of stack traces. */
    private record Key(Object code, @Nullable NodeSourcePosition origin) {}

    /** Blocks whose last few steps are the same, not counting a jump, and the bytes of those. */
    private record Group(List<MachineBlock> blocks, int steps, int bytes) {}

    private final MachineFunction function;
    private final BitSet cold;
    private final TrialEncoder encoder;
    private boolean hasMerged;

    private TailMerging(MachineFunction function, BitSet cold, TrialEncoder encoder) {
        this.function = function;
        this.cold = cold;
        this.encoder = encoder;
    }

    /** Tells whether anything was merged. New blocks are added to the cold ones as their users are. */
    static boolean run(MachineFunction function, BitSet cold, Hotness hotness, TrialEncoder encoder) {
        if (function.blocks().size() < 3 || !function.callsThatReturnTwice().isEmpty()) {
            return false;
        }
        Map<Ending, List<MachineBlock>> endings = new LinkedHashMap<>();
        for (MachineBlock block : new BlockOrder(function, cold).reached()) {
            MachineBlock next = block.endsInJump() ? block.successors()[0].to() : null;
            boolean isSideWay = next == null
                    ? block.frequency() <= MAX_SHARE
                    : !next.endsInTable() && block.frequency() <= MAX_SHARE * next.frequency();
            boolean isSeldom = hotness.isCold()
                    || cold.get(block.index())
                    || (isSideWay && !(hotness.isMeasured() && hotness.mayBeHot(block.frequency())));
            if (isSeldom && (next != null || block.successors().length == 0) && lengthOf(block) > 0) {
                endings.computeIfAbsent(
                                new Ending(next, cold.get(block.index()), isFramedAt(block, lengthOf(block))),
                                key -> new ArrayList<>())
                        .add(block);
            }
        }
        TailMerging merging = new TailMerging(function, cold, encoder);
        endings.values().forEach(merging::merge);
        return merging.hasMerged;
    }

    private static int lengthOf(MachineBlock block) {
        return block.steps().length - (block.endsInJump() ? 1 : 0);
    }

    private static boolean isFramedAt(MachineBlock block, int index) {
        boolean isFramed = block.startsFramed();
        for (int i = 0; i < index; i++) {
            isFramed =
                    block.steps()[i] instanceof Step.FrameChange change ? change == Step.FrameChange.ENTER : isFramed;
        }
        return isFramed;
    }

    private void merge(List<MachineBlock> blocks) {
        ArrayDeque<Group> pending = new ArrayDeque<>(blocks.size() > 1 ? List.of(new Group(blocks, 0, 0)) : List.of());
        for (Group group = pending.poll(); group != null; group = pending.poll()) {
            List<Group> longer = byStepBefore(group);
            boolean allGoOn = longer.size() == 1 && longer.get(0).blocks.size() == group.blocks.size();
            if (allGoOn || !pays(group)) {
                pending.addAll(longer);
            } else {
                share(group);
                for (Group part : longer) {
                    pending.add(new Group(part.blocks, 1, part.bytes - group.bytes));
                }
            }
        }
    }

    /** Returns the groups of two and more that agree in one more step. */
    private List<Group> byStepBefore(Group group) {
        Map<Key, Group> parts = new LinkedHashMap<>();
        for (MachineBlock block : group.blocks) {
            int index = lengthOf(block) - 1 - group.steps;
            Step step = index < 0 ? null : block.steps()[index];
            CodeBuffer.Content code = step == null || step == Step.FrameChange.ENTER ? null : encoder.contentOf(step);
            if (code != null) {
                Key key = new Key(code, step instanceof Instruction instruction ? instruction.origin() : null);
                parts.computeIfAbsent(
                                key,
                                each -> new Group(
                                        new ArrayList<>(),
                                        group.steps + 1,
                                        group.bytes + code.bytes().remaining()))
                        .blocks
                        .add(block);
            }
        }
        List<Group> shared = new ArrayList<>(parts.values());
        shared.removeIf(part -> part.blocks.size() < 2);
        return shared;
    }

    /** Blocks that end in a jump anyway need no further one, but the tail may. */
    private static boolean pays(Group group) {
        int saved = group.blocks.size() - 1;
        return saved * group.bytes > JUMP_BYTES * (group.blocks.get(0).endsInJump() ? 1 : saved);
    }

    private void share(Group group) {
        MachineBlock first = group.blocks.get(0);
        int start = lengthOf(first) - group.steps;
        double frequency =
                group.blocks.stream().mapToDouble(MachineBlock::frequency).sum();
        MachineBlock tail = function.newBlock(first.origin(), frequency, null);
        tail.markShared();
        tail.setSteps(Arrays.copyOfRange(first.steps(), start, first.steps().length));
        tail.setStartsFramed(isFramedAt(first, start));
        cold.set(tail.index(), cold.get(first.index()));
        if (first.endsInJump()) {
            MachineEdge.connect(tail, first.successors()[0].to(), Operand.NONE, frequency);
        }
        for (MachineBlock block : group.blocks) {
            Step[] head = Arrays.copyOf(block.steps(), lengthOf(block) - group.steps + 1);
            head[head.length - 1] = Instruction.JUMP;
            if (block.endsInJump()) {
                block.successors()[0].redirect(tail);
            } else {
                MachineEdge.connect(block, tail, Operand.NONE, block.frequency());
            }
            block.setSteps(head);
        }
        hasMerged = true;
    }
}
