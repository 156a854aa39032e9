package dev.fairway.tests.differential;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Trait;
import dev.fairway.ir.graph.VectorOp;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.DataDefinition;
import dev.fairway.ir.unit.Definition;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import dev.fairway.opt.OptimizationLevel;
import dev.fairway.opt.pipeline.Pipeline;
import dev.fairway.tests.support.Engine;
import dev.fairway.tests.support.Processor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every vector operation, on every type, agrees with the interpreter at every level of every processor. */
class VectorOperationsTest {
    private static final int RUNS = 12;
    private static final int TABLE_LANES = 256;
    private static final int SHUFFLES_PER_TYPE = 70;
    private static final long SEED = Long.getLong("fairway.seed", 1);

    /** Each computes one expression from the operands at an index into the tables. */
    private static final Unit PROGRAM = program();

    private static final Map<String, List<Long>> EXPECTED = run(Engine.REFERENCE, PROGRAM);

    private static Unit program() {
        Dice dice = new Dice(SEED);
        List<Definition> definitions = new ArrayList<>();
        for (Type lane : Set.copyOf(Dice.STORABLE).stream().sorted().toList()) {
            ByteBuffer content =
                    ByteBuffer.allocate((TABLE_LANES + 1) * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            for (int i = 0; i < TABLE_LANES; i++) {
                content.putLong(i * lane.bytes(), dice.value(lane));
            }
            definitions.add(new DataDefinition(
                    lane.toString(), Linkage.EXPORTED, content.capacity(), 16, content.array(), List.of(), false));
        }
        for (VectorShape shape : VectorShape.ALL) {
            for (int i = 0; i < (shape.kind() == VectorOp.SHUFFLE ? SHUFFLES_PER_TYPE : 2); i++) {
                definitions.add(new FunctionDefinition(
                        "case" + definitions.size(),
                        Linkage.EXPORTED,
                        Set.of(),
                        function(shape, i == 1 ? 1 : 0, dice)));
            }
        }
        return new Unit(definitions, Unit.Environment.NONE);
    }

    private static Graph function(VectorShape shape, int depth, Dice dice) {
        Graph graph = new Graph(Prototype.ofC(List.of(Type.I64), Type.I64));
        Body body = new Body(null, "f", graph, dice);
        Node value = new VectorValues(body.make, dice, type -> {
                    Node table = body.make.offset(
                            graph.symbol(type.lane().toString()),
                            (long) dice.below(TABLE_LANES / 4) * type.lane().bytes());
                    Node address = body.make.binary(
                            Op.OFFSET,
                            table,
                            body.make.binary(
                                    Op.MUL,
                                    graph.parameter(0),
                                    13L * type.lane().bytes()));
                    return !type.isVector() && dice.oneIn(4)
                            ? body.constant(type)
                            : body.append(new Load(type, address));
                })
                .of(shape, depth);
        body.finish(body.digest(graph.constant(Type.I64, 0), value));
        return graph;
    }

    private static Map<String, List<Long>> run(Engine engine, Unit unit) {
        List<String> names =
                unit.functions().stream().map(FunctionDefinition::name).toList();
        List<long[]> arguments =
                LongStream.range(0, RUNS).mapToObj(run -> new long[] {run}).toList();
        try (Engine.Session session = engine.load(unit, names)) {
            return names.stream()
                    .collect(Collectors.toMap(
                            name -> name,
                            name -> session.callAll(name, arguments).stream()
                                    .map(outcome -> outcome.results()[0])
                                    .toList()));
        }
    }

    private static void assertAgrees(Engine engine, Unit unit) {
        Map<String, List<Long>> actual = run(engine, unit);
        assertThat(PROGRAM.functions().stream()
                        .filter(function -> !actual.get(function.name()).equals(EXPECTED.get(function.name())))
                        .limit(4)
                        .map(function -> Fir.print(PROGRAM.withDefinitions(List.of(function)))))
                .isEmpty();
    }

    @Test
    void theTextFormAndTheOptimiserKeepTheMeaning() {
        assertAgrees(
                Engine.REFERENCE,
                Unit.of(Fir.parse(
                        "printed", Fir.print(Pipeline.optimize(PROGRAM, Engine.options(OptimizationLevel.O2))))));
    }

    @Test
    void theJitAgrees() {
        assertAgrees(Engine.jit(Engine.options(OptimizationLevel.O1)), PROGRAM);
    }

    @Test
    void neonAgrees() {
        assertAgrees(Engine.object(Processor.AARCH64, Engine.options(OptimizationLevel.O0)), PROGRAM);
    }

    /** The emulated core refuses any instruction that it does not have. */
    @ParameterizedTest
    @CsvSource({
        "Opteron_G1, ''",
        "Conroe, SSSE3",
        "Penryn, SSE4_1",
        "Nehalem, SSE4_2",
        "SandyBridge, AVX",
        "Haswell, AVX2 FMA"
    })
    void eachLevelOfX86AgreesOnACoreThatHasNoMore(String core, String extensions) {
        Set<Trait> traits = Trait.EXTENSIONS.stream()
                .filter(trait -> List.of(extensions.split(" ")).contains(trait.name()))
                .collect(Collectors.toSet());
        Unit promising = PROGRAM.withDefinitions(PROGRAM.definitions().stream()
                .map(each -> each instanceof FunctionDefinition function ? function.withTraits(traits) : each)
                .toList());
        assertAgrees(Engine.emulated(Processor.X86_64, core, Engine.options(OptimizationLevel.O0)), promising);
    }
}
