package dev.fairway.tests.differential;

import dev.fairway.ir.Convention;
import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.Verifier;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.TlsModel;
import dev.fairway.ir.unit.Unit;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Makes a program that keeps all its promises and has one defined outcome.
 *
 * <p>It ends, because loops spend fuel and calls spend a budget. It never looks at a NaN's bits or at an address. Every
 * pointer has {@link #ROOM} initialised bytes after it. {@link #ENTRY} takes two i64 and returns a digest of what the
 * first function returned; {@link #CHECKSUM} digests the global memory.
 */
final class RandomProgram {
    static final String ENTRY = "entry";
    static final String CHECKSUM = "checksum";

    /** A pointer may be this far into its object, and an access this far beyond the pointer. */
    static final int SLACK = 32;

    static final int ROOM = 160;
    static final int OBJECT_SIZE = SLACK + ROOM;

    static final List<String> GLOBALS = List.of("first", "second");

    /** Written and read only through the alias region of the same name, or through a wider one. */
    static final List<String> REGIONAL = List.of("left", "right");

    static final String CONSTANTS = "constants";

    /** Holds a valid pointer, through which slots escape. */
    static final String POINTER_CELL = "cell";

    static final String CALL_BUDGET = "budget";
    private static final int CALLS_ALLOWED = 12;
    private static final List<Trait> HARDENING =
            List.of(Trait.FRAME_POINTER, Trait.NO_BUILTIN, Trait.STACK_PROBES, Trait.STACK_PROTECTOR_ALWAYS);

    /** A function as its callers know it. */
    record Head(String name, Prototype prototype) {}

    final List<Head> heads = new ArrayList<>();
    final AliasClass bothRegions = AliasClass.ANY.newChild("both");
    final List<AliasClass> regions =
            REGIONAL.stream().map(bothRegions::newChild).toList();

    /** Two disjoint regions, and one of another tree, for {@link ReusedMemory}. */
    final List<AliasClass> typeRegions = List.of(
            AliasClass.ANY.newChild("int"),
            AliasClass.ANY.newChild("float"),
            AliasClass.newTree("other").newChild("word"));

    /** Such a program traps more often, and has no C function: objects and the JIT let traps pass those differently. */
    final boolean catches;

    final Emphasis emphasis;

    final boolean hasVectors;

    private RandomProgram(Emphasis emphasis, boolean catches, boolean hasVectors) {
        this.hasVectors = hasVectors;
        this.emphasis = emphasis;
        this.catches = catches;
    }

    static boolean catches(Recipe recipe) {
        return new Dice(~recipe.seed()).oneIn(3);
    }

    static Unit of(Recipe recipe) {
        return of(recipe, Emphasis.NONE);
    }

    static Unit of(Recipe recipe, Emphasis emphasis) {
        Vocabulary vocabulary = emphasis.vocabulary();
        RandomProgram program = new RandomProgram(
                emphasis,
                vocabulary == null && catches(recipe),
                vocabulary == null && new Dice(recipe.seed() + 2).oneIn(4));
        List<Definition> definitions = program.data(recipe.dice());
        definitions.addAll(vocabulary == null ? RandomRoots.collector() : vocabulary.helpers());
        definitions.addAll(vocabulary == null ? Speculations.helpers() : List.of());
        for (Recipe function : recipe.parts()) {
            Prototype prototype =
                    vocabulary == null ? program.prototype(function.dice()) : Prototype.of(vocabulary.signature());
            program.heads.add(new Head("f" + program.heads.size(), prototype));
        }
        for (int i = 0; i < program.heads.size(); i++) {
            Dice dice = new Dice(~recipe.parts().get(i).seed());
            Graph graph = RandomFunction.of(
                    program, program.heads.get(i), recipe.parts().get(i));
            Set<Trait> traits =
                    dice.oneOf(Set.of(), Set.of(Trait.NO_INLINE), Set.of(Trait.INLINE_HINT), Set.of(Trait.COLD));
            if (graph.prototype().convention() == Convention.MANAGED && dice.oneIn(10)) {
                traits = Set.of(Trait.REDEFINABLE);
            }
            if (dice.oneIn(4)) {
                traits = new HashSet<>(traits);
                traits.add(dice.pick(HARDENING));
            }
            Linkage linkage = dice.oneOf(Linkage.INTERNAL, Linkage.EXPORTED);
            definitions.add(new FunctionDefinition(program.heads.get(i).name, linkage, traits, graph));
        }
        definitions.add(new FunctionDefinition(ENTRY, Linkage.EXPORTED, Set.of(), program.entry(recipe)));
        definitions.add(new FunctionDefinition(CHECKSUM, Linkage.EXPORTED, Set.of(), checksum()));
        Dice storage = new Dice(~recipe.seed() + 1);
        Unit unit = new Unit(
                definitions,
                Unit.Environment.NONE.withThreadLocals(
                        storage.oneIn(3) ? Map.of(POINTER_CELL, storage.oneOf(TlsModel.values())) : Map.of()));
        Verifier.verify(unit);
        return unit;
    }

    /** Returns the graphs that were made from the recipe's functions, or what has become of them. */
    static List<Graph> randomGraphs(Unit unit) {
        return unit.functions().stream()
                .filter(function -> function.name().matches("f\\d+"))
                .map(FunctionDefinition::graph)
                .toList();
    }

    private List<Definition> data(Dice dice) {
        List<Definition> data = new ArrayList<>();
        for (String name : Stream.of(GLOBALS, REGIONAL, List.of(CONSTANTS, ReusedMemory.GLOBAL))
                .flatMap(List::stream)
                .toList()) {
            ByteBuffer content = ByteBuffer.allocate(OBJECT_SIZE).order(ByteOrder.LITTLE_ENDIAN);
            while (content.hasRemaining()) {
                content.putLong(dice.value(dice.oneOf(Type.I64, Type.I64, Type.F64)));
            }
            Linkage linkage = dice.oneOf(Linkage.INTERNAL, Linkage.EXPORTED);
            data.add(new DataDefinition(
                    name, linkage, OBJECT_SIZE, 16, content.array(), List.of(), name.equals(CONSTANTS)));
        }
        for (String name : List.of(POINTER_CELL, CALL_BUDGET)) {
            data.add(new DataDefinition(name, Linkage.INTERNAL, Long.BYTES, Long.BYTES, new byte[0], List.of(), false));
        }
        return data;
    }

    private Prototype prototype(Dice dice) {
        Convention convention = catches ? Convention.MANAGED : dice.oneOf(Convention.values());
        List<Passing> parameters = new ArrayList<>();
        for (int i = dice.oneOf(0, 2, 3, 5, 9, 24); i > 0; i--) {
            if (convention == Convention.C && dice.oneIn(12)) {
                parameters.add(Passing.byValue(dice.oneOf(8, 19, 24, ROOM), dice.oneOf(8, 16, 32, 64)));
            } else if (hasVectors && dice.oneIn(3) && (convention == Convention.C || parameters.size() < 4)) {
                parameters.add(Passing.plain(dice.pick(VectorShape.VECTORS)));
            } else if (dice.oneIn(12)) {
                parameters.add(Passing.unsigned(dice.oneOf(Type.I8, Type.I16)));
            } else {
                parameters.add(Passing.plain(dice.oneIn(6) ? Type.PTR : dice.pick(Dice.NUMBERS)));
            }
        }
        List<Type> results = new ArrayList<>(List.of(Type.I64));
        for (int i = dice.oneOf(0, 0, 1, 2, Signature.MAX_RESULTS - 1); i > 0; i--) {
            results.add(dice.pick(
                    hasVectors && i == 1 && results.size() < Signature.MAX_RESULTS - 1
                            ? VectorShape.VECTORS
                            : Dice.NUMBERS));
        }
        return new Prototype(parameters, results, convention, false);
    }

    private Graph entry(Recipe recipe) {
        Graph graph = new Graph(Prototype.of(Signature.of(Type.I64, Type.I64).returns(Type.I64)));
        Body body = new Body(this, ENTRY, graph, recipe.dice());
        Vocabulary vocabulary = emphasis.vocabulary();
        if (vocabulary != null) {
            Node digest = graph.constant(Type.I64, 0);
            for (Head callee : heads) {
                digest = body.digest(digest, body.call(callee, vocabulary.arguments(body)));
            }
            body.finish(digest);
            return graph;
        }
        body.append(new Store(graph.symbol(POINTER_CELL), graph.symbol(GLOBALS.get(0))));
        body.append(new Store(graph.symbol(CALL_BUDGET), graph.constant(Type.I64, CALLS_ALLOWED)));
        body.declareVariables(Dice.NUMBERS.size(), List.of(graph.parameter(0), graph.parameter(1)));
        Node digest = graph.constant(Type.I64, 0);
        for (Head callee : heads) {
            for (Node result : new Statements(body).call(callee, graph.symbol(callee.name))) {
                digest = body.digest(digest, result);
            }
        }
        body.finish(body.roots.digest(digest));
        return graph;
    }

    private static Graph checksum() {
        Graph graph = new Graph(Prototype.of(Signature.of().returns(Type.I64)));
        Folder make = Folder.verbatim(graph);
        Block loop = graph.newBlock();
        Block done = graph.newBlock();
        Phi offset = loop.newPhi(Type.I64);
        Phi before = loop.newPhi(Type.I64);
        graph.start().jumpTo(loop, graph.constant(Type.I64, 0), graph.constant(Type.I64, 0));
        Node sum = before;
        for (String name : Stream.of(GLOBALS, REGIONAL, List.of(ReusedMemory.GLOBAL))
                .flatMap(List::stream)
                .toList()) {
            sum = Body.mix(
                    make, sum, loop.append(new Load(Type.I64, make.binary(Op.OFFSET, graph.symbol(name), offset))));
        }
        Node next = make.binary(Op.ADD, offset, Long.BYTES);
        loop.terminate(new If(make.compare(Predicate.SLT, next, OBJECT_SIZE), loop, done, 0.9, Branch.Source.HINTED));
        offset.addInput(next);
        before.addInput(sum);
        done.terminate(new Return(sum));
        return graph;
    }
}
