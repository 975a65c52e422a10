package dev.warhost.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.cluster.Message.Report;
import dev.warhost.server.hosting.Headroom;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlacementTest {
    private long nowNs;
    private final Placement placement = new Placement(() -> nowNs);

    @Test
    void aBurstIsSpreadOverEqualNodes() {
        hear("a", 100, 0);
        hear("b", 100, 0);
        hear("c", 100, 0);

        assertThat(burst(30)).isEqualTo(Map.of("a", 10L, "b", 10L, "c", 10L));
    }

    @Test
    void eachGetsItsShareOfTheHeadroom() {
        hear("a", 20, 0);
        hear("b", 80, 0);

        assertThat(burst(50)).isEqualTo(Map.of("a", 10L, "b", 40L));
    }

    @Test
    void betweenNearlyEqualNodesTheNumberOfBattlesDecides() {
        hear("a", 99, 7);
        hear("b", 92, 3);

        assertThat(ranking()).containsExactly("b", "a");
    }

    @Test
    void aFullNodeComesLastHoweverMuchTheOthersWereGiven() {
        hear("a", 0, 0);
        hear("b", 1, 500);

        assertThat(burst(100)).containsOnlyKeys("b");
        assertThat(ranking()).containsExactly("b", "a");
    }

    @Test
    void fullNodesTakeTurns() {
        hear("a", 0, 0);
        hear("b", 0, 0);

        assertThat(burst(10)).isEqualTo(Map.of("a", 5L, "b", 5L));
    }

    @Test
    void whatWasGivenCountsOnlyUntilAReportCanShowIt() {
        hear("a", 100, 0);
        burst(10);

        nowNs += Placement.LAG.toNanos();
        hear("a", 100, 0);
        hear("b", 30, 0);
        assertThat(ranking()).containsExactly("b", "a");
        nowNs++;
        assertThat(ranking()).containsExactly("a", "b");
    }

    @Test
    void aSilentNodeGetsNothingUntilItIsHeardAgain() {
        hear("a", 100, 0);
        nowNs += Placement.FRESH.toNanos();
        assertThat(placement.open()).hasSize(1);

        nowNs++;
        assertThat(placement.open()).isEmpty();
        assertThat(ranking()).isEmpty();

        hear("a", 100, 0);
        assertThat(ranking()).containsExactly("a");
    }

    @Test
    void aLeavingOrIneligibleNodeGetsNothing() {
        hear("a", 100, 0);
        hear("b", 100, 0);
        hear("c", 10, 0);
        placement.hear(new Report(peer("a"), new Headroom(100, 0), true, true));

        assertThat(placement.open()).containsExactly(peer("b"), peer("c"));
        assertThat(placement.choose(peer -> !peer.equals(peer("b")))).containsExactly(peer("c"));
    }

    private void hear(String node, int percent, int battles) {
        placement.hear(new Report(peer(node), new Headroom(percent, battles), false, true));
    }

    private List<String> ranking() {
        return placement.choose(any -> true).stream().map(Peer::address).toList();
    }

    private Map<String, Long> burst(int battles) {
        return Stream.generate(() -> ranking().get(0))
                .limit(battles)
                .collect(Collectors.groupingBy(node -> node, Collectors.counting()));
    }

    private static Peer peer(String node) {
        return new Peer(node, "ws://" + node + "/ws");
    }
}
