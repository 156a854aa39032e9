package dev.fairway.bench;

/** Writes LLVM IR for functions of an i64 that have two variables, {@code x} and {@code y}, and return their sum. */
final class IrWriter {
    private final StringBuilder text = new StringBuilder("@memory = global i64 5\n");
    private int values;

    IrWriter begin(String function) {
        text.append("\ndefine ").append(function.equals("work") ? "" : "internal ");
        text.append("i64 @").append(function).append("(i64 %input) {\n");
        values = 0;
        label("entry").line("%x = alloca i64").line("%y = alloca i64");
        return line("store i64 %input, ptr %x").line("store i64 %input, ptr %y");
    }

    void end() {
        line("ret i64 " + value("add i64 " + load("x") + ", " + load("y")));
        text.append("}\n");
    }

    IrWriter label(String name) {
        text.append(name).append(":\n");
        return this;
    }

    IrWriter line(String instruction) {
        text.append("  ").append(instruction).append('\n');
        return this;
    }

    /** Writes an instruction, and returns the name of its result. */
    String value(String instruction) {
        String name = "%t" + values++;
        line(name + " = " + instruction);
        return name;
    }

    String load(String variable) {
        return value("load i64, ptr %" + variable);
    }

    IrWriter update(String variable, String operation, Object operand) {
        return line("store i64 " + value(operation + " i64 " + load(variable) + ", " + operand) + ", ptr %" + variable);
    }

    void branch(String predicate, String left, String right, String ifTrue, String ifFalse) {
        String condition = value("icmp " + predicate + " i64 " + left + ", " + right);
        line("br i1 " + condition + ", label %" + ifTrue + ", label %" + ifFalse);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
