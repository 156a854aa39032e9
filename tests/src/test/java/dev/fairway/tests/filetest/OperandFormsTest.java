package dev.fairway.tests.filetest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.Program;
import dev.fairway.ir.Signature;
import dev.fairway.ir.SourceException;
import dev.fairway.ir.TrapException;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Predicate;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.tests.support.Engine;
import dev.fairway.tests.support.Processor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Folding and instruction selection treat an operation differently by where its operands come from and where its result
 * goes. This tries every operation at every type in each such form, on all pairs of boundary values, and compares each
 * engine with the unfolded interpreter, which the files under {@code operations} pin down.
 */
class OperandFormsTest {
    private static final double[] FLOATS = {
        0, -0.0, 1, -1, 0.1, 2, -2.5, 0x1p-149, 0x1p31, -0x1p31, 0x1p32, 0x1p63, 0x1p64, 1e300, -1 / 0.0, Double.NaN
    };

    private final StringBuilder text = new StringBuilder();
    private int functionCount;

    static Stream<String> operations() {
        Set<Op.Shape> shapes = Set.of(Op.Shape.BINARY, Op.Shape.UNARY, Op.Shape.CONVERT, Op.Shape.DIVISION);
        return Stream.concat(
                Stream.of(Op.values())
                        .filter(op -> shapes.contains(op.shape()) && op != Op.OFFSET)
                        .map(Op::mnemonic),
                Stream.of(Predicate.values()).map(Predicate::mnemonic));
    }

    private static List<Word> boundaries(Type type) {
        if (type.isFloat()) {
            return Arrays.stream(FLOATS)
                    .mapToObj(x -> new Word(
                            type, type == Type.F32 ? Float.floatToIntBits((float) x) : Double.doubleToLongBits(x)))
                    .distinct()
                    .toList();
        }
        long min = 1L << (type.bits() - 1);
        return Arrays.stream(new long[] {
                    0,
                    1,
                    -1,
                    2,
                    3,
                    7,
                    -8,
                    10,
                    128,
                    255,
                    type.bits() - 1,
                    type.bits(),
                    min,
                    min - 1,
                    0xFFFF_FFFFL,
                    0x8000_0000L,
                    0x9E37_79B9_7F4A_7C15L
                })
                .mapToObj(bits -> new Word(type, bits))
                .distinct()
                .toList();
    }

    @ParameterizedTest
    @MethodSource("operations")
    void everyEngineAgreesInEveryForm(String operation) {
        compare(operation, Engine.COMPILING);
    }

    @ParameterizedTest
    @MethodSource("operations")
    void theOtherProcessorAgreesInEveryForm(String operation) {
        compare(operation, Engine.objects(Processor.other()));
    }

    /** The JIT uses all that this processor has, and an object has the instructions that every processor does. */
    @ParameterizedTest
    @MethodSource("operations")
    void theBaselineOfThisProcessorAgreesInEveryForm(String operation) {
        compare(operation, List.of(Engine.object(Processor.host(), Engine.options(OptimizationLevel.O1))));
    }

    private void compare(String operation, List<Engine> engines) {
        for (Type type : Type.scalars()) {
            typeOf(operation + " %a", type).ifPresent(result -> addUnaryForms(operation + " %a", type, result));
            typeOf(operation + " %a, %a", type).ifPresent(result -> addBinaryForms(operation, type, result));
            for (Type to : Type.scalars()) {
                String conversion = operation + " %a to " + to;
                typeOf(conversion, type).ifPresent(result -> addUnaryForms(conversion, type, result));
            }
        }
        assertThat(functionCount).isPositive();
        Unit unit = Unit.of(Fir.parse(operation + ".fir", text.toString()));
        List<String> expected = outcomes(Engine.REFERENCE, unit);
        for (Engine engine : engines) {
            List<String> actual = outcomes(engine, unit);
            for (int i = 0; i < expected.size(); i++) {
                if (!actual.get(i).equals(expected.get(i))) {
                    String name = expected.get(i).substring(0, expected.get(i).indexOf('('));
                    int start = text.indexOf("function @" + name + "(");
                    throw new AssertionError(engine.name() + " gave " + actual.get(i) + ", not " + expected.get(i)
                            + ", for\n" + text.substring(start, text.indexOf("}", start) + 1));
                }
            }
        }
    }

    /** Returns the type of an instruction's result; nothing if the instruction does not take this type. */
    private static Optional<Type> typeOf(String instruction, Type operand) {
        try {
            Program program = Fir.parse("", "function @f(%a: " + operand + ") {\n%r = " + instruction + "\nreturn }");
            Graph graph = Unit.of(program).functions().get(0).graph();
            return Optional.of(graph.parameter(0).firstUse().user().type());
        } catch (SourceException e) {
            return Optional.empty();
        }
    }

