package dev.fairway.ir.interpret;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fairway.ir.TrapException;
import dev.fairway.ir.TrapReason;
import dev.fairway.ir.Type;
import dev.fairway.ir.graph.Binary;
import dev.fairway.ir.graph.Graph;
import dev.fairway.ir.graph.Node;
import dev.fairway.ir.graph.Op;
import dev.fairway.ir.graph.Prototype;
import dev.fairway.ir.graph.Return;
import dev.fairway.ir.interpret.Interpreter.Settings;
import dev.fairway.ir.interpret.InterpreterException.Kind;
import dev.fairway.ir.text.Fir;
import dev.fairway.ir.unit.FunctionDefinition;
import dev.fairway.ir.unit.Linkage;
import dev.fairway.ir.unit.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only the interpreter does. The meaning of each operation is tested by the file tests, on every engine. */
class InterpreterTest {
    private final SimulatedHost host = new SimulatedHost();

    private Interpreter interpreter(String text, Settings settings) {
        return new Interpreter(Unit.of(Fir.parse("test.fir", text.replace(" / ", "\n"))), host, settings);
    }

    private Interpreter interpreter(String text) {
        return interpreter(text, Settings.DEFAULT.withOverflowChecks().withStepLimit(10_000_000));
    }

    /** Defines a C function that calls its first argument twice, and notes what came back. */
    private List<Long> defineTwice() {
        List<Long> seen = new ArrayList<>();
        host.define("twice", arguments -> {
            for (long argument = 0; argument < 2; argument++) {
                seen.add(host.call(arguments[0], Prototype.ofC(List.of(Type.I64), Type.I64), new long[] {argument})[0]);
            }
            return new long[0];
        });
        return seen;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            %y = udiv 1, %zero unchecked / return %y                  | BROKEN_PROMISE | divides 1 by 0
            %y = srem i32 0x80000000, -1 unchecked / return %y        | BROKEN_PROMISE | divides -2147483648 by -1
            unreachable                                               | BROKEN_PROMISE | 'unreachable'
            %y = sub %zero, 0x80000000 no_overflow / return %y        | BROKEN_PROMISE | sub %y overflows
            %y = shl i32 1, 31 no_overflow / return %y                | BROKEN_PROMISE | shl %y overflows
            %y = ftoui f64 -1 to i32 no_overflow / return %y          | BROKEN_PROMISE | ftoui %y overflows
            call @nothing() no_return / return 0                      | BROKEN_PROMISE | no_return call returned
            %p = offset @cell, 1 / copy %p, @cell, 2 / return 0       | BROKEN_PROMISE | overlap
            %p = offset @cell, 1 / %y = load i32 %p atomic / return 0 | BROKEN_PROMISE | not aligned
            %p = offset @nothing, 0 / call %p(%zero) / return 0       | BROKEN_PROMISE | but is called as
            call c @longjmp(@cell, i32 1) / return 0                  | BROKEN_PROMISE | not running
            %p = offset @cell, 5 / %y = load i32 %p / return %y       | BAD_ADDRESS    | out of bounds
            call c null() / return 0                                  | BAD_ADDRESS    | null pointer
            jump spin / spin: / jump spin                             | STEP_LIMIT     | after 100 steps
            """)
    void whatNativeCodeMightNotSurviveIsReported(String body, Kind kind, String reason) {
        Interpreter interpreter = interpreter(
                "data @cell = zero 8 / function @nothing() { return } / function @f(%zero: i32) -> i32 { " + body
                        + " }",
                Settings.DEFAULT.withOverflowChecks().withStepLimit(100));
        assertThatThrownBy(() -> interpreter.call("f", 0))
                .hasMessageContainingAll("in function 'f'", reason)
                .isInstanceOfSatisfying(
                        InterpreterException.class, e -> assertThat(e.kind()).isEqualTo(kind));
        assertThat(interpreter.call("nothing")).isEmpty();
    }

    @Test
    void overflowPromisesAreNotCheckedByDefault() {
        String text = "function @f(%x: i8) -> i8 { %y = add %x, 1 no_overflow / return %y }";
        assertThat(interpreter(text, Settings.DEFAULT).call("f", 127)).containsExactly(-128);
    }

    @Test
    void anUnknownSymbolIsNamedBeforeAnythingRuns() {
        String text = "function @f() -> ptr { return @missing }";
        assertThatThrownBy(() -> interpreter(text)).hasMessage("undefined symbol 'missing'");
        assertThat(interpreter("import weak @missing / " + text).call("f")).containsExactly(0);
    }

    @Test
    void theListenerHearsEveryEdgeInOrder() {
        List<String> edges = new ArrayList<>();
        interpreter("""
                        function @f() {
                        entry:
                            jump loop(0)
                        loop(%i: i32):
                            %next = add %i, 1
                            %again = slt %next, 2
                            branch %again, loop(%next), exit
                        exit:
                            return
                        }
                        """, Settings.DEFAULT.withListener((function, edge) -> edges.add(edge.toString())))
                .call("f");
        assertThat(edges).containsExactly("entry -> loop", "loop -> loop", "loop -> exit");
    }

    @Test
    void aLongChainOfValuesNeedsNoDeepStack() {
        Graph graph = new Graph(Prototype.ofC(List.of(Type.I64), Type.I64));
        Node value = graph.parameter(0);
        for (int i = 0; i < 200_000; i++) {
            value = graph.add(new Binary(Op.ADD, value, graph.constant(Type.I64, 1), false));
        }
        graph.start().terminate(new Return(value));
        Unit unit = new Unit(
                List.of(new FunctionDefinition("f", Linkage.EXPORTED, Set.of(), graph)), Unit.Environment.NONE);
        assertThat(new Interpreter(unit, host).call("f", 5)).containsExactly(200_005);
    }

    @ParameterizedTest
    @ValueSource(strings = {"managed", "c"})
    void runawayRecursionIsATrap(String convention) {
        Interpreter interpreter = interpreter(convention + " function @f() { call @f() / call @f() / return }");
        assertThatThrownBy(() -> interpreter.call("f"))
                .isInstanceOfSatisfying(
                        TrapException.class, e -> assertThat(e.reason()).isEqualTo(TrapReason.STACK_OVERFLOW));
    }

    @Test
    void afterATrapInACallbackOnlyForeignCodeGoesOn() {
        List<Long> seen = defineTwice();
        Interpreter interpreter = interpreter("""
                data @progress = i64 0
                c function @invert(%x: i64) -> i64 {
                    %y = sdiv 7, %x
                    return %y
                }
                c function @middle() {
                    call c @twice(@invert)
                    store @progress, i64 1
                    return
                }
                function @f() {
                    call @middle()
                    store @progress, i64 2
                    return
                }
                """);
        assertThatThrownBy(() -> interpreter.call("f")).hasMessage("trap in 'invert': division by zero");
        assertThat(seen).containsExactly(0L, 0L);
        assertThat(host.load(interpreter.address("progress"), 8)).isZero();
    }

    @Test
    void longjmpOutOfANativeFunctionIsRefused() {
        defineTwice();
        Interpreter interpreter = interpreter("""
                data @buffer = zero 200
                c function @escape(%x: i64) -> i64 {
                    call c @longjmp(@buffer, i32 1)
                    unreachable
                }
                c function @f() {
                    call c @setjmp(@buffer) returns_twice
                    call c @twice(@escape)
                    return
                }
                """);
        assertThatThrownBy(() -> interpreter.call("f")).hasMessageContaining("cannot leave a native function");
    }

    @Test
    void variableArgumentsLieAsOnTheStack() {
        Interpreter interpreter = interpreter("""
                constant @pair = i64 11, 12
                c function @word(%index: i64, ...) -> i64 {
                    %list = slot 24
                    va_start %list
                    %field = offset %list, 8
                    %area = load ptr %field
                    %bytes = mul %index, 8
                    %place = offset %area, %bytes
                    %word = load i64 %place
                    return %word
                }
                c function @f(%index: i64) -> i64 {
                    %word = call @word(%index, i32 -1, i64 5 group(2, 16), i64 6, @pair by_value(16, 8), f64 2.0)
                    return %word
                }
                """);
        assertThat(IntStream.of(0, 2, 3, 4, 5, 6).mapToLong(index -> interpreter.call("f", index)[0]))
                .containsExactly(-1L, 5L, 6L, 11L, 12L, Double.doubleToLongBits(2));
    }

    @Test
    void constructorsAndDestructorsRunByPriority() {
        List<Long> notes = new ArrayList<>();
        host.define("note", arguments -> {
            notes.add(arguments[0]);
            return new long[0];
        });
        Interpreter interpreter = interpreter("""
                constructor @late
                constructor @early priority 101
                destructor @early priority 101
                destructor @late
                c function @early() { call c @note(i32 1) / return }
                c function @late() { call c @note(i32 2) / return }
                """);
        interpreter.runConstructors();
        interpreter.runDestructors();
        assertThat(notes).containsExactly(1L, 2L, 2L, 1L);
    }
}
