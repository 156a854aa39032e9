package dev.fairway.opt.loop;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.AffineValue;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.InductionVariable;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.analysis.LoopInvariants;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Use;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.Canonicalize;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.collections.EconomicMap;
import org.graalvm.collections.Equivalence;

/**
 * Induction variable widening (as in LLVM's {@code IndVarSimplify}): counts in 64 bits where a 32-bit counter is
 * extended in every iteration, as C's {@code a[n + i]} does.
 *
 * <p>If a sum or product promises not to overflow, extending it gives the same as extending its operands. So a counter
 * whose step makes that promise always equals a wide one with the same start and step, and so does each linear function
 * of it that makes the promise all the way. What still needs the narrow counter gets the wide one's low half.
 *
 * <pre>{@code
 * for (int i = 0; i < n; i++) s += a[(long) i];   →  for (long i = 0; (int) i < n; i++) s += a[i];
 * }</pre>
 */
public final class WidenCounters implements Phase {
    @Override
    public String name() {
        return "widen-counters";
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        ControlFlow flow = LoopForm.establish(graph);
        if (!flow.hasLoops()) {
            return;
        }
        List<Loop> loops = flow.loops().all();
        boolean changed = false;
        // Inner loops go first: what they extend in their preheaders may count in an outer one.
        for (int i = loops.size() - 1; i >= 0; i--) {
            if (loops.get(i).isReducible()) {
                LoopInvariants invariants = new LoopInvariants(loops.get(i), flow);
                for (InductionVariable counter : InductionVariable.allIn(invariants, Type.I32)) {
                    changed |= counter.next().noOverflow() && widen(counter, invariants, Folder.verbatim(graph));
                }
            }
        }
        if (changed) {
            Canonicalize.afterCopying(graph, context.unit());
        }
    }

    private static boolean widen(InductionVariable counter, LoopInvariants invariants, Folder make) {
        List<AffineValue> derived = AffineValue.derivedFrom(counter.phi(), invariants, Binary::noOverflow);
        List<Node> extensions = new ArrayList<>();
        derived.forEach(each -> extensions.addAll(usersOf(each.value(), Op.SEXT)));
        if (extensions.isEmpty()) {
            return false;
        }
        InductionVariable wideCounter =
                counter.addSibling(extend(counter.start(), make), extend(counter.step(), make), true);
        EconomicMap<Node, Node> wide = EconomicMap.create(Equivalence.IDENTITY);
        wide.put(counter.phi(), wideCounter.phi());
        wide.put(counter.next(), wideCounter.next());
        for (AffineValue each : derived) {
            if (!wide.containsKey(each.value())) {
                wide.put(each.value(), widened((Binary) each.value(), wide, make));
            }
        }
        Graph graph = make.graph();
        extensions.forEach(extension -> graph.replace(extension, requireNonNull(wide.get(extension.input(0)))));
        for (Node narrow : List.of(counter.next(), counter.phi())) {
            // Extending both sides keeps every order, and lets the later phases see that the loop is counted.
            for (Node test : usersOf(narrow, Op.COMPARE)) {
                if (invariants.contains(test.input(test.input(0) == narrow ? 1 : 0))) {
                    Compare compare = (Compare) test;
                    Node left = wideOperand(compare.left(), wide, make);
                    graph.replace(
                            test, make.compare(compare.predicate(), left, wideOperand(compare.right(), wide, make)));
                }
            }
            graph.replace(narrow, make.convert(Op.TRUNC, Type.I32, requireNonNull(wide.get(narrow))));
        }
        return true;
    }

    private static Node widened(Binary narrow, EconomicMap<Node, Node> wide, Folder make) {
        return make.binary(
                narrow.op(), wideOperand(narrow.left(), wide, make), wideOperand(narrow.right(), wide, make), true);
    }

    private static Node wideOperand(Node narrow, EconomicMap<Node, Node> wide, Folder make) {
        Node known = wide.get(narrow);
        return known != null ? known : extend(narrow, make);
    }

    private static Node extend(Node value, Folder make) {
        return value instanceof Constant constant
                ? make.constant(Type.I64, constant.value())
                : make.convert(Op.SEXT, Type.I64, value);
    }

    private static List<Node> usersOf(Node value, Op op) {
        List<Node> users = new ArrayList<>();
        for (Use use = value.firstUse(); use != null; use = use.next()) {
            if (use.user().is(op)) {
                users.add(use.user());
            }
        }
        return users;
    }
}
