package dev.fairway.runtime.convention;

import dev.fairway.ir.Convention;
import dev.fairway.ir.graph.Division;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import java.util.EnumSet;
import java.util.Set;

/**
 * What the code of one program looks out for. Managed functions always check the stack, and for pending errors.
 *
 * @param checksStack whether C functions check the stack too
 * @param mayFail whether an error can be pending at all, so that C functions must check for one
 */
public record Safety(boolean cancellable, boolean checksStack, boolean mayFail) {
    /** Returns that of code which Java calls, and which must leave the JVM standing. */
    public static Safety embedded(boolean cancellable) {
        return new Safety(cancellable, true, true);
    }

    /**
     * Returns a unit that is ready for the optimiser, which must not turn a stack overflow into an endless loop.
     */
    public Unit prepare(Unit unit) {
        return !checksStack
                ? unit
                : unit.withDefinitions(
                        unit.definitions().stream().map(Safety::bounded).toList());
    }

    private static Definition bounded(Definition definition) {
        if (definition instanceof FunctionDefinition function
                && function.prototype().convention() == Convention.C) {
            Set<Trait> traits = EnumSet.of(Trait.BOUNDED_RECURSION);
            traits.addAll(function.traits());
            return function.withTraits(traits);
        }
        return definition;
    }

    /** Returns that of a program which has the process to itself. If that is plain C, it pays for no check. */
    public static Safety ofProcess(Unit unit, boolean cancellable) {
        boolean mayFail = cancellable
                || unit.functions().stream()
                        .anyMatch(function -> !PlainLowering.isPlain(function.graph())
                                || (function.graph().containsDivision()
                                        && PlainLowering.has(
                                                function.graph(),
                                                node -> node instanceof Division division && division.isChecked())));
        return new Safety(cancellable, cancellable, mayFail);
    }
}
