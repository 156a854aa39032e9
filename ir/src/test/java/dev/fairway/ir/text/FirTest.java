package dev.fairway.ir.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Block;
import dev.fairway.ir.graph.Branch;
import dev.fairway.ir.graph.Constant;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.If;
import dev.fairway.ir.graph.Load;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.graph.Unary;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FirTest {
    /** The operations that came after the sample of version 1 was written. */
    private static final String LATER = """
        fir 1

        function @f() -> i32 {
        entry:
            %x = freeze i32 1
            %frame = frame_address
            %known = is_constant i32 1
            return %x
        }

        function @speculates(%p: ptr, %x: i64) -> i64 {
        entry:
            %a = call @allocator(i64 8, true, %p) -> ptr allocates
            references %a, 1, 4, %x
            %b = load i64 %p stable
            %c = profile %b, 2
            %d = holds @assumption
            branch %d, done, exit guard
        done:
            return %c
        exit:
            save_state %p, 0: %x, 8: i32 1
            return 0
        }

        function @g(%x: f32, %p: ptr no_alias) -> f32 {
        entry:
            prefetch %p
            %a = floor %x
            %b = ceil %a
            %c = truncate %b
            %d = nearest %c
            %e = fmin %d, 1.0
            %f = fmax 2.0, %e
            %g = fma f32 2.0, 3.0, %f
            %h = fma 2.0, %g, 0.5
            return %h
        }

        function @h(%p: ptr, %x: f32) -> f32 avx2 {
        entry:
            %ones = vconst i32x4 [-1]
            %steps = vconst f32x4 [0.5, 1.0, 1.5, 2.0]
            %a = masked_load %p, %ones
            %b = load i32x4 %p speculative
            %c = vshuffle %a, %b [0, 5, 2, 7]
            %d = vcompare ult %c, %b
            masked_store %p, %d, %c
            %e = vreduce vfadd %steps
            %f = fadd %e, %x reassociate
            return %f
        }
        """;

    @Test
    void laterOperationsArePrintedAsTheyWereRead() {
        assertThat(reprint(LATER)).isEqualTo(LATER);
    }

    @Test
    void onlyAPointerCanBeNoAlias() {
        assertThatThrownBy(() -> reprint("function @f(%x: i64 no_alias) {\nreturn\n}"))
                .hasMessageContaining("'no_alias' needs a ptr, not i64");
    }

    /** A file that uses all of version 1. It stands for what users have stored, so it must never be edited to pass. */
    static String everything() {
        try (InputStream stream = FirTest.class.getResourceAsStream("version-1.fir")) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String reprint(String text) {
        return Fir.print(Fir.parse("test.fir", text));
    }

    private static Graph firstGraph(String text) {
        return Unit.of(Fir.parse("test.fir", text)).functions().get(0).graph();
    }

    @Test
    void everythingInVersionOnePrintsAsItWasRead() {
        assertThat(reprint(everything())).isEqualTo(everything());
    }

    @Test
    void theSampleUsesEveryOperation() {
        Set<Op> used = EnumSet.noneOf(Op.class);
        for (String text : List.of(everything(), LATER)) {
            for (FunctionDefinition function :
                    Unit.of(Fir.parse("test.fir", text)).functions()) {
                for (int id = 0; id < function.graph().nodeLimit(); id++) {
                    used.add(function.graph().node(id).op());
                }
            }
        }
        assertThat(used)
                .containsExactlyInAnyOrderElementsOf(Stream.of(Op.values())
                        .filter(op -> op.shape() != Op.Shape.MACHINE)
                        .toList());
    }

    @Test
    void lineEndsMarksAndTabsChangeNothing() {
        String clean = everything();
        assertThat(List.of(
                        clean.replace("\n", "\r\n"),
                        clean.replace("\n", "\r"),
                        "\uFEFF" + clean,
                        clean.replace("    ", "\t"),
                        clean.strip(),
                        clean.replace("\n", " ; größer 大\n\n"),
                        clean.replace("@\"größe\"", "@größe"),
                        clean.replace("fir 1\n", "")))
                .allSatisfy(variant -> assertThat(reprint(variant)).isEqualTo(clean));
    }

    @Test
    void blocksComeInAnyOrderAndNothingIsFolded() {
        assertThat(reprint("""
                        function @f(%x: i16) -> i16 {
                            jump first
                        second:
                            %c = sub %a, %b
                            return %c
                        first:
                            %zero = const i16 0
                            %a = add %x, %zero
                            %b = add %x, %zero
                            jump second
                        }
                        """))
                .contains("%a = add %x, 0", "%b = add %x, 0", "%c = sub %a, %b")
                .containsSubsequence("entry:", "second:", "first:");
    }

    @Test
    void bareWeightsAreHintsAndNoWeightsAreAnEvenGuess() {
        String text = "function @f(%c: bool) {\n branch %c, a, a WEIGHTS\na:\n return\n}";
        If hinted = (If) firstGraph(text.replace("WEIGHTS", "[1, 3]")).start().terminator();
        If guessed = (If) firstGraph(text.replace("WEIGHTS", "")).start().terminator();
        assertThat(hinted.source()).isEqualTo(Branch.Source.HINTED);
        assertThat(hinted.trueEdge().probability()).isEqualTo(0.25);
        assertThat(guessed.source()).isEqualTo(Branch.Source.ESTIMATED);
        assertThat(guessed.trueEdge().probability()).isEqualTo(0.5);
    }

    @Test
    void probabilitiesAndFloatsSurviveToTheLastBit() {
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 2000; i++) {
            double probability = i % 2 == 0 ? random.nextDouble() : Math.pow(10, -random.nextInt(30));
            Type type = i % 3 == 0 ? Type.F32 : Type.F64;
            Graph graph = new Graph(Prototype.ofC(List.of(Type.BOOL), type));
            Constant constant = graph.constant(type, random.nextLong());
            Block exit = graph.newBlock();
            exit.terminate(new Return(constant));
            graph.start().terminate(new If(graph.parameter(0), exit, exit, probability, Branch.Source.MEASURED));

            Graph read = firstGraph(print(graph));

            assertThat(read.start().successor(0).probability()).isEqualTo(probability);
            assertThat(read.start().successor(1).probability()).isEqualTo(1 - probability);
            Node result = read.start().successor(0).to().terminator().input(0);
            assertThat(((Constant) result).value()).isEqualTo(constant.value());
        }
    }

    @Test
    void repeatedNamesAreToldApart() {
        Graph graph = new Graph(Prototype.ofC(List.of(Type.I32), Type.I32));
        Node value = graph.parameter(0);
        for (String name : new String[] {"x", "x", "x.1", "0", null}) {
            value = graph.add(new Unary(Op.CLZ, value));
            value.setName(name);
        }
        graph.start().terminate(new Return(value));
        assertThat(print(graph))
                .containsSubsequence("%x = clz %1", "%x.2 = clz %x", "%x.1 = clz", "%0 = clz", "%2 = clz %0");
    }

    @Test
    void theScheduleDoesNotDependOnNodeIdsOrUnusedValues() {
        for (int gap = 0; gap < 70; gap++) {
            Graph graph = new Graph(Prototype.ofC(List.of(Type.PTR), Type.I32));
            Node sum = graph.start().append(new Load(Type.I32, graph.parameter(0)));
            for (int i = 0; i < 24; i++) {
                Node term = graph.start().append(new Load(Type.I32, graph.parameter(0)));
                sum = graph.add(new Binary(Op.ADD, sum, term, false));
                for (int unused = 0; unused < gap; unused++) {
                    graph.add(new Unary(Op.CLZ, term));
                }
            }
            Block exit = graph.newBlock();
            graph.start().jumpTo(exit);
            exit.terminate(new Return(sum));
            assertThat(reprint(print(graph))).isEqualTo(print(graph));
        }
    }

    @Test
    void aLongChainThatIsWrittenBackwardsNeedsNoDeepStack() {
        int length = 30_000;
        StringBuilder text = new StringBuilder("function @f(%v0: i32) -> i32 {\n jump b1\n");
        text.append("b" + length + ":\n return %v" + (length - 1) + "\n");
        for (int i = length - 1; i > 0; i--) {
            text.append("b" + i + ":\n %v" + i + " = add %v" + (i - 1) + ", 1\n jump b" + (i + 1) + "\n");
        }
        assertThat(reprint(text + "}")).contains("%v29999 = add %v29998, 1");
    }

    private static String print(Graph graph) {
        return Fir.print(new Unit(
                List.of(new FunctionDefinition("f", Linkage.EXPORTED, Set.of(), graph)), Unit.Environment.NONE));
    }
}
