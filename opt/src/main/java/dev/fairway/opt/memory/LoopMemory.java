package dev.fairway.opt.memory;

import dev.fairway.ir.analysis.ControlFlow;
import dev.fairway.ir.analysis.Loop;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Unit;

/** What the loops of a graph do to memory. It stays true while only nodes that write nothing are moved. */
public final class LoopMemory {
    private final Unit unit;
    private final AliasAnalysis aliases;
    private final Clobbers[] clobbers;

    public LoopMemory(Graph graph, Unit unit) {
        this.unit = unit;
        this.aliases = new AliasAnalysis(graph, unit);
        this.clobbers = Clobbers.ofLoops(ControlFlow.of(graph));
    }

    /** Tells whether a loop may write what a load reads. The answer holds if the loop does not change the address. */
    public boolean mayChange(Loop loop, Load load) {
        return clobbers[loop.index()].invalidates(AvailableValue.of(MemoryLocation.of(load), load), aliases);
    }

    public boolean isWrittenIn(Loop loop) {
        return !clobbers[loop.index()].isEmpty();
    }

    /** Tells whether a load lies wholly inside a slot, or inside data that nothing else can take the place of. */
    public boolean cannotFault(Load load) {
        MemoryLocation location = MemoryLocation.of(load);
        return location.displacement() >= 0 && location.displacement() <= sizeOf(location.base()) - location.size();
    }

    /** Returns the bytes of such an object; zero for any other pointer. */
    public long sizeOf(Node object) {
        return object instanceof StackSlot slot
                ? slot.size()
                : object instanceof SymbolAddress address
                                && unit.definition(address.symbol()) instanceof DataDefinition data
                                && !data.linkage().givesWay()
                        ? data.size()
                        : 0;
    }

    /** Tells whether two pointers, each at any offset, may lead to the same bytes. */
    public boolean mayMeet(Node first, Node second) {
        MemoryLocation one = MemoryLocation.from(first);
        MemoryLocation other = MemoryLocation.from(second);
        return one.root() == other.root() || aliases.mayShareBytes(one, other);
    }

    /** Tells whether two accesses of one iteration may touch the same bytes, whatever their regions. */
    public boolean mayShareBytes(MemoryAccess first, MemoryAccess second) {
        return aliases.mayShareBytes(MemoryLocation.of(first), MemoryLocation.of(second));
    }

    /** Returns the pointer that is left when all offsets are taken away. */
    public static Node rootOf(Node pointer) {
        return MemoryLocation.from(pointer).root();
    }
}
