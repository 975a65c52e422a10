package dev.warhost.server.cluster;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.util.List;

/** What a node reports of the cluster. Any thread may call it. */
final class ClusterMetrics {
    final Counter redirects;
    final Counter forwarded;
    final Counter unanswered;

    private final MeterRegistry registry;
    private final Counter failedOver;
    private final Counter handedOver;
    private final Timer adoptions;

    ClusterMetrics(MeterRegistry registry) {
        this.registry = registry;
        redirects =
                counter("redirects", "Hellos that were sent to another node").register(registry);
        forwarded = counter("forwarded.requests", "API requests that were passed to another node")
                .register(registry);
        unanswered = counter(
                        "unanswered",
                        "Hellos and API requests that were refused, as the battle's node was not found in time")
                .register(registry);
        failedOver = adopted("failover");
        handedOver = adopted("handover");
        adoptions = Timer.builder("warhost.cluster.adoption")
                .description("The time to claim a lot that has battles, and to load them")
                .register(registry);
    }

    void watch(Membership membership, Holdings holdings, RollCall rollCall) {
        for (String state : List.of("up", "joining", "leaving", "unreachable")) {
            Gauge.builder(
                            "warhost.cluster.nodes",
                            () -> membership.states().filter(state::equals).count())
                    .tag("state", state)
                    .description("The cluster's members, as this node sees them")
                    .register(registry);
        }
        Gauge.builder("warhost.cluster.lots", () -> holdings.served().size())
                .description("The lots that this node holds")
                .register(registry);
        Gauge.builder("warhost.cluster.stranded.battles", holdings::countStranded)
                .description("Battles that this node has taken over and cannot load")
                .register(registry);
        Gauge.builder("warhost.cluster.orphaned.lots", () -> rollCall.orphans().size())
                .description("Lots whose node has gone, and which nobody has taken over yet")
                .register(registry);
    }

    void countAdoption(boolean seized, long battles, Duration took) {
        (seized ? failedOver : handedOver).increment((double) battles);
        adoptions.record(took);
    }

    private Counter adopted(String cause) {
        return counter("adopted.battles", "Unfinished battles that this node has taken over")
                .tag("cause", cause)
                .register(registry);
    }

    private static Counter.Builder counter(String name, String description) {
        return Counter.builder("warhost.cluster." + name).description(description);
    }
}
