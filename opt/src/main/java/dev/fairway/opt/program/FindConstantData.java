package dev.fairway.opt.program;

import dev.fairway.ir.graph.BulkMemory;
import dev.fairway.ir.graph.Compare;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.Use;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.phase.UnitPhase;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.graalvm.collections.EconomicSet;

/**
 * Constant global inference (part of LLVM's {@code GlobalOpt}): marks internal data as constant if the program only
 * ever reads it. That holds if its address, and every address made from it, goes nowhere but into plain loads, sources
 * of copies and comparisons.
 *
 * <pre>{@code
 * static int limit = 8;   // never written   →  static const int limit = 8;
 * }</pre>
 */
public final class FindConstantData implements UnitPhase {
    /** Constant data takes room in an object file even where it is zero. */
    private static final long MAX_ZERO_BYTES = 4096;

    @Override
    public String name() {
        return "find-constant-data";
    }

    @Override
    public Unit run(Unit unit) {
        List<DataDefinition> candidates = new ArrayList<>(unit.data());
        candidates.removeIf(data -> !isCandidate(data));
        if (candidates.isEmpty()) {
            return unit;
        }
        EconomicSet<String> exposed = EconomicSet.create();
        exposed.addAll(unit.environment().kept());
        unit.aliases().forEach(alias -> exposed.add(alias.target()));
        unit.data().forEach(data -> data.references().forEach(reference -> exposed.add(reference.symbol())));
        unit.functions().forEach(function -> findExposed(function.graph(), unit, exposed));
        candidates.removeIf(data -> exposed.contains(data.name()));
        candidates.replaceAll(FindConstantData::asConstant);
        return unit.replacing(candidates);
    }

    private static boolean isCandidate(DataDefinition data) {
        return data.linkage() == Linkage.INTERNAL
                && !data.constant()
                && data.section() == null
                && data.size() - data.content().length <= MAX_ZERO_BYTES;
    }

    private static void findExposed(Graph graph, Unit unit, EconomicSet<String> exposed) {
        for (SymbolAddress address : graph.symbols()) {
            if (unit.definition(address.symbol()) instanceof DataDefinition data
                    && isCandidate(data)
                    && !exposed.contains(data.name())
                    && !isOnlyRead(address)) {
                exposed.add(data.name());
            }
        }
    }

    /** Walks the tree of offsets from an address. */
    private static boolean isOnlyRead(SymbolAddress address) {
        ArrayDeque<Node> pending = new ArrayDeque<>(List.of(address));
        while (!pending.isEmpty()) {
            for (Use use = pending.pop().firstUse(); use != null; use = use.next()) {
                if (use.user().is(Op.OFFSET)) {
                    pending.push(use.user());
                } else if (!isRead(use)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean isRead(Use use) {
        return (use.user() instanceof Load load && load.isPlain())
                || (use.user() instanceof BulkMemory copy && copy.destination() != use.value())
                || use.user() instanceof Compare;
    }

    private static DataDefinition asConstant(DataDefinition data) {
        return new DataDefinition(
                data.name(), data.linkage(), data.size(), data.alignment(), data.content(), data.references(), true);
    }
}
