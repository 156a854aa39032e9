package dev.fairway.runtime.convention;

import dev.fairway.ir.Convention;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.CatchResult;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Passing;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.FunctionDefinition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Lowers catching calls. Each becomes a plain call of a <em>catcher</em>, a small function that makes the real call
 * under a trap exit of its own. So only the catcher calls {@code setjmp}, and the caller keeps its values in registers.
 * One catcher serves all calls of a prototype: it takes the target before the arguments, and leaves each
 * {@link CatchResult} in a buffer that comes first of all.
 */
final class Catchers {
    /** Where the callee's parameters start among a catcher's. */
    static final int FIRST_ARGUMENT = 2;

    private static final List<Type> EXTRA_TYPES =
            Stream.of(CatchResult.values()).map(CatchResult::type).toList();

    /** What differs between the JIT and an object file. */
    interface Threads {
        /** Emits code that finds this thread's {@link Context}. */
        Node context(GraphEmitter code);

        /** Returns the C library's {@code _setjmp}. */
        Node setjmp(GraphEmitter code);

        /** Emits code that takes the pending error, and returns its site and its value. */
        Node[] recover(GraphEmitter code, Node context);
    }

    private final AddedDefinitions additions;
    private final Threads threads;
    private final Map<Prototype, String> names = new HashMap<>();

    Catchers(AddedDefinitions additions, Threads threads) {
        this.additions = additions;
        this.threads = threads;
    }

    /**
     * Replaces a catching call.
     *
     * @param prototype the C prototype by which the target is called with the arguments
     */
    void replace(Call call, Prototype prototype, Node target, Node... arguments) {
        GraphEmitter.insertBefore(call, code -> {
            Node error = code.slot(EXTRA_TYPES.size() * Long.BYTES);
            Node catcher = code.symbol(names.computeIfAbsent(prototype, this::addCatcher));
            Node[] all = GraphEmitter.prepend(error, GraphEmitter.prepend(target, arguments));
            List<Node> results = new ArrayList<>(List.of(code.call(catcherOf(prototype), catcher, all)));
            results.addAll(List.of(WordEncoding.load(code, error, 0, EXTRA_TYPES)));
            for (FixedNode node = call.next(); node instanceof CallResult result; node = node.next()) {
                call.block().graph().replace(result, results.get(result.index()));
            }
        });
        call.block().graph().delete(call);
    }

    /** A catching call of a <em>relay</em>: a managed function, yet to be lowered, that makes the real call. */
    record Relayed(Call call, FunctionDefinition relay) {}

    /**
     * Puts a relay between a catching call and a callee that is C. An indirect call's target becomes its last argument.
     */
    Relayed relay(Call call) {
        String callee = call.callee();
        int count = call.argumentCount();
        List<Passing> parameters = new ArrayList<>(call.prototype().parameters());
        List<Node> arguments = new ArrayList<>(List.of(call.arguments()));
        if (callee == null) {
            parameters.add(Passing.plain(Type.PTR));
            arguments.add(call.target());
        }
        Prototype prototype = new Prototype(parameters, call.prototype().results(), Convention.MANAGED, false);
        FunctionDefinition relay = GraphEmitter.function(
                additions.freshName(Objects.toString(callee, "fairway") + ".relay"),
                prototype,
                code -> code.returnValues(code.call(
                        call.prototype(),
                        callee == null ? code.parameter(count) : code.symbol(callee),
                        Arrays.copyOf(code.parametersFrom(0), count))));

        Graph graph = call.block().graph();
        Call relayed = call.insertBefore(
                new Call(prototype, call.traits(), graph.symbol(relay.name()), arguments.toArray(Node[]::new)));
        graph.replace(call, relayed);
        return new Relayed(relayed, relay);
    }

    private static Prototype catcherOf(Prototype callee) {
        List<Passing> parameters = new ArrayList<>(Collections.nCopies(FIRST_ARGUMENT, Passing.plain(Type.PTR)));
        for (Passing parameter : callee.parameters()) {
            boolean mustComeFirst = parameter.kind() == Passing.Kind.RESULT_ADDRESS;
            parameters.add(mustComeFirst ? Passing.plain(Type.PTR) : parameter);
        }
        return new Prototype(parameters, callee.results(), Convention.C, false);
    }

    private String addCatcher(Prototype callee) {
        return additions.add(GraphEmitter.function(additions.freshName("fairway.catch"), catcherOf(callee), code -> {
            Node error = code.parameter(0);
            Node context = threads.context(code);
            Runnable leaveWithError = () -> {
                Node[] caught = threads.recover(code, context);
                report(code, error, extra -> switch (extra) {
                    case ERROR -> caught[0];
                    case REASON -> code.load(Type.I32, caught[0], SiteTable.REASON);
                    case CODE -> code.load(Type.I32, caught[0], SiteTable.CODE);
                    case VALUE -> caught[1];
                });
                code.returnZeros();
            };
            Node[] results = Context.guard(
                    code,
                    context,
                    threads.setjmp(code),
                    () -> code.call(callee, code.parameter(1), code.parametersFrom(FIRST_ARGUMENT)),
                    leaveWithError);
            report(code, error, extra -> code.i64(0));
            code.returnValues(results);
        }));
    }

    private static void report(GraphEmitter code, Node buffer, Function<CatchResult, Node> valueOf) {
        WordEncoding.store(
                code, buffer, Stream.of(CatchResult.values()).map(valueOf).toArray(Node[]::new));
    }
}
