package dev.fairway.codegen.select;

import dev.fairway.codegen.buffer.CodeLabel;
import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.FrameSlot;
import dev.fairway.codegen.lir.Instruction;
import dev.fairway.codegen.lir.Leaf;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.MachineBlock;
import dev.fairway.codegen.lir.MachineEdge;
import dev.fairway.codegen.lir.MachineFunction;
import dev.fairway.codegen.lir.MachineOp;
import dev.fairway.codegen.lir.Operand;
import dev.fairway.codegen.lir.Operand.Role;
import dev.fairway.codegen.lir.RegisterClass;
import dev.fairway.codegen.lir.Step;
import dev.fairway.codegen.lir.VirtualRegister;
import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.BlockList;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.Loops;
import dev.fairway.ir.analysis.Schedule;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.VectorConstant;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.ir.support.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;
import org.jspecify.annotations.Nullable;

/**
 * Instruction selection: turns a scheduled graph into the machine IR, and is the vocabulary in which a target's
 * patterns are written.
 *
 * <p>Blocks and nodes are visited backwards, so all users of a value come before it. A node is selected only if it has
 * an effect or some user asked for its register; a node that every user folded in vanishes. A pattern names the
 * operands of an instruction one by one, and then calls {@link #emit} with the operation that uses them.
 *
 * <pre>{@code
 * x = load i32 p; t = add s, x   →  add.dword t, s, [p]
 * }</pre>
 */
public final class Selection {
    /** The leaves that are made in front of one loop. */
    private static final class Hoisted {
        final EconomicMap<Node, VirtualRegister> values = EconomicMap.create(Equivalence.IDENTITY);
        final List<Instruction> instructions = new ArrayList<>();
    }

    private final Graph graph;
    private final Loops loops;
    private final Frequencies frequencies;
    private final Schedule schedule;
    private final ConstantHoisting hoisting;
    private final MachineFunction function;
    private final MachineBlock[] blocks;
    private final @Nullable VirtualRegister[] values;
    private final @Nullable VirtualRegister[] parameters;
    private final @Nullable FrameSlot[] slots;
    private final EconomicMap<Integer, FrameSlot> overlays = EconomicMap.create();

    /** By node id: how many effects come before the node in its block. */
    private final int[] effectsBefore;
    /** By node id: the node's place in its block. */
    private final int[] positions;

    /** By the index of a preheader. */
    private final @Nullable Hoisted[] hoisted;

    /** By node id: the trapping loads that a pattern was allowed to fold. Unless it has asked for the value, it has. */
    private final BitSet foldedTrappingLoads = new BitSet();

    /** The trapping access that the present pattern may do. Its origin is always kept, for stack traces. */
    private @Nullable MemoryAccess trapping;

    private final List<Operand> operands = new ArrayList<>();
    /** The instructions of the present block as they were selected, and where those of each pattern end. */
    private final List<Instruction> selected = new ArrayList<>();

    private final IntList patternEnds = new IntList();
    private final List<MachineOp> bundle = new ArrayList<>();
    private @Nullable CheckedArithmetic checked;
    private long clobbers;
    private Block block;
    private Node root;

    private final boolean tracksOrigins;

    /** That of the next fixed node: a floating one is put down to the statement that it is computed for. */
    private @Nullable NodeSourcePosition origin;

    public Selection(String name, Graph graph, boolean tracksOrigins) {
        this.tracksOrigins = tracksOrigins;
        this.graph = graph;
        ControlFlow flow = ControlFlow.of(graph);
        loops = flow.loops();
        frequencies = flow.frequencies();
        schedule = Schedule.of(graph);
        hoisting = new ConstantHoisting(flow, schedule);
        function = new MachineFunction(name);
        blocks = new MachineBlock[graph.blockLimit()];
        hoisted = new Hoisted[graph.blockLimit()];
        values = new VirtualRegister[graph.nodeLimit()];
        parameters = new VirtualRegister[graph.prototype().parameters().size()];
        slots = new FrameSlot[graph.nodeLimit()];
        effectsBefore = new int[graph.nodeLimit()];
        positions = new int[graph.nodeLimit()];
        block = graph.start();
        root = block;
        for (Block each : schedule.blocks()) {
            blocks[each.index()] = function.newBlock(each, frequencies.of(each), loops.innermost(each));
        }
    }

    public MachineFunction run(InstructionSelector patterns) {

        if (graph.contains(Op.ADD_OVERFLOWS) || graph.contains(Op.SUB_OVERFLOWS) || graph.contains(Op.MUL_OVERFLOWS)) {
            checked = new CheckedArithmetic(ControlFlow.of(graph), schedule, patterns);
        }
        BlockList order = schedule.blocks();
        for (int i = order.size() - 1; i >= 0; i--) {
            block = order.get(i);
            selectBlock(patterns, blocks[block.index()]);
        }
        return function;
    }

