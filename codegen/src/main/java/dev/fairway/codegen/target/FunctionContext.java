package dev.fairway.codegen.target;

import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.buffer.ConstantPool;
import dev.fairway.codegen.select.Selection;
import java.util.function.Predicate;

/**
 * What a target works with while it compiles one function.
 *
 * @param isNear tells whether a symbol can be addressed relative to the code, rather than through a table
 */
public record FunctionContext(Selection selection, CodeBuffer code, ConstantPool constants, Predicate<String> isNear) {}
