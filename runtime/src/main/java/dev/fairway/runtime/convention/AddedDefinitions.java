package dev.fairway.runtime.convention;

import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Namespace;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The definitions that lowering adds to a unit, under names that the unit does not use. */
public final class AddedDefinitions {
    private final Unit unit;
    private final List<Definition> added = new ArrayList<>();
    private @Nullable Namespace namespace;

    public AddedDefinitions(Unit unit) {
        this.unit = unit;
    }

    public String freshName(String wanted) {
        if (namespace == null) {
            namespace = new Namespace(List.of(unit));
        }
        return namespace.fresh(wanted);
    }

    /** Adds a definition, and returns its name. */
    public String add(Definition definition) {
        added.add(definition);
        return definition.name();
    }

    /** Adds constant bytes, and returns their name. */
    public String addConstant(String name, byte[] bytes) {
        return add(new DataDefinition(name, Linkage.INTERNAL, bytes.length, 1, bytes, List.of(), true));
    }

    /** Returns the given definitions, and after them the added ones. */
    public List<Definition> after(List<Definition> definitions) {
        return Stream.concat(definitions.stream(), added.stream()).toList();
    }
}