    private void selectBlock(InstructionSelector patterns, MachineBlock target) {
        Node[] nodes = schedule.nodes(block);
        int effects = 0;
        for (int i = 0; i < nodes.length; i++) {
            Node node = nodes[i];
            positions[node.id()] = i;
            effectsBefore[node.id()] = effects;
            effects += hasEffect(node) && !node.is(Op.PREFETCH) ? 1 : 0;
        }

        Hoisted leaves = hoisted[block.index()];
        if (leaves != null) {
            selected.addAll(leaves.instructions);
        }
        for (int i = nodes.length - 1; i >= 0; i--) {
            root = nodes[i];
            trapping = root instanceof MemoryAccess access && access.isTrapping() ? access : null;
            if (tracksOrigins
                    && root instanceof FixedNode fixed
                    && (fixed.origin() != null || fixed instanceof Terminator)) {
                origin = fixed.origin();
            }
            if (root instanceof FloatingNode) {
                if (isWanted(root) && (checked == null || !checked.isLeftToBranch(root))) {
                    patterns.select(root);
                }
            } else if (root instanceof Jump jump) {
                edge(jump.edge());
                selected.add(Instruction.JUMP);
            } else if (root instanceof Call call) {
                String intrinsic = call.targetIntrinsic();
                if (intrinsic == null) {
                    patterns.calls().call(call);
                } else if (call.hasEffect() || isAnyResultWanted(call)) {
                    patterns.selectIntrinsic(intrinsic, call);
                }
            } else if (root instanceof TailCall call) {
                patterns.calls().tailCall(call);
            } else if (root instanceof Return exit) {
                patterns.calls().leave(exit);
            } else if (root.is(Op.FRAME_GUARD)) {
                int limitOffset = (int) ((Constant) root.input(0)).value();
                function.frame().setGuard(new Frame.Guard(limitOffset, ((SymbolAddress) root.input(1)).symbol()));
            } else if (isNeeded(root)) {
                patterns.select(root);
            }
            endPattern();
        }
        if (block == graph.start()) {
            origin = null;
            patterns.calls().entry();
            endPattern();
        }
        target.setSteps(takeSelected());
        Operand[] phis = block.phiCount() == 0 ? Operand.NONE : new Operand[block.phiCount()];
        for (int i = 0; i < phis.length; i++) {
            phis[i] = Operand.anywhere(valueOf(block.phi(i)), Role.PHI);
        }
        target.setPhis(phis);
    }

    private static boolean hasEffect(Node node) {
        return node instanceof FixedNode fixed && (fixed.hasEffect() || fixed.mayWriteMemory());
    }

    private boolean isNeeded(Node node) {
        return (hasEffect(node) && !foldedTrappingLoads.get(node.id()))
                || (isWanted(node) && !(node instanceof CallResult));
    }

    private boolean isAnyResultWanted(Call call) {
        boolean wanted = false;
        for (FixedNode node = call.next(); node instanceof CallResult; node = node.next()) {
            wanted |= isWanted(node);
        }
        return wanted;
    }

    private void endPattern() {
        if (patternEnds.isEmpty() || patternEnds.last() < selected.size()) {
            patternEnds.add(selected.size());
        }
    }

    /** Returns the block's instructions in the order that they run: the patterns backwards, but each one forwards. */
    private Step[] takeSelected() {
        Step[] steps = new Step[selected.size()];
        int count = 0;
        while (!patternEnds.isEmpty()) {
            int end = patternEnds.removeLast();
            for (int i = patternEnds.isEmpty() ? 0 : patternEnds.last(); i < end; i++) {
                steps[count++] = selected.get(i);
            }
        }
        selected.clear();
        return steps;
    }

    // What patterns can ask

    public Graph graph() {
        return graph;
    }

    public MachineFunction function() {
        return function;
    }

    /** Tells whether an instruction that comes later needs a node's value. */
    public boolean isWanted(Node node) {
        return values[node.id()] != null;
    }

    public boolean isParameterWanted(int index) {
        return parameters[index] != null;
    }

    /** Tells whether computing a floating node again here is cheap: it was not hoisted out of the present loop. */
    public boolean isNearby(Node node) {
        Loop loop = loops.innermost(block);
        return loop == null || loops.contains(loop, schedule.blockOf(node));
    }

    /** Tells whether a node runs before the present one in its block, and so is still to be selected. */
    public boolean comesEarlier(FixedNode node) {
        return node.block() == block && positions[node.id()] < positions[root.id()];
    }

    /** Tells whether the present instruction should do a floating node's work itself, even if others need it too. */
    public boolean canAbsorb(Node node) {
        return isNearby(node) && !Idioms.feedsPhi(node);
    }

