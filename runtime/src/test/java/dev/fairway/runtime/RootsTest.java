package dev.fairway.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;

class RootsTest extends JitFixture {
    /** Each function keeps a word in a root while something runs, and then returns what the root holds. */
    private static final String HOLDERS = """
            data @pair = i32 2, 1
            data @seen_in_compare = i64 0
            internal function @inlined(%word: i64) -> i64 always_inline {
                %root = root i64
                root_set %root, %word, 2
                call @host(%word)
                %now = root_get %root
                return %now
            }
            function @hold(%word: i64) -> i64 {
                %root = root i64
                root_set %root, %word, 1
                %next = add %word, 1
                %inner = call @inlined(%next)
                %now = root_get %root
                %sum = add %now, %inner
                return %sum
            }
            internal function @compare(%a: ptr, %b: ptr) -> i32 {
                %now = call @inlined(30)
                store @seen_in_compare, %now
                return 0
            }
            function @sort(%word: i64) -> i64 {
                %root = root i64
                root_set %root, %word, 3
                call c @qsort(@pair, i64 2, i64 4, @compare)
                %now = root_get %root
                return %now
            }
            function @fail(%word: i64) -> i64 no_inline {
                %root = root i64
                root_set %root, %word, 4
                call @fail_too()
                %now = root_get %root
                return %now
            }
            function @fail_too() no_inline {
                call @maybe_throw()
                return
            }
            function @survive(%word: i64) -> i64 {
                %root = root i64
                root_set %root, %word, 5
                call @fail(99) catching
                call @host(%word)
                %now = root_get %root
                return %now
            }
            function @hop(%count: i64) -> i64 no_inline {
                %root = root i64
                root_set %root, %count, 6
                call @host(%count)
                %now = root_get %root
                %done = eq %now, 1
                branch %done, exit, again
            again:
                %less = sub %now, 1
                tail_call @hop(%less)
            exit:
                return 0
            }
            """;

    private final List<String> seen = new ArrayList<>();
    private LongConsumer host = word -> moveAll(1000);
    private final Code code = compileHolders();

    private Code compileHolders() {
        jit.hostFunction("host", LongConsumer.class, word -> host.accept(word));
        jit.hostFunction("maybe_throw", Runnable.class, () -> {
            throw new IllegalStateException();
        });
        return compile(HOLDERS);
    }

    private void moveAll(long distance) {
        Roots.update((word, tag) -> {
            if (word == 0) {
                return 0;
            }
            seen.add(word + "/" + tag);
            return word + distance;
        });
    }

    private long call(String function, long argument) {
        return code.function(function, LongUnaryOperator.class).applyAsLong(argument);
    }

    @Everywhere
    void aHostFunctionMovesTheRootsOfAllFramesInlinedOrNot(Place place) {
        place.run(() -> assertThat(call("hold", 10)).isEqualTo(1010 + 1011));
        assertThat(seen).containsExactlyInAnyOrder("10/1", "11/2");
    }

    @Everywhere
    void theWalkCrossesNestedEntriesAndQsort(Place place) {
        host = word -> {
            if (word == 11) {
                assertThat(call("sort", 20)).isEqualTo(1020);
            } else {
                moveAll(1000);
            }
        };
        place.run(() -> assertThat(call("hold", 10)).isEqualTo(1010 + 1011));
        assertThat(seen).startsWith("30/2", "20/3").containsExactlyInAnyOrder("30/2", "20/3", "10/1", "11/2");
        assertThat(code.global("seen_in_compare").getLong(0)).isEqualTo(1030);
    }

    @Everywhere
    void aCatchingCallDropsTheFramesThatFailed(Place place) {
        place.run(() -> assertThat(call("survive", 10)).isEqualTo(1010));
        assertThat(seen).containsExactly("10/5");
    }

    @Everywhere
    void anEntryDropsTheFramesThatFailed(Place place) {
        host = word -> {
            assertThatThrownBy(() -> call("fail", 99)).isInstanceOf(IllegalStateException.class);
            moveAll(1000);
        };
        place.run(() -> {
            assertThat(call("hold", 10)).isEqualTo(1010 + 1011);
            moveAll(1000);
        });
        assertThat(seen).containsExactlyInAnyOrder("10/1", "11/2");
    }

    @Test
    void aTailCallEndsItsCallersRoots() {
        host = word -> moveAll(0);
        call("hop", 3);
        assertThat(seen).containsExactly("3/6", "2/6", "1/6");
    }

    @Test
    void aCollectorInCompiledCodeWalksTheSameList() {
        Runnable collect = compile("""
                function @collect() {
                    %innermost = active_roots
                    %first = offset %innermost, 16
                    %word = load i64 %first
                    %moved = add %word, 7
                    store %first, %moved
                    return
                }
                """).function("collect", Runnable.class);
        host = word -> collect.run();
        assertThat(call("survive", 10)).isEqualTo(17);
    }
}
