package dev.fairway.ir.graph;

/** Every operation of the graph. {@code docs/ir.md} gives their exact meaning. */
public enum Op {
    // Leaves: floating nodes with no input, which cost nothing to have anywhere.
    CONSTANT("const", Shape.LEAF),
    SYMBOL("symbol", Shape.LEAF),
    SLOT("slot", Shape.LEAF),
    ROOT("root", Shape.LEAF),
    VECTOR_CONSTANT("vconst", Shape.LEAF),

    PARAMETER("parameter", Shape.PARAMETER),
    PHI("phi", Shape.PHI),

    ADD("add", Shape.BINARY),
    SUB("sub", Shape.BINARY),
    MUL("mul", Shape.BINARY),
    /** The upper half of the signed product; i32 and i64 only. */
    SMUL_HIGH("smulh", Shape.BINARY),
    /** The upper half of the unsigned product; i32 and i64 only. */
    UMUL_HIGH("umulh", Shape.BINARY),
    AND("and", Shape.BINARY),
    OR("or", Shape.BINARY),
    XOR("xor", Shape.BINARY),
    /** Like every shift and rotation, takes a count of the value's type, modulo the type's width. */
    SHL("shl", Shape.BINARY),
    LSHR("lshr", Shape.BINARY),
    ASHR("ashr", Shape.BINARY),
    ROTL("rotl", Shape.BINARY),
    /** A pointer plus an i64 count of bytes. An access through the result stays in the pointer's slot or global. */
    OFFSET("offset", Shape.BINARY),
    FADD("fadd", Shape.BINARY),
    FSUB("fsub", Shape.BINARY),
    FMUL("fmul", Shape.BINARY),
    FDIV("fdiv", Shape.BINARY),
    COPYSIGN("copysign", Shape.BINARY),
    /** Like {@link #FMAX}, gives NaN if either operand is one, and orders -0 below +0. */
    FMIN("fmin", Shape.BINARY),
    FMAX("fmax", Shape.BINARY),
    FMA("fma", Shape.FUSED_MULTIPLY_ADD),

    /** Counts leading zeros; the type's width for zero. */
    CLZ("clz", Shape.UNARY),
    /** Counts trailing zeros; the type's width for zero. */
    CTZ("ctz", Shape.UNARY),
    POPCOUNT("popcount", Shape.UNARY),
    BSWAP("bswap", Shape.UNARY),
    FNEG("fneg", Shape.UNARY),
    FABS("fabs", Shape.UNARY),
    SQRT("sqrt", Shape.UNARY),
    /** Like the next three, rounds a float to a whole number of the same type and sign. */
    FLOOR("floor", Shape.UNARY),
    CEIL("ceil", Shape.UNARY),
    TRUNCATE("truncate", Shape.UNARY),
    /** Ties go to the even neighbour. */
    NEAREST("nearest", Shape.UNARY),

    SEXT("sext", Shape.CONVERT),
    ZEXT("zext", Shape.CONVERT),
    /** Keeps the low bits; the lowest alone for bool. */
    TRUNC("trunc", Shape.CONVERT),
    /** Between i32 and f32, i64 and f64, or i64 and ptr. */
    BITCAST("bitcast", Shape.CONVERT),
    /** Like the next three, takes or gives i32 or i64 only. */
    SINT_TO_FLOAT("sitof", Shape.CONVERT),
    UINT_TO_FLOAT("uitof", Shape.CONVERT),
    /** Rounds towards zero and saturates; NaN gives zero. */
    FLOAT_TO_SINT("ftosi", Shape.CONVERT),
    FLOAT_TO_UINT("ftoui", Shape.CONVERT),
    /** Between f32 and f64. */
    FLOAT_RESIZE("fresize", Shape.CONVERT),

    COMPARE("compare", Shape.COMPARE),
    ADD_OVERFLOWS("add_overflows", Shape.OVERFLOW_TEST),
    SUB_OVERFLOWS("sub_overflows", Shape.OVERFLOW_TEST),
    MUL_OVERFLOWS("mul_overflows", Shape.OVERFLOW_TEST),
    SELECT("select", Shape.SELECT),
    EXPECT("expect", Shape.EXPECT),
    /** Any {@link VectorOp}. */
    VECTOR("vector", Shape.VECTOR),

    SDIV("sdiv", Shape.DIVISION),
    UDIV("udiv", Shape.DIVISION),
    SREM("srem", Shape.DIVISION),
    UREM("urem", Shape.DIVISION),

    LOAD("load", Shape.LOAD),
    STORE("store", Shape.STORE),
    /** Copies between ranges that are disjoint or the same. */
    COPY("copy", Shape.BULK_MEMORY),
    /** Copies between ranges that may overlap. */
    MOVE("move", Shape.BULK_MEMORY),
    FILL("fill", Shape.BULK_MEMORY),
    ATOMIC_SWAP("atomic_swap", Shape.ATOMIC),
    ATOMIC_ADD("atomic_add", Shape.ATOMIC),
    COMPARE_AND_SWAP("compare_and_swap", Shape.ATOMIC),

    CALL("call", Shape.CALL),
    RESULT("result", Shape.RESULT),

    ROOT_SET("root_set", Shape.ROOT_ACCESS),
    ROOT_GET("root_get", Shape.ROOT_ACCESS),
    ROOT_TAG("root_tag", Shape.ROOT_ACCESS),
    /** Gives the innermost {@link RootFrame} of the function's callers; null if there is none. */
    ACTIVE_ROOTS("active_roots", Shape.INTRINSIC),

