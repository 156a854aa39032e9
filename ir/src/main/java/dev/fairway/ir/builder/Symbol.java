package dev.fairway.ir.builder;

/** A function or data of one program. {@link FunctionBuilder#address} gives its address. */
public sealed interface Symbol permits Callee, Global, ImportedData {
    /** Returns the name by which it is linked. */
    String name();
}
