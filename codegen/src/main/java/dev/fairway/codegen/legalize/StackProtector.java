package dev.fairway.codegen.legalize;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.AliasClass;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.MemoryAccess;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Store;
import dev.fairway.ir.graph.Terminator;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.ir.unit.FunctionDefinition;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Puts a <em>canary</em> above a function's slots, and checks it on each way out. It is a copy of a secret of the C
 * library's, which an overflow of a slot overwrites before it reaches the return address.
 */
public final class StackProtector {
    private static final double SMASHED = 1e-9;

    private StackProtector() {}

    /** Returns the canary's slot; null if the function gets none. */
    public static @Nullable StackSlot run(FunctionDefinition function, Function<FixedNode, Node> secretAddress) {
        Graph graph = function.graph();
        if (!function.has(Trait.STACK_PROTECTOR_ALWAYS)
                && !(function.has(Trait.STACK_PROTECTOR) && hasStackMemory(graph))) {
            return null;
        }
        StackSlot canary = graph.newSlot(Long.BYTES, Long.BYTES);
        FixedNode first = requireNonNull(graph.start().next());
        first.insertBefore(
                new Store(canary, read(first, secretAddress.apply(first)), AliasClass.ANY, MemoryAccess.Mode.VOLATILE));

        List<Block> exits = graph.blocks();
        exits.removeIf(block ->
                !block.terminator().is(Op.RETURN) && !block.terminator().is(Op.TAIL_CALL));
        if (exits.isEmpty()) {
            return canary;
        }
        Block smashed = graph.newBlock();
        smashed.append(new Call(
                Prototype.ofC(List.of()), Set.of(Trait.NO_RETURN, Trait.COLD), graph.symbol("__stack_chk_fail")));
        smashed.terminate(new Unreachable());
        for (Block block : exits) {
            Terminator exit = block.terminator();
            Node differs = Folder.verbatim(graph)
                    .compare(Predicate.NE, read(exit, canary), read(exit, secretAddress.apply(exit)));
            Block intact = block.splitBefore(exit);
            block.terminate(new If(differs, smashed, intact, SMASHED, Branch.Source.HINTED));
        }
        return canary;
    }

    private static boolean hasStackMemory(Graph graph) {
        return graph.contains(Op.STACK_ALLOCATE) || graph.slots().stream().anyMatch(Node::isUsed);
    }

    private static Node read(FixedNode place, Node address) {
        return place.insertBefore(new Load(Type.I64, address, AliasClass.ANY, MemoryAccess.Mode.VOLATILE));
    }
}
