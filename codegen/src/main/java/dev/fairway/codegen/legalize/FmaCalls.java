package dev.fairway.codegen.legalize;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.Schedule;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FusedMultiplyAdd;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.Unit;
import java.util.List;
import java.util.Set;

/**
 * Turns each {@code fma} into a call of libm, for a processor that has no such instruction. A call is fixed in control,
 * so it goes where global code motion would have put the floating node.
 */
public final class FmaCalls {
    // The names from C23 come first, as a program is less likely to have taken them for something else.
    private static final List<String> FLOAT_NAMES = List.of("fmaf32", "fmaf");
    private static final List<String> DOUBLE_NAMES = List.of("fmaf64", "fma");

    private FmaCalls() {}

    /** Takes a graph with no unreachable block, and the unit that holds it. */
    public static void run(Graph graph, Unit unit, Expansions.Support target) {
        if (!graph.contains(Op.FMA) || target.supports(anyIn(graph))) {
            return;
        }
        Schedule.replaceByCalls(graph, Op.FMA, node -> {
            Type type = node.type();
            Node callee = graph.symbol(freeName(type == Type.F32 ? FLOAT_NAMES : DOUBLE_NAMES, unit));
            return new Call(
                    Prototype.ofC(List.of(type, type, type), type),
                    Set.of(Trait.PURE),
                    callee,
                    node.input(0),
                    node.input(1),
                    node.input(2));
        });
    }

    private static Node anyIn(Graph graph) {
        for (int id = 0; ; id++) {
            if (graph.node(id) instanceof FusedMultiplyAdd fused) {
                return fused;
            }
        }
    }

    private static String freeName(List<String> names, Unit unit) {
        for (String name : names) {
            if (unit.definition(name) == null) {
                return name;
            }
        }
        throw new FairwayException("on this processor fma calls libm's '" + String.join("' or '", names)
                + "', but the program defines both names");
    }
}
