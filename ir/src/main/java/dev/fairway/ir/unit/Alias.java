package dev.fairway.ir.unit;

/** Another name for a place in a function or in data of the same unit. The target is never itself an alias. */
public record Alias(String name, Linkage linkage, String target, long offset) implements Definition {}
