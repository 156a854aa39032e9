package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that are added one after another, as a REPL adds them. Each test runs with and without tiering. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class AddedProgramsTest extends TieredFixture {
    private static final String COUNTER = """
            data @count = i64 0
            function @bump(%by: i64) -> i64 {
                %old = load i64 @count
                %new = add %old, %by
                store @count, %new
                return %new
            }
            """;

    private final boolean isTiered;
    private final Jit jit;

    AddedProgramsTest(boolean isTiered) {
        this.isTiered = isTiered;
        jit = open(tiered().tiered(isTiered));
    }

    private Code add(String text) {
        return jit.add(program(text));
    }

    private static String answer(long value) {
        return "function @answer(%x: i64) -> i64 redefinable {\n return " + value + "\n}\n";
    }

    private static String calling(String name, String callee) {
        return "function @" + name + "(%x: i64) -> i64 {\n %y = call @" + callee + "(%x) -> i64\n return %y\n}\n";
    }

    @Test
    void aLaterProgramCallsAnEarlierOneAndUsesItsData() {
        Code first = add(COUNTER + "c function @labs(%x: i64) -> i64 {\n return 1000\n}");
        Code second = add("""
                function @use(%x: i64) -> i64 {
                    store @count, %x
                    _ = call @bump(i64 1) -> i64
                    _ = call c @bump(i64 10) -> i64
                    %pointer = load ptr @pointer
                    _ = call %pointer(i64 100) -> i64
                    %own = call c @labs(i64 -3) -> i64
                    tail_call @bump(%own)
                }
                data @pointer = @bump
                """);

        assertThat(function(second, "use").applyAsLong(5)).isEqualTo(1116);
        assertThat(first.global("count").getLong(0)).isEqualTo(1116);
    }

    @Test
    void compiledProgramsStillShareNoName() {
        add(COUNTER);
        Code alone = jit.compile(program(COUNTER + answer(1)));

        assertThat(function(alone, "bump").applyAsLong(3)).isEqualTo(3);
        assertThat(function(add(calling("f", "bump")), "f").applyAsLong(4)).isEqualTo(4);
        assertThatThrownBy(() -> jit.compile(program(calling("g", "bump"))))
                .hasMessageContaining("undefined symbol 'bump'");
        assertThatThrownBy(() -> add(calling("g", "answer"))).hasMessageContaining("undefined symbol 'answer'");
    }

    @Test
    void aRedefinitionReachesEveryCallerAndKeepsTheAddress() {
        String address = "(%x: i64) -> ptr {\n return @answer\n}\n";
        Code first = add(answer(1) + summing("function @sum", "%term = call @answer(%i)") + "function @old" + address);
        LongUnaryOperator direct = function(first, "answer");
        LongUnaryOperator later = function(add(calling("later", "answer")), "later");
        assertThat(function(first, "sum").applyAsLong(1000)).isEqualTo(1000);

        Code second = add(answer(2).replace(" redefinable", "") + calling("own", "answer") + "function @new" + address);
        assertThat(function(first, "sum").applyAsLong(1000)).isEqualTo(2000);
        add(answer(3));

        for (LongUnaryOperator caller : List.of(direct, later, function(second, "own"), function(second, "answer"))) {
            assertThat(caller.applyAsLong(0)).isEqualTo(3);
        }
        assertThat(function(second, "new").applyAsLong(0))
                .isEqualTo(function(first, "old").applyAsLong(0));
    }

    @Test
    void aHotOptimisedRunningCallerSeesTheNewBody() {
        Code code = add(answer(0) + """
                data @rounds = i64 0
                function @wait(%x: i64) -> i64 {
                    jump loop(0)
                loop(%i: i64):
                    store @rounds, %i volatile
                    %next = add %i, 1
                    %answer = call @answer(%x)
                    %none = eq %answer, 0
                    branch %none, loop(%next), done
                done:
                    return %answer
                }
                """);
        CompletableFuture<Long> call = inBackground(() -> function(code, "wait").applyAsLong(0));
        await(() -> code.global("rounds").getLong(0) > 10 * THRESHOLD);
        assertThat(optimizedLoops()).hasSize(isTiered ? 1 : 0);

        add(answer(42));

        await(call::isDone);
        assertThat(call.join()).isEqualTo(42);
    }

    @Test
    void aReplacedBodyThatGetsHotDoesNotComeBack() {
        jit.hostFunction("redefine", LongUnaryOperator.class, i -> {
            if (i == 0) {
                add(answer(42));
            }
            return 1;
        });
        String body = "%term = call c @redefine(%i) -> i64\n%mark = stack_save";
        String old = summing("function @answer", body + "\nstack_restore %mark").replace("i64 {", "i64 redefinable {");
        LongUnaryOperator answer = function(add(old), "answer");

        assertThat(answer.applyAsLong(3 * THRESHOLD)).isEqualTo(3 * THRESHOLD);

        assertThat(optimizedFunctions()).hasSize(isTiered ? 1 : 0);
        assertThat(answer.applyAsLong(1)).isEqualTo(42);
    }

    @Test
    void aFailedAdditionChangesNothing() {
        Code first = add(COUNTER + answer(1));
        String sound = answer(2) + calling("fresh", "answer");
        Map<String, String> faults = new LinkedHashMap<>();
        faults.put(sound + "data @count = i64 0", "'count' is defined by an earlier program, and is not redefinable");
        faults.put(sound + COUNTER.replace("count", "other"), "'bump' is defined by an earlier program");
        faults.put(answer(2).replace("%x: i64", ""), "cannot be redefined with () -> i64");
        faults.put("data @answer = i64 0", "cannot be redefined as data");
        faults.put(sound + "alias @same = @answer", "'same' cannot be an alias of 'answer'");
        faults.put(sound + calling("f", "missing"), "undefined symbol 'missing'");
        faults.put(sound + calling("f", "count"), "'f' calls 'count', which is data");
        faults.put(sound + calling("f", "bump").replace("i64", "i32"), "but an earlier program defines it as");
        faults.put(sound + "c function @start() {\n trap\n}\nconstructor @start", "start");
        long used = jit.codeCacheUsed();

        faults.forEach((text, message) -> assertThatThrownBy(() -> add(text)).hasMessageContaining(message));

        await(() -> jit.codeCacheUsed() == used);
        assertThat(function(first, "answer").applyAsLong(0)).isEqualTo(1);
        assertThat(function(add(sound), "fresh").applyAsLong(0)).isEqualTo(2);
    }

    @Test
    void aClosedProgramLosesItsNamesButStaysWhileAnotherNeedsIt() {
        List<String> ended = new ArrayList<>();
        jit.hostFunction("note", Runnable.class, () -> ended.add("first"));
        Code first = add(COUNTER + "c function @end() {\n call c @note()\n return\n}\ndestructor @end");
        Code second = add(summing("function @sum", "%term = call @bump(i64 1) -> i64"));

        first.close();

        assertThatThrownBy(() -> add(calling("f", "bump"))).hasMessageContaining("undefined symbol 'bump'");
        add(COUNTER).close();
        assertThat(function(second, "sum").applyAsLong(1000)).isEqualTo(sumBelow(1001));
        assertThat(ended).isEmpty();
        second.close();
        assertThat(ended).containsExactly("first");
        await(() -> jit.codeCacheUsed() == 0);
    }

    @Test
    void replacedBodiesAreFreedAndThePresentOneIsNot() {
        Code caller = add(answer(0) + calling("ask", "answer"));
        add(answer(1)).close();
        long used = jit.codeCacheUsed();

        for (int value = 2; value < 10; value++) {
            add(answer(value)).close();
            assertThat(function(caller, "ask").applyAsLong(0)).isEqualTo(value);
        }

        await(() -> jit.codeCacheUsed() == used);
        caller.close();
        await(() -> jit.codeCacheUsed() == 0);
    }

    @Test
    void aNameLastsWhileAnyProgramThatDefinedItIsOpen() {
        Code first = add(answer(1));
        Code second = add(answer(2));

        first.close();
        assertThat(function(add(calling("ask", "answer")), "ask").applyAsLong(0))
                .isEqualTo(2);

        second.close();
        assertThatThrownBy(() -> add(calling("again", "answer"))).hasMessageContaining("undefined symbol 'answer'");
    }

    @Test
    void aReplacedBodyIsNotFreedUnderACallThatIsInIt() {
        List<String> events = new ArrayList<>();
        jit.hostFunction("note", Runnable.class, () -> events.add("freed"));
        jit.hostFunction("replace", LongUnaryOperator.class, x -> {
            add(answer(3));
            events.add("replaced");
            return x;
        });
        Code caller = add(answer(1));
        add("""
                function @answer(%x: i64) -> i64 {
                    %y = call c @replace(%x) -> i64
                    %z = add %y, 1
                    return %z
                }
                internal c function @end() {
                    call c @note()
                    return
                }
                destructor @end
                """).close();

        assertThat(function(caller, "answer").applyAsLong(6)).isEqualTo(7);
        add("");

        assertThat(events).containsExactly("replaced", "freed");
    }

    @Test
    void hotCodeInlinesAnEarlierProgramsFunctionWithoutTrustingItsRegions() {
        Code first = add("""
                region !theirs
                internal data @step = i64 1
                function @advance(%place: ptr) {
                    %old = load i64 %place in !theirs
                    %step = load i64 @step
                    %new = add %old, %step
                    store %place, %new in !theirs
                    return
                }
                """);
        Code second =
                add("region !ours\ninternal data @step = i64 0\ndata @where = @step\n" + summing("function @sum", """
                %place = load ptr @where
                store @step, %i in !ours
                call @advance(%place)
                %term = load i64 @step in !ours
                """));

        assertThat(function(second, "sum").applyAsLong(1000)).isEqualTo(sumBelow(1001));

        if (isTiered) {
            assertThat(optimizedFunctions()).isEmpty();
            assertThat(counts(first, "advance").calls()).isEqualTo(THRESHOLD - 1);
        }
    }

    @Test
    void aHostFunctionIsNotTakenForTheLibrarysOfItsName() {
        jit.hostFunction("strlen", LongUnaryOperator.class, text -> 2);
        Code code = add("internal constant @text = \"four\\0\"\n"
                + summing("function @sum", "%term = call c @strlen(@text) -> i64"));

        assertThat(function(code, "sum").applyAsLong(3 * THRESHOLD)).isEqualTo(6 * THRESHOLD);
    }
}
