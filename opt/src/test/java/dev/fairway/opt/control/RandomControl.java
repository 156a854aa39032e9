package dev.fairway.opt.control;

import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.interpret.SimulatedHost;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Writes programs that are rich in what CFG simplification looks for: flags, repeated tests, empty blocks, switches,
 * hints and small callees. Variables live in slots. Every backward jump uses up fuel, so each function ends.
 */
public final class RandomControl {
    private static final int VARIABLES = 4;
    private static final List<String> PREDICATES = List.of("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ugt");
    private static final List<String> OPERATIONS = List.of("add", "sub", "and", "or", "xor", "mul");

    private final Random random;
    private final StringBuilder text = new StringBuilder("data @trace = i32 0\n");
    private int values;

    private RandomControl(long seed) {
        random = new Random(seed);
    }

    /** Returns a program with a function {@code main(i32, i32) -> i32}. */
    public static Unit program(long seed) {
        RandomControl writer = new RandomControl(seed);
        int callees = writer.random.nextInt(4);
        for (int i = 0; i < callees; i++) {
            writer.function("internal function @f" + i, i, 2 + writer.random.nextInt(5));
        }
        writer.function("function @main", callees, 3 + writer.random.nextInt(25));
        return Unit.of(Fir.parse("seed " + seed, writer.text.toString()));
    }

    /** Returns what {@code main} gives, and leaves in memory, for a spread of arguments. */
    public static List<Long> results(Unit unit) {
        Interpreter interpreter = new Interpreter(unit, new SimulatedHost());
        List<Long> results = new ArrayList<>();
        for (int first = -1; first < 4; first++) {
            for (int second = -1; second < 4; second++) {
                results.add(interpreter.call("main", first, second)[0]);
            }
        }
        return results;
    }

    private void function(String head, int callees, int blocks) {
        line(head + "(%a: i32, %b: i32) -> i32 {");
        for (int i = 0; i < VARIABLES; i++) {
            line("%v" + i + " = slot 4");
            line("store %v" + i + ", " + (i % 2 == 0 ? "%a" : "%b"));
        }
        line("%fuel = slot 4");
        line("store %fuel, i32 12");
        line("jump b0");
        boolean loops = random.nextBoolean();
        for (int block = 0; block < blocks; block++) {
            line("b" + block + ":");
            for (int count = random.nextInt(3); count > 0; count--) {
                statement(callees);
            }
            terminator(block, blocks, loops);
        }
        line("b" + blocks + ":");
        String result = random.nextBoolean() || callees > 0 ? value("load i32 @trace") : variable();
        line("return " + value("add " + value("mul " + result + ", 7") + ", " + variable()));
        line("}");
    }

    private void statement(int callees) {
        String target = "%v" + random.nextInt(VARIABLES);
        switch (random.nextInt(callees > 0 ? 8 : 7)) {
            case 0, 1, 2 -> line("store " + target + ", i32 " + small());
            case 3 -> line("store " + target + ", " + value(pick(OPERATIONS) + " " + variable() + ", " + operand()));
            case 4 -> line("store " + target + ", " + value("zext " + condition() + " to i32"));
            case 5 -> line("store " + target + ", " + value("and " + value("load i32 @trace") + ", 3"));
            case 6 ->
                line("store @trace, "
                        + value("add " + value("mul " + value("load i32 @trace") + ", 31") + ", " + variable()));
            default ->
                line("store " + target + ", "
                        + value("call @f" + random.nextInt(callees) + "(" + variable() + ", " + operand() + ")"));
        }
    }

    private void terminator(int block, int blocks, boolean loops) {
        int kind = random.nextInt(loops ? 10 : 8);
        if (kind < 3) {
            line("jump " + forward(block, blocks));
        } else if (kind < 7) {
            String weights = pick(List.of("", "", " [1, 1]", " [1, 999]", " [0, 1] measured", " [3, 2] measured"));
            line("branch " + condition() + ", " + forward(block, blocks) + ", " + forward(block, blocks) + weights);
        } else if (kind == 7) {
            StringBuilder cases = new StringBuilder();
            for (int key = -1; key < 4; key++) {
                cases.append(random.nextBoolean() ? key + ": " + forward(block, blocks) + ", " : "");
            }
            line("switch " + variable() + " { " + cases + "default: " + forward(block, blocks) + " }");
        } else {
            String left = value("sub " + value("load i32 %fuel") + ", 1");
            line("store %fuel, " + left);
            line("branch " + value("sgt " + left + ", 0") + ", b" + random.nextInt(block + 1) + ", "
                    + forward(block, blocks));
        }
    }

    private String forward(int block, int blocks) {
        return "b" + Math.min(blocks, block + 1 + random.nextInt(3));
    }

    private String condition() {
        String test = value(pick(PREDICATES) + " " + variable() + ", " + operand());
        return switch (random.nextInt(10)) {
            case 0 -> value("xor " + test + ", true");
            case 1 -> value("expect " + test + ", " + random.nextBoolean());
            case 2 -> value(pick(List.of("and ", "or ")) + test + ", " + condition());
            default -> test;
        };
    }

    private String operand() {
        return random.nextInt(4) == 0 ? variable() : small();
    }

    private String small() {
        return Integer.toString(random.nextInt(4) - 1);
    }

    private String variable() {
        return value("load i32 %v" + random.nextInt(VARIABLES));
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private String value(String operation) {
        String name = "%t" + values++;
        line(name + " = " + operation);
        return name;
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
