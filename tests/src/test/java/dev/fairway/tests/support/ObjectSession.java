package dev.fairway.tests.support;

import dev.fairway.ir.Signature;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.unit.Alias;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.runtime.ObjectFile;
import dev.fairway.runtime.convention.GraphEmitter;
import dev.fairway.runtime.convention.WordEncoding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A program as an ELF object in an {@link ObjectServer}, until the next one is loaded there. For each prototype the
 * object gets an adapter, which takes the callee and its arguments from a buffer, and so cannot inline it.
 */
final class ObjectSession implements Engine.Session {
    private record Callee(long address, long adapter, int resultCount) {}

    private final ObjectServer server;
    private final Map<String, Callee> callees = new HashMap<>();

    ObjectSession(ObjectServer server, CompileOptions options, Unit unit, List<String> functions) {
        this.server = server;
        Map<Prototype, FunctionDefinition> adapters = new LinkedHashMap<>();
        for (String function : functions) {
            adapters.computeIfAbsent(
                    prototypeOf(unit, function), callee -> adapter("test.adapter." + adapters.size(), callee));
        }
        List<Definition> definitions = new ArrayList<>(unit.definitions());
        definitions.addAll(adapters.values());
        server.load(ObjectFile.compile(
                unit.withDefinitions(definitions), server.processor().toString(), options));

        Map<FunctionDefinition, Long> addresses = new HashMap<>();
        for (String function : functions) {
            Prototype prototype = prototypeOf(unit, function);
            long adapter = addresses.computeIfAbsent(adapters.get(prototype), each -> server.find(each.name()));
            callees.put(
                    function,
                    new Callee(
                            server.find(function), adapter, prototype.results().size()));
        }
    }

    private static Prototype prototypeOf(Unit unit, String function) {
        Definition named = unit.definition(function);
        return ((FunctionDefinition) (named instanceof Alias alias ? unit.definition(alias.target()) : named))
                .prototype();
    }

    private static FunctionDefinition adapter(String name, Prototype callee) {
        Prototype own = Prototype.of(Signature.of(Type.PTR).withConvention(callee.convention()));
        FunctionDefinition adapter = GraphEmitter.function(name, own, code -> {
            Node buffer = code.parameter(0);
            Node[] arguments =
                    WordEncoding.load(code, buffer, 1, callee.signature().parameters());
            WordEncoding.store(code, buffer, code.call(callee, code.load(Type.PTR, buffer, 0), arguments));
            code.returnValues();
        });
        return new FunctionDefinition(name, Linkage.EXPORTED, Set.of(), adapter.graph());
    }

    @Override
    public long[] call(String function, long... arguments) {
        return callAll(function, List.of(arguments)).get(0).results();
    }

    @Override
    public List<Engine.Outcome> callAll(String function, List<long[]> argumentLists) {
        Callee callee = callees.get(function);
        List<ObjectServer.Request> requests = new ArrayList<>();
        for (long[] arguments : argumentLists) {
            long[] words = new long[1 + arguments.length];
            words[0] = callee.address();
            System.arraycopy(arguments, 0, words, 1, arguments.length);
            requests.add(new ObjectServer.Request(function, callee.adapter(), words, callee.resultCount()));
        }
        return server.call(requests);
    }
}
