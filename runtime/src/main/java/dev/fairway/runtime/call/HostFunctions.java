package dev.fairway.runtime.call;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import java.util.HashMap;
import java.util.Map;

/**
 * Java objects that compiled code calls by name. To that code, each is a C function like any other import. Any number
 * of threads may use one table.
 */
public final class HostFunctions implements AutoCloseable {
    private final Map<String, HostCallback> functions = new HashMap<>();

    /** Those that a program has imported. */
    private final Map<String, HostStub> stubs = new HashMap<>();

    /** Adds a function. Throws {@link FairwayException} if its name is taken, or compiled code cannot call it. */
    public synchronized <T> void add(String name, Class<T> type, T implementation) {
        InterfaceMethod method = InterfaceMethod.of(type);
        if (method.takesMemory() || method.returnsRecord()) {
            throw InterfaceMethod.refuse(type, "only primitive types can cross in a call of a host function");
        }
        HostCallback function =
                new HostCallback(requireNonNull(name), method, type.cast(requireNonNull(implementation)));
        if (functions.putIfAbsent(name, function) != null) {
            throw new FairwayException("the host function '" + name + "' is defined twice");
        }
    }

    public synchronized boolean has(String name) {
        return functions.containsKey(name);
    }

    /** Returns a table that starts with the same functions, and is closed by itself. */
    public synchronized HostFunctions copy() {
        HostFunctions copy = new HostFunctions();
        copy.functions.putAll(functions);
        return copy;
    }

    /** Throws {@link FairwayException} if a unit calls one of these functions by a signature that it does not have. */
    public synchronized void requireFit(Unit unit) {
        if (functions.isEmpty()) {
            return;
        }
        for (FunctionDefinition caller : unit.functions()) {
            Graph graph = caller.graph();
            for (int id = 0; id < graph.nodeLimit(); id++) {
                if (graph.node(id) instanceof Call call && call.target() instanceof SymbolAddress callee) {
                    HostCallback function = functions.get(callee.symbol());
                    if (function != null && unit.definition(callee.symbol()) == null) {
                        function.requireFit(caller.name(), call.prototype());
                    }
                }
            }
        }
    }

    /** Returns the address of a C function that calls the named one; zero if there is none. */
    public synchronized long find(String name) {
        HostCallback function = functions.get(name);
        return function == null
                ? 0
                : stubs.computeIfAbsent(name, key -> new HostStub(function)).address();
    }

    /** Frees the addresses, which nothing may call again, and lets go of the Java objects. */
    @Override
    public synchronized void close() {
        stubs.values().forEach(HostStub::close);
        stubs.clear();
        functions.clear();
    }
}
