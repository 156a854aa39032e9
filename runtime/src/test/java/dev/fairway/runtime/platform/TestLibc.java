package dev.fairway.runtime.platform;

/** Lets the tests of other packages call the C library by name. */
public final class TestLibc {
    private TestLibc() {}

    public static int call(String function, Object... arguments) {
        return Libc.callInt(function, arguments);
    }
}
