package dev.fairway.tests.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.ir.graph.FixedNode;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.opt.CompileOptions;
import dev.fairway.opt.decision.Decisions;
import dev.fairway.opt.decision.Topic;
import dev.fairway.opt.pipeline.PhaseObserver;
import dev.fairway.runtime.inspect.Inspection;
import dev.fairway.runtime.inspect.Inspection.Destination;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each kind of decision is told both when it is taken and when it is declined, with its reason. */
class DecisionsTest {
    private static final String DIAMOND = """
            function @f(%c: bool, %x: i32, %y: i32) -> i32 {
            entry:
                branch %c, done(%x), done(%y) WEIGHTS
            done(%chosen: i32):
                return %chosen
            }
            """;

    private static final String COUNTING = """
            function @f(%p: ptr, %n: i32) {
            entry:
                jump loop(0)
            loop(%i: i32):
                store %p, %i volatile
                %next = add %i, 1
                %j = load i32 %p volatile
                %more = slt %next, BOUND
                branch %more, loop(%next), done WEIGHTS
            done:
                return
            }
            """;

    /** Returns a line for each decision on a topic. */
    private static List<String> decisions(String text, Topic wanted) {
        Map<FixedNode, String> lines = new LinkedHashMap<>();
        PhaseObserver listener = new PhaseObserver() {
            @Override
            public void afterPhase(String phase, FunctionDefinition function) {}

            @Override
            public Decisions decisionsAbout(String function) {
                return (topic, subject, isTaken, action, reason) -> {
                    if (topic == wanted) {
                        lines.put(
                                subject, subject.block() + (isTaken ? ": do " : ": do not ") + action + ": " + reason);
                    }
                };
            }
        };
        Inspection.of(
                Samples.parse(text),
                null,
                Destination.OBJECT_FILE,
                CompileOptions.defaults().withThreads(1),
                listener);
        return List.copyOf(lines.values());
    }

    /** Returns an interpreter with a handler for each key, of which the first has the given weight. */
    private static String interpreter(int keyStep, int firstWeight) {
        StringBuilder cases = new StringBuilder();
        StringBuilder handlers = new StringBuilder();
        for (int i = 0; i < 9; i++) {
            cases.append("%d: op%d [%d], ".formatted(i * keyStep, i, i == 0 ? firstWeight : 100));
            handlers.append("op%d:\n call c @handler%d()\n jump fetch\n".formatted(i, i));
        }
        return "c function @f(%p: ptr) {\nentry:\n jump fetch\nfetch:\n %op = load i32 %p\n switch %op { " + cases
                + "default: done [1] }\n" + handlers + "done:\n return\n}";
    }

    @Test
    void inlining() {
        assertThat(decisions(Samples.LOOP, Topic.INLINING))
                .contains(
                        "usual: do inline small: the body is no larger than the call",
                        "rare: do not inline opaque: it is marked no_inline");
        String large = "function @large(%p: ptr) {\n" + "store %p, i32 1 volatile\n".repeat(50) + "return\n}\n";
        assertThat(decisions(large + "function @f(%p: ptr) {\nentry:\n call @large(%p)\n return\n}", Topic.INLINING))
                .containsExactly("entry: do not inline large: it would add more instructions than the 30 allowed for"
                        + " an ordinary call");
    }

    @Test
    void selects() {
        assertThat(decisions(DIAMOND.replace("WEIGHTS", "unpredictable"), Topic.SELECTS))
                .singleElement()
                .asString()
                .contains("do replace the branch by selects", "mispredicted 50%");
        assertThat(decisions(DIAMOND.replace("WEIGHTS", "[99, 1]"), Topic.SELECTS))
                .singleElement()
                .asString()
                .contains("do not replace", "easy to predict", "1%");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            %n | [999, 1] | do unroll the loop 8 times: it is known to run 1,000 rounds
            %n | [1, 1]   | do not unroll the loop: it runs only a few rounds
            %n | ''       | do unroll the loop 4 times: it is counted and does not branch
            %j | ''       | do not unroll the loop: neither a profile nor a hint
            3  | ''       | do unroll the loop fully: it always runs 3 rounds
            """)
    void unrolling(String bound, String weights, String expected) {
        assertThat(decisions(COUNTING.replace("BOUND", bound).replace("WEIGHTS", weights), Topic.UNROLLING))
                .singleElement()
                .asString()
                .contains(expected);
    }

    @Test
    void coldRegion() {
        assertThat(decisions(
                        Samples.MEASURED.replace("[1, 99]", "[1, 199]").replace("count 100", "count 200"),
                        Topic.COLD_REGION))
                .containsExactly(
                        "never: do move to the cold region: the profile never saw it run",
                        "rare: do not move to the cold region: "
                                + "the way there is unlikely, but the profile saw it taken");
    }

    @Test
    void aHotBlockIsNotSaidToBeColdForTheMovesOnAnEdgeToIt() {
        String text = """
                c function @f(%skips: bool) -> i32 entry_count 100 {
                entry:
                    branch %skips, join(1), usual [0, 100] measured
                usual:
                    %x = call c @g() -> i32
                    jump join(%x)
                join(%y: i32):
                    call c @h(%y)
                    call c @h(%y)
                    call c @h(%y)
                    return %y
                }
                """;
        assertThat(decisions(text, Topic.COLD_REGION)).isEmpty();
    }

    @Test
    void switches() {
        assertThat(String.join("\n", decisions(interpreter(1, 100), Topic.SWITCHES)))
                .contains(
                        "do look the switch's value up: its 9 cases lie close", "do not test the commonest case first");
        assertThat(String.join("\n", decisions(interpreter(1000, 99_199), Topic.SWITCHES)))
                .contains("do not look the switch's value up", "do test the commonest case first: case 0 has 99.2%");
    }

    @Test
    void copiesOfADispatch() {
        assertThat(decisions(interpreter(1, 100), Topic.TAIL_COPIES))
                .anyMatch(line -> line.contains("do replace the jump to fetch by a copy") && line.contains("table"));
    }
}
