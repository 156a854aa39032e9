package dev.fairway.codegen.object;

import dev.fairway.ir.graph.NodeSourcePosition;
import org.jspecify.annotations.Nullable;

/** Where the code was written, from an offset until the next change. It is exact at each call. */
public record OriginChange(int offset, @Nullable NodeSourcePosition origin) implements FrameInfo.Entry {}
