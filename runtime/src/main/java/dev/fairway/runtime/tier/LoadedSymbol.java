package dev.fairway.runtime.tier;

import dev.fairway.ir.unit.Definition;

/** What a name in a program stands for. */
sealed interface LoadedSymbol permits FunctionEntry, LoadedSymbol.Datum, LoadedSymbol.External {
    String name();

    /** Returns the address that the name has as a value. */
    long address();

    /** Data of a program, or an alias of a place in it. */
    final class Datum implements LoadedSymbol {
        final LoadedProgram owner;
        final Definition definition;

        Datum(LoadedProgram owner, Definition definition) {
            this.owner = owner;
            this.definition = definition;
        }

        @Override
        public String name() {
            return definition.name();
        }

        @Override
        public long address() {
            return owner.image().address(name());
        }
    }

    /** Something of which only the address is known; that is zero for a weak import that nothing defines. */
    record External(String name, long address, boolean isFromLibrary) implements LoadedSymbol {}
}
