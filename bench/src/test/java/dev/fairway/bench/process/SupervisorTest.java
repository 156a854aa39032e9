package dev.fairway.bench.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fairway.runtime.platform.PerfCounters;
import dev.fairway.runtime.platform.PerfEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SupervisorTest {
    private static final String SPIN = "for ((i = 0; i < 20000; i++)); do :; done;";

    private final Workspace workspace = new Workspace();
    private final Supervisor supervisor =
            new Supervisor(workspace, Duration.ofMinutes(1), List.of(PerfEvent.TASK_CLOCK));

    @AfterEach
    void close() {
        workspace.close();
    }

    private static Job script(String text) {
        return Job.executable(Path.of("/bin/bash"), "a name", List.of("-c", text), null);
    }

    private static String output(ProcessResult run) throws IOException {
        return Files.readString(run.output()).strip();
    }

    private static void requireTaskClock() {
        assumeTrue(PerfCounters.isAvailable(PerfEvent.TASK_CLOCK), "this system does not allow perf_event_open");
    }

    /** Both are CPU time, which the kernel counts in two ways. The work is done by a process that starts later. */
    @Test
    void theTaskClockAgreesWithTheCpuTime() {
        requireTaskClock();
        ProcessResult run = supervisor.runAlone(script("(" + SPIN + ") & wait"));
        assertThat(run.counts().get(PerfEvent.TASK_CLOCK) / 1e9).isBetween(run.cpuSeconds() / 3, run.cpuSeconds() * 3);
    }

    @Test
    void anEventIsCountedExactlyIfTheMachineHasIt() {
        ProcessResult run = new Supervisor(workspace, Duration.ofMinutes(1), PerfEvent.HARDWARE).runAlone(script(":"));
        assertThat(run.succeeded()).isTrue();
        assertThat(run.counts().keySet())
                .containsExactlyElementsOf(PerfEvent.HARDWARE.stream()
                        .filter(PerfCounters::isAvailable)
                        .toList());
    }

    @Test
    void whatComesBeforeAndAfterTheTimedPartDoesNotCount() {
        String stop = "kill -STOP $$;";
        ProcessResult run =
                supervisor.runAlone(new Job(List.of("bash", "-c", stop + SPIN + stop + stop + SPIN), null, 2));
        assertThat(run.succeeded()).isTrue();
        assertThat(run.cpuSeconds()).isLessThan(run.preparationSeconds() / 2);
        assertThat(run.startSeconds()).isPositive();
    }

    /** Opening a named pipe waits for the other end, so neither could end if they ran in sequence. */
    @Test
    void jobsThatRunTogetherOverlapOnOneCore() throws IOException {
        Path pipe = workspace.newPath(".pipe");
        supervisor.runTool(List.of("mkfifo", pipe.toString()));
        String cores = "grep Cpus_allowed_list /proc/self/status";
        List<ProcessResult> runs =
                supervisor.runTogether(List.of(script(": <" + pipe + ";" + cores), script(": >" + pipe + ";" + cores)));
        assertThat(output(runs.get(0))).matches("Cpus_allowed_list:\\s+\\d+").isEqualTo(output(runs.get(1)));
    }

    @Test
    void aProgramGetsItsNameAndItsArgumentsAsTheyAre() throws IOException {
        Job job = Job.executable(Path.of("/bin/cat"), "-$(name)", List.of("/proc/self/cmdline"), null);
        assertThat(output(supervisor.runAlone(job))).isEqualTo("-$(name)\0/proc/self/cmdline\0");
    }

    @Test
    void aHangIsEndedWithAllThatItHasStarted() throws Exception {
        ProcessResult run = new Supervisor(workspace, Duration.ofSeconds(3), List.of())
                .runAlone(script("sleep 1000 & echo $!; wait"));
        assertThat(run.end()).isEqualTo(ProcessResult.End.OUT_OF_TIME);
        Path commandLine = Path.of("/proc", output(run), "cmdline");
        for (int tries = 0; tries < 500 && isRunning(commandLine); tries++) {
            Thread.sleep(10);
        }
        assertThat(isRunning(commandLine)).isFalse();
    }

    /** A process that has ended has no command line, even if nothing has waited for it. */
    private static boolean isRunning(Path commandLine) {
        try {
            return Files.readAllBytes(commandLine).length > 0;
        } catch (IOException e) {
            return false;
        }
    }

    @Test
    void endlessOutputIsEnded() {
        ProcessResult run = supervisor.runAlone(script("truncate -s 2G /dev/stdout; sleep 1000"));
        assertThat(run.end()).isEqualTo(ProcessResult.End.TOO_MUCH_OUTPUT);
    }

    @Test
    void aToolThatFailsIsQuoted() {
        assertThatThrownBy(() -> supervisor.runTool(List.of("bash", "-c", "echo no good >&2; exit 3")))
                .hasMessage("bash failed with exit status 3\nno good");
        assertThatThrownBy(() -> supervisor.runTool(List.of("/no/such/tool")))
                .hasMessageStartingWith("cannot start /no/such/tool: ");
    }
}
