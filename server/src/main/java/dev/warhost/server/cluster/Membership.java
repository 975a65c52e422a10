package dev.warhost.server.cluster;

import dev.warhost.server.database.Register;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.pekko.Done;
import org.apache.pekko.actor.ActorSystem;
import org.apache.pekko.actor.Address;
import org.apache.pekko.actor.CoordinatedShutdown;
import org.apache.pekko.cluster.Cluster;
import org.apache.pekko.cluster.Member;
import org.apache.pekko.cluster.MemberStatus;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** This node's place among the others, as Pekko keeps it. Any thread may call it. */
final class Membership implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Membership.class);

    private static final String NUMBER_ROLE = "node-";
    private static final Duration LOOK_PERIOD = Duration.ofSeconds(1);
    private static final int LOOKS_A_WARNING = 10;
    private static final Duration LEAVE_LIMIT = Duration.ofSeconds(8);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(3);

    final ActorSystem system;

    private final Cluster cluster;
    private final List<Address> seeds;
    private final Set<Integer> everSeen = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<String> ended = new CompletableFuture<>();

    /** Listens, and joins nobody yet. */
    Membership(ClusterSettings settings, int number, String sharedDigest) throws IOException {
        system = Pekko.start(settings, NUMBER_ROLE + number, sharedDigest);
        cluster = Cluster.get(system);
        seeds = settings.seeds().stream().map(Pekko::address).toList();
        CoordinatedShutdown shutdown = CoordinatedShutdown.get(system);
        shutdown.addTask(CoordinatedShutdown.PhaseBeforeServiceUnbind(), "tell-the-server", () -> {
            ended.complete(explain(shutdown.getShutdownReason().orElseThrow()));
            return CompletableFuture.completedFuture(Done.getInstance());
        });
        system.registerOnTermination(() -> ended.complete("the link to the cluster has failed"));
    }

    /** Completes, with the reason, when this node is a member no more. */
    CompletableFuture<String> ended() {
        return ended;
    }

    /** Blocks for as long as it takes. */
    void join(Register register) throws IOException, InterruptedException {
        CompletableFuture<Boolean> up = new CompletableFuture<>();
        cluster.registerOnMemberUp(() -> up.complete(true));
        List<Address> asked = List.of();
        for (int looks = 1; !up.isDone(); looks++) {
            // The first seed founds a cluster if no other answers, which it must not beside one that it cannot reach.
            boolean mayFound = !register.othersAreAlive();
            List<Address> usable = seeds.stream()
                    .filter(seed -> mayFound || !seed.equals(self()))
                    .toList();
            if (!usable.equals(asked) && cluster.state().members().isEmpty()) {
                asked = usable;
                cluster.joinSeedNodes(usable);
            }
            if (!Waits.upTo(LOOK_PERIOD, CompletableFuture.anyOf(up, ended)) && looks % LOOKS_A_WARNING == 0) {
                LOG.warn(
                        "This node, {}, has not joined yet. It needs a seed that is a member, with the same TLS settings; or else to be the first seed, with no cluster at work on the database. The seeds are {}",
                        name(self()),
                        seeds.stream().map(Membership::name).toList());
            }
            if (ended.isDone()) {
                throw new IOException(ended.join());
            }
        }
    }

    Address self() {
        return cluster.selfAddress();
    }

    int seedCount() {
        return seeds.size();
    }

    /** Of all members but those that have been downed. */
    Set<Integer> numbers() {
        Set<Integer> present = members()
                .filter(member -> !member.status().equals(MemberStatus.down()))
                .map(Membership::number)
                .collect(Collectors.toSet());
        everSeen.addAll(present);
        return present;
    }

    /** The numbers that have been among those, and are no more. */
    Set<Integer> removed() {
        Set<Integer> removed = new HashSet<>(everSeen);
        removed.removeAll(numbers());
        return removed;
    }

    List<String> names() {
        return members().map(member -> name(member.address())).toList();
    }

    Optional<Address> addressOf(int number) {
        return members()
                .filter(member -> number(member) == number)
                .map(Member::address)
                .findAny();
    }

    /** Those that can be called, this one included. */
    List<Address> reachable() {
        Set<Member> unreachable = cluster.state().getUnreachable();
        return members()
                .filter(member -> !unreachable.contains(member))
                .map(Member::address)
                .toList();
    }

    /** Whether the chores that need doing only once fall to this node. */
    boolean isSteward() {
        return self().equals(cluster.state().getLeader());
    }

    /** Each member's, in the words of the metrics. */
    Stream<String> states() {
        Set<Member> unreachable = cluster.state().getUnreachable();
        return members().map(member -> unreachable.contains(member) ? "unreachable" : describe(member.status()));
    }

    /** Blocks. It spares the others the wait for a node that has gone silent. */
    void leave() throws InterruptedException {
        CompletableFuture<?> left = CoordinatedShutdown.get(system)
                .runAll(CoordinatedShutdown.jvmExitReason())
                .toCompletableFuture();
        if (!Waits.upTo(LEAVE_LIMIT, left)) {
            LOG.warn("The other nodes have not confirmed that this one leaves");
        }
    }

    @Override
    public void close() {
        system.terminate();
        try {
            Waits.upTo(STOP_LIMIT, system.getWhenTerminated().toCompletableFuture());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Stream<Member> members() {
        return StreamSupport.stream(cluster.state().getMembers().spliterator(), false);
    }

    private static String name(Address address) {
        return address.host().get() + ":" + address.port().get();
    }

    private static int number(Member member) {
        return member.getRoles().stream()
                .filter(role -> role.startsWith(NUMBER_ROLE))
                .mapToInt(role -> Integer.parseInt(role.substring(NUMBER_ROLE.length())))
                .findAny()
                .orElseThrow();
    }

    private static String describe(MemberStatus status) {
        if (status.equals(MemberStatus.up())) {
            return "up";
        }
        return status.equals(MemberStatus.joining()) ? "joining" : "leaving";
    }

    private static String explain(CoordinatedShutdown.Reason reason) {
        return reason.equals(CoordinatedShutdown.incompatibleConfigurationDetectedReason())
                ? "the cluster refuses this node: all must have the same --api-key, --ticket-secret and --database"
                : "this node was cut off from the cluster, and has stepped down";
    }
}
