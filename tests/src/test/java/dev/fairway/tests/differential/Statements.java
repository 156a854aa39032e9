package dev.fairway.tests.differential;

import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.Type.PTR;

import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.fold.Vectors;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Atomic;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.CatchResult;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Lanes;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Rethrow;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Trap;
import dev.fairway.tests.differential.Body.Variable;
import dev.fairway.tests.differential.Expressions.Place;
import dev.fairway.tests.differential.RandomProgram.Head;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Random effects: on variables, on memory, through calls, and under structured control. */
final class Statements {
    private final Body body;
    private final Folder make;
    private final Expressions values;

    Statements(Body body) {
        this.body = body;
        this.make = body.make;
        this.values = new Expressions(body);
    }

    private Dice dice() {
        return body.dice;
    }

    /** Adds one statement, in which others may be nested to the given depth. */
    void add(int depth, boolean mayCall) {
        if (body.program.hasVectors && dice().oneIn(5)) {
            vectorAccess();
            return;
        }
        Runnable nested = () -> add(depth - 1, mayCall);
        switch (dice().below(depth > 0 ? 38 : 24)) {
            case 0, 1, 2, 3 -> store();
            case 4 -> updateInPlace();
            case 5 -> bulkMemory();
            case 6 -> rare();
            case 7 -> rotateVariables();
            case 8 -> body.assign(body.constant(dice().oneOf(Type.BOOL, Type.I32, Type.I8)));
            case 9 -> guarded();
            case 10 -> body.assign(values.condition());
            case 11, 12, 13 -> {
                if (mayCall) {
                    call();
                }
            }
            case 14, 15 -> new Lookalikes(body, values).add(mayCall);
            case 16 -> new Checks(body, values).add();
            case 17, 18 -> body.roots.addStatement();
            case 19 -> new ReusedMemory(body, values).add(this::countedLoop);
            case 20 -> new Speculations(body, values).add(this::store);
            case 24, 25 -> body.ifElse(values.condition(), nested, nested);
            case 26 -> body.ifElse(values.condition(), nested, () -> {});
            case 27 ->
                body.ifElse(values.condition(), () -> body.ifElse(values.condition(), nested, () -> {}), () -> {});
            case 28 -> countedLoop(nested);
            case 29, 30, 31 -> steppingLoop(depth);
            case 32 -> new TaggedValues(body, values, () -> add(0, mayCall)).add();
            case 33 -> longJump();
            case 34 -> countedLoop(this::longJump);
            case 35 -> overlaidSlots(nested);
            case 36, 37 -> new Scanners(body, values, () -> add(0, false)).add();
            default -> {
                Variable target = dice().pick(body.variables);
                body.set(target, values.of(target.type(), 1 + dice().below(3)));
            }
        }
    }

    /** Where traps are caught, the loop also has a check whose outcome never changes. */
    private void steppingLoop(int depth) {
        Node invariant = body.program.catches ? values.of(I64, 1) : null;
        new SteppingLoop(body).add(() -> {
            add(depth - 1, false);
            if (invariant != null) {
                Node fails = make.compare(Predicate.EQ, make.binary(Op.AND, invariant, 15), 5);
                body.leaveIf(fails, new Trap(body.site(TrapReason.EXPLICIT, 1), invariant));
            }
        });
    }

    private void longJump() {
        if (!body.isManaged()) {
            LongJump.add(body, values, () -> add(0, false));
        }
    }

    /** Slots of several sizes that may share their place, each in use while other things happen. */
    private void overlaidSlots(Runnable nested) {
        int overlay = body.newOverlay();
        // A trace covers only so much stack, which a recursion with many large slots would exceed.
        int largest = overlay == 1 ? 5000 : 200;
        for (int i = 0; i < 2; i++) {
            StackSlot slot = body.graph.newSlot(dice().oneOf(8, 40, largest), dice().oneOf(8, 32));
            slot.setOverlay(overlay);
            Node end = make.offset(dice().oneIn(2) ? slot : body.opaque(slot), slot.size() - Long.BYTES);
            body.append(new Store(end, values.of(I64, 1)));
            nested.run();
            body.assign(body.append(new Load(I64, end)));
        }
    }

