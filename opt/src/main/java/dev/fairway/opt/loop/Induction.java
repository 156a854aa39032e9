package dev.fairway.opt.loop;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Invariants;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Use;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An integer phi of a loop's header to which every iteration adds the same invariant step. */
record Induction(Phi phi, Edge entry, Binary next, Invariants invariants) {
    /** The most values that are followed from one phi. */
    private static final int MAX_DERIVED = 200;

    /** Lists those of one type in a loop that has its preheader; none if it is irreducible. */
    static List<Induction> allIn(Loop loop, Type type, ControlFlow flow) {
        List<Induction> found = new ArrayList<>();
        Block header = loop.header();
        for (int i = 0; loop.isReducible() && i < header.phiCount(); i++) {
            Phi phi = header.phi(i);
            Edge entry = LoopForm.entryOf(loop, flow);
            if (phi.type() == type
                    && valueOnBackEdges(phi, entry) instanceof Binary next
                    && next.is(Op.ADD)
                    && (next.left() == phi || next.right() == phi)) {
                Induction induction = new Induction(phi, entry, next, new Invariants(header, flow.dominators()));
                if (induction.invariants.contains(induction.step())) {
                    found.add(induction);
                }
            }
        }
        return found;
    }

    private static @Nullable Node valueOnBackEdges(Phi phi, Edge entry) {
        Node value = phi.input(entry.index() == 0 ? 1 : 0);
        for (int i = 0; i < phi.inputCount(); i++) {
            if (i != entry.index() && phi.input(i) != value) {
                return null;
            }
        }
        return value;
    }

    Node start() {
        return phi.valueOn(entry);
    }

    Node step() {
        return otherOperand(next, phi);
    }

    /** A linear function of the phi: an operation on an earlier such value, its source, and on an invariant. */
    record Derived(Binary value, Node source) {
        Node invariant() {
            return otherOperand(value, source);
        }
    }

    /** Lists the linear functions of the phi, each after its source, as far as their operations are accepted. */
    List<Derived> derived(java.util.function.Predicate<Binary> accepted) {
        List<Derived> found = new ArrayList<>();
        for (int i = -1; i < found.size() && found.size() < MAX_DERIVED; i++) {
            Node source = i < 0 ? phi : found.get(i).value;
            for (Use use = source.firstUse(); use != null; use = use.next()) {
                if (use.user() instanceof Binary user
                        && isLinear(user)
                        && accepted.test(user)
                        && invariants.contains(otherOperand(user, source))) {
                    found.add(new Derived(user, source));
                }
            }
        }
        return found;
    }

    private static boolean isLinear(Binary node) {
        return switch (node.op()) {
            case ADD, SUB, MUL, OFFSET -> true;
            case SHL ->
                node.right() instanceof Constant count
                        && Long.compareUnsigned(count.value(), node.type().bits()) < 0;
            default -> false;
        };
    }

    private static Node otherOperand(Binary node, Node operand) {
        return node.left() == operand ? node.right() : node.left();
    }

    /** Adds another induction variable to the loop, and returns its phi. */
    Phi addSibling(Node first, Node stride, boolean noOverflow) {
        Block header = phi.block();
        Phi sibling = header.newPhi(first.type());
        Node sum = Folder.verbatim(header.graph()).binary(Op.ADD, sibling, stride, noOverflow);
        for (int i = 0; i < header.predecessorCount(); i++) {
            sibling.addInput(i == entry.index() ? first : sum);
        }
        return sibling;
    }
}
