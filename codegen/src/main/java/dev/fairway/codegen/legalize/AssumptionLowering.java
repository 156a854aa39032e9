package dev.fairway.codegen.legalize;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Intrinsic;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.SymbolAddress;
import org.jspecify.annotations.Nullable;

/**
 * Turns each test of an assumption into a load of its byte. Where code can be patched, a branch on it comes to that
 * load only by a jump, which the loader disarms for as long as the assumption holds (compare Linux's static keys). So
 * the code is right whether or not it is ever patched.
 *
 * <pre>{@code
 * if (holds(a)) f(); else g();   →  if (armed && *a != 0) g(); else f();
 * }</pre>
 */
public final class AssumptionLowering {
    private static final double STILL_HOLDS = 0.5;

    private AssumptionLowering() {}

    public static void run(Graph graph, boolean canPatch) {
        for (int id = 0; graph.contains(Op.HOLDS); id++) {
            if (graph.node(id) instanceof Intrinsic test && test.is(Op.HOLDS)) {
                If branch = canPatch && test.operand() instanceof SymbolAddress ? onlyBranchOn(test) : null;
                if (branch == null) {
                    graph.replace(test, isZero(test.insertBefore(byteOf(test))));
                } else {
                    arm(test, branch);
                }
            }
        }
    }

    private static @Nullable If onlyBranchOn(Intrinsic test) {
        return test.hasOneUse() && test.next() instanceof If branch && branch.condition() == test ? branch : null;
    }

    private static Load byteOf(Intrinsic test) {
        return new Load(Type.I8, test.operand(), AliasClass.ANY, MemoryAccess.Mode.ATOMIC);
    }

    private static Node isZero(Load load) {
        return Folder.verbatim(load.block().graph()).compare(Predicate.EQ, load, 0);
    }

    private static void arm(Intrinsic test, If branch) {
        Block block = test.block();
        Graph graph = block.graph();
        Edge holding = branch.trueEdge();
        Node[] values = holding.phiInputs();
        double fails = branch.falseEdge().probability();
        Block armed = block.splitBefore(branch);
        graph.replaceUses(test, isZero(armed.append(byteOf(test))));
        branch.setWeights(branch.source(), STILL_HOLDS, 1 - STILL_HOLDS);
        Node isArmed = block.append(new Intrinsic(Op.IS_ARMED, test.operand()));
        graph.delete(test);
        block.terminate(new If(isArmed, armed, holding.to(), fails, branch.source()));
        holding.to().addPhiInputs(values);
    }
}
