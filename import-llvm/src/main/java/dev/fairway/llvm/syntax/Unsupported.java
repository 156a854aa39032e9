package dev.fairway.llvm.syntax;

/** What the importer refuses, each with what to do instead. */
public enum Unsupported {
    BITCODE("compile with 'clang -S -emit-llvm', or turn the file into text with llvm-dis"),
    FLOAT_FORMAT("use another type of float"),
    VECTOR("use vectors of up to 256 integers or floats, and pass those of at least 64 bits"),
    EXCEPTIONS("compile C without -fexceptions, C++ with -fno-exceptions, and Rust with -C panic=abort"),
    BUILTIN_JUMP("use setjmp and longjmp"),
    ASSEMBLY("choose the project's portable C if it has that, or move the code into a .S file or a library"),
    EXTENSION("turn off the project's code for this extension of the processor, or move that into a library"),
    ADDRESS_SPACE("use ordinary pointers"),
    CONVENTION("use the plain C calling convention"),
    GUARANTEED_TAIL_CALL("pass scalars and pointers, or use an ordinary call"),
    INDIRECT_FUNCTION("call through a function pointer that a constructor sets"),
    ATTRIBUTE("compile without the option, attribute or pragma that asks for it"),
    FUNCTION_DATA("compile without -fsanitize=function"),
    INTRINSIC("write it in plain C, or move the code into a library and call it"),
    WIDE_ARITHMETIC("use narrower integers"),
    LARGE_VALUE("keep it in memory and use its address"),
    ATOMIC_TYPE("use an integer of 8, 16, 32 or 64 bits, or a lock"),
    ATOMIC_UPDATE("use a loop around cmpxchg"),
    TARGET("compile with --target=x86_64-linux-gnu or --target=aarch64-linux-gnu");

    private final String advice;

    Unsupported(String advice) {
        this.advice = advice;
    }

    /** What is refused, and what to do instead. */
    public record Reason(String text) {}

    public Reason refusal(String what) {
        return new Reason(what + " is not supported: " + advice);
    }
}
