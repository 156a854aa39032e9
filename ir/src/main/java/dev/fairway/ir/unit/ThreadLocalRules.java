package dev.fairway.ir.unit;

import java.util.function.BiFunction;

/** What may be thread-local, and what may refer to that. Both readers ask here. */
public final class ThreadLocalRules {
    private ThreadLocalRules() {}

    /** Throws the error that is made of a thread-local name and what is wrong with it, if anything is. */
    public static void check(Unit unit, BiFunction<String, String, RuntimeException> error) {
        if (unit.environment().threadLocals().isEmpty()) {
            return;
        }
        for (Definition definition : unit.definitions()) {
            String name = definition.name();
            if (definition instanceof Alias alias) {
                if (unit.isThreadLocal(name) != unit.isThreadLocal(alias.target())
                        || (unit.isThreadLocal(name) && alias.offset() != 0)) {
                    throw error.apply(
                            unit.isThreadLocal(name) ? name : alias.target(),
                            "the alias @" + name + " and its target must both be thread-local, and at the same place");
                }
            } else if (unit.isThreadLocal(name)
                    && (definition instanceof FunctionDefinition
                            || definition.section() != null
                            || definition.linkage().binding() == Linkage.Binding.COMMON)) {
                throw error.apply(
                        name,
                        "@" + name + " is thread-local, so it must be data that is not common and has no section");
            }
        }
        for (DataDefinition data : unit.data()) {
            for (DataDefinition.Reference reference : data.references()) {
                if (unit.isThreadLocal(reference.symbol())) {
                    throw error.apply(
                            reference.symbol(),
                            "@" + reference.symbol() + " is thread-local, so @" + data.name()
                                    + " cannot hold its address");
                }
            }
        }
    }
}
