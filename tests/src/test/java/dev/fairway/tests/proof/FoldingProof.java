package dev.fairway.tests.proof;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.FloatingNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Runs the real integer rules on expressions over variables, and has Z3 prove each result; see {@code docs/testing.md}.
 */
public final class FoldingProof {
    private static final Unit NO_UNIT = new Unit(List.of(), Unit.Environment.NONE);

    private FoldingProof() {}

    /** Takes the names of families and types, to prove just those. */
    public static void main(String[] arguments) {
        List<String> failures = new ArrayList<>();
        try (Prover prover = new Prover(failure -> {
            System.out.println(failure);
            failures.add(failure);
        })) {
            for (ExpressionFamily family : chosen(ExpressionFamily.values(), arguments)) {
                for (Type type : chosen(Type.scalars().toArray(Type[]::new), arguments)) {
                    if (family.hasType(type)) {
                        long before = prover.count();

                        prove(family, type, prover);
                        System.out.println(family + " " + type + ": " + (prover.count() - before) + " rewrites");
                    }
                }
            }
            System.out.println(prover.count() + " rewrites, " + failures.size() + " failures");
        }
        System.exit(failures.isEmpty() ? 0 : 1);
    }

    private static <E extends Enum<E>> List<E> chosen(E[] all, String[] names) {
        List<E> named = Stream.of(all)
                .filter(each -> Stream.of(names).anyMatch(each.name()::equalsIgnoreCase))
                .toList();
        return named.isEmpty() ? List.of(all) : named;
    }

    static void prove(ExpressionFamily family, Type type, Prover prover) {
        Odometer structure = new Odometer();
        do {
            Odometer values = new Odometer();
            Function<Function<Type, long[]>, ToLongFunction<Type>> from = set -> each -> {
                long[] choices = set.apply(each);
                return choices[values.next(choices.length)];
            };
            ToLongFunction<Type> constants =
                    from.apply(family == ExpressionFamily.DIVISIONS ? Constants::divisors : Constants::operands);
            ToLongFunction<Type> counts = from.apply(Constants::counts);
            do {
                structure.rewind();
                Sketch sketch = new Sketch(type, structure, constants, counts);
                Rewrite rewrite = rewrite(sketch.make.graph(), family.build(sketch), family.divides());
                if (rewrite.after().equals(rewrite.before())) {
                    continue;
                }
                if (type == Type.I8 && !family.divides()) {
                    prover.addToTable(rewrite);
                } else {
                    prover.add(rewrite);
                }
            } while (values.advance());
            prover.flush();
        } while (structure.advance());
    }

    /** The folder gets operands that are not in their simplest form, so each rule must be right on its own. */
    private static Rewrite rewrite(Graph graph, Node root, boolean canonicalizes) {
        Term before = Term.of(root);
        if (canonicalizes) {
            graph.start().terminate(new Return(root));
            Canonicalize.changedNodes(graph, NO_UNIT);
            return new Rewrite(before, Term.of(graph.start().terminator().input(0)));
        }
        return new Rewrite(before, Term.of(Folder.folding(graph).simplify((FloatingNode) root)));
    }
}