    /** A sum that breaks its promise may be any number once it is frozen, but is the same one wherever it is used. */
    private void frozen() {
        Node value = dice().oneIn(2) ? values.of(Type.I32, 1) : make.constant(Type.I32, Integer.MAX_VALUE);
        Node sum = make.binary(Op.ADD, body.opaque(value), make.constant(Type.I32, 1), true);
        Node wide = body.append(new Intrinsic(Op.FREEZE, make.resize(Op.SEXT, I64, sum)));
        Node base = body.opaque(make.constant(PTR, 0));
        Node address = body.opaque(make.binary(Op.OFFSET, base, wide));
        Node difference = make.binary(Op.SUB, make.convert(Op.BITCAST, I64, address), body.opaque(wide));
        Variable digest = body.variable(I64);
        body.set(digest, body.digest(body.get(digest), difference));
    }

    private void store() {
        Place place = values.place();
        Node value = body.withoutNan(values.of(dice().pick(Dice.STORABLE)));
        body.append(new Store(place.address(), value, place.region(), values.mode()));
    }

    private void updateInPlace() {
        Place place = values.place();
        Type type = dice().pick(Dice.INTEGERS);
        Node old = body.append(new Load(type, place.address(), place.region(), MemoryAccess.Mode.PLAIN));
        if (dice().oneIn(4)) {
            store();
        }
        Node change = values.of(type, dice().below(2));
        Op op = dice().oneOf(Op.ADD, Op.SUB, Op.AND, Op.OR, Op.XOR);
        Node updated = dice().oneIn(4) ? make.binary(op, change, old) : make.binary(op, old, change);
        body.append(new Store(place.address(), updated, place.region(), MemoryAccess.Mode.PLAIN));
    }

    private void bulkMemory() {
        Node length = dice().oneIn(4)
                ? values.index(0)
                : make.constant(I64, dice().oneOf(0, 1, 4, 7, 8, 8, 16, 24, 47, 128, 129));
        Op op = dice().oneOf(Op.COPY, Op.MOVE, Op.FILL);
        // Only whole objects are sure to be disjoint or the same.
        Supplier<Node> pointer = () -> op == Op.COPY ? dice().pick(body.objects) : values.of(PTR, 1);
        Node destination = pointer.get();
        Node source = op == Op.FILL ? values.of(Type.I8, 0) : pointer.get();
        body.append(new BulkMemory(op, destination, source, length, op != Op.MOVE && dice().oneIn(4)));
    }

    /** {@code a, b, c = b, c, a}: a cycle of moves on some edge. */
    private void rotateVariables() {
        Type type = dice().pick(body.variables).type();
        List<Variable> cycle = Stream.generate(() -> body.variable(type))
                .limit(2 + dice().below(3))
                .toList();
        List<Node> old = cycle.stream().map(body::get).toList();
        for (int i = 0; i < cycle.size(); i++) {
            body.set(cycle.get(i), old.get((i + 1) % cycle.size()));
        }
    }

