package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.replication.Link;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;

/** When a tick thread wakes an event loop. */
class HandOffTest {
    private static final long PERIOD_NS = 50_000_000;

    private long nowNs;
    private final TickLoop loop = new TickLoop(() -> nowNs, () -> {});
    private final List<String> story = new ArrayList<>();
    private final Executor eventLoop = task -> story.add("woken");

    @Test
    void quickBattlesThatAreDueTogetherShareAWakeUp() {
        assertThat(secondRound(0, 0, 0)).containsExactly("ticked", "done", "ticked", "done", "ticked", "done", "woken");
    }

    @Test
    void nobodyWaitsForASlowBattle() {
        assertThat(secondRound(0, TickLoop.QUICK_NS))
                .containsExactly("ticked", "done", "woken", "ticked", "woken", "done");
    }

    @Test
    void nobodyWaitsForASlowBattleThatIsWokenBetweenTwoQuickOnes() {
        loop.wake(new Job(0));
        loop.wake(new Job(0));
        loop.runNext();
        loop.runNext();
        story.clear();
        nowNs = PERIOD_NS;

        loop.runNext();
        loop.wake(new Job(TickLoop.QUICK_NS));
        loop.runNext();

        assertThat(story).containsExactly("ticked", "done", "woken", "ticked", "woken", "done");
    }

    @Test
    void aLongRunOfQuickBattlesIsBrokenUp() {
        assertThat(secondRound(new long[3 * TickLoop.MAX_SHARING]))
                .filteredOn("woken"::equals)
                .hasSize(3);
    }

    /** The first shows the loop how long each takes. */
    private List<String> secondRound(long... workNs) {
        for (long work : workNs) {
            loop.wake(new Job(work));
        }
        for (long roundNs : List.of(0L, PERIOD_NS)) {
            story.clear();
            nowNs = roundNs;
            for (int job = 0; job < workNs.length; job++) {
                loop.runNext();
            }
        }
        return story;
    }

    private final class Job implements TickLoop.Job {
        private final long workNs;
        private long dueNs;

        Job(long workNs) {
            this.workNs = workNs;
        }

        @Override
        public long dueNs() {
            return dueNs;
        }

        @Override
        public void run(Courier courier) {
            dueNs += PERIOD_NS;
            story.add("ticked");
            courier.collect((Link) Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {Link.class}, (link, method, arguments) -> eventLoop));
            courier.endOfBattle();
            nowNs += workNs;
            story.add("done");
        }
    }
}
