package dev.fairway.ir.unit;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The names that are taken, so that new definitions can be given names that capture no reference. */
public final class Namespace {
    private final Set<String> taken = new HashSet<>();
    private int serial;

    /** Starts with every name that the given units define or import. */
    public Namespace(List<Unit> units) {
        for (Unit unit : units) {
            unit.definitions().forEach(definition -> taken.add(definition.name()));
            taken.addAll(unit.imports());
        }
    }

    /** Takes the wanted name if it is free, and otherwise that name with a number behind it. */
    public String fresh(String wanted) {
        String name = wanted;
        while (!taken.add(name)) {
            name = wanted + "." + ++serial;
        }
        return name;
    }
}
