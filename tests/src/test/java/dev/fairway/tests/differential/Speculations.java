package dev.fairway.tests.differential;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Allocation;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.SaveState;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Unit;
import java.util.List;
import java.util.Set;

/** Guards whose exits come to the same result, assumptions, value profiles, and objects that may escape. */
final class Speculations {
    static final String ALLOCATOR = "refill";

    private static final String HELPERS = """
        internal data @unchanged align 1 = i8 0
        internal data @changed align 1 = i8 1
        internal data @heap = zero 128
        internal data @heap_buffer = zero 16

        ; Only one object lives at a time, so the heap can start again.
        internal function @refill(%size: i64, %may_collect: bool, %buffer: ptr) -> ptr {
            %top = offset @heap, %size
            store %buffer, %top
            %limit_at = offset %buffer, 8
            %limit = offset @heap, 128
            store %limit_at, %limit
            return @heap
        }

        internal function @touch(%object: ptr) no_inline {
            %old = load i64 %object
            %new = add %old, 7
            store %object, %new
            return
        }
        """;

    private final Body body;
    private final Folder make;
    private final Expressions values;

    Speculations(Body body, Expressions values) {
        this.body = body;
        this.make = body.make;
        this.values = values;
    }

    static List<Definition> helpers() {
        return Unit.of(Fir.parse("speculations.fir", HELPERS)).definitions();
    }

    /** Takes what adds a statement that does not allocate. */
    void add(Runnable other) {
        switch (body.dice.below(body.isManaged() ? 5 : 3)) {
            case 0 ->
                body.assign(body.append(new Intrinsic(
                        Op.PROFILE,
                        make.binary(Op.AND, values.of(Type.I64, 1), 3),
                        make.constant(Type.I32, 1 + body.dice.below(4)))));
            case 1 ->
                body.ifElse(
                        body.append(
                                new Intrinsic(Op.HOLDS, body.graph.symbol(body.dice.oneOf("unchanged", "changed")))),
                        other,
                        () -> {});
            case 2 -> guards(values.of(Type.I64, 1), values.of(Type.I64, 1), body.variable(Type.I64), 3);
            default -> object(other);
        }
    }

    /**
     * Each guard tests more of one value than the last. However far they get, a variable ends up with another value.
     */
    private void guards(Node tested, Node kept, Body.Variable result, int count) {
        Block block = body.append(new Intrinsic(Op.FREEZE, tested)).block();
        body.ifElse(
                make.compare(Predicate.ULT, tested, 1L << (20 * count)),
                () -> {
                    If guard = (If) block.terminator();
                    guard.markGuard(guard.falseEdge());
                    guard.setWeights(Branch.Source.HINTED, body.dice.oneOf(1.0, 1e6, 1e6), 1);
                    if (count > 1) {
                        guards(tested, kept, result, count - 1);
                    } else {
                        body.set(result, kept);
                    }
                },
                () -> {
                    StackSlot buffer = body.graph.newSlot(16, 8);
                    body.append(new SaveState(buffer, new int[] {0, 8}, tested, kept));
                    body.set(result, body.append(new Load(Type.I64, make.offset(buffer, 8))));
                });
    }

    private void object(Runnable other) {
        Call call = body.append(new Call(
                Prototype.of(Allocation.SIGNATURE),
                Set.of(Trait.ALLOCATES),
                body.graph.symbol(ALLOCATOR),
                make.constant(Type.I64, 24),
                body.graph.bool(true),
                body.graph.symbol("heap_buffer")));
        Node object = body.append(new CallResult(call, 0));
        Node narrow = make.offset(object, 16);
        Type type = body.dice.pick(Dice.STORABLE);
        body.append(new Intrinsic(
                Op.REFERENCES,
                object,
                make.constant(Type.I64, 1),
                make.constant(Type.I64, 2),
                make.constant(Type.I64, 0)));
        body.append(new Store(object, values.of(Type.I64, 1)));
        body.append(new Store(narrow, body.withoutNan(values.of(type, 1))));
        Runnable read = () -> {
            body.assign(body.append(new Load(Type.I64, object)));
            body.assign(body.append(new Load(type, narrow)));
        };
        body.ifElse(values.condition(), () -> body.append(new Store(object, values.of(Type.I64, 1))), other);
        body.ifElse(
                values.condition(),
                () -> {
                    body.append(new Call(
                            Prototype.of(Signature.of(Type.PTR)), Set.of(), body.graph.symbol("touch"), object));
                    read.run();
                },
                body.dice.oneIn(3) ? other : read);
        if (body.dice.oneIn(4)) {
            read.run();
        }
    }
}
