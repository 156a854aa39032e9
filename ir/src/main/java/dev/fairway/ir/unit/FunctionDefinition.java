package dev.fairway.ir.unit;

import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A function with its body.
 *
 * @param alignment a power of two that must divide its address
 */
public record FunctionDefinition(
        String name,
        Linkage linkage,
        Set<Trait> traits,
        Graph graph,
        @Nullable String section,
        int alignment) implements Definition {
    /** Describes a function that may lie anywhere. */
    public FunctionDefinition(String name, Linkage linkage, Set<Trait> traits, Graph graph) {
        this(name, linkage, traits, graph, null, 1);
    }

    public Prototype prototype() {
        return graph.prototype();
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** Tells whether the name may come to mean another body, so that callers can conclude nothing from this one. */
    public boolean isReplaceable() {
        return linkage.givesWay() || has(Trait.REDEFINABLE);
    }

    public FunctionDefinition withGraph(Graph newGraph) {
        return new FunctionDefinition(name, linkage, traits, newGraph, section, alignment);
    }

    public FunctionDefinition withTraits(Set<Trait> newTraits) {
        return new FunctionDefinition(name, linkage, newTraits, graph, section, alignment);
    }

    public FunctionDefinition withName(String newName, Linkage newLinkage) {
        return new FunctionDefinition(newName, newLinkage, traits, graph, section, alignment);
    }

    public FunctionDefinition alignedTo(int newAlignment) {
        return new FunctionDefinition(name, linkage, traits, graph, section, newAlignment);
    }
}
