package dev.warhost.server.cluster;

import dev.warhost.server.cluster.Message.Parcel;
import dev.warhost.server.cluster.Message.Report;
import dev.warhost.server.http.Call;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.pekko.actor.AbstractActor;
import org.apache.pekko.actor.ActorRef;
import org.apache.pekko.actor.Address;
import org.apache.pekko.actor.Props;
import tools.jackson.databind.json.JsonMapper;

/**
 * Carries calls and reports from node to node. A call goes straight to a node that has just been found, and is sent once, so
 * none waits in Pekko's buffers to be carried out after its caller has given up. Any thread may call it.
 */
final class Switchboard {
    /** Long enough for a battle to wait in a full queue of others that are being built. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private static final String NAME = "switchboard";

    private record Pending(Address callee, CompletableFuture<Answer> answer) {}

    private final Membership membership;
    private final Function<Call, CompletableFuture<Answer>> desk;
    private final Consumer<Report> onReport;
    private final ActorRef operator;
    private final Map<Long, Pending> pending = new ConcurrentHashMap<>();

    /** From anywhere, so that an answer to the last process on this address fits no call of this one. */
    private final AtomicLong serials =
            new AtomicLong(ThreadLocalRandom.current().nextLong());

    /** @param desk answers the calls that come to this node; it neither throws nor fails */
    Switchboard(Membership membership, Function<Call, CompletableFuture<Answer>> desk, Consumer<Report> onReport) {
        this.membership = membership;
        this.desk = desk;
        this.onReport = onReport;
        operator = membership.system.actorOf(Props.create(Operator.class, () -> new Operator()), NAME);
    }

    /** If it fails, the call may or may not have been carried out. */
    CompletableFuture<Answer> call(Address callee, Call call) {
        if (callee.equals(membership.self())) {
            return desk.apply(call);
        }
        long serial = serials.incrementAndGet();
        CompletableFuture<Answer> answer = new CompletableFuture<>();
        pending.put(serial, new Pending(callee, answer));
        // Not on the caller's event loop, as a scenario can be megabytes.
        membership.system.dispatcher().execute(() -> send(callee, serial, false, call));
        return answer.orTimeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .whenComplete((done, failure) -> pending.remove(serial));
    }

    /** To this node too. It also gives up the calls to nodes that are out of reach. */
    void broadcast(Report report) {
        List<Address> reachable = membership.reachable();
        reachable.forEach(node -> tell(node, report));
        pending.values().stream()
                .filter(call -> !reachable.contains(call.callee()))
                .forEach(call -> call.answer().completeExceptionally(new TimeoutException()));
    }

    private void send(Address to, long serial, boolean answer, Object content) {
        List<Parcel> parcels = Parcels.cut(serial, answer, JsonMapper.shared().writeValueAsBytes(content));
        synchronized (this) {
            parcels.forEach(parcel -> tell(to, parcel));
        }
    }

    private void tell(Address to, Message message) {
        membership.system.actorSelection(to + "/user/" + NAME).tell(message, operator);
    }

    private final class Operator extends AbstractActor {
        private final Map<Address, Parcels> arriving = new HashMap<>();

        @Override
        public Receive createReceive() {
            return receiveBuilder()
                    .match(Report.class, onReport::accept)
                    .match(Parcel.class, parcel -> take(getSender().path().address(), parcel))
                    .build();
        }

        private void take(Address from, Parcel parcel) {
            byte[] whole = arriving.computeIfAbsent(from, any -> new Parcels()).add(parcel);
            if (whole == null) {
                return;
            }
            arriving.remove(from);
            if (parcel.answer()) {
                Optional.ofNullable(pending.get(parcel.call()))
                        .ifPresent(call ->
                                call.answer().complete(JsonMapper.shared().readValue(whole, Answer.class)));
            } else {
                var unused = desk.apply(JsonMapper.shared().readValue(whole, Call.class))
                        .thenAcceptAsync(
                                answer -> send(from, parcel.call(), true, answer), membership.system.dispatcher());
            }
        }
    }
}
