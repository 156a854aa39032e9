package dev.fairway.opt.layout;

import static dev.fairway.opt.layout.BlockLayout.Transfer.CONDITIONAL;
import static dev.fairway.opt.layout.BlockLayout.Transfer.INDIRECT;
import static dev.fairway.opt.layout.BlockLayout.Transfer.UNCONDITIONAL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fairway.opt.layout.BlockLayout.Link;
import java.util.List;
import org.junit.jupiter.api.Test;

class BlockLayoutTest {
    @Test
    void theRareArmOfADiamondGoesAfterTheMerge() {
        List<Link> diamond = List.of(
                new Link(0, 1, 0.1, CONDITIONAL),
                new Link(0, 2, 0.9, CONDITIONAL),
                new Link(1, 3, 0.1, UNCONDITIONAL),
                new Link(2, 3, 0.9, UNCONDITIONAL));

        assertThat(BlockLayout.order(4, diamond)).containsExactly(0, 2, 3, 1);
    }

    @Test
    void aLoopEndsInItsTestSoThatAnIterationTakesOneJump() {
        List<Link> loop = List.of(
                new Link(0, 1, 1, UNCONDITIONAL),
                new Link(1, 2, 99, CONDITIONAL),
                new Link(2, 1, 99, UNCONDITIONAL),
                new Link(1, 3, 1, CONDITIONAL));

        assertThat(BlockLayout.order(4, loop)).containsExactly(0, 2, 1, 3);
    }

    @Test
    void theTargetsOfATableFollowItFromHotToColdAndUnreachedBlocksAreLeftOut() {
        List<Link> table =
                List.of(new Link(0, 1, 0.2, INDIRECT), new Link(0, 2, 0.1, INDIRECT), new Link(0, 4, 0.7, INDIRECT));

        assertThat(BlockLayout.order(5, table)).containsExactly(0, 4, 1, 2);
    }
}
