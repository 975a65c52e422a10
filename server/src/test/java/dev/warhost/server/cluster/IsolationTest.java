package dev.warhost.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.hosting.Headroom;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class IsolationTest {
    private static final int LIMIT_SECONDS = (int) Isolation.LIMIT.toSeconds();

    private long nowNs;
    private final Isolation isolation = new Isolation(() -> nowNs);

    @Test
    void aNodeLeavesOnceOnlyOthersHaveReachedTheDatabaseForTheLimit() {
        assertThat(pass(LIMIT_SECONDS, false, true)).isFalse();
        assertThat(pass(1, false, true)).isTrue();
    }

    @Test
    void anOutageForAllDoesNotCountNorDoesComingBackALittleLater() {
        assertThat(pass(600, false, false)).isFalse();
        assertThat(pass(LIMIT_SECONDS - 1, false, true)).isFalse();
        assertThat(pass(1, true, true)).isFalse();
        assertThat(pass(LIMIT_SECONDS - 1, false, true)).isFalse();
    }

    /** Returns whether it would have left at any second. */
    private boolean pass(int seconds, boolean selfReaches, boolean otherReaches) {
        boolean left = false;
        for (int second = 0; second < seconds; second++) {
            nowNs += Duration.ofSeconds(1).toNanos();
            isolation.hear(new Message.Report(new Peer("b", "ws://b/ws"), new Headroom(50, 0), false, otherReaches));
            left |= isolation.hasLastedTooLong(selfReaches);
        }
        return left;
    }
}
