package dev.fairway.opt.control;

import dev.fairway.ir.graph.Block;

/** A rewrite of control at one block. */
@FunctionalInterface
interface Rule {
    /** Tells whether it changed anything. */
    boolean apply(Block block);
}
