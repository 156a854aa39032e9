package dev.fairway.codegen.target;

import dev.fairway.codegen.buffer.CodeBuffer;
import dev.fairway.codegen.buffer.ConstantPool;
import dev.fairway.codegen.select.Selection;
import dev.fairway.ir.unit.Protection;
import dev.fairway.ir.unit.TlsModel;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * What a target works with while it compiles one function.
 *
 * @param isNear tells whether a symbol can be addressed relative to the code, rather than through a table
 * @param alignment gives a power of two that divides the address of a near symbol
 * @param keepsFramePointer whether the function must link its frame to its caller's, for profilers to follow
 * @param protections those that the code must be ready for
 */
public record FunctionContext(
        Selection selection,
        CodeBuffer code,
        ConstantPool constants,
        Predicate<String> isNear,
        ToIntFunction<String> alignment,
        boolean keepsFramePointer,
        Set<Protection> protections,
        Map<String, TlsModel> threadLocals) {}
