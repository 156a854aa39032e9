package dev.fairway.opt.profile;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Switch;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.Unreachable;
import dev.fairway.ir.graph.Use;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Namespace;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.ProgramCounts;
import dev.fairway.opt.counts.Site;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An optimised program that counts what its input does, and the plan by which to read the counts. Every site is counted
 * where it runs, none is derived from others, so the counts are right whenever and however control leaves a function.
 */
public final class InstrumentedProgram {
    private final Counters counters;
    private final List<FunctionPlan> plans = new ArrayList<>();
    private final List<String> targets;
    private final String targetTable;
    private final Unit unit;
    private int countWords;
    private int branches;

    private record FunctionPlan(String name, long hash, int entryWord, List<SitePlan> sites) {}

    /** Reads one site; null if it never ran. */
    private interface SitePlan {
        @Nullable
        Site read(CounterReader reader);
    }

    /**
     * Instruments a program.
     *
     * @param input one on which no phase has worked, and which has no unreachable block; its graphs are used up
     */
    public InstrumentedProgram(Unit input, UnaryOperator<Unit> optimize) {
        Namespace names = new Namespace(List.of(input));
        counters = Counters.namedIn(names);
        targetTable = names.fresh("fairway.targets");
        input.functions().forEach(function -> addProbes(function, input));
        Unit optimized = optimize.apply(extend(input, counters.data(countWords, branches)));
        optimized.functions().forEach(function -> Probes.expand(function.graph(), counters));
        targets = takenAddresses(optimized);
        unit = extend(extend(optimized, counters.routines()), List.of(addressTable()));
    }

    private static Unit extend(Unit unit, List<? extends Definition> more) {
        List<Definition> all = new ArrayList<>(unit.definitions());
        all.addAll(more);
        return unit.withDefinitions(all);
    }

    private void addProbes(FunctionDefinition function, Unit input) {
        long hash = FunctionHash.of(function, input);
        List<SitePlan> sites = new ArrayList<>();
        Sites.of(function.graph()).forEach(site -> sites.add(addProbe(site)));
        plans.add(new FunctionPlan(function.name(), hash, countWords, sites));
        countIn(function.graph().start());
    }

    private SitePlan addProbe(FixedNode site) {
        Graph graph = site.block().graph();
        if (site instanceof If branch) {
            int index = branches++;
            Node outcome = Folder.verbatim(graph).convert(Op.ZEXT, Type.I64, branch.condition());
            branch.insertBefore(Probes.probe(Probes.OUTCOME, graph, counters.runs(), index, outcome));
            return reader -> reader.twoWay(index);
        }
        int first = countWords;
        if (site instanceof Call call) {
            countWords += Counters.CALL_WORDS;
            call.insertBefore(Probes.probe(Probes.TARGET, graph, counters.counts(), first, call.target()));
            return reader -> reader.targets(first);
        }
        Switch choice = (Switch) site;
        long[] keys = new long[choice.caseCount()];
        Arrays.setAll(keys, choice::key);
        for (int i = 0; i < choice.edgeCount(); i++) {
            Block target = choice.edge(i).to();
            if (target.next() instanceof Unreachable) {
                countWords++; // A probe would hide that this edge is never taken.
            } else {
                countIn(choice.edge(i).split());
            }
        }
        return reader -> reader.cases(first, keys);
    }

    private void countIn(Block block) {
        Graph graph = block.graph();
        Node ignored = graph.constant(Type.I64, 0);
        block.insertAfter(Probes.probe(Probes.COUNT, graph, counters.counts(), countWords++, ignored));
    }

    /** Returns the functions and imports that an indirect call may reach. */
    private static List<String> takenAddresses(Unit unit) {
        Set<String> taken = new LinkedHashSet<>();
        unit.data().forEach(data -> data.references().forEach(reference -> taken.add(reference.symbol())));
        for (FunctionDefinition function : unit.functions()) {
            for (int id = 0; id < function.graph().nodeLimit(); id++) {
                if (function.graph().node(id) instanceof SymbolAddress address && isTaken(address)) {
                    taken.add(address.symbol());
                }
            }
        }
        taken.removeIf(name -> unit.definition(name) instanceof DataDefinition);
        return List.copyOf(taken);
    }

    private static boolean isTaken(SymbolAddress address) {
        for (Use use = address.firstUse(); use != null; use = use.next()) {
            if (!(use.user() instanceof Call) || use.index() > 0) {
                return true;
            }
        }
        return false;
    }

    /** Linking fills this table with the addresses that the program itself sees. */
    private Definition addressTable() {
        List<DataDefinition.Reference> references = new ArrayList<>();
        for (String target : targets) {
            references.add(new DataDefinition.Reference(references.size() * Counters.WORD, target, 0, false));
        }
        byte[] zeros = new byte[Math.max(1, targets.size()) * Counters.WORD];
        return new DataDefinition(targetTable, Linkage.HIDDEN, zeros.length, Counters.WORD, zeros, references, true);
    }

    /** Returns the program, ready for the code generator. */
    public Unit unit() {
        return unit;
    }

    /**
     * Returns what the loaded program has counted so far.
     *
     * @param addresses gives the address of the program's data by name
     * @param memory gives the 64-bit word at an address
     */
    public ProgramCounts read(ToLongFunction<String> addresses, LongUnaryOperator memory) {
        Map<Long, String> names = new HashMap<>();
        long table = addresses.applyAsLong(targetTable);
        for (int i = 0; i < targets.size(); i++) {
            names.putIfAbsent(memory.applyAsLong(table + (long) i * Counters.WORD), targets.get(i));
        }
        CounterReader reader = new CounterReader(
                memory,
                addresses.applyAsLong(counters.counts()),
                addresses.applyAsLong(counters.runs()),
                addresses.applyAsLong(counters.records()),
                names);
        return new ProgramCounts(plans.stream().map(plan -> read(plan, reader)).toList());
    }

    private static FunctionCounts read(FunctionPlan plan, CounterReader reader) {
        SortedMap<Integer, Site> sites = new TreeMap<>();
        for (int number = 0; number < plan.sites.size(); number++) {
            Site site = plan.sites.get(number).read(reader);
            if (site != null) {
                sites.put(number, site);
            }
        }
        return new FunctionCounts(plan.name, plan.hash, reader.count(plan.entryWord), sites);
    }
}