    private void addUnaryForms(String instruction, Type type, Type result) {
        add(List.of(type), result, "", List.of(instruction));
        if (type != Type.BOOL) {
            add(List.of(type), result, loaded("%a", type), List.of(instruction.replace("%a", "%m")));
        }
        addInGroups(type, result, boundaries(type).stream().map(c -> instruction.replace("%a", type + " " + c)));
    }

    private void addBinaryForms(String operation, Type type, Type result) {
        List<Type> pair = List.of(type, type);
        add(pair, result, "", List.of(operation + " %a, %b"));
        add(pair, result, "", List.of(operation + " %b, %a", operation + " %a, %a"));
        if (type != Type.BOOL) {
            add(pair, result, loaded("%b", type), List.of(operation + " %a, %m"));
            add(pair, result, loaded("%a", type), List.of(operation + " %m, %b"));
        }
        // A zero divisor would hide the results beside it.
        boolean divides = operation.matches("[su](div|rem)");
        addInGroups(
                type,
                result,
                boundaries(type).stream().filter(c -> !divides || c.bits() != 0).map(c -> operation + " %a, " + c));
        addInGroups(type, result, boundaries(type).stream().map(c -> operation + " " + c + ", %a"));
        if (result == Type.BOOL) {
            for (String right : List.of("%b", "0")) {
                String test = "%c = " + operation + " %a, " + right + "\n";
                add(pair, type, test, List.of("select %c, %a, %b"));
                for (String weights : List.of("[1, 99]", "[99, 1]")) {
                    add(pair, Type.I32, test + branch(weights), List.of("load i32 %cell volatile"));
                }
            }
        }
    }

    /** Leaves a value in {@code %m} that has to be read from memory. */
    private static String loaded(String value, Type type) {
        return "%cell = slot 8\nstore %cell, " + value + " volatile\nbarrier\n%m = load " + type + " %cell\n";
    }

    /** Branches on {@code %c} in a way that cannot become a select. */
    private static String branch(String weights) {
        return "%cell = slot 4\nstore %cell, i32 1 volatile\nbranch %c, yes, join " + weights
                + "\nyes:\nstore %cell, i32 2 volatile\njump join\njoin:\n";
    }

    private void addInGroups(Type type, Type result, Stream<String> instructions) {
        List<String> all = instructions.toList();
        for (int from = 0; from < all.size(); from += Signature.MAX_RESULTS) {
            add(List.of(type), result, "", all.subList(from, Math.min(all.size(), from + Signature.MAX_RESULTS)));
        }
    }

    private void add(List<Type> parameters, Type result, String prelude, List<String> instructions) {
        text.append("function @f" + functionCount++ + "(%a: " + parameters.get(0))
                .append(parameters.size() > 1 ? ", %b: " + parameters.get(1) : "")
                .append(") -> " + String.join(", ", Collections.nCopies(instructions.size(), result.toString())))
                .append(" {\n" + prelude);
        StringJoiner results = new StringJoiner(", ", "return ", "\n}\n");
        for (int i = 0; i < instructions.size(); i++) {
            text.append("%" + i + " = " + instructions.get(i) + "\n");
            results.add("%" + i);
        }
        text.append(results);
    }

    private static List<String> outcomes(Engine engine, Unit unit) {
        List<String> outcomes = new ArrayList<>();
        List<String> names =
                unit.functions().stream().map(FunctionDefinition::name).toList();
        try (Engine.Session session = engine.load(unit, names)) {
            for (FunctionDefinition function : unit.functions()) {
                List<Type> parameters = function.prototype().signature().parameters();
                List<Word> values = boundaries(parameters.get(0));
                List<long[]> argumentLists = new ArrayList<>();
                for (Word a : values) {
                    if (parameters.size() == 1) {
                        argumentLists.add(new long[] {a.bits()});
                    } else {
                        values.forEach(b -> argumentLists.add(new long[] {a.bits(), b.bits()}));
                    }
                }
                List<Engine.Outcome> calls = session.callAll(function.name(), argumentLists);
                for (int i = 0; i < calls.size(); i++) {
                    outcomes.add(describe(function, argumentLists.get(i), calls.get(i)));
                }
            }
        }
        return outcomes;
    }

    private static String describe(FunctionDefinition function, long[] arguments, Engine.Outcome call) {
        StringJoiner outcome = new StringJoiner(", ", function.name() + "(" + Arrays.toString(arguments) + ") = ", "");
        try {
            for (long bits : call.results()) {
                Word result = new Word(function.prototype().results().get(0), bits);
                outcome.add(result.isNan() ? "nan" : result.toString());
            }
        } catch (TrapException e) {
            outcome.add("trap " + e.reason());
        }
        return outcome.toString();
    }
}
