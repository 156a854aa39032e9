package dev.fairway.skiff.engine;

import static java.util.Objects.requireNonNull;

import dev.fairway.opt.Profile;
import dev.fairway.runtime.Code;
import dev.fairway.runtime.Jit;
import dev.fairway.skiff.emit.Routine;
import dev.fairway.skiff.emit.Script;
import dev.fairway.skiff.routine.CallRoutines;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;

/** The routines that an engine's scripts import. Each is compiled when the first script needs it, and then stays. */
final class SharedRoutines {
    private final Jit jit;
    private final Map<Routine, Code> homes = new LinkedHashMap<>();
    private final Map<Integer, LongConsumer> appliers = new HashMap<>();

    SharedRoutines(Jit jit) {
        this.jit = jit;
    }

    synchronized void provide(Set<Routine> wanted) {
        if (!homes.keySet().containsAll(wanted)) {
            Script script = Script.ofRoutines(homes.keySet());
            wanted.forEach(script::callee);
            Code code = jit.add(script.program.build());
            script.routines().forEach(routine -> homes.putIfAbsent(routine, code));
        }
    }

    /** See {@link CallRoutines#apply}. */
    LongConsumer applier(int arity) {
        return appliers.computeIfAbsent(arity, unused -> {
            Routine routine = CallRoutines.apply(arity);
            provide(Set.of(routine));
            return requireNonNull(homes.get(routine)).function(routine.symbol(), LongConsumer.class);
        });
    }

    /** Any thread may ask, also while a script runs. */
    synchronized Profile profile() {
        return homes.values().stream().distinct().map(Code::profile).reduce(Profile.empty(), Profile::merge);
    }
}
