package dev.fairway.tests.differential;

import dev.fairway.ir.Convention;
import dev.fairway.ir.SourcePosition;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Rethrow;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.SsaVariable;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.TrapSite;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A function while it is being made: its variables and objects, the present block, and the present dice. */
final class Body {
    private static final int RECENT_VALUES = 8;

    /** A variable in SSA form, or in a stack slot as a simple front end would keep it. */
    record Variable(Type type, SsaVariable ssa, Node slot) {}

    final RandomProgram program;
    final Graph graph;
    final Folder make;
    final List<Variable> variables = new ArrayList<>();

    /** The starts of writable objects of {@link RandomProgram#OBJECT_SIZE} bytes. */
    final List<Node> objects = new ArrayList<>();

    /** Values of the present block, to be used again. */
    final List<Node> recent = new ArrayList<>();

    /** A few seeds from which the same conditions are made again and again, for the optimiser to find. */
    final long favouriteSeed;

    final RandomRoots roots;

    private final String function;
    private final List<SsaVariable> unresolved = new ArrayList<>();
    private int sites;
    private int overlays;
    Block block;
    Dice dice;

    Body(RandomProgram program, String function, Graph graph, Dice dice) {
        this.function = function;
        this.program = program;
        this.graph = graph;
        this.dice = dice;
        make = Folder.verbatim(graph);
        block = graph.start();
        roots = new RandomRoots(this);
        favouriteSeed = dice.bits();
        RandomProgram.GLOBALS.forEach(name -> objects.add(graph.symbol(name)));
    }

    /** Declares at least one variable of each type, and starts them from the given values and from constants. */
    void declareVariables(int count, List<Node> sources) {
        List<Type> types = new ArrayList<>(program.hasVectors ? List.of(Type.values()) : Type.scalars());
        List<Type> common = dice.oneOf(Dice.NUMBERS, Dice.NUMBERS, Dice.WORDS, Dice.STORABLE, Dice.FLOATS);
        Stream.generate(() -> dice.pick(common)).limit(count).forEach(types::add);
        Node entropy = append(new Load(Type.I64, objects.get(0)));
        for (Node source : sources) {
            entropy = source.type() == Type.PTR ? entropy : digest(entropy, source);
        }
        boolean usesSlots = dice.oneIn(3);
        for (Type type : types) {
            Variable variable = newVariable(type, usesSlots && type != Type.BOOL && !dice.oneIn(4));
            variables.add(variable);
            List<Node> fitting =
                    sources.stream().filter(each -> each.type() == type).toList();
            set(variable, fitting.isEmpty() || dice.oneIn(4) ? startingValue(type, entropy) : dice.pick(fitting));
        }
        roots.declare();
    }

    boolean isManaged() {
        return graph.prototype().convention() == Convention.MANAGED;
    }

    /** Returns a site that differs from all others. */
    TrapSite site(TrapReason reason, int code) {
        return new TrapSite(reason, function, new SourcePosition("random.source", ++sites, 1), code);
    }

    /** Leaves the function if a condition holds, and goes on in a new block. */
    void leaveIf(Node condition, Terminator exit) {
        Block leaving = graph.newBlock();
        Block staying = graph.newBlock();
        leaving.terminate(exit);
        branch(condition, leaving, staying);
        block = staying;
    }

    private Node startingValue(Type type, Node entropy) {
        if (type == Type.PTR) {
            return dice.pick(objects);
        }
        if (type.isVector()) {
            Vectors vectors = new Vectors(make);
            return vectors.build(
                    type,
                    Stream.generate(() -> dice.oneIn(4) ? startingValue(type.lane(), entropy) : constant(type.lane()))
                            .limit(type.lanes())
                            .toArray(Node[]::new));
        }
        if (dice.oneIn(4)) {
            return constant(type);
        }
        Node bits = make.binary(Op.ASHR, make.binary(Op.MUL, entropy, dice.bits() | 1), dice.oneOf(0, 31, 56, 61));
        return type.isFloat() ? make.convert(Op.SINT_TO_FLOAT, type, bits) : make.resize(Op.ZEXT, type, bits);
    }

