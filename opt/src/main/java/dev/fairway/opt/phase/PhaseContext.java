package dev.fairway.opt.phase;

import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.Remark;
import dev.fairway.opt.counts.HotCounts;
import dev.fairway.opt.decision.Decisions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the phases that work on one function may know, and say, beyond its graph. */
public final class PhaseContext {
    private final Unit unit;
    private final CompileOptions options;
    private final Function<String, @Nullable CalleeSnapshot> callees;
    private final List<Remark> remarks = new ArrayList<>(0);
    private final List<DataDefinition> tables = new ArrayList<>(0);
    private final Predicate<String> isNameTaken;
    private final List<InlinedCalls> inlinedCalls = new ArrayList<>(0);
    private final HotCounts hotCounts;
    private final CostModel costs;
    private FunctionDefinition function;
    private int nextTableNumber;
    private Decisions decisions = Decisions.IGNORED;

    public PhaseContext(
            Unit unit,
            FunctionDefinition function,
            CompileOptions options,
            CostModel costs,
            HotCounts hotCounts,
            Function<String, @Nullable CalleeSnapshot> callees,
            Predicate<String> isNameTaken) {
        this.isNameTaken = isNameTaken;
        this.hotCounts = hotCounts;
        this.costs = costs.forFunction(function.traits());
        this.unit = unit;
        this.function = function;
        this.options = options;
        this.callees = callees;
    }

    /** Returns the program. Other threads may be changing its other functions' graphs, so those are not to be read. */
    public Unit unit() {
        return unit;
    }

    public FunctionDefinition function() {
        return function;
    }

    public CompileOptions options() {
        return options;
    }

    /**
     * Returns a function whose body can be read and relied on. Null for an import, for a replaceable one, and for a
     * function that is not ready yet because of recursion.
     */
    public @Nullable CalleeSnapshot callee(String name) {
        return callees.apply(name);
    }

    /** Records something that has been proved about this function, or that inlined code brings with it. */
    public void addTrait(Trait trait) {
        Set<Trait> traits = EnumSet.of(trait);
        traits.addAll(function.traits());
        function = function.withTraits(traits);
    }

    /**
     * Adds constant data to the program, and returns its name. That depends on this function alone, and not on what
     * other threads do. {@link #unit} shows the data only from the next stage on.
     */
    public String addTable(byte[] content, int alignment, List<DataDefinition.Reference> references) {
        for (DataDefinition table : tables) {
            if (Arrays.equals(table.content(), content)
                    && table.alignment() == alignment
                    && table.references().equals(references)) {
                return table.name();
            }
        }
        String name;
        do {
            name = function.name() + ".table." + nextTableNumber++;
        } while (isNameTaken.test(name));
        tables.add(new DataDefinition(name, Linkage.INTERNAL, content.length, alignment, content, references, true));
        return name;
    }

    public List<DataDefinition> tables() {
        return List.copyOf(tables);
    }

    public CostModel costs() {
        return costs;
    }

    /** Returns the counts from which code is hot, in a function that has an entry count. */
    public HotCounts hotCounts() {
        return hotCounts;
    }

    public void noteInlined(InlinedCalls calls) {
        inlinedCalls.add(calls);
    }

    public List<InlinedCalls> inlinedCalls() {
        return List.copyOf(inlinedCalls);
    }

    public Decisions decisions() {
        return decisions;
    }

    public void setDecisions(Decisions listener) {
        decisions = listener;
    }

    /** Tells whether a remark that is routine is worth putting together. */
    public boolean wantsRemarks() {
        return options.remarks() != CompileOptions.defaults().remarks();
    }

    public void remark(String message) {
        remarks.add(new Remark(function.name(), message));
    }

    public List<Remark> remarks() {
        return List.copyOf(remarks);
    }
}
