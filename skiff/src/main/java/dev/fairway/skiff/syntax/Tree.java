package dev.fairway.skiff.syntax;

import java.util.List;

/**
 * A script as it has been read.
 *
 * @param main returns the value of the last statement, if that is an expression
 * @param topLevel every name outside the blocks that the script declares or uses
 */
public record Tree(Expression.Function main, List<Binding> topLevel) {}
