package dev.fairway.llvm.outline;

import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.TlsModel;
import dev.fairway.llvm.syntax.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A function, a variable or an alias that the module defines or declares. */
public final class LlvmGlobal {
    /** What a global is. */
    public enum Kind {
        FUNCTION,
        VARIABLE,
        CONSTANT,
        ALIAS,
        /** An {@code ifunc}: a function whose body another one chooses. */
        INDIRECT_FUNCTION
    }

    private final String symbol;
    private final int position;
    private final Map<Integer, Integer> blockNumbers = new HashMap<>();

    // The rest is filled in by HeaderReader.
    Kind kind = Kind.FUNCTION;
    Linkage linkage = Linkage.EXPORTED;
    boolean isDefined;
    boolean isWeakImport;
    boolean isInlineCopy;
    boolean isInitializedElsewhere;
    int typePosition;
    int end;

    @Nullable
    TlsModel tlsModel;

    private final List<Refusal> refusals = new ArrayList<>(0);

    @Nullable
    FunctionHeader header;

    LlvmGlobal(String symbol, int position) {
        this.symbol = symbol;
        this.position = position;
    }

    public String symbol() {
        return symbol;
    }

    /** Returns the offset at which the global's text starts. */
    public int position() {
        return position;
    }

    /** Returns the offset of whatever follows the global's text. */
    public int end() {
        return end;
    }

    /** Returns null unless the global is thread-local. */
    public @Nullable TlsModel tlsModel() {
        return tlsModel;
    }

    /** Returns what has been refused in the global's text, to which a reader adds. */
    public List<Refusal> refusals() {
        return refusals;
    }

    public Kind kind() {
        return kind;
    }

    /** A linker takes just one of the comdats that share a name, which a weak definition stands in for. */
    public Linkage linkage(Attributes attributes) {
        boolean givesWay = attributes.has(Attributes.Flag.IN_COMDAT) && linkage.binding() == Linkage.Binding.STRONG;
        return givesWay
                ? Linkage.of(
                        Linkage.Binding.WEAK,
                        linkage == Linkage.HIDDEN ? linkage.visibility() : Linkage.Visibility.DEFAULT)
                : linkage;
    }

    /** Tells whether only this module, or copies of its code, can call it. */
    public boolean isLocal() {
        return isDefined
                && (linkage == Linkage.INTERNAL
                        || (header != null && header.attributes().has(Attributes.Flag.ALWAYS_INLINE)));
    }

    public boolean isHiddenImport() {
        return !isDefined && linkage == Linkage.HIDDEN;
    }

    public boolean isDefined() {
        return isDefined;
    }

    public boolean isWeakImport() {
        return isWeakImport;
    }

    /** Tells whether this is a body to inline, while the function itself is defined in another module. */
    public boolean isInlineCopy() {
        return isInlineCopy;
    }

    /** Tells whether something that the module does not show may write this variable before the program starts. */
    public boolean isInitializedElsewhere() {
        return isInitializedElsewhere;
    }

    /** Returns the offset of the type of a variable or an alias, after which its value follows. */
    public int typePosition() {
        return typePosition;
    }

    /** Returns the header of a function; null for anything else. */
    public @Nullable FunctionHeader header() {
        return header;
    }

    /** Returns the integer that stands for the address of one of this function's blocks. They count from one. */
    public int blockAddress(int labelKey) {
        return blockNumbers.computeIfAbsent(labelKey, unused -> blockNumbers.size() + 1);
    }
}