    /** Orders memory accesses between threads. */
    FENCE("fence", Shape.INTRINSIC),
    /** Stops the optimiser from moving or removing memory accesses across it, and emits nothing. */
    BARRIER("barrier", Shape.INTRINSIC),
    /** Hints that the memory at its operand will soon be read. It is no access, so any address will do. */
    PREFETCH("prefetch", Shape.INTRINSIC),
    /** Fills the platform's {@code va_list} at its operand. */
    VA_START("va_start", Shape.INTRINSIC),
    /** Grows the stack by an i64 count of bytes and gives their address, aligned to 16. */
    STACK_ALLOCATE("stack_allocate", Shape.INTRINSIC),
    /** Gives the stack pointer. */
    STACK_SAVE("stack_save", Shape.INTRINSIC),
    /** Frees what was allocated since its operand was saved. */
    STACK_RESTORE("stack_restore", Shape.INTRINSIC),
    /** Gives the address of the frame's record: the caller's frame pointer, and then the return address. */
    FRAME_ADDRESS("frame_address", Shape.INTRINSIC),
    /** Gives true only if the optimiser has found its operand to be a constant. */
    IS_CONSTANT("is_constant", Shape.INTRINSIC),
    /** Gives its operand or, if a promise in that was broken, one arbitrary value that all users see alike. */
    FREEZE("freeze", Shape.INTRINSIC),
    /** Reads the lanes at an address in which a mask is negative, and gives zero in the others. */
    MASKED_LOAD("masked_load", Shape.INTRINSIC),
    /** Writes those lanes of its third operand. */
    MASKED_STORE("masked_store", Shape.INTRINSIC),
    /** Gives its first operand, and asks for a copy of the code for each of up to so many of its commonest values. */
    PROFILE("profile", Shape.INTRINSIC),
    /** Tells whether an assumption holds: whether the byte at its operand is still zero. */
    HOLDS("holds", Shape.INTRINSIC),
    /** Tells escape analysis which words of a new object may be references; see {@link ReferenceFields}. */
    REFERENCES("references", Shape.INTRINSIC),
    SAVE_STATE("save_state", Shape.SAVE_STATE),

    // Only lowering makes these, after the optimiser. No program holds them.
    /** Gives the address from which the ABI counts a thread's own variables. */
    THREAD_POINTER("thread_pointer", Shape.MACHINE),
    /** Gives the address of the running thread's copy of a thread-local symbol. It floats, as a {@link Unary}. */
    THREAD_ADDRESS("thread_address", Shape.MACHINE),
    /** Stores the 32 bits of the register that sets how floats are rounded. */
    SAVE_FLOAT_CONTROL("save_float_control", Shape.MACHINE),
    /**
     * Has a large frame checked before it is made. The first operand is the constant distance from the thread pointer
     * to two words: the stack's limit and its end. The second is a function that runs instead if there is no room.
     */
    FRAME_GUARD("frame_guard", Shape.MACHINE),
    /** Has the running call that filled in a {@link ResumePoint} return at once, with any results. */
    RESUME("resume", Shape.MACHINE),
    /**
     * Stands just before a branch on it, which is a jump until a loader has found that the assumption at the symbol
     * holds, and again once that has been invalidated.
     */
    IS_ARMED("is_armed", Shape.MACHINE),

    MERGE("merge", Shape.CONTROL),
    JUMP("jump", Shape.CONTROL),
    IF("branch", Shape.CONTROL),
    SWITCH("switch", Shape.CONTROL),
    RETURN("return", Shape.CONTROL),
    TAIL_CALL("tail_call", Shape.CONTROL),
    TRAP("trap", Shape.CONTROL),
    RETHROW("rethrow", Shape.CONTROL),
    UNREACHABLE("unreachable", Shape.CONTROL);

    /** Groups the operations that share a node class, or are treated alike. */
    public enum Shape {
        LEAF,
        PARAMETER,
        PHI,
        BINARY,
        UNARY,
        FUSED_MULTIPLY_ADD,
        CONVERT,
        COMPARE,
        OVERFLOW_TEST,
        SELECT,
        EXPECT,
        VECTOR,
        DIVISION,
        LOAD,
        STORE,
        BULK_MEMORY,
        ATOMIC,
        CALL,
        RESULT,
        ROOT_ACCESS,
        INTRINSIC,
        SAVE_STATE,
        MACHINE,
        CONTROL
    }

    private final String mnemonic;
    private final Shape shape;

    /** Whether the canonicaliser may have a rule for such a node. */
    final boolean isRewritable;

    Op(String mnemonic, Shape shape) {
        this.mnemonic = mnemonic;
        this.shape = shape;
        isRewritable = shape != Shape.CONTROL
                && shape != Shape.STORE
                && shape != Shape.CALL
                && shape != Shape.RESULT
                && shape != Shape.SAVE_STATE;
    }

    public String mnemonic() {
        return mnemonic;
    }

    public Shape shape() {
        return shape;
    }

    public boolean isCommutative() {
        return switch (this) {
            case ADD, MUL, SMUL_HIGH, UMUL_HIGH, AND, OR, XOR, FADD, FMUL, FMIN, FMAX, ADD_OVERFLOWS, MUL_OVERFLOWS ->
                true;
            default -> false;
        };
    }

    /** Tells whether a node of this operation can carry {@link FloatingNode#noOverflow}. */
    public boolean canPromiseNoOverflow() {
        return switch (this) {
            case ADD, SUB, MUL, SHL, FLOAT_TO_SINT, FLOAT_TO_UINT -> true;
            default -> false;
        };
    }

    /** Tells whether that promise means instead that float operations which have it may be regrouped. */
    public boolean canReassociate() {
        return this == FADD || this == FSUB || this == FMUL;
    }
}
