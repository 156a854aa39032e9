package dev.fairway.opt.profile;

import static java.util.Objects.requireNonNull;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Call;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.GraphCopy;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.Use;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Namespace;
import dev.fairway.ir.unit.Unit;
import dev.fairway.ir.unit.UnitLinker;
import dev.fairway.opt.counts.FunctionCounts;
import dev.fairway.opt.counts.ProfilePrinter;
import dev.fairway.opt.counts.ProgramCounts;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** An optimised program that counts what its input does, and the plan by which to read the counts. */
public final class InstrumentedProgram {
    private final ReservoirSampler sampler;
    private final List<FunctionPlan> plans = new ArrayList<>();
    private final PrintPlan printPlan = new PrintPlan();
    private final List<String> targets;
    private final String targetTable;
    private final Unit unit;
    private final List<Integer> branchOffsets = new ArrayList<>();
    private final ContextCounters contexts;
    private int counterBytes;

    private record FunctionPlan(String name, long hash, int callsOffset, SiteCounters sites) {}

    /**
     * Instruments a program.
     *
     * @param input one on which no phase has worked, and which has no unreachable block; its graphs are used up
     */
    public InstrumentedProgram(Unit input, UnaryOperator<Unit> optimize) {
        Namespace names = new Namespace(List.of(input));
        sampler = ReservoirSampler.namedIn(names);
        targetTable = names.fresh("fairway.targets");
        List<FunctionDefinition> functions = input.functions();
        List<Sites> sites =
                functions.stream().map(function -> Sites.of(function.graph())).toList();
        List<ContextCounters.Shape> shapes = new ArrayList<>();
        for (int i = 0; i < functions.size(); i++) {
            shapes.add(layOut(functions.get(i), sites.get(i), input));
        }
        contexts = new ContextCounters(input, shapes, counterBytes);
        for (int i = 0; i < functions.size(); i++) {
            addProbes(functions.get(i).graph(), sites.get(i), plans.get(i));
        }
        Unit optimized = optimize.apply(extend(input, sampler.data(contexts.end(), branchOffsets)));
        optimized.functions().forEach(function -> Probe.expandAll(function.graph(), sampler));
        targets = takenAddresses(optimized);
        unit = extend(extend(optimized, sampler.routines()), List.of(addressTable()));
    }

    private static Unit extend(Unit unit, List<? extends Definition> more) {
        List<Definition> all = new ArrayList<>(unit.definitions());
        all.addAll(more);
        return unit.withDefinitions(all);
    }

    private ContextCounters.Shape layOut(FunctionDefinition function, Sites sites, Unit input) {
        long hash = FunctionHash.of(function, input);
        SiteCounters counters = new SiteCounters(sites, sampler, counterBytes + Long.BYTES);
        for (int number = 0; number < sites.count(); number++) {
            if (sites.get(number) instanceof If) {
                branchOffsets.add(counters.offsetOf(number));
            }
        }
        plans.add(new FunctionPlan(function.name(), hash, counterBytes, counters));
        counterBytes = counters.end();
        return new ContextCounters.Shape(function, hash, sites);
    }

    private void addProbes(Graph graph, Sites sites, FunctionPlan plan) {
        Node data = graph.symbol(sampler.counters());
        contexts.instrument(plan.name, graph, sites, sampler.counters(), Probe::defer);
        plan.sites.instrument(graph, sites, data, Probe::defer);
        Probe.COUNT.defer(requireNonNull(graph.start().next()), data, plan.callsOffset, graph.constant(Type.I64, 0));
        printPlan.addFunction(plan.name, plan.hash, plan.callsOffset, sites, plan.sites);
        contexts.describe(plan.name, printPlan);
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
        taken.removeIf(name -> unit.definition(name) instanceof DataDefinition || unit.isThreadLocal(name));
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
            references.add(new DataDefinition.Reference(references.size() * Long.BYTES, target, 0, false));
        }
        byte[] zeros = new byte[Math.max(1, targets.size()) * Long.BYTES];
        return new DataDefinition(targetTable, Linkage.HIDDEN, zeros.length, Long.BYTES, zeros, references, true);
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
            names.putIfAbsent(memory.applyAsLong(table + (long) i * Long.BYTES), targets.get(i));
        }
        Sampler.Decoder decoder = new ReservoirSampler.Reservoirs(
                memory, addresses.applyAsLong(sampler.counters()), addresses.applyAsLong(sampler.records()), names);
        return new ProgramCounts(plans.stream().map(plan -> read(plan, decoder)).toList());
    }

    private FunctionCounts read(FunctionPlan plan, Sampler.Decoder decoder) {
        int[] all = IntStream.range(0, plan.sites.siteCount()).toArray();
        return FunctionCounts.of(
                        plan.name,
                        plan.hash,
                        decoder.word(plan.callsOffset),
                        all,
                        number -> plan.sites.read(number, decoder))
                .withContexts(contexts.read(plan.name, decoder::word));
    }

    /**
     * Returns the program with a recorder of its own, and with no name that another such object has too.
     *
     * @param recorder the text of a unit that prints the counters by the {@link PrintPlan} {@code @plan}. It also
     *     imports {@code @counters}, {@code @records}, {@code @targets} (addresses) and {@code @names} (their C
     *     strings, in a row, and an empty one); {@link ReservoirSampler}'s sizes stand in it by name.
     * @param constants more data for it
     */
    public Unit withRecorder(String recorder, Map<String, byte[]> constants) {
        Unit routines = Unit.of(Fir.parse("the profile's recorder", ReservoirSampler.withConstants(recorder)));
        Map<String, String> shared =
                Map.of("counters", sampler.counters(), "records", sampler.records(), "targets", targetTable);
        List<Definition> added = new ArrayList<>(routines.data());
        routines.functions()
                .forEach(function -> added.add(
                        function.withGraph(GraphCopy.of(function.graph(), name -> shared.getOrDefault(name, name)))));
        Map<String, byte[]> data = new TreeMap<>(constants);
        data.put("plan", printPlan.finish());
        data.put(
                "names",
                targets.stream()
                        .map(name -> ProfilePrinter.quote(name) + "\0")
                        .collect(Collectors.joining("", "", "\0"))
                        .getBytes(StandardCharsets.UTF_8));
        data.forEach((name, bytes) ->
                added.add(new DataDefinition(name, Linkage.INTERNAL, bytes.length, 1, bytes, List.of(), true)));
        Unit linked = UnitLinker.link(List.of(
                new UnitLinker.Input("program", unit),
                new UnitLinker.Input("recorder", routines.withDefinitions(added))));
        return linked.replacing(linked.data().stream()
                .filter(each -> shared.containsValue(each.name()))
                .map(each -> new DataDefinition(
                        each.name(),
                        Linkage.INTERNAL,
                        each.size(),
                        each.alignment(),
                        each.content(),
                        each.references(),
                        each.constant()))
                .toList());
    }
}
