package dev.fairway.bench;

/**
 * Programs that are very large in one way each. They are LLVM IR as a simple front end writes it, with variables in
 * stack slots, and all define {@code i64 work(i64)}.
 */
public enum Shape {
    /** One function of tests in a row: diamonds, triangles, early exits and short loops. */
    BLOCKS(100_000) {
        @Override
        void write(IrWriter out, int size) {
            out.begin("work");
            for (int i = 0; i < size / 4; i++) {
                out.line("br label %test" + i).label("test" + i);
                String bit = out.value("and i64 " + out.load("x") + ", " + (1L << (i % 61)));
                out.branch("eq", bit, "0", "then" + i, "else" + i);
                out.label("then" + i).update("x", "add", 2L * i + 1);
                if (i % 8 == 0) {
                    out.branch("ult", out.load("x"), Integer.toString(i), "then" + i, "join" + i);
                } else {
                    out.line("store i64 " + out.load("x") + ", ptr @memory").line("br label %join" + i);
                }
                out.label("else" + i).update("y", "xor", out.load("x"));
                out.branch("eq", out.load("y"), Integer.toString(i), i % 3 == 0 ? "exit" : "then" + i, "join" + i);
                out.label("join" + i).update("x", "mul", 6_364_136_223_846_793_005L);
            }
            out.line("br label %exit").label("exit").end();
        }
    },

    /** One expression in which each value depends on the one before. */
    CHAIN(1_000_000) {
        @Override
        void write(IrWriter out, int size) {
            out.begin("work");
            String value = "%input";
            for (int i = 0; i < size; i++) {
                String operation = i % 3 == 0 ? "add" : i % 3 == 1 ? "mul" : "xor";
                value = out.value(operation + " i64 " + value + ", " + (i % 3 == 2 ? "%input" : 2 * i + 1));
            }
            out.update("y", "add", value).end();
        }
    },

    /** One switch, half of whose cases are dense and half sparse, each with code of its own. */
    SWITCH(50_000) {
        @Override
        void write(IrWriter out, int size) {
            out.begin("work").line("switch i64 %input, label %exit [");
            for (int i = 0; i < size; i++) {
                out.line("  i64 " + (i < size / 2 ? i : (long) i * i) + ", label %case" + i);
            }
            out.line("]");
            for (int i = 0; i < size; i++) {
                out.label("case" + i).update(i % 2 == 0 ? "x" : "y", "mul", 2L * i + 3);
                out.line("br label %" + (i % 5 == 0 && i + 1 < size ? "case" + (i + 1) : "exit"));
            }
            out.label("exit").end();
        }
    },

    /** Counted loops, each inside the one before. With an input of 1, each runs once. */
    NESTED_LOOPS(1_000) {
        @Override
        void write(IrWriter out, int size) {
            out.begin("work");
            for (int i = 0; i < size; i++) {
                out.line("%i" + i + " = alloca i64");
            }
            for (int i = 0; i < size; i++) {
                out.line("store i64 0, ptr %i" + i).line("br label %head" + i).label("head" + i);
                out.branch("slt", out.load("i" + i), "%input", "body" + i, "done" + i);
                out.label("body" + i).update("x", "mul", 2L * i + 3);
            }
            for (int i = size - 1; i >= 0; i--) {
                out.update("y", "add", out.load("i" + i)).update("i" + i, "add", 1);
                out.line("br label %head" + i).label("done" + i);
            }
            out.end();
        }
    },

    /** Values that are all live at once, around a loop with a call in it. */
    LIVE_VALUES(5_000) {
        @Override
        void write(IrWriter out, int size) {
            out.begin("step").end();
            out.begin("work");
            for (int i = 0; i < size; i++) {
                out.line("%v" + i + " = alloca i64");
            }
            for (int i = 0; i < size; i++) {
                out.line("store i64 " + out.value("load volatile i64, ptr @memory") + ", ptr %v" + i);
            }
            out.line("br label %loop").label("loop");
            for (int i = 0; i < size; i++) {
                out.update("v" + i, i % 2 == 0 ? "add" : "xor", out.load(i == 0 ? "x" : "v" + (i * 7919L + 1) % size));
            }
            out.update("y", "add", out.value("call i64 @step(i64 " + out.load("v0") + ") noinline"));
            out.update("x", "add", 1).branch("slt", out.load("x"), "4", "loop", "exit");
            out.label("exit");
            for (int i = 0; i < size; i++) {
                out.update("y", "mul", 31).update("y", "add", out.load("v" + i));
            }
            out.end();
        }
    },

    /** Small functions, each of which may call the next, and one far ahead. */
    FUNCTIONS(50_000) {
        @Override
        void write(IrWriter out, int size) {
            for (int i = 0; i < size; i++) {
                out.begin(i == 0 ? "work" : "f" + i).update("x", "mul", 2L * i + 3);
                if (i + 1 < size) {
                    out.branch("ne", out.value("and i64 " + out.load("x") + ", 48"), "0", "near", "far");
                    out.label("near").update("y", "add", call(out, i + 1)).line("br label %exit");
                    out.label("far").update("y", "sub", 2 * i + 2 < size ? call(out, 2 * i + 2) : "1");
                    out.line("br label %exit").label("exit");
                }
                out.end();
            }
        }

        private String call(IrWriter out, int callee) {
            return out.value("call i64 @f" + callee + "(i64 " + out.load("x") + ")");
        }
    };

    private final int fullSize;

    Shape(int fullSize) {
        this.fullSize = fullSize;
    }

    abstract void write(IrWriter out, int size);

    /** Returns the size up to which Fairway is known to compile this shape. */
    public int fullSize() {
        return fullSize;
    }

    public String llvm(int size) {
        IrWriter out = new IrWriter();
        write(out, size);
        return out.toString();
    }
}
