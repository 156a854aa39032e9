package dev.fairway.runtime.tier;

/** One definition of a function that has a cell, and the code that it has now. */
class FunctionVersion {
    final FunctionEntry entry;

    /** The program that holds the code. For a redefinition, that is not the entry's owner. */
    final LoadedProgram program;

    private volatile long code;

    FunctionVersion(FunctionEntry entry, LoadedProgram program) {
        this.entry = entry;
        this.program = program;
    }

    final long code() {
        return code;
    }

    final void setCode(long address) {
        code = address;
        entry.follow(this);
    }
}
