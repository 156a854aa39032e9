package dev.fairway.tests.values;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.F32;
import static dev.fairway.ir.Type.F64;
import static dev.fairway.ir.Type.I16;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.I8;
import static dev.fairway.ir.Type.PTR;
import static dev.fairway.ir.graph.Op.ADD;
import static dev.fairway.ir.graph.Op.AND;
import static dev.fairway.ir.graph.Op.FILL;
import static dev.fairway.ir.graph.Op.LSHR;
import static dev.fairway.ir.graph.Op.MOVE;
import static dev.fairway.ir.graph.Op.MUL;
import static dev.fairway.ir.graph.Op.OFFSET;
import static dev.fairway.ir.graph.Op.ROTL;
import static dev.fairway.ir.graph.Op.SHL;
import static dev.fairway.ir.graph.Op.TRUNC;
import static dev.fairway.ir.graph.Op.ZEXT;
import static dev.fairway.ir.graph.Predicate.SGT;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Store;
import dev.fairway.opt.value.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Builds a function that works on memory the way unoptimised C does, with all its variables in slots, and returns a
 * checksum of what it has read. Accesses of all shapes overlap, pointers alias, and control may be irreducible.
 */
final class RandomMemoryProgram {
    /** The size of every object: the global, what the parameter points to, and the slots. */
    static final int SIZE = 24;

    static final String GLOBAL = "global";
    /** An import that takes a pointer, and changes both what is there and the global. */
    static final String DISTURB = "disturb";

    private static final Type[] TYPES = {I8, I16, I32, I32, I32, I64, I64, F32, F64};

    private final SplittableRandom random;
    private final Graph graph = new Graph(Prototype.ofC(List.of(PTR, I64), I64));
    private final Folder fold = Folder.verbatim(graph);
    private final Node checksum = graph.newSlot(8, 8);
    private final Node fuel = graph.newSlot(8, 8);
    private final Node pointerVariable = graph.newSlot(8, 8);
    private final List<Node> objects = new ArrayList<>();
    private Block block = graph.start();

    private RandomMemoryProgram(long seed) {
        random = new SplittableRandom(seed);
    }

    static Graph build(long seed) {
        return new RandomMemoryProgram(seed).build();
    }

    private Graph build() {
        objects.add(graph.parameter(0));
        objects.add(graph.symbol(GLOBAL));
        for (int i = random.nextInt(1, 4); i > 0; i--) {
            Node slot = graph.newSlot(SIZE, 8);
            objects.add(slot);
            block.append(new BulkMemory(FILL, slot, graph.constant(I8, i), graph.constant(I64, SIZE)));
        }
        block.append(new Store(checksum, graph.parameter(1)));
        block.append(new Store(fuel, graph.constant(I64, 6)));
        block.append(new Store(pointerVariable, objects.get(random.nextInt(2))));
        List<Block> blocks =
                Stream.generate(graph::newBlock).limit(random.nextInt(2, 9)).toList();
        block.jumpTo(blocks.get(0));
        for (int i = 0; i < blocks.size(); i++) {
            block = blocks.get(i);
            for (int count = random.nextInt(6); count > 0; count--) {
                statement();
            }
            leave(blocks, i);
        }
        return graph;
    }

    private void leave(List<Block> blocks, int index) {
        if (index == blocks.size() - 1) {
            block.terminate(new Return(load(I64, checksum)));
            return;
        }
        int target = random.nextInt(blocks.size());
        Node condition;
        if (target <= index) {
            block.append(new Store(fuel, fold.binary(ADD, load(I64, fuel), -1)));
            condition = fold.compare(SGT, load(I64, fuel), 0);
        } else {
            condition = fold.convert(TRUNC, BOOL, fold.binary(LSHR, load(I64, checksum), random.nextInt(8)));
        }
        Block otherwise = blocks.get(random.nextInt(3) > 0 ? index + 1 : random.nextInt(index + 1, blocks.size()));
        block.terminate(new If(condition, blocks.get(target), otherwise, 0.5, Branch.Source.ESTIMATED));
    }

    private void statement() {
        Type type = TYPES[random.nextInt(TYPES.length)];
        MemoryAccess.Mode mode = random.nextInt(40) == 0 ? MemoryAccess.Mode.VOLATILE : MemoryAccess.Mode.PLAIN;
        int choice = random.nextInt(30);
        if (choice < 13) {
            Node value = block.append(new Load(type, address(type.bytes()), AliasClass.ANY, mode));
            Node bits = fold.resize(ZEXT, I64, Bytes.reinterpret(fold, value, Bytes.integerType(type.bytes())));
            Node mixed = fold.binary(ROTL, fold.binary(MUL, load(I64, checksum), 31), 7);
            block.append(new Store(checksum, fold.binary(ADD, mixed, bits)));
        } else if (choice < 24) {
            block.append(new Store(address(type.bytes()), value(type), AliasClass.ANY, mode));
        } else if (choice < 27) {
            int length = random.nextInt(SIZE + 1);
            Node source = choice == 24 ? value(I8) : address(length);
            block.append(
                    new BulkMemory(choice == 24 ? FILL : MOVE, address(length), source, graph.constant(I64, length)));
        } else if (choice < 29) {
            block.append(new Store(pointerVariable, object()));
        } else {
            block.append(new Call(Prototype.ofC(List.of(PTR)), Set.of(), graph.symbol(DISTURB), object()));
        }
    }

    private Node value(Type type) {
        return switch (random.nextInt(3)) {
            case 0 -> graph.constant(type, random.nextInt(3));
            case 1 -> load(type, address(type.bytes()));
            default ->
                Bytes.reinterpret(fold, fold.resize(ZEXT, Bytes.integerType(type.bytes()), load(I64, checksum)), type);
        };
    }

    private Node object() {
        return random.nextInt(6) == 0 ? load(PTR, pointerVariable) : objects.get(random.nextInt(objects.size()));
    }

    private Node address(int size) {
        Node base = object();
        int room = SIZE - size;
        if (room >= 8 && random.nextInt(12) == 0) {
            // An index that changes from one round of a loop to the next.
            base = fold.binary(OFFSET, base, fold.binary(SHL, fold.binary(AND, load(I64, fuel), 1), 2));
            room -= 4;
        }
        return fold.offset(
                base,
                random.nextInt(4) == 0 ? random.nextInt(room + 1) : random.nextInt(Math.min(room, 8) / 4 + 1) * 4L);
    }

    private Node load(Type type, Node address) {
        return block.append(new Load(type, address));
    }
}