    /**
     * Returns the arithmetic whose overflow a branch tests, if the branch's pattern has to compute it. That takes an
     * instruction of its own, since nothing can follow the branch, and the moves in between must keep the flags.
     */
    public @Nullable Binary checkedBy(If branch) {
        return checked == null ? null : checked.of(branch);
    }

    /** Tells whether a leaf that is used here is made once, in front of the loop. */
    public boolean hoists(Node leaf) {
        return hoisting.target(leaf, block) != null;
    }

    /**
     * Tells whether a node is a load that the present instruction can do itself, as its only user. An address that has
     * absorbed that user needs the load too.
     */
    public boolean canFoldLoad(Node node) {
        if (!(node instanceof Load load && load.hasOneUse() && !isWanted(load) && load.block() == block)) {
            return false;
        }
        int effects = effectsBefore[root.id()] - effectsBefore[load.id()];
        if (load.isTrapping() && effects == 1) {
            foldedTrappingLoads.set(load.id());
            trapping = load;
            return true;
        }
        return load.isPlain() && effects == 0;
    }

    /** Refuses a call of a target intrinsic unless it has this prototype; null if the target has no such intrinsic. */
    public void requireIntrinsic(Call call, @Nullable Prototype prototype) {
        if (!call.prototype().equals(prototype)) {
            throw new FairwayException("function '" + function.name() + "' calls '" + call.callee() + "', which "
                    + (prototype == null
                            ? "this processor does not have"
                            : "is " + prototype.signature() + ", as "
                                    + call.prototype().signature()));
        }
    }

    /** Notes that the present block calls, or addresses the stack other than through its operands. */
    public void useFrame() {
        blocks[block.index()].markUsesFrame();
    }

    /** Notes that the frame must stand from the entry to the returns. */
    public void useFrameThroughout() {
        blocks[graph.start().index()].markUsesFrame();
    }

    /** Returns the place in the frame of a stack slot. Ask before the frame is laid out. */
    public FrameSlot frameSlot(StackSlot slot) {
        function.frame().noteAddressed();
        FrameSlot placed = slots[slot.id()];
        if (placed == null) {
            placed = overlays.get(slot.overlay());
            if (placed == null) {
                placed = function.frame().newLocal(slot.size(), slot.alignment());
                if (slot.overlay() != 0) {
                    overlays.put(slot.overlay(), placed);
                }
            }
            placed.cover(slot.size(), slot.alignment());
            slots[slot.id()] = placed;
        }
        return placed;
    }

    // Values

    public VirtualRegister parameter(int index) {
        VirtualRegister value = parameters[index];
        if (value == null) {
            value = newValue(graph.prototype().parameters().get(index).type());
            parameters[index] = value;
        }
        return value;
    }

    /** Returns the value of a call's result, which nothing may be using. */
    public VirtualRegister resultOf(Call call, int index) {
        CallResult result = call.result(index);
        return result == null ? newValue(call.resultType(index)) : valueOf(result);
    }

    public VirtualRegister newValue(Type type) {
        return function.newValue(type);
    }

    /** Returns the value of a node, which will then be selected. A leaf gives an immediate. */
    public VirtualRegister valueOf(Node wanted) {
        Node node = wanted;
        Node extension = null;
        while (node instanceof Convert conversion
                ? Idioms.isFree(conversion)
                : node.is(Op.FREEZE) || VectorNode.is(node, VectorOp.BITCAST)) {
            extension = node.is(Op.ZEXT) ? node : extension;
            node = node.input(0);
        }
        if (node instanceof Parameter parameter) {
            return parameter(parameter.index());
        }
        if (node instanceof StackSlot slot) {
            frameSlot(slot);
        }
        VirtualRegister value = values[node.id()];
        if (value == null) {
            value = node.isLeaf() ? VirtualRegister.immediate(node) : newValue(node.type());
            values[node.id()] = value;
        }
        if (extension != null) {
            value.widen(extension.type());
        }
        return value;
    }

    /** Like {@link #valueOf}, but a leaf is put into a register: before the loop if that pays, and else just here. */
    private VirtualRegister materialized(Node node) {
        VirtualRegister value = valueOf(node);
        Leaf leaf = value.leaf();
        if (leaf == null) {
            return value;
        }
        Block preheader = hoisting.target(leaf.node(), block);
        if (preheader == null) {
            return materialize(leaf.node(), selected);
        }
        Hoisted there = hoisted[preheader.index()];
        if (there == null) {
            there = new Hoisted();
            hoisted[preheader.index()] = there;
        }
        VirtualRegister shared = there.values.get(leaf.node());
        if (shared == null) {
            shared = materialize(leaf.node(), there.instructions);
            there.values.put(leaf.node(), shared);
        }
        return shared;
    }

