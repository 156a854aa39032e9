package dev.fairway.runtime.platform;

import java.util.Locale;

/** The functions and variables of the C library that generated code names. */
public enum LibcSymbol {
    ABORT,
    ATEXIT,
    AT_QUICK_EXIT,
    CALLOC,
    CLOCK_GETTIME,
    CXA_ATEXIT("__cxa_atexit"),
    CXA_AT_QUICK_EXIT("__cxa_at_quick_exit"),
    CXA_FINALIZE("__cxa_finalize"),
    /** Each program defines its own, by whose address the C library tells their exit handlers apart. */
    DSO_HANDLE("__dso_handle"),
    ENVIRON,
    ERRNO_LOCATION("__errno_location"),
    EXIT,
    FEGETENV,
    FESETENV,
    FREE,
    GETCONTEXT,
    GETPID,

    MALLOC,
    MEMCPY,
    MPROTECT,
    PTHREAD_ATFORK,
    PTHREAD_ATTR_DESTROY,
    PTHREAD_ATTR_GETSTACK,
    PTHREAD_CREATE,
    PTHREAD_DETACH,
    PTHREAD_GETATTR_NP,
    PTHREAD_GETSPECIFIC,
    PTHREAD_KEY_CREATE,
    PTHREAD_MUTEX_LOCK,
    PTHREAD_MUTEX_TRYLOCK,
    PTHREAD_MUTEX_UNLOCK,
    PTHREAD_ONCE,
    PTHREAD_SELF,
    PTHREAD_SETSPECIFIC,
    PTHREAD_TIMEDJOIN_NP,
    REALLOC,
    REGISTER_ATFORK("__register_atfork"),
    SEM_POST,
    SIGNAL,

    STRCPY,
    STRLEN,
    USLEEP;

    private final String symbol;

    LibcSymbol() {
        symbol = name().toLowerCase(Locale.ROOT);
    }

    LibcSymbol(String symbol) {
        this.symbol = symbol;
    }

    /** Returns its name for a linker. */
    public String symbol() {
        return symbol;
    }

    /** Returns where it lies in this process. */
    public long address() {
        return Libc.address(symbol);
    }
}
