/** The intermediate representation: types, programs, the builder and the text form. */
module dev.fairway.ir {
    requires static org.jspecify;
    requires org.graalvm.collections;

    exports dev.fairway.ir;
    exports dev.fairway.ir.builder;
    exports dev.fairway.ir.text;
    exports dev.fairway.ir.analysis to
            dev.fairway.opt,
            dev.fairway.codegen,
            dev.fairway.runtime,
            dev.fairway.llvm,
            dev.fairway.cli;
    exports dev.fairway.ir.fold to
            dev.fairway.codegen.aarch64,
            dev.fairway.opt,
            dev.fairway.codegen,
            dev.fairway.codegen.x86_64,
            dev.fairway.runtime,
            dev.fairway.llvm,
            dev.fairway.cli;
    exports dev.fairway.ir.graph to
            dev.fairway.bench,
            dev.fairway.opt,
            dev.fairway.codegen,
            dev.fairway.codegen.x86_64,
            dev.fairway.codegen.aarch64,
            dev.fairway.runtime,
            dev.fairway.llvm,
            dev.fairway.cli;
    exports dev.fairway.ir.interpret to
            dev.fairway.runtime,
            dev.fairway.cli;
    exports dev.fairway.ir.support to
            dev.fairway.codegen.x86_64,
            dev.fairway.bench,
            dev.fairway.opt,
            dev.fairway.codegen,
            dev.fairway.runtime,
            dev.fairway.llvm,
            dev.fairway.cli;
    exports dev.fairway.ir.unit to
            dev.fairway.bench,
            dev.fairway.opt,
            dev.fairway.codegen,
            dev.fairway.codegen.x86_64,
            dev.fairway.codegen.aarch64,
            dev.fairway.runtime,
            dev.fairway.llvm,
            dev.fairway.cli;
}
