package dev.fairway.ir.builder;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Signature;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.SsaConstruction;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Convert;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Jump;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.NodeSourcePosition;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.SsaVariable;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.ir.graph.TypeRules;
import dev.fairway.ir.graph.Unary;
import dev.fairway.ir.graph.VectorNode;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.ir.unit.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The state of a function that is being built, and the checks that every operation passes. Types and dominance are
 * checked on what was asked for, before folding, so that a mistake shows whether or not folding would have hidden it.
 */
final class FunctionBody {
    final ProgramBuilder program;
    final String name;
    final Signature signature;
    final Graph graph;
    private final Folder folder;
    private final Label entry;
    private final List<Label> labels = new ArrayList<>();
    private final List<Variable> variables = new ArrayList<>();
    private final List<DistantUse> distantUses = new ArrayList<>();

    private @Nullable SourcePosition position;
    private NodeSourcePosition origin;

    /** Null between the cases of a switch. */
    private @Nullable Label current;

    /** A use of a value outside the block that made it. */
    private record DistantUse(
            Value value, Label place, @Nullable SourcePosition position) {}

    FunctionBody(ProgramBuilder program, String name, Signature signature, boolean folding) {
        this.program = program;
        this.name = name;
        this.signature = signature;
        origin = NodeSourcePosition.of(name, null);
        graph = new Graph(Prototype.of(signature));
        folder = folding ? Folder.folding(graph) : Folder.verbatim(graph);
        graph.start().setName("entry");
        entry = new Label(this, graph.start(), false);
        entry.entered = true;
        labels.add(entry);
        current = entry;
    }

    FairwayException misuse(String reason) {
        return misuse(reason, position);
    }

    /** For a mistake that shows only later, when the front end is somewhere else. */
    FairwayException misuse(String reason, @Nullable SourcePosition place) {
        return new FairwayException((place == null ? "" : place + ": ") + "in function '" + name + "': " + reason);
    }

    @Nullable
    SourcePosition position() {
        return position;
    }

    /** Returns an argument, which a caller that ignores the annotations may have left null. */
    <T> T given(@Nullable T argument, String what) {
        if (argument == null) {
            throw misuse(what + " is null");
        }
        return argument;
    }

    void requireOpen() {
        if (program.isBuilt()) {
            throw misuse("the program has already been built");
        }
    }

    void moveTo(SourcePosition newPosition) {
        requireOpen();
        if (position == null) {
            graph.setPosition(newPosition);
        } else if (current != null && !current.block.isTerminated() && current.block.position() == null) {
            current.block.setPosition(newPosition);
        }
        position = newPosition;
        origin = NodeSourcePosition.of(name, newPosition);
        if (current != null) {
            current.position = newPosition;
        }
    }

    TrapSite site(TrapReason reason, int code) {
        return new TrapSite(reason, name, position, code);
    }

    // Blocks

    Label newLabel(@Nullable String label, boolean implicit) {
        requireOpen();
        Block block = graph.newBlock();
        block.setName(label);
        labels.add(new Label(this, block, implicit));
        return labels.get(labels.size() - 1);
    }

    /** Returns the block that operations go to. */
    Label here() {
        requireOpen();
        if (current == null) {
            throw misuse("a switch is still open; end it with otherwise");
        }
        if (current.block.isTerminated()) {
            throw misuse(current + " has ended; enter another block first");
        }
        return current;
    }

    boolean hasEnded() {
        requireOpen();
        return current != null && current.block.isTerminated();
    }

    void enter(Label label) {
        if (own(label).block.isTerminated()) {
            throw misuse(label + " has ended, so it cannot be entered again");
        }
        if (!label.entered) {
            graph.moveToEnd(label.block);
        }
        label.entered = true;
        label.position = position;
        current = label;
    }

    void suspend() {
        current = null;
    }

    /** Makes a block the current one without more ado, as the end of a switch does with its head. */
    void resume(Label label) {
        current = label;
    }

    private Label own(Label label) {
        requireOpen();
        if (given(label, "a label").body != this) {
            throw misuse(label + " belongs to function '" + label.body.name + "'");
        }
        return label;
    }

    Edge edgeTo(Label target) {
        if (own(target) == entry) {
            throw misuse("control cannot go back to the first block");
        }
        return new Edge(target.block, 1);
    }

    void end(Terminator terminator) {
        Label source = here();
        source.block.terminate(checked(terminator)).setOrigin(terminator instanceof Jump ? null : origin);
        // At a mere jump, the position may be left over from another block.
        if (source.block.position() == null && !(terminator instanceof Jump)) {
            source.block.setPosition(position);
        }
        for (int i = 0; i < terminator.edgeCount(); i++) {
            labels.get(terminator.edge(i).to().index()).noteEdgeFrom(source);
        }
    }

    void jump(Label target) {
        end(new Jump(edgeTo(target)));
    }

    /** Writes the code of a structured helper into its block, and goes on to the next unless that code has left. */
    void fill(Label label, Runnable code, Label next) {
        enter(label);
        code.run();
        jumpUnlessEnded(next);
    }

    void jumpUnlessEnded(Label next) {
        if (!hasEnded()) {
            jump(next);
        }
    }

    double weight(double weight) {
        if (!(weight >= 0 && weight <= Limits.MAX_WEIGHT)) {
            throw misuse("a weight must lie between 0 and 1e30, unlike " + weight);
        }
        return weight;
    }

    // Values

    Variable newVariable(Type type) {
        requireOpen();
        variables.add(new Variable(this, type, variables.size()));
        return variables.get(variables.size() - 1);
    }

