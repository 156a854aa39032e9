package dev.fairway.tests.differential;

import static dev.fairway.ir.Type.F32;
import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I16;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.I8;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.opt.value.Bytes;
import dev.fairway.tests.differential.Body.Variable;
import dev.fairway.tests.differential.RandomProgram.Head;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Work on memory as unoptimised C does it, with all variables in slots. Accesses of all shapes overlap in a few small
 * objects, and pointers alias. A function returns a digest of what it has read.
 */
final class MemoryVocabulary implements Vocabulary {
    private static final int SIZE = 24;

    /** It notes and changes both what a pointer leads to and the global. */
    private static final Head DISTURB = new Head("disturb", Prototype.of(Signature.of(PTR)));

    private Body body;
    private Folder make;
    private Variable fuel;
    private Variable digest;
    private Variable pointer;
    private final List<Node> objects = new ArrayList<>();

    @Override
    public Signature signature() {
        return Signature.of(PTR, I64, PTR).returns(I64);
    }

    @Override
    public List<Definition> helpers() {
        Graph graph = new Graph(DISTURB.prototype());
        Folder values = Folder.verbatim(graph);
        Block block = graph.start();
        Node log = graph.symbol(RandomProgram.REGIONAL.get(0));
        for (Node address : List.of(graph.parameter(0), values.offset(global(graph, 0), 4))) {
            Node seen = block.append(new Load(I64, address));
            block.append(new Store(log, Body.mix(values, block.append(new Load(I64, log)), seen)));
            block.append(
                    new Store(address, values.binary(Op.ADD, values.binary(Op.MUL, seen, 3), 0x0101010101010101L)));
        }
        block.terminate(new Return());
        return List.of(new FunctionDefinition(DISTURB.name(), Linkage.EXPORTED, Set.of(Trait.NO_INLINE), graph));
    }

    private static Node global(Graph graph, int index) {
        return graph.symbol(RandomProgram.GLOBALS.get(index));
    }

    /**
     * The pointer leads to the global that the function names too, if the first parameter is odd. Nothing else leads
     * where the last argument does.
     */
    @Override
    public Node[] arguments(Body entry) {
        Node isOdd = entry.make.convert(Op.TRUNC, Type.BOOL, entry.graph.parameter(0));
        Node object = entry.make.select(isOdd, global(entry.graph, 0), global(entry.graph, 1));
        Node apart = entry.graph.symbol(RandomProgram.REGIONAL.get(1));
        return new Node[] {entry.opaque(object), entry.graph.parameter(1), entry.opaque(apart)};
    }

    @Override
    public void begin(Body newBody, Variable newFuel, List<Head> callees) {
        body = newBody;
        make = body.make;
        fuel = newFuel;
        objects.add(body.graph.parameter(0));
        objects.add(global(body.graph, 0));
        if (body.dice.oneIn(2)) {
            body.graph.markNoAlias(2);
            objects.add(body.graph.parameter(2));
        }
        pointer = body.newVariable(PTR, true);
        body.set(pointer, body.dice.pick(objects));
        digest = body.newVariable(I64, true);
        body.set(digest, body.graph.parameter(1));
        for (int i = 1 + body.dice.below(3); i > 0; i--) {
            Node slot = body.graph.newSlot(SIZE, Long.BYTES);
            objects.add(slot);
            body.append(new BulkMemory(Op.FILL, slot, make.constant(I8, i), make.constant(I64, SIZE)));
        }
    }

    @Override
    public void addStatement() {
        Type type = body.dice.oneOf(I8, I16, I32, I32, I32, I64, I64, F32, F64);
        MemoryAccess.Mode mode = body.dice.oneIn(40) ? MemoryAccess.Mode.VOLATILE : MemoryAccess.Mode.PLAIN;
        int choice = body.dice.below(30);
        if (choice < 13) {
            Node value = body.append(new Load(type, address(type.bytes()), AliasClass.ANY, mode));
            Node bits = make.resize(Op.ZEXT, I64, Bytes.reinterpret(make, value, Bytes.integerType(type.bytes())));
            body.set(digest, Body.mix(make, body.get(digest), bits));
        } else if (choice < 24) {
            body.append(new Store(address(type.bytes()), value(type), AliasClass.ANY, mode));
        } else if (choice < 27) {
            int length = body.dice.below(SIZE + 1);
            Node source = choice == 24 ? value(I8) : address(length);
            body.append(new BulkMemory(
                    choice == 24 ? Op.FILL : Op.MOVE, address(length), source, make.constant(I64, length)));
        } else if (choice < 29) {
            body.set(pointer, object());
        } else {
            body.append(new Call(DISTURB.prototype(), Set.of(), body.graph.symbol(DISTURB.name()), object()));
        }
    }

    @Override
    public void terminate(Exits exits) {
        if (body.dice.oneIn(2)) {
            body.block.jumpTo(exits.back().get());
        } else {
            Node bit = make.convert(Op.TRUNC, Type.BOOL, make.binary(Op.LSHR, body.get(digest), body.dice.below(8)));
            body.branch(
                    bit, exits.ahead().get(), body.dice.oneIn(3) ? exits.ahead().get() : exits.next());
        }
    }

    @Override
    public Node result() {
        return body.get(digest);
    }

    private Node value(Type type) {
        return switch (body.dice.below(3)) {
            case 0 -> make.constant(type, body.dice.below(3));
            case 1 -> body.append(new Load(type, address(type.bytes())));
            default ->
                Bytes.reinterpret(make, make.resize(Op.ZEXT, Bytes.integerType(type.bytes()), body.get(digest)), type);
        };
    }

    private Node object() {
        return body.dice.oneIn(6) ? body.get(pointer) : body.dice.pick(objects);
    }

    private Node address(int size) {
        Node base = object();
        int room = SIZE - size;
        if (room >= 8 && body.dice.oneIn(12)) {
            // An index that changes from one round of a loop to the next.
            Node parity = make.resize(Op.ZEXT, I64, make.binary(Op.AND, body.get(fuel), 1));
            base = make.binary(Op.OFFSET, base, make.binary(Op.SHL, parity, 2));
            room -= 4;
        }
        return make.offset(
                base, body.dice.oneIn(4) ? body.dice.below(room + 1) : body.dice.below(Math.min(room, 8) / 4 + 1) * 4L);
    }
}
