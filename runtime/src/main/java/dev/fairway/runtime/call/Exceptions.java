package dev.fairway.runtime.call;

/** Passes on what a method handle throws. */
final class Exceptions {
    private Exceptions() {}

    /** Throws the same object, even a checked one, as a host function's exception must stay what it is. */
    @SuppressWarnings("unchecked")
    static <T extends Throwable> RuntimeException rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
