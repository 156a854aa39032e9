package dev.fairway.codegen.regalloc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.codegen.lir.Frame;
import dev.fairway.codegen.lir.Location;
import dev.fairway.codegen.lir.Step;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ParallelMoveTest {
    @Test
    void everyAssignmentOfSourcesToFiveLocationsEndsAsIfMadeAtOnce() {
        Frame frame = new Frame("moves");
        List<Location> locations =
                List.of(ToyRegister.A, ToyRegister.B, ToyRegister.C, frame.newLocal(8, 8), frame.newLocal(8, 8));
        ParallelMove moves = new ParallelMove(ToyRegister.FILE, frame);
        int count = locations.size();

        for (int choice = 0; choice < Math.pow(count, count); choice++) {
            Map<Location, Location> wanted = new HashMap<>();
            Map<Location, Location> content = new HashMap<>();
            int digits = choice;
            for (Location target : locations) {
                wanted.put(target, locations.get(digits % count));
                moves.add(target, wanted.get(target), Long.BYTES);
                content.put(target, target);
                digits /= count;
            }
            List<Step> steps = new ArrayList<>();
            moves.flushInto(steps);
            steps.forEach(step -> run(step, content));

            assertThat(content).containsAllEntriesOf(wanted);
        }
    }

    private static void run(Step step, Map<Location, Location> content) {
        if (step instanceof Step.Move move) {
            content.put(move.to(), content.get(move.from()));
        } else if (step instanceof Step.Swap swap) {
            content.put(swap.first(), content.put(swap.second(), content.get(swap.first())));
        }
    }
}
