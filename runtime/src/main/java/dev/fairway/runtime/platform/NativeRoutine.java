package dev.fairway.runtime.platform;

import com.sun.jna.Function;
import com.sun.jna.Pointer;

/** A C function that JNA calls. That is slow, but needs no generated entry, so it works before the code cache does. */
public record NativeRoutine(long address) {

    /** Passes words, and returns the function's {@code int}, if it has one. */
    public int call(long... arguments) {
        Object[] words = new Object[arguments.length];
        for (int i = 0; i < words.length; i++) {
            words[i] = arguments[i];
        }
        return Function.getFunction(new Pointer(address)).invokeInt(words);
    }
}
