package dev.fairway.skiff.layout;

/** How a script first uses a global that is {@linkplain Tag#UNBOUND unbound}. */
public enum Access {
    READ,
    CALL,
    ASSIGN,
    DECLARE
}
