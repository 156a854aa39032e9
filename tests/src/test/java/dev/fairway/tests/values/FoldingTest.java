package dev.fairway.tests.values;

import static dev.fairway.ir.Type.BOOL;
import static dev.fairway.ir.Type.I32;
import static dev.fairway.ir.Type.I64;
import static dev.fairway.ir.graph.Op.TRUNC;
import static dev.fairway.ir.graph.Op.ZEXT;
import static dev.fairway.ir.graph.Predicate.EQ;
import static dev.fairway.ir.graph.Predicate.SLT;
import static dev.fairway.ir.graph.Predicate.UGT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.Type;
import dev.fairway.ir.fold.Folder;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Expect;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.interpret.Interpreter;
import dev.fairway.ir.interpret.InterpreterException;
import dev.fairway.ir.interpret.SimulatedHost;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.Unit;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Folded expressions give what the interpreter computes for them as written. {@code -Dfairway.seeds=N} tries more. */
class FoldingTest {
    private static final int SEEDS = Integer.getInteger("fairway.seeds", 8000);
    private static final int INPUTS = 12;

    @Test
    void foldingKeepsEveryResultAndInventsNoPromise() {
        long nodesBefore = 0;
        long nodesAfter = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Unit written = Functions.unitOf(RandomExpression.build(seed, false));
            Unit canonical = Functions.after(written, "canonicalize");
            assertSameResults(seed, written, canonical);
            assertSameResults(seed, written, Functions.unitOf(RandomExpression.build(seed, true)));
            assertSameResults(seed, written, Functions.after(written, "sccp"));
            nodesBefore += Functions.count(written, Binary.class);
            nodesAfter += Functions.count(canonical, Binary.class);
        }
        assertThat(nodesAfter).isLessThan(nodesBefore * 3 / 4);
    }

    @Test
    void hintsSurviveUnlessTheAnswerIsKnown() {
        Graph graph = new Graph(Prototype.ofC(List.of(I32), BOOL));
        Folder fold = Folder.folding(graph);
        Node small = fold.compare(SLT, graph.parameter(0), 10);
        Node hinted = fold.make(new Expect(fold.convert(ZEXT, I64, small), 0, 0.9));

        Expect negated = (Expect) fold.compare(EQ, fold.convert(TRUNC, I32, hinted), 0);

        assertThat(negated.value()).isSameAs(fold.not(small));
        assertThat(negated.expected()).isOne();
        assertThat(negated.probability()).isEqualTo(0.9);
        assertThat(fold.compare(UGT, hinted, 1)).isSameAs(graph.bool(false));
    }

    private static void assertSameResults(int seed, Unit written, Unit folded) {
        Interpreter.Settings strict = Interpreter.Settings.DEFAULT.withOverflowChecks();
        Interpreter reference = new Interpreter(written, new SimulatedHost(), strict);
        Interpreter subject = new Interpreter(folded, new SimulatedHost(), strict);
        Type type = Functions.graphOf(written).prototype().results().get(0);
        SplittableRandom random = new SplittableRandom(seed);
        long[] constants = constantsOf(Functions.graphOf(written));
        for (int i = 0; i < INPUTS; i++) {
            long[] arguments = RandomExpression.PARAMETERS.stream()
                    .mapToLong(parameter -> argument(random, parameter, constants))
                    .toArray();
            String expected = outcome(reference, type, arguments);
            if (!expected.equals("broken promise")) {
                assertThat(outcome(subject, type, arguments))
                        .as(() -> "seed " + seed + " on " + Arrays.toString(arguments) + "\n" + Fir.print(written)
                                + Fir.print(folded))
                        .isEqualTo(expected);
            }
        }
    }

    private static long[] constantsOf(Graph graph) {
        return IntStream.range(0, graph.nodeLimit())
                .mapToObj(graph::node)
                .filter(Constant.class::isInstance)
                .mapToLong(node -> ((Constant) node).value())
                .toArray();
    }

    /** A comparison is most likely to be wrong right beside its constant. */
    private static long argument(SplittableRandom random, Type type, long[] constants) {
        return constants.length > 0 && random.nextInt(3) == 0
                ? Constant.normalize(type, constants[random.nextInt(constants.length)] + random.nextInt(-1, 2))
                : Boundaries.pick(random, type);
    }

    private static String outcome(Interpreter interpreter, Type type, long[] arguments) {
        try {
            long bits = interpreter.call(Functions.NAME, arguments)[0];
            return switch (type) {
                case F32 -> Float.toString(Float.intBitsToFloat((int) bits));
                case F64 -> Double.toString(Double.longBitsToDouble(bits));
                default -> Long.toString(bits);
            };
        } catch (InterpreterException e) {
            assertThat(e.kind()).isEqualTo(InterpreterException.Kind.BROKEN_PROMISE);
            return "broken promise";
        }
    }
}
