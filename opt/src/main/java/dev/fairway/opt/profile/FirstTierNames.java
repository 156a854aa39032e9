package dev.fairway.opt.profile;

import java.util.List;

/**
 * The names by which a function's first tier and its continuation reach what the runtime has for them.
 *
 * @param counters the data to count in
 * @param contexts the data of the program's {@link ContextCounters}
 * @param routine the function that a {@linkplain Triggers trigger} calls
 * @param versions by trigger: the function's continuation, and then the outlined version of each loop
 */
public record FirstTierNames(String counters, String contexts, String routine, List<String> versions) {}
