package dev.fairway.ir.analysis;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A basic induction variable: a phi of a loop's header to which every iteration adds the same step. What is computed
 * from one is an {@link AffineValue}.
 *
 * @param entry the edge by which the loop is entered
 * @param next the sum that all back edges bring
 */
public record InductionVariable(Phi phi, Edge entry, Binary next) {
    /** Returns null unless the phi steps by an invariant. */
    public static @Nullable InductionVariable of(Phi phi, LoopInvariants invariants) {
        InductionVariable found = phi.block() == invariants.header() ? match(phi) : null;
        return found != null && invariants.contains(found.step()) ? found : null;
    }

    /** Returns null unless the phi steps by a constant. That needs no analysis of loops. */
    public static @Nullable InductionVariable withConstantStep(Phi phi) {
        InductionVariable found = match(phi);
        return found != null && found.step() instanceof Constant ? found : null;
    }

    /** Lists the induction variables of one type. */
    public static List<InductionVariable> allIn(LoopInvariants invariants, Type type) {
        List<InductionVariable> found = new ArrayList<>(0);
        for (int i = 0; i < invariants.header().phiCount(); i++) {
            Phi phi = invariants.header().phi(i);
            InductionVariable variable = phi.type() == type ? of(phi, invariants) : null;
            if (variable != null) {
                found.add(variable);
            }
        }
        return found;
    }

    /** A sum that depends on the phi can only come round a back edge, so the one other input is the entry's. */
    private static @Nullable InductionVariable match(Phi phi) {
        Binary next = null;
        int entry = -1;
        for (int i = 0; i < phi.inputCount(); i++) {
            if (phi.input(i) instanceof Binary sum && (next == null ? addsTo(sum, phi) : sum == next)) {
                next = sum;
            } else if (entry < 0) {
                entry = i;
            } else {
                return null;
            }
        }
        return next == null || entry < 0
                ? null
                : new InductionVariable(phi, phi.block().predecessor(entry), next);
    }

    private static boolean addsTo(Binary sum, Phi phi) {
        return sum.left() == phi ? sum.is(Op.ADD) || sum.is(Op.OFFSET) : sum.right() == phi && sum.is(Op.ADD);
    }

    public Node start() {
        return phi.valueOn(entry);
    }

    public Node step() {
        return next.left() == phi ? next.right() : next.left();
    }

    /** Returns the phi's value after an i64 count of iterations. */
    public Node after(Node iterations, Folder fold) {
        Node distance = fold.binary(Op.MUL, fold.resize(Op.ZEXT, step().type(), iterations), step());
        return fold.binary(next.op(), start(), distance);
    }

    /** Returns zero if the step is no constant. */
    public long constantStep() {
        return step() instanceof Constant step ? step.value() : 0;
    }

    /** Adds another induction variable to the loop.  */
    public InductionVariable addSibling(Node start, Node step, boolean noOverflow) {
        Block header = phi.block();
        Phi sibling = header.newPhi(start.type());
        Binary sum = header.graph().add(new Binary(Op.ADD, sibling, step, noOverflow));
        for (int i = 0; i < header.predecessorCount(); i++) {
            sibling.addInput(i == entry.index() ? start : sum);
        }
        return new InductionVariable(sibling, entry, sum);
    }
}
