package dev.fairway.tests.differential;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Store;
import dev.fairway.tests.differential.Body.Variable;
import dev.fairway.tests.differential.Expressions.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Gives a few bytes one type after another, as an allocator or a union does. Two pointers may or may not meet. A load
 * names a region only if the last store was through its pointer and in that region.
 */
final class ReusedMemory {
    static final String GLOBAL = "reused";

    private final Body body;
    private final Expressions values;
    private final Dice dice;
    private final List<Type> types;
    private final List<Node> pointers = new ArrayList<>();

    /** Stored again and again, so that a store looks as if it changed nothing. */
    private final Node favourite;

    private Place last;

    ReusedMemory(Body body, Expressions values) {
        this.body = body;
        this.values = values;
        dice = body.dice;
        types = dice.oneOf(List.of(Type.I32, Type.F32), List.of(Type.I64, Type.F64));
        favourite = values.of(types.get(0), 0);
        for (int i = 0; i < 2; i++) {
            Node offset = body.make.binary(Op.AND, values.of(Type.I64, 0), dice.oneOf(0, 0, Long.BYTES));
            Node pointer = body.make.binary(Op.OFFSET, body.graph.symbol(GLOBAL), offset);
            pointers.add(dice.oneIn(4) ? pointer : body.opaque(pointer));
        }
        forget();
    }

    /** Adds accesses, some under a condition and some in a loop that the given function makes around its body. */
    void add(Consumer<Runnable> loop) {
        for (int i = 1 + dice.below(3); i > 0; i--) {
            switch (dice.below(4)) {
                case 0 -> body.ifElse(values.condition(), this::accesses, () -> {});
                case 1 -> loop.accept(this::accesses);
                default -> accesses();
            }
        }
    }

    private void accesses() {
        forget();
        for (int i = 2 + dice.below(4); i > 0; i--) {
            if (dice.oneIn(3)) {
                Node loaded =
                        body.append(new Load(dice.pick(types), last.address(), last.region(), MemoryAccess.Mode.PLAIN));
                Variable sum = body.variable(Type.I64);
                body.set(sum, body.digest(body.get(sum), loaded));
            } else {
                boolean isFavourite = dice.oneIn(2);
                List<AliasClass> regions = body.program.typeRegions;
                last = isFavourite
                        ? new Place(pointers.get(0), regions.get(0))
                        : new Place(dice.pick(pointers), dice.pick(regions));
                Node value = isFavourite ? favourite : body.withoutNan(values.of(dice.pick(types), 0));
                body.append(new Store(last.address(), value, last.region(), MemoryAccess.Mode.PLAIN));
            }
        }
    }

    private void forget() {
        last = new Place(dice.pick(pointers), AliasClass.ANY);
    }
}
