/** The AArch64 target, with the AAPCS64 ABI as Linux has it. */
@SuppressWarnings("module") // The name ends in digits because the architecture's does.
module dev.fairway.codegen.aarch64 {
    requires static org.jspecify;
    requires transitive dev.fairway.codegen;
    requires org.graalvm.collections;

    exports dev.fairway.codegen.aarch64 to
            dev.fairway.runtime;

    opens dev.fairway.codegen.aarch64.op to
            dev.fairway.codegen;
}
