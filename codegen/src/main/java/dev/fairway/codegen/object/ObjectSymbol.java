package dev.fairway.codegen.object;

import dev.fairway.ir.unit.Linkage;

/** A definition that has found its place in a section. */
public record ObjectSymbol(String name, Linkage linkage, Section section, long offset, long size) {}
