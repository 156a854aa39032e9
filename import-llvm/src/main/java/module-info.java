/** Reads LLVM IR text, as clang writes it for C, into a program. */
module dev.fairway.llvm {
    requires static org.jspecify;
    requires transitive dev.fairway.ir;

    exports dev.fairway.llvm;
    exports dev.fairway.llvm.module to
            dev.fairway.cli;
}
