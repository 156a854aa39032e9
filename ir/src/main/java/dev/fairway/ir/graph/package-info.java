/**
 * The sea-of-nodes graph of one function.
 *
 * <p>Nodes with an effect or a precondition are {@link dev.fairway.ir.graph.FixedNode fixed}: they form chains of
 * control edges, each of which starts at a merge ({@link dev.fairway.ir.graph.Block}) and ends in a {@link
 * dev.fairway.ir.graph.Terminator}. Pure values {@link dev.fairway.ir.graph.FloatingNode float}: they have data edges
 * only, and no place until they are scheduled. Node classes hold structure alone, and no optimisation.
 */
@NullMarked
package dev.fairway.ir.graph;

import org.jspecify.annotations.NullMarked;
