package dev.fairway.ir.interpret;

import dev.fairway.ir.FairwayException;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Invocation;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.unit.Alias;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives every name an address. A function gets one only when something asks for it, as that costs the host a stub. */
final class SymbolAddresses {
    private final Unit unit;
    private final Host host;
    private final Function<InterpretedFunction, Host.Callback> callbacks;
    private final Map<String, InterpretedFunction> routines = new HashMap<>();
    private final Map<String, Long> addresses = new ConcurrentHashMap<>();
    private final Map<Long, InterpretedFunction> routinesByAddress = new ConcurrentHashMap<>();
    private final Map<Long, NonLocalJump> jumpsByAddress = new ConcurrentHashMap<>();

    SymbolAddresses(Unit unit, Host host, Function<InterpretedFunction, Host.Callback> callbacks) {
        this.unit = unit;
        this.host = host;
        this.callbacks = callbacks;
        unit.functions().forEach(function -> routines.put(function.name(), new InterpretedFunction(function)));
        for (Alias alias : unit.aliases()) {
            InterpretedFunction target = routines.get(alias.target());
            if (target != null && alias.offset() == 0) {
                routines.put(alias.name(), target);
            }
        }
    }

    /** Places and fills the data, and finds every import. */
    void link() {
        List<DataDefinition> data = unit.data();
        if (data.stream().flatMap(each -> each.references().stream()).anyMatch(DataDefinition.Reference::relative)) {
            placeTogether(data.stream()
                    .sorted(Comparator.comparing(each -> Objects.toString(each.section(), "")))
                    .toList());
        } else {
            Map<String, List<DataDefinition>> sections = new HashMap<>();
            for (DataDefinition each : data) {
                if (each.section() != null) {
                    sections.computeIfAbsent(each.section(), name -> new ArrayList<>())
                            .add(each);
                } else { // Apart, so that a host that checks bounds sees an access that runs from one into the next.
                    addresses.put(each.name(), host.allocate(each.size(), each.alignment()));
                }
            }
            sections.values().forEach(this::placeTogether);
        }
        data.forEach(this::initialize);
        for (FunctionDefinition function : unit.functions()) {
            Graph graph = function.graph();
            for (int id = 0; id < graph.nodeLimit(); id++) {
                if (graph.node(id) instanceof SymbolAddress address
                        && address.isUsed()
                        && unit.definition(address.symbol()) == null) {
                    address(address.symbol());
                }
            }
        }
    }

    private void placeTogether(List<DataDefinition> data) {
        long size =
                data.stream().mapToLong(each -> each.size() + each.alignment()).sum();
        long next = host.allocate(size, 1);
        for (DataDefinition each : data) {
            next = Stack.alignUp(next, each.alignment());
            addresses.put(each.name(), next);
            next += each.size();
        }
    }

    private void initialize(DataDefinition data) {
        long start = address(data.name());
        host.write(start, data.content());
        for (DataDefinition.Reference reference : data.references()) {
            long place = start + reference.offset();
            long value = address(reference.symbol()) + reference.addend() - (reference.relative() ? place : 0);
            if (reference.relative() && value != (int) value) {
                throw new InterpreterException(
                        InterpreterException.Kind.UNSUPPORTED,
                        "'" + reference.symbol() + "' is too far from '" + data.name() + "' for a relative reference");
            }
            host.store(place, reference.size(), value);
        }
    }

    @Nullable
    InterpretedFunction routine(String name) {
        return routines.get(name);
    }

    @Nullable
    InterpretedFunction routineAt(long address) {
        return routinesByAddress.get(address);
    }

    @Nullable
    NonLocalJump jumpAt(long address) {
        return jumpsByAddress.get(address);
    }

    long address(String name) {
        Long known = addresses.get(name);
        return known != null ? known : addressOnce(name);
    }

    long addressInThread(String name) {
        return unit.isThreadLocal(name) ? host.threadAddress(address(name)) : address(name);
    }

    private synchronized long addressOnce(String name) {
        Long address = addresses.get(name);
        if (address == null) {
            address = resolve(name);
            addresses.put(name, address);
        }
        return address;
    }

    private long resolve(String name) {
        if (unit.definition(name) instanceof Alias alias) {
            return address(alias.target()) + alias.offset();
        }
        InterpretedFunction routine = routines.get(name);
        if (routine != null) {
            long address =
                    host.functionPointer(routine.prototype(), routine.definition.alignment(), callbacks.apply(routine));
            routinesByAddress.put(address, routine);
            return address;
        }
        NonLocalJump jump = NonLocalJump.named(name);
        if (jump != null) {
            long address = host.allocate(1, 1);
            jumpsByAddress.put(address, jump);
            return address;
        }
        long address = host.lookUp(name);
        if (address == 0
                && !name.startsWith(Invocation.INTRINSIC_PREFIX)
                && !unit.environment().weakImports().contains(name)) {
            throw new FairwayException("undefined symbol '" + name + "'");
        }
        return address;
    }
}
