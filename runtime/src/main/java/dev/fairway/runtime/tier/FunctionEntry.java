package dev.fairway.runtime.tier;

import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.unit.FunctionDefinition;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A function as its callers see it, whichever {@link FunctionVersion} it has. Its addresses are set before it is
 * shared.
 */
final class FunctionEntry implements LoadedSymbol {
    final LoadedProgram owner;
    final Prototype prototype;
    final Set<Trait> traits;
    final boolean isLazy;
    private final String name;

    /** For a managed function, that of the entry from C. Zero if no code can ask for it. */
    private volatile long address;

    /** Where Java and other images call it, if not through the cell. */
    private volatile long code;

    /** Zero if its code never changes. */
    private long cell;

    private @Nullable FunctionVersion current;

    FunctionEntry(LoadedProgram owner, FunctionDefinition function) {
        this.owner = owner;
        name = function.name();
        prototype = function.prototype();
        traits = function.traits();
        isLazy = false;
    }

    /** Makes that of a lazy function, which has no other address than its cell's until one is asked for. */
    FunctionEntry(LoadedProgram owner, String name, Prototype prototype, long cell) {
        this.owner = owner;
        this.name = name;
        this.prototype = prototype;
        this.cell = cell;
        traits = Set.of();
        isLazy = true;
    }

    void place(long newAddress, long newCode, long newCell) {
        address = newAddress;
        code = newCode;
        cell = newCell;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long address() {
        return address;
    }

    long code() {
        return code;
    }

    long cell() {
        return cell;
    }

    boolean isRedefinable() {
        return traits.contains(Trait.REDEFINABLE);
    }

    /** Tells whether the present version is the last one. */
    synchronized boolean isSettled() {
        return isLazy ? current != null : !isRedefinable();
    }

    /** Returns the version that calls reach now; null if the function has no cell, or no body yet. */
    synchronized @Nullable FunctionVersion current() {
        return current;
    }

    /** Leads all later calls to a version. */
    synchronized void define(FunctionVersion version) {
        current = version;
        follow(version);
    }

    /** Leads later calls to a version's latest code, unless another version has replaced that one. */
    synchronized void follow(FunctionVersion version) {
        if (version == current) {
            new SharedWords(cell, Long.BYTES).set(0, version.code());
        }
    }
}