    /** An operation that only the test before it makes safe. */
    private void guarded() {
        Type type = dice().pick(Dice.INTEGERS);
        Node value = values.of(type, 1);
        switch (dice().below(3)) {
            case 0 -> {
                Node dividend = values.of(type, 1);
                Runnable divide =
                        () -> body.assign(body.append(new Division(values.divisionOp(), dividend, value, null)));
                body.ifElse(make.compare(Predicate.SGT, value, 0), divide, () -> {});
            }
            case 1 -> {
                Node pointer = make.select(values.condition(), values.of(PTR, 1), make.constant(PTR, 0));
                Runnable load = () -> body.assign(body.append(new Load(type, pointer)));
                body.ifElse(make.compare(Predicate.NE, pointer, 0), load, () -> {});
            }
            default -> {
                Runnable increment = () -> {
                    Node next = make.binary(Op.ADD, value, make.constant(type, 1), true);
                    body.assign(make.resize(Op.SEXT, I64, next));
                };
                Runnable wrap = () -> body.assign(make.resize(Op.SEXT, I64, make.binary(Op.ADD, value, 1)));
                body.ifElse(
                        make.compare(Predicate.SLT, value, Constant.mask(type) >>> 1),
                        increment,
                        dice().oneIn(2) ? wrap : () -> {});
            }
        }
    }

    private void rare() {
        Type type = dice().pick(Dice.INTEGERS);
        Node aligned = make.offset(dice().pick(body.objects), 8L * dice().below(2));
        switch (dice().below(13)) {
            case 11 -> body.assign(make.compare(Predicate.NE, body.append(new Intrinsic(Op.FRAME_ADDRESS)), 0));
            case 12 -> {
                // The answer is the compiler's to choose, so both ways must give the same.
                Node value = values.of(type);
                body.assign(make.select(
                        body.append(new Intrinsic(Op.IS_CONSTANT, value)), value, make.not(make.not(value))));
            }
            case 9 -> body.append(new Intrinsic(Op.PREFETCH, values.place().address()));
            case 10 -> body.append(new Intrinsic(Op.PREFETCH, make.binary(Op.OFFSET, aligned, values.of(Type.I64))));
            case 0 ->
                body.assign(body.append(
                        Atomic.update(dice().oneOf(Op.ATOMIC_ADD, Op.ATOMIC_SWAP), aligned, values.of(type))));
            case 1 -> {
                Node expected = dice().oneIn(2) ? values.of(type) : body.append(new Load(type, aligned));
                body.assign(body.append(Atomic.compareAndSwap(aligned, expected, values.of(type))));
            }
            case 2 -> body.append(new Store(aligned, values.of(type), AliasClass.ANY, MemoryAccess.Mode.ATOMIC));
            case 3 -> body.assign(body.append(new Load(type, aligned, AliasClass.ANY, MemoryAccess.Mode.ATOMIC)));
            case 4 -> body.append(new Intrinsic(dice().oneOf(Op.FENCE, Op.BARRIER)));
            case 5 -> useGrownStack(type);
            case 6 -> frozen();
            default -> body.append(new Store(body.graph.symbol(RandomProgram.POINTER_CELL), values.of(PTR)));
        }
    }

    private void useGrownStack(Type type) {
        Node saved = body.append(new Intrinsic(Op.STACK_SAVE));
        Node offset = values.index(1);
        Node grown = body.append(new Intrinsic(Op.STACK_ALLOCATE, make.binary(Op.ADD, offset, type.bytes())));
        Node address = make.binary(Op.OFFSET, grown, offset);
        body.append(new Store(address, values.of(type), AliasClass.ANY, MemoryAccess.Mode.VOLATILE));
        bulkMemory();
        body.assign(body.append(new Load(type, address, AliasClass.ANY, MemoryAccess.Mode.VOLATILE)));
        body.append(new Intrinsic(Op.STACK_RESTORE, saved));
    }

    /** {@code while (i-- > 0)}, whose test needs the old value after the new one is made. */
    private void countedLoop(Runnable nested) {
        Variable counter = body.newVariable(Type.I32, dice().oneIn(4));
        body.set(counter, make.binary(Op.AND, values.of(Type.I32, 0), 3));
        Block header = body.graph.newBlock();
        Block iteration = body.graph.newBlock();
        Block exit = body.graph.newBlock();
        body.block.jumpTo(header);
        body.enter(header);
        Node count = body.get(counter);
        body.set(counter, make.binary(Op.SUB, count, make.constant(Type.I32, 1), true));
        body.branch(make.compare(Predicate.SGT, count, 0), iteration, exit);
        body.enter(iteration);
        body.remember(count);
        nested.run();
        nested.run();
        body.block.jumpTo(header);
        body.enter(exit);
        body.remember(count);
    }

