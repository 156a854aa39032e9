package dev.fairway.tests.filetest;

import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.tests.support.Engine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A {@code phases} directive, with the checks on what those phases make of the input. */
final class Stage {
    static final String WHOLE_FILE = "file";

    private final String phases;
    private final Map<String, List<Check>> checksByScope = new LinkedHashMap<>();

    /** Takes names of phases, a level such as {@code O2}, or nothing. */
    Stage(String phases) {
        this.phases = phases;
    }

    void add(String scope, Check check) {
        checksByScope.computeIfAbsent(scope, unused -> new ArrayList<>()).add(check);
    }

    boolean hasChecks() {
        return !checksByScope.isEmpty();
    }

    Unit apply(Unit unit) {
        if (phases.isEmpty()) {
            return unit;
        }
        if (phases.matches("-?O\\d")) {
            return Pipeline.optimize(unit, Engine.options(OptimizationLevel.valueOf(phases.replace("-", ""))));
        }
        return Pipeline.runPhases(unit, List.of(phases.split("\\s*,\\s*")), Engine.options(OptimizationLevel.O2));
    }

    void check(String printed) {
        checksByScope.forEach((scope, checks) -> Check.verify(checks, textOf(scope, printed, checks.get(0))));
    }

    /** A function's text is its body, without the head. */
    private String textOf(String scope, String printed, Check first) {
        if (scope.equals(WHOLE_FILE)) {
            return printed;
        }
        int head = printed.indexOf("function " + scope + "(");
        if (head < 0) {
            throw new AssertionError(first.place() + ": there is no function " + scope + " " + this);
        }
        return printed.substring(printed.indexOf('\n', head) + 1, printed.indexOf("\n}", head) + 1);
    }

    @Override
    public String toString() {
        return phases.isEmpty() ? "unfolded" : "after " + phases;
    }
}
