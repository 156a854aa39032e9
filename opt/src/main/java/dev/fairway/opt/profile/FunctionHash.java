package dev.fairway.opt.profile;

import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.CallResult;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Edge;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Parameter;
import dev.fairway.ir.graph.StackSlot;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayDeque;
import java.util.List;

/**
 * Hashes what an input function does. Blocks, phis and fixed nodes are known by their place in input order, and a
 * floating node by its operation and its inputs. So node ids, local names, weights, traits and freezes do not count.
 *
 * <p>Of an internal symbol's name only the part before the first dot counts: front ends and linking number the rest.
 *
 * <p>Stored profiles hold these hashes, so any change here makes them all stale.
 */
final class FunctionHash {
    private final Unit unit;
    private final ArrayDeque<Node> pending = new ArrayDeque<>();

    /** By node id; zero until it is known. */
    private final long[] identities;

    private FunctionHash(Graph graph, List<Block> blocks, Unit unit) {
        this.unit = unit;
        identities = new long[graph.nodeLimit()];
        int place = 0;
        for (Block block : blocks) {
            for (int i = 0; i < block.phiCount(); i++) {
                identities[block.phi(i).id()] = ++place;
            }
            for (FixedNode node = block; node != null; node = node.next()) {
                identities[node.id()] = node.is(Op.FREEZE) ? 0 : ++place;
            }
        }
    }

    /** Takes a function that has no unreachable block. */
    static long of(FunctionDefinition function, Unit unit) {
        List<Block> blocks = function.graph().blocks();
        FunctionHash hasher = new FunctionHash(function.graph(), blocks, unit);
        long hash = function.linkage() == Linkage.INTERNAL ? 1 : 2;
        for (Block block : blocks) {
            hash = hasher.withBlock(hash, block);
        }
        return hash;
    }

    private long withBlock(long before, Block block) {
        long hash = before;
        for (FixedNode node = block; node != null; node = node.next()) {
            if (node.is(Op.FREEZE)) {
                continue;
            }
            hash = mix(hash, operation(node));
            for (int i = 0; i < node.inputCount(); i++) {
                hash = mix(hash, identity(node.input(i)));
            }
        }
        for (int i = 0; i < block.successorCount(); i++) {
            Edge edge = block.successor(i);
            hash = mix(hash, identity(edge.to()));
            for (int phi = 0; phi < edge.to().phiCount(); phi++) {
                hash = mix(hash, identity(edge.to().phi(phi).valueOn(edge)));
            }
        }
        return hash;
    }

    private long identity(Node root) {
        if (identities[root.id()] == 0) {
            pending.push(root);
        }
        while (!pending.isEmpty()) {
            Node node = pending.element();
            if (identities[node.id()] != 0) {
                pending.pop();
            } else if (!pushUnknownInputs(node)) {
                long hash = operation(node);
                for (int i = 0; i < node.inputCount(); i++) {
                    hash = mix(hash, identities[node.input(i).id()]);
                }
                identities[node.id()] =
                        node.is(Op.FREEZE) ? identities[node.input(0).id()] : hash | Long.MIN_VALUE;
            }
        }
        return identities[root.id()];
    }

    private boolean pushUnknownInputs(Node node) {
        int before = pending.size();
        for (int i = 0; i < node.inputCount(); i++) {
            if (identities[node.input(i).id()] == 0) {
                pending.push(node.input(i));
            }
        }
        return pending.size() > before;
    }

    private long operation(Node node) {
        long hash = mix(
                node.op().mnemonic().hashCode(),
                node.hasValue() ? node.type().name().hashCode() : 0);
        if (node instanceof Switch choice) {
            for (int i = 0; i < choice.caseCount(); i++) {
                hash = mix(hash, choice.key(i));
            }
        }
        return mix(hash, attribute(node));
    }

    private long attribute(Node node) {
        return switch (node.op()) {
            case CONSTANT -> ((Constant) node).value();
            case PARAMETER -> ((Parameter) node).index();
            case RESULT -> ((CallResult) node).index();
            case COMPARE -> ((Compare) node).predicate().name().hashCode();
            case SYMBOL -> stem(((SymbolAddress) node).symbol()).hashCode();
            case SLOT -> ((StackSlot) node).size();
            default -> 0;
        };
    }

    private String stem(String symbol) {
        Definition definition = unit.definition(symbol);
        int dot = symbol.indexOf('.');
        return dot >= 0 && definition != null && definition.linkage() == Linkage.INTERNAL
                ? symbol.substring(0, dot)
                : symbol;
    }

    private static long mix(long hash, long value) {
        long mixed = (hash * 0x9E3779B97F4A7C15L + value + 1) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> Integer.SIZE);
    }
}
