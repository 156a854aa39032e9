package dev.fairway.codegen.lir;

import dev.fairway.ir.graph.Node;

/** A constant, or the address of a symbol or a stack slot: a value that needs no home, as it can be made anywhere. */
public record Leaf(Node node) implements Location {}
