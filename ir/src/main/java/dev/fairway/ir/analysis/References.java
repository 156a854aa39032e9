package dev.fairway.ir.analysis;

import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.SymbolAddress;
import dev.fairway.ir.graph.Use;
import dev.fairway.ir.support.IntList;
import dev.fairway.ir.unit.Alias;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Which definitions of a unit name which others: the call graph, with data and taken addresses included. Definitions
 * are known by their place in {@link Unit#definitions}.
 */
public final class References {

    private final Unit unit;
    private final List<Definition> definitions;
    private final IntList[] named;
    private final IntList[] called;
    private final int[] useCount;
    private final IntList roots = new IntList();

    public References(Unit unit) {
        this.unit = unit;
        definitions = unit.definitions();
        named = new IntList[definitions.size()];
        called = new IntList[definitions.size()];
        useCount = new int[definitions.size()];

        for (int i = 0; i < definitions.size(); i++) {
            scan(i);
            if (definitions.get(i).linkage() != Linkage.INTERNAL) {
                addUse(roots, i);
            }
        }
        new TreeSet<>(unit.environment().kept()).forEach(name -> addUse(roots, indexOf(name)));
        unit.environment().constructors().forEach(hook -> addUse(roots, indexOf(hook.function())));
        unit.environment().destructors().forEach(hook -> addUse(roots, indexOf(hook.function())));
    }

    private void scan(int index) {
        named[index] = new IntList();
        called[index] = new IntList();
        Definition definition = definitions.get(index);
        if (definition instanceof FunctionDefinition function) {
            scanGraph(index, function.graph());
        } else if (definition instanceof DataDefinition data) {
            data.references().forEach(reference -> addUse(named[index], indexOf(reference.symbol())));
        } else {
            addUse(named[index], indexOf(((Alias) definition).target()));
        }
    }

    private void scanGraph(int index, Graph graph) {
        for (SymbolAddress address : graph.symbols()) {
            int target = indexOf(address.symbol());
            for (Use use = address.firstUse(); use != null && target >= 0; use = use.next()) {
                addUse(named[index], target);
                if (use.user().isInvocation() && use.index() == 0) {
                    called[index].add(target);
                }
            }
        }
    }

    private void addUse(IntList targets, int target) {
        if (target >= 0) {
            targets.add(target);
            useCount[target]++;
        }
    }

    /** Returns the place of a name's definition; negative for an import. */
    public int indexOf(String name) {
        return unit.indexOf(name);
    }

    /** Returns what a definition names, once for each use. */
    public IntList namedBy(int index) {
        return named[index];
    }

    /** Returns how often a definition is named. Being visible from outside, kept, or a hook, counts as one use. */
    public int useCount(int index) {
        return useCount[index];
    }

    /** Returns the definitions that the outside world can reach, directly or through others. */
    public IntList live() {
        return postOrder(roots, named);
    }

    /** Like {@link #live}, for a whole program: of all that is visible, the outside world uses only one definition. */
    public IntList liveFrom(String entry) {
        IntList starts = new IntList();
        Stream.of(
                        Stream.of(entry),
                        unit.environment().kept().stream(),
                        unit.environment().constructors().stream().map(Unit.Hook::function),
                        unit.environment().destructors().stream().map(Unit.Hook::function))
                .flatMap(names -> names)
                .mapToInt(this::indexOf)
                .filter(index -> index >= 0)
                .sorted()
                .forEach(starts::add);
        return postOrder(starts, named);
    }

    /** Returns some definitions, and all that name one of them, directly or through others. */
    public IntList reaching(IntList targets) {
        IntList[] namers = new IntList[named.length];
        Arrays.setAll(namers, index -> new IntList());
        for (int user = 0; user < named.length; user++) {
            for (int i = 0; i < named[user].size(); i++) {
                namers[named[user].get(i)].add(user);
            }
        }
        return postOrder(targets, namers);
    }

    /**
     * Returns all definitions, each after those that it names, as far as cycles allow. A first search follows every
     * reference; a second one follows calls alone, so that a cycle is broken at a taken address if it has one.
     */
    public IntList bottomUp() {
        IntList all = new IntList();
        for (int i = 0; i < definitions.size(); i++) {
            all.add(i);
        }
        return postOrder(postOrder(all, named), called);
    }

    private static IntList postOrder(IntList starts, IntList[] successors) {
        IntList order = new IntList();
        boolean[] entered = new boolean[successors.length];
        int[] followed = new int[successors.length];
        IntList path = new IntList();
        for (int i = 0; i < starts.size(); i++) {
            enter(starts.get(i), entered, path);
            while (!path.isEmpty()) {
                int last = path.last();
                if (followed[last] < successors[last].size()) {
                    enter(successors[last].get(followed[last]++), entered, path);
                } else {
                    order.add(path.removeLast());
                }
            }
        }
        return order;
    }

    private static void enter(int index, boolean[] entered, IntList path) {
        if (!entered[index]) {
            entered[index] = true;
            path.add(index);
        }
    }
}
