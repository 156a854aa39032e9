package dev.fairway.runtime.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProcessBarrierTest {
    @Test
    void withoutMembarrierTheThreadRunsOnEachCoreAndGetsItsAffinityBack() {
        BitSet before = PosixThreads.affinity();
        List<Integer> visited = new ArrayList<>();
        ProcessBarrier.visitEach(() -> visited.add(Libc.callInt("sched_getcpu")));
        assertThat(visited)
                .doesNotHaveDuplicates()
                .containsAll(before.stream().boxed().toList());
        assertThat(PosixThreads.affinity()).isEqualTo(before);
    }

    /** The kernel refuses to synchronise a process that has not registered, and knows neither under a wrong number. */
    @Test
    void theKernelKnowsTheCallAndTheProcessIsRegistered() {
        ProcessBarrier.refetchInstructions();
        assertThat(ProcessBarrier.membarrier(1 << 5)).isTrue();
        assertThat(ProcessBarrier.hasBarrier()).isEqualTo(ProcessBarrier.offersBarrier());
    }
}
