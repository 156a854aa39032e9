package dev.fairway.skiff.layout;

/** How a script first uses a global that is {@linkplain Tag#UNBOUND unbound}. */
public enum GlobalAccess {
    READ,
    CALL,
    ASSIGN,
    DECLARE
}