    Variable newVariable(Type type, boolean inSlot) {
        if (inSlot) {
            return new Variable(type, null, graph.newSlot(type.bytes(), Math.min(type.bytes(), 16)));
        }
        unresolved.add(new SsaVariable(graph, type));
        return new Variable(type, unresolved.get(unresolved.size() - 1), null);
    }

    Variable variable(Type type) {
        return dice.pick(variables.stream().filter(each -> each.type == type).toList());
    }

    Node get(Variable variable) {
        return variable.slot == null ? variable.ssa.get(block) : append(new Load(variable.type, variable.slot));
    }

    void set(Variable variable, Node value) {
        if (variable.slot == null) {
            variable.ssa.set(block, value);
        } else {
            append(new Store(variable.slot, value));
        }
    }

    /** Returns the same value, of which the optimiser knows nothing. */
    Node opaque(Node value) {
        Node cell = graph.newSlot(Long.BYTES, Long.BYTES);
        append(new Store(cell, value, AliasClass.ANY, MemoryAccess.Mode.VOLATILE));
        return append(new Load(value.type(), cell, AliasClass.ANY, MemoryAccess.Mode.VOLATILE));
    }

    int newOverlay() {
        return ++overlays;
    }

    void assign(Node value) {
        set(variable(value.type()), value);
    }

    Node remember(Node value) {
        recent.add(0, value);
        recent.subList(Math.min(recent.size(), RECENT_VALUES), recent.size()).clear();
        return value;
    }

    <N extends FixedNode> N append(N node) {
        return block.append(located(node));
    }

    /** Gives a managed function's call a line of its own, so that stack traces can be compared. */
    <N extends FixedNode> N located(N node) {
        if (graph.prototype().convention() == Convention.MANAGED && (node instanceof Call || node instanceof Rethrow)) {
            node.setOrigin(site(TrapReason.EXPLICIT, 0).origin());
        }
        return node;
    }

    /** Calls a function by its name, and returns its first result. */
    Node call(RandomProgram.Head callee, Node... arguments) {
        Call call = append(new Call(callee.prototype(), Set.of(), graph.symbol(callee.name()), arguments));
        return append(new CallResult(call, 0));
    }

    Node constant(Type type) {
        return type.isVector()
                ? graph.vectorConstant(type, lane -> dice.value(type.lane()))
                : graph.constant(type, dice.value(type));
    }

    void enter(Block next) {
        block = next;
        recent.clear();
    }

    void branch(Node condition, Block ifTrue, Block ifFalse) {
        dice.weigh(block.terminate(new If(condition, ifTrue, ifFalse, 0.5, Branch.Source.ESTIMATED)));
    }

    void ifElse(Node condition, Runnable ifTrue, Runnable ifFalse) {
        List<Node> dominating = List.copyOf(recent);
        List<Block> arms = List.of(graph.newBlock(), graph.newBlock());
        Block join = graph.newBlock();
        branch(condition, arms.get(0), arms.get(1));
        for (Block arm : arms) {
            enter(arm);
            recent.addAll(dominating);
            (arm == arms.get(0) ? ifTrue : ifFalse).run();
            block.jumpTo(join);
        }
        enter(join);
        recent.addAll(dominating);
    }

    /** Replaces a NaN, whose bits are unspecified, before they can be seen. */
    Node withoutNan(Node value) {
        if (!value.type().isFloat()) {
            return value.type().isVector() ? VectorValues.withoutNan(new Vectors(make), value) : value;
        }
        return make.select(make.compare(Predicate.FUNO, value, value), graph.floatConstant(value.type(), -7), value);
    }

    Node digest(Node sum, Node value) {
        if (value.type().isVector()) {
            return mix(make, sum, VectorValues.digest(make, value));
        }
        Type integer = value.type() == Type.F32 ? Type.I32 : Type.I64;
        Node bits = value.type().isFloat() ? make.convert(Op.BITCAST, integer, withoutNan(value)) : value;
        return mix(make, sum, make.resize(Op.ZEXT, Type.I64, bits));
    }

    static Node mix(Folder make, Node sum, Node bits) {
        return make.binary(Op.ADD, make.binary(Op.MUL, make.binary(Op.ROTL, sum, 23), 0x01000193), bits);
    }

    void finish(Node... results) {
        block.terminate(new Return(results));
        SsaVariable.resolve(unresolved);
        DeadCode.removeUnreachableBlocks(graph);
    }
}
