package dev.fairway.ir.builder;

import dev.fairway.ir.graph.Region;

/**
 * A class of memory, such as one field of all objects. Giving it to a load or a store promises that two accesses touch
 * the same bytes only if the region of one contains that of the other. An access with no region can touch anything.
 */
public final class AliasRegion {
    final ProgramBuilder program;
    final Region region;

    AliasRegion(ProgramBuilder program, Region region) {
        this.program = program;
        this.region = region;
    }

    /** Returns a new part of this region, disjoint from all its other parts. */
    public AliasRegion part(String name) {
        program.requireOpen("region '" + name + "'");
        return new AliasRegion(program, region.newChild(name));
    }
}