    /** Returns the node of an operand for the current block. */
    Node use(Value value) {
        Label place = here();
        if (given(value, "a value").home.body != this) {
            throw misuse(value + " belongs to function '" + value.home.body.name + "'");
        }
        if (value.home != place && value.home != entry) {
            if (place.isKnownToBypass(value.home)) {
                throw notDominated(new DistantUse(value, place, position));
            }
            distantUses.add(new DistantUse(value, place, position));
        }
        return value.node;
    }

    Node[] use(Value[] values) {
        Node[] nodes = new Node[given(values, "an array of values").length];
        Arrays.setAll(nodes, i -> use(values[i]));
        return nodes;
    }

    Type typeOf(Value value) {
        return given(value, "a value").type();
    }

    Value require(Value value, Type type, String operation) {
        if (typeOf(value) != type) {
            throw misuse(operation + " needs a " + type + ", not " + value);
        }
        return value;
    }

    void requireIntegers(String operation, Value first, Value second) {
        if (typeOf(first) != typeOf(second) || !first.type().isInteger()) {
            throw misuse(operation + " needs two integers of one type, not " + first.type() + " and " + second.type());
        }
    }

    void requireFit(Type type, long number) {
        if (Constant.normalize(type, number) != number && (number & Constant.mask(type)) != number && number != -1) {
            throw misuse(number + " does not fit in " + type);
        }
    }

    /** Wraps a node that is available in the whole function. The caller has checked that the program is open. */
    Value everywhere(Node node) {
        return new Value(node, entry, origin(node));
    }

    Value constant(Type type, long bits) {
        requireOpen();
        requireFit(given(type, "a type").lane(), bits);
        return everywhere(type.isVector() ? graph.vectorConstant(type, lane -> bits) : graph.constant(type, bits));
    }

    Value binary(Op op, Value left, Value right, boolean noOverflow) {
        VectorOp lanewise = typeOf(left).isVector() ? VectorOp.lanewise(op) : null;
        return lanewise != null
                ? vector(lanewise, left, right)
                : pure(new Binary(op, use(left), use(right), noOverflow));
    }

    Value unary(Op op, Value value) {
        VectorOp lanewise = typeOf(value).isVector() ? VectorOp.lanewise(op) : null;
        return lanewise != null ? vector(lanewise, value) : pure(new Unary(op, use(value)));
    }

    Value convert(Op op, Value value, Type to, boolean noOverflow) {
        given(to, "a type");
        VectorOp kind =
                !typeOf(value).isVector() ? null : op == Op.BITCAST ? VectorOp.BITCAST : VectorOp.conversion(op);
        return pure(
                kind != null
                        ? new VectorNode(kind, to, null, VectorNode.NO_INDICES, use(value))
                        : new Convert(op, to, use(value), noOverflow));
    }

    Value compare(Predicate predicate, Value left, Value right) {
        return pure(
                typeOf(left).isVector()
                        ? VectorNode.of(VectorOp.COMPARE, predicate, VectorNode.NO_INDICES, use(left), use(right))
                        : new Compare(predicate, use(left), use(right)));
    }

    Value vector(VectorOp kind, Value... operands) {
        return pure(VectorNode.of(kind, null, VectorNode.NO_INDICES, use(operands)));
    }

    Value divide(Op op, Value dividend, Value divisor, boolean checked) {
        return fixed(
                new Division(op, use(dividend), use(divisor), checked ? site(TrapReason.DIVISION_BY_ZERO, 0) : null));
    }

    Value pure(FloatingNode node) {
        Label place = here();
        return new Value(folder.make(checked(node)), place, origin(node));
    }

    Value fixed(FixedNode node) {
        append(node);
        return new Value(node, here(), origin(node));
    }

    void append(FixedNode node) {
        here().block.append(checked(node)).setOrigin(origin);
    }

    private static String origin(Node node) {
        return node instanceof CallResult
                ? "call"
                : node instanceof VectorNode vector
                        ? vector.kind().mnemonic()
                        : node.op().mnemonic();
    }

    <N extends Node> N checked(N node) {
        String problem = TypeRules.problem(node, graph.prototype());
        if (problem != null) {
            throw misuse(problem);
        }
        return node;
    }

    // Finishing

    Graph finish() {
        ControlFlow flow = ControlFlow.of(graph);
        for (Label label : labels) {
            boolean used = label.entered || label.block.predecessorCount() > 0;
            if (!label.block.isTerminated() && (label.implicit ? flow.isReachable(label.block) : used)) {
                throw misuse(
                        label + " is unfinished: it must end in a jump, a branch, a switch, a return or a trap",
                        label.position);
            }
        }
        for (DistantUse use : distantUses) {
            Block home = use.value.home.block;
            if (flow.isReachable(use.place.block)
                    && !(flow.isReachable(home) && flow.dominators().dominates(home, use.place.block))) {
                throw notDominated(use);
            }
        }
        resolveVariables();
        if (DeadCode.removeUnreachableBlocks(graph)) {
            // An unreachable loop can leave a value that depends only on itself.
            DeadCode.removeUnusedNodes(graph);
        }
        graph.compact();
        return graph;
    }

    private void resolveVariables() {
        List<SsaVariable> unset = SsaConstruction.resolve(
                graph, variables.stream().map(each -> each.ssa).toList());
        for (Variable variable : variables) {
            if (!unset.isEmpty() && variable.ssa == unset.get(0)) {
                throw variable.readBeforeSet();
            }
        }
    }

    private FairwayException notDominated(DistantUse use) {
        return misuse(
                use.value + " does not dominate its use in " + use.place + ": control can get there without passing "
                        + use.value.home + "; carry it in a variable",
                use.position);
    }
}
