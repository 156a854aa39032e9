package dev.fairway.ir.builder;

import dev.fairway.ir.Signature;
import java.util.Set;

/** A C function that a program names. */
record ImportedFunction(ProgramBuilder program, String name, Signature signature, Set<Attribute> attributes)
        implements Callee {}