    private VirtualRegister materialize(Node leaf, List<Instruction> into) {
        VirtualRegister value = function.newLeaf(leaf);
        into.add(Instruction.materialize(value));
        return value;
    }

    // Operands of the next instruction

    public Operand add(Operand operand) {
        operands.add(operand);
        return operand;
    }

    public Operand use(Node node) {
        return use(node, Role.USE);
    }

    public Operand use(Node node, Role role) {
        return add(Operand.inRegister(materialized(node), role));
    }

    /** Asks for a register or a spill slot. A constant may also be left to the pattern, as a {@link Leaf}. */
    public Operand useAnywhere(Node node, Role role) {
        Leaf leaf = valueOf(node).leaf();
        boolean isConstant = leaf != null && (leaf.node() instanceof Constant || leaf.node() instanceof VectorConstant);
        if (leaf != null && isConstant && hoists(leaf.node())) {
            return add(Operand.anywhere(materialized(node), role));
        }
        return leaf == null || (isConstant && RegisterClass.of(node.type()) == RegisterClass.FLOAT)
                ? add(Operand.anywhere(valueOf(node), role))
                : use(node, role);
    }

    public Operand useFixed(Node node, Location location) {
        return add(Operand.fixed(valueOf(node), Role.FIXED_USE, location));
    }

    public Operand define(Node node) {
        return add(Operand.inRegister(valueOf(node), Role.DEFINITION));
    }

    public Operand defineFixed(VirtualRegister value, Location location) {
        return add(Operand.fixed(value, Role.FIXED_DEFINITION, location));
    }

    /** Asks for a general register that no input or output of the instruction has. */
    public Operand temporary() {
        return add(Operand.inRegister(function.newValue(Type.I64), Role.EARLY_DEFINITION));
    }

    /** Returns the operands that have been named for the next instruction. */
    public Operand[] operandsSoFar() {
        Operand[] named = new Operand[operands.size()];
        for (int i = 0; i < named.length; i++) {
            named[i] = operands.get(i);
        }
        return named;
    }

    public void clobber(long registers) {
        clobbers |= registers;
    }

    /** Adds an operation to the next instruction, in front of the one that ends it. */
    public void prepend(MachineOp op) {
        bundle.add(op);
    }

    /** Ends the instruction whose operands have been named. */
    public Instruction emit(MachineOp last) {
        if (bundle.isEmpty()) {
            return finish(last);
        }
        prepend(last);
        return emit();
    }

    /** Ends an instruction all of whose operations, if there are any, have been {@linkplain #prepend added}. */
    public Instruction emit() {
        MachineOp op = bundle.size() == 1 ? bundle.get(0) : new MachineOp.Bundle(List.copyOf(bundle));
        bundle.clear();
        return finish(op);
    }

    private Instruction finish(MachineOp op) {
        Instruction instruction = new Instruction(op, operandsSoFar(), clobbers);
        instruction.setOrigin(trapping == null ? origin : trapping.origin());
        selected.add(instruction);
        operands.clear();
        clobbers = 0;
        return instruction;
    }

    // Edges

    public BranchTargets fork(If branch) {
        return new BranchTargets(edge(branch.trueEdge()), edge(branch.falseEdge()));
    }

    private MachineEdge edge(Edge edge) {
        Operand[] arguments = new Operand[edge.to().phiCount()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = Operand.anywhere(valueOf(edge.to().phi(i).valueOn(edge)), Role.EDGE_USE);
        }
        return MachineEdge.connect(blocks[block.index()], blocks[edge.to().index()], arguments, frequencies.of(edge));
    }

    /** Returns the entries of a jump table, once emitted. Those for one block with the same values share an edge. */
    public Supplier<List<CodeLabel>> tableTargets(Switch table) {
        EconomicMap<List<Node>, MachineEdge> distinct = EconomicMap.create();
        List<MachineEdge> entries = new ArrayList<>(table.edgeCount());
        for (int key = 0; key < table.edgeCount(); key++) {
            Edge edge = key < table.caseCount() ? table.caseEdge(key) : table.defaultEdge();
            List<Node> identity = new ArrayList<>(List.of(edge.phiInputs()));
            identity.add(edge.to());
            MachineEdge shared = distinct.get(identity);
            if (shared == null) {
                shared = edge(edge);
                distinct.put(identity, shared);
            } else {
                shared.addFrequency(frequencies.of(edge));
            }
            entries.add(shared);
        }
        return () -> {
            List<CodeLabel> labels = new ArrayList<>(entries.size());
            for (MachineEdge entry : entries) {
                labels.add(entry.label());
            }
            return labels;
        };
    }
}
