package dev.fairway.opt.tail;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Frequencies;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.DeadCode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Phi;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Promises;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.TailCall;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Trap;
import dev.fairway.ir.graph.TrapSite;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.opt.phase.Phase;
import dev.fairway.opt.phase.PhaseContext;
import dev.fairway.opt.value.SlowPath;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tail recursion elimination, with accumulators: turns a function's tail calls of itself, and its {@linkplain LastCall
 * last calls} of itself, into jumps back to its start, where a phi stands for each parameter. That needs the name to
 * mean this very body, and a frame that does not grow. What the last calls' results were to be combined with is
 * gathered in one more phi, which each return applies. Under {@link Trait#BOUNDED_RECURSION}, another phi counts the
 * frames that the last calls would have taken.
 *
 * <pre>{@code
 * f(n) { return n == 0 ? 1 : n * f(n - 1); }   →  f(n) { for (a = 1; n != 0; n--) a *= n; return a; }
 * }</pre>
 */
public final class LoopTailCalls implements Phase {
    /** Deeper than any stack, and reached within seconds. */
    private static final int MAX_DEPTH = 1 << 30;

    @Override
    public String name() {
        return "loop-tail-calls";
    }

    @Override
    public void run(Graph graph, PhaseContext context) {
        FunctionDefinition function = context.function();
        if (!mentions(graph, function.name()) || function.isReplaceable() || graph.contains(Op.STACK_ALLOCATE)) {
            return;
        }
        List<TailCall> tailCalls = new ArrayList<>(0);
        for (Block block : graph.blocks()) {
            if (block.terminator() instanceof TailCall call && callsItself(call, function)) {
                tailCalls.add(call);
            }
        }
        List<LastCall> lastCalls = new ArrayList<>(LastCall.allIn(graph));
        lastCalls.removeIf(each -> !callsItself(each.call(), function));
        Op combining = graph.contains(Op.TAIL_CALL) ? null : firstCombination(lastCalls);
        lastCalls.removeIf(
                each -> each.combination() != null && each.combination().op() != combining);
        if (!tailCalls.isEmpty() || !lastCalls.isEmpty()) {
            deductFromEntryCount(graph, tailCalls, lastCalls);
            List<Block> latches =
                    lastCalls.stream().map(each -> each.call().block()).toList();
            Block header = makeLoop(graph, tailCalls, lastCalls, combining);
            if (function.has(Trait.BOUNDED_RECURSION) && !latches.isEmpty()) {
                limitDepth(header, latches, function.name());
            }
            DeadCode.removeUnreachableBlocks(graph);
            DeadCode.removeUnusedNodes(graph);
        }
    }

    private static boolean mentions(Graph graph, String name) {
        for (SymbolAddress address : graph.symbols()) {
            if (address.symbol().equals(name)) {
                return true;
            }
        }
        return false;
    }

    private static boolean callsItself(Invocation call, FunctionDefinition function) {
        return function.name().equals(call.callee()) && call.prototype().equals(function.prototype());
    }

    private static @Nullable Op firstCombination(List<LastCall> calls) {
        for (LastCall each : calls) {
            if (each.combination() != null) {
                return each.combination().op();
            }
        }
        return null;
    }

    /** What counted as calls are now rounds of a loop. */
    private static void deductFromEntryCount(Graph graph, List<TailCall> tailCalls, List<LastCall> lastCalls) {
        if (graph.entryCount() > 0) {
            Frequencies frequencies = ControlFlow.of(graph).frequencies();
            double share = Stream.concat(tailCalls.stream(), lastCalls.stream().map(LastCall::call))
                    .mapToDouble(call -> frequencies.of(call.block()))
                    .sum();
            graph.setEntryCount(Math.max(1, Math.round(graph.entryCount() * (1 - share))));
        }
    }

    /** Returns the loop's header. */
    private static Block makeLoop(Graph graph, List<TailCall> tailCalls, List<LastCall> lastCalls, @Nullable Op op) {
        Block header = graph.start().splitBefore(requireNonNull(graph.start().next()));
        Node[] parameters = new Node[graph.prototype().parameters().size()];
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] = graph.parameter(i);
            graph.replaceUses(parameters[i], header.newPhi(parameters[i].type()));
        }
        graph.start().jumpTo(header, parameters);
        for (TailCall call : tailCalls) {
            call.block().jumpTo(header, call.arguments());
        }
        for (LastCall each : lastCalls) {
            each.call().block().jumpTo(header, each.call().arguments());
        }
        if (op != null) {
            accumulate(header, op, lastCalls);
        }
        lastCalls.forEach(LastCall::delete);
        return header;
    }

    private static void limitDepth(Block header, List<Block> latches, String function) {
        Graph graph = header.graph();
        Folder make = Folder.verbatim(graph);
        Phi room = header.newPhi(Type.I32);
        Node less = make.binary(Op.ADD, room, -1);
        room.addInput(graph.constant(Type.I32, MAX_DEPTH));
        for (int i = 1; i < header.predecessorCount(); i++) {
            // The guaranteed tail calls come first, and take no frame.
            room.addInput(i < header.predecessorCount() - latches.size() ? room : less);
        }
        Block overflow = graph.newBlock();
        overflow.terminate(new Trap(new TrapSite(TrapReason.STACK_OVERFLOW, function, graph.position(), 0)));
        for (Block latch : latches) {
            SlowPath.leaveBefore(latch.terminator(), make.compare(Predicate.EQ, less, 0), overflow);
        }
    }

    /** The header's edges must be the entry, and then those of the calls, in their order. */
    private static void accumulate(Block header, Op op, List<LastCall> calls) {
        Graph graph = header.graph();
        Folder make = Folder.verbatim(graph);
        Promises promises = new Promises(graph);
        Phi gathered = header.newPhi(graph.prototype().results().get(0));
        gathered.addInput(graph.constant(gathered.type(), op == Op.MUL ? 1 : op == Op.AND ? -1 : 0));
        for (LastCall each : calls) {
            if (each.combination() == null) {
                gathered.addInput(gathered);
            } else {
                // The term is now used even if the call would never have returned.
                promises.speculate(each.term());
                gathered.addInput(make.binary(op, gathered, each.term()));
            }
        }
        for (Block block : graph.blocks()) {
            if (block.terminator() instanceof Return exit) {
                graph.setInput(exit, 0, make.binary(op, gathered, exit.input(0)));
            }
        }
    }
}
