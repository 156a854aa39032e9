package dev.fairway.opt.memory;

import static dev.fairway.ir.graph.Op.OFFSET;
import static java.util.Objects.requireNonNull;

import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.unit.Alias;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Unit;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Alias analysis, by base and offset and by type (TBAA): tells whether two locations can share a byte. They cannot if
 * they lie in different objects, at separate distances from one base, or in alias classes (the IR's <i>regions</i>)
 * that do not overlap.
 *
 * <p>Answers about a common base hold for one value of that base. A caller must not compare locations from different
 * rounds of a loop in which the base changes.
 */
final class AliasAnalysis {
    /** The kinds of pointer that an address can start from. */
    private enum Origin {
        PRIVATE_SLOT,
        /** A {@code no_alias} parameter that does not escape, so that no other pointer can have come from it. */
        PRIVATE_ARGUMENT,
        /** A {@code no_alias} parameter from which any pointer of unknown origin may have come. */
        NO_ALIAS_ARGUMENT,
        SHARED_SLOT,
        /** A global that has no other name. */
        OWN_GLOBAL,
        /** An import, which may be another import's alias. */
        IMPORT,
        /** An alias, a weak definition, or part of a section that is walked as a whole: it may stand for any global. */
        ANY_GLOBAL,
        /** It was made before this call's slots were. */
        ARGUMENT,
        UNKNOWN,
        /** The chain of offsets was too long to follow, so it may even start from a private slot. */
        UNTRACED
    }

    private final Unit unit;
    // By node id. Both describe the graph as it was at first, like the locations that a phase keeps while it rewrites.
    private final @Nullable Origin[] origins;
    private final boolean[] neverRead;

    AliasAnalysis(Graph graph, Unit unit) {
        this.unit = unit;
        this.origins = new Origin[graph.nodeLimit()];
        this.neverRead = new boolean[graph.nodeLimit()];
        // After a setjmp, any call may come back by a path that the graph does not show, and read any slot.
        boolean returnsTwice = graph.containsCallThatReturnsTwice();
        List<StackSlot> slots = graph.slots();
        BitSet sharedOverlays = new BitSet();
        for (StackSlot slot : slots) {
            SlotUses uses = SlotUses.of(slot);
            neverRead[slot.id()] = !uses.mayBeRead();
            boolean isShared = returnsTwice || uses.escapes();
            origins[slot.id()] = isShared ? Origin.SHARED_SLOT : Origin.PRIVATE_SLOT;
            if (isShared && slot.overlay() != 0) {
                sharedOverlays.set(slot.overlay());
            }
        }
        for (StackSlot slot : slots) {
            if (sharedOverlays.get(slot.overlay())) {
                origins[slot.id()] = Origin.SHARED_SLOT;
            }
        }
        for (SymbolAddress address : graph.symbols()) {
            origins[address.id()] = originOfGlobal(unit.definition(address.symbol()));
        }
        for (int id = 0; graph.hasNoAliasParameter() && id < origins.length; id++) {
            if (graph.node(id) instanceof Parameter parameter && graph.isNoAlias(parameter.index())) {
                boolean escapes = returnsTwice || SlotUses.of(parameter).escapes();
                origins[id] = escapes ? Origin.NO_ALIAS_ARGUMENT : Origin.PRIVATE_ARGUMENT;
            }
        }
    }

    private static Origin originOfGlobal(@Nullable Definition definition) {
        if (definition == null) {
            return Origin.IMPORT;
        }
        return definition instanceof Alias || definition.linkage().givesWay() || definition.section() != null
                ? Origin.ANY_GLOBAL
                : Origin.OWN_GLOBAL;
    }

    boolean mayAlias(MemoryLocation a, MemoryLocation b) {
        return mayShareBytes(a, b) && (a.base() == b.base() || a.region().overlaps(b.region()));
    }

    /** Like {@link #mayAlias}, but takes no account of alias classes. */
    boolean mayShareBytes(MemoryLocation a, MemoryLocation b) {
        if (a.base() == b.base()) {
            return !a.endsBefore(b) && !b.endsBefore(a);
        }
        if (a.root() == b.root() || shareOverlay(a.root(), b.root())) {
            return true;
        }
        Origin first = originOf(a.root());
        Origin second = originOf(b.root());
        return first.compareTo(second) <= 0 ? mayMeet(first, second) : mayMeet(second, first);
    }

    private static boolean shareOverlay(Node a, Node b) {
        return a instanceof StackSlot one
                && b instanceof StackSlot other
                && one.overlay() != 0
                && one.overlay() == other.overlay();
    }

    /** Takes the origins of two different pointers, in the order of their declaration. */
    private static boolean mayMeet(Origin first, Origin second) {
        return switch (first) {
            case PRIVATE_SLOT, PRIVATE_ARGUMENT -> second == Origin.UNTRACED;
            case NO_ALIAS_ARGUMENT, SHARED_SLOT -> second.compareTo(Origin.UNKNOWN) >= 0;
            case OWN_GLOBAL -> second.compareTo(Origin.ANY_GLOBAL) >= 0;
            default -> true;
        };
    }

    /** Tells whether a callee, another thread or a caller could reach a location. */
    boolean isShared(MemoryLocation location) {
        return originOf(location.root()) != Origin.PRIVATE_SLOT;
    }

    /** Tells whether a callee or another thread could write a location. A caller can, but only after the call. */
    boolean isWritableByOthers(MemoryLocation location) {
        return isShared(location) && originOf(location.root()) != Origin.PRIVATE_ARGUMENT;
    }

    /** Tells whether a location lies in data that nothing writes. */
    boolean isConstant(MemoryLocation location) {
        return location.root() instanceof SymbolAddress address
                && unit.definition(address.symbol()) instanceof DataDefinition data
                && data.constant()
                && !data.linkage().givesWay();
    }

    boolean isNeverRead(MemoryLocation location) {
        return location.root() instanceof StackSlot slot && neverRead[slot.id()];
    }

    private Origin originOf(Node root) {
        if (root instanceof StackSlot || root instanceof SymbolAddress) {
            return requireNonNull(origins[root.id()]);
        }
        if (root instanceof Parameter) {
            Origin promised = root.id() < origins.length ? origins[root.id()] : null;
            return promised != null ? promised : Origin.ARGUMENT;
        }
        return root.is(OFFSET) ? Origin.UNTRACED : Origin.UNKNOWN;
    }
}
