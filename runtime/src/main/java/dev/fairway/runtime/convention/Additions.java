package dev.fairway.runtime.convention;

import dev.fairway.ir.TrapReason;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Namespace;
import dev.fairway.ir.unit.Unit;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The definitions that lowering adds to a unit, under names that the unit does not use. */
public final class Additions {
    private final Unit unit;
    private final List<Definition> added = new ArrayList<>();
    private final Map<String, String> nameStrings = new HashMap<>();
    private @Nullable Namespace namespace;

    public Additions(Unit unit) {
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

    /** Returns what a trap reports: its reason's ordinal, and its function's name as a C string. */
    Node[] describeTrap(Emitter code, TrapReason reason, String function) {
        String text = nameStrings.computeIfAbsent(
                function,
                name -> addConstant(freshName(name + ".name"), (name + '\0').getBytes(StandardCharsets.UTF_8)));
        return new Node[] {code.i32(reason.ordinal()), code.symbol(text)};
    }

    /** Returns the given definitions, and after them the added ones. */
    public List<Definition> after(List<Definition> definitions) {
        return Stream.concat(definitions.stream(), added.stream()).toList();
    }
}
