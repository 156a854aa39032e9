package dev.fairway.llvm.syntax;

/** What the importer refuses, each with what to do instead. */
public enum Unsupported {
    BITCODE("compile with 'clang -S -emit-llvm', or turn the file into text with llvm-dis"),
    FLOAT_FORMAT("use float or double"),
    VECTOR("use vectors of up to 64 integers or floats, and pass those of at least 64 bits"),
    THREAD_LOCAL("use pthread_getspecific, or a plain global if there is one thread"),
    EXCEPTIONS("compile C without -fexceptions"),
    ASSEMBLY("only empty asm statements are; move the code into a library and call it"),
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

    /** Returns the message that refuses the named thing. */
    public String refusal(String what) {
        return what + " is not supported: " + advice;
    }
}
