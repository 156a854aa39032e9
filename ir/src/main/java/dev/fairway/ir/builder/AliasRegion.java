package dev.fairway.ir.builder;

import dev.fairway.ir.graph.AliasClass;
import java.util.HashMap;
import java.util.Map;

/**
 * A class of memory, such as one field of all objects. Giving it to a load promises that the bytes were last
 * stored in the same region, in a part of it, or in one that contains it. An access with no region suits all others.
 */
public final class AliasRegion {
    final ProgramBuilder program;
    final AliasClass region;
    private final Map<String, AliasRegion> parts = new HashMap<>();

    AliasRegion(ProgramBuilder program, AliasClass region) {
        this.program = program;
        this.region = region;
    }

    /** Returns the part of this region that has a name. It is disjoint from the parts with other names. */
    public AliasRegion part(String name) {
        program.requireOpen("region '" + name + "'");
        return parts.computeIfAbsent(name, key -> new AliasRegion(program, region.newChild(key)));
    }
}
