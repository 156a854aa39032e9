package dev.fairway.ir.builder;

/** Data that a program names but does not define. */
record ImportedData(ProgramBuilder program, String name) implements Symbol {}
