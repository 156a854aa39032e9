package dev.fairway.runtime.platform;

import java.util.Collections;
import java.util.Set;

/** What a program may do to its process, as far as its imports show it. */
public enum LibcEffect {
    CLOSES_DESCRIPTORS("close", "close_range", "closefrom", "dup2", "dup3"),
    ENDS_THREAD("pthread_exit", "thrd_exit", "pthread_cancel", "syscall", "dlopen"),
    EXITS_WITHOUT_HANDLERS("_exit", "_Exit"),
    LOADS_LIBRARIES("dlopen", "dlmopen", "dlsym", "dlvsym"),
    MAKES_SYSTEM_CALLS("syscall"),
    /** {@code daemon} ends the parent of its fork. */
    REPLACES_PROCESS(
            "execl", "execle", "execlp", "execv", "execve", "execveat", "execvp", "execvpe", "fexecve", "daemon"),
    STARTS_THREADS("pthread_create", "thrd_create"),
    SWITCHES_STACKS("makecontext", "swapcontext", "setcontext", "sigaltstack");

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<String> functions;

    LibcEffect(String... functions) {
        this.functions = Set.of(functions);
    }

    public boolean isOf(String function) {
        return functions.contains(function);
    }

    public boolean isAmong(Set<String> imports) {
        return !Collections.disjoint(imports, functions);
    }
}