    private void call() {
        Head callee = dice().pick(body.program.heads);
        call(callee, addressOf(callee)).forEach(body::assign);
    }

    /** Returns a function's name, or sometimes an address that the optimiser may or may not see through. */
    Node addressOf(Head callee) {
        Node target = body.graph.symbol(callee.name());
        if (dice().oneIn(4)) {
            Node hidden = body.graph.newSlot(Long.BYTES, Long.BYTES);
            body.append(new Store(hidden, target, AliasClass.ANY, MemoryAccess.Mode.PLAIN));
            target = body.append(new Load(
                    PTR, hidden, AliasClass.ANY, dice().oneOf(MemoryAccess.Mode.PLAIN, MemoryAccess.Mode.VOLATILE)));
        }
        return target;
    }

    /** Calls a function with random arguments, and returns its first result and some of the others. */
    List<Node> call(Head callee, Node target) {
        Node[] arguments = callee.prototype().parameters().stream()
                .map(parameter -> values.of(parameter.type(), dice().below(3) / 2))
                .toArray(Node[]::new);
        Node cell = body.graph.symbol(RandomProgram.POINTER_CELL);
        Node pointerBefore = body.append(new Load(PTR, cell));
        boolean catches = body.program.catches && !dice().oneIn(3);
        Set<Trait> traits = catches ? Set.of(Trait.CATCHING) : Set.of();
        Call call = body.append(new Call(callee.prototype(), traits, target, arguments));
        List<Node> results = new ArrayList<>();
        for (int i = 0; i < callee.prototype().results().size(); i++) {
            if (i == 0 || !dice().oneIn(4)) {
                results.add(body.append(new CallResult(call, i)));
            }
        }
        List<CallResult> caught = Stream.of(CatchResult.values())
                .filter(each -> catches)
                .map(each -> body.append(new CallResult(call, each.indexIn(call))))
                .toList();
        // A callee that has trapped may have left a pointer to its own slot in the cell.
        if (catches || !body.isManaged()) {
            body.append(new Store(cell, pointerBefore));
        }
        if (catches) {
            results.set(0, afterCatch(results.get(0), caught));
        }
        return results;
    }

    /** May raise what was caught again. Otherwise mixes it into a result, but for the error, which is opaque. */
    private Node afterCatch(Node result, List<CallResult> caught) {
        Node error = caught.get(CatchResult.ERROR.ordinal());
        Node trapped = make.compare(Predicate.NE, error, 0);
        if (dice().oneIn(4)) {
            Rethrow rethrow = new Rethrow(error, caught.get(CatchResult.VALUE.ordinal()));
            body.leaveIf(make.binary(Op.AND, trapped, values.condition()), body.located(rethrow));
        }
        Node digest = result;
        for (Node each : caught) {
            digest = body.digest(digest, each == error ? trapped : each);
        }
        return digest;
    }

    private void vectorAccess() {
        Node vector = body.withoutNan(values.of(dice().pick(VectorShape.VECTORS)));
        Node address = values.of(PTR, 1);
        Node mask = values.of(Lanes.mask(vector.type()), 1);
        switch (dice().below(5)) {
            case 0 -> body.append(new Intrinsic(Op.MASKED_STORE, address, mask, new Vectors(make).asIntegers(vector)));
            case 1 -> body.assign(body.append(new Intrinsic(Op.MASKED_LOAD, address, mask)));
            case 2 -> body.assign(body.append(new Intrinsic(Op.FREEZE, vector)));
            default -> body.append(new Store(address, vector, AliasClass.ANY, values.mode()));
        }
    }
}
