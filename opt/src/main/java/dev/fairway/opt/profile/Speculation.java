package dev.fairway.opt.profile;

import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What the runtime tells of one function, so that its optimised code can leave out what never ran.
 *
 * @param continuation the name by which to call the function's continuation; null if its code is to be complete
 * @param trigger the name of the {@linkplain Triggers trigger} that counts the failures of the new code
 * @param strikes by restart point, how many recompilations it has had a part in
 * @param inlinable accepts the names that may stand for a function which can be inlined
 */
public record Speculation(
        @Nullable String continuation, String trigger, Map<Integer, Integer> strikes, Predicate<String> inlinable) {}
