package dev.fairway.llvm.outline;

import dev.fairway.llvm.type.LlvmType;
import java.util.List;

/**
 * What stands between {@code define} or {@code declare} and the body.
 *
 * @param profile the offset of the node that follows {@code !prof}; -1 if there is none
 * @param body the offset of the body's brace, for a definition
 */
public record FunctionHeader(
        Formal result, List<Formal> parameters, boolean variadic, Attributes attributes, int profile, int body) {
    /**
     * A parameter or a result, of a function or at a call.
     *
     * @param key of a parameter's name, or {@link #UNNAMED}
     * @param position of the type
     */
    public record Formal(LlvmType type, Attributes attributes, int key, int position) {
        public static final int UNNAMED = -1;

        /** Adds the attributes of the callee's own parameter or result, if that is of the same type. */
        public Formal and(Formal declared) {
            boolean adds = declared.type == type && declared.attributes != Attributes.NONE;
            return adds ? new Formal(type, attributes.and(declared.attributes), key, position) : this;
        }
    }
}
