package dev.fairway.codegen.object;

/** A place in code or data that is filled in once the address of a symbol is known. The addend is as in ELF. */
public record Relocation(int offset, RelocationKind kind, String symbol, long addend) {}
