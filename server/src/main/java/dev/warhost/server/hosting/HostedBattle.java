package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ServerMessage.Fault;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.hosting.BattleStatus.State;
import dev.warhost.server.limits.HeapEstimate;
import dev.warhost.server.plugins.PluginFailure;
import dev.warhost.server.replication.Link;
import dev.warhost.server.replication.Viewer;
import dev.warhost.sim.Battle;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Team;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A battle's place on a tick thread. It runs the {@link Match}, contains its failure, and lets go of its memory soon
 * after the end, keeping only its status for a while longer.
 *
 * <p>Any thread may call the {@link BattleHandle} methods. The rest belongs to the tick thread.
 */
final class HostedBattle implements BattleHandle, TickLoop.Job {
    /** How long a battle that is over can still be asked about, and its clients may stay. */
    static final Duration KEPT_AFTER_END = Duration.ofMinutes(10);

    /** How long one without clients can still be joined, by a player who lost the connection at the end. */
    static final Duration JOINABLE_AFTER_END = Duration.ofMinutes(1);

    /** A battle that is not ticking serves a stream of knocks no more often than this. A lone one is served at once. */
    static final long KNOCK_INTERVAL_NS = Duration.ofMillis(10).toNanos();

    private static final Logger LOG = LoggerFactory.getLogger(HostedBattle.class);
    private static final Fault FAILED =
            ErrorCode.BATTLE_FAILED.closing("the battle has stopped after an error in the server");
    private static final Fault GONE = ErrorCode.BATTLE_GONE.closing("the battle is over, and has been cleared away");

    private final String id;
    private final long serial;
    private final Lodging lodging;
    private final List<Team> teams;
    private final long periodNs;
    private final long heapBytes;
    private final Mailbox mailbox;
    private final BackendDoor door;

    private volatile BattleStatus status;
    private volatile Census census = Census.NONE;
    private volatile List<Seat> seats;
    private volatile @Nullable Match match;
    private long lastRunNs;
    private long endedNs = TickLoop.NEVER;
    private boolean forgotten;

    /** What a client that comes too late is told. */
    private Fault farewell = GONE;

    HostedBattle(String id, long serial, BattlePlan plan, Lodging lodging) {
        this.id = id;
        this.serial = serial;
        this.lodging = lodging;
        Scenario scenario = plan.scenario();
        teams = scenario.teams();
        seats = scenario.seats();
        Cadence cadence = new Cadence(scenario.tickRate(), serial);
        periodNs = cadence.periodNs();
        heapBytes = HeapEstimate.bytes(plan);
        mailbox = new Mailbox(() -> lodging.loop().wake(this));
        door = new BackendDoor(scenario, mailbox, lodging.requests());
        status = new BattleStatus(id, scenario.name(), State.WAITING, 0, 0, 0, null);
        lastRunNs = lodging.clock().getAsLong() - KNOCK_INTERVAL_NS;
        try {
            match = new Match(id, plan, lodging, cadence, mailbox, new Notices());
        } catch (Exception | Error failure) {
            fail(failure, 0);
            endedNs = lodging.clock().getAsLong();
        }
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public List<SeatName> seats() {
        return seats.stream()
                .map(seat -> new SeatName(seat.id(), teams.get(seat.team()).name()))
                .toList();
    }

    @Override
    public BattleStatus status() {
        return status;
    }

    @Override
    public void end() {
        mailbox.post(new Mailbox.End());
    }

    @Override
    public CompletableFuture<Receipt> steer(byte[] json) {
        return door.steer(json, seats);
    }

    @Override
    public Session join(@Nullable String seat, ClientMessage.Hello hello, Link link) {
        int index = seat == null
                ? Viewer.SPECTATOR
                : seats.stream().map(Seat::id).toList().indexOf(seat);
        if (seat != null && index < 0) {
            throw new IllegalArgumentException("the battle has no such seat");
        }
        Client client = new Client(index, hello, link, mailbox);
        mailbox.post(new Mailbox.Join(client));
        return client;
    }

    long serial() {
        return serial;
    }

    boolean isLive() {
        return status.outcome() == null;
    }

    Census census() {
        return census;
    }

    /** An estimate. Any thread may call this. */
    long heapBytes() {
        return match == null ? 0 : heapBytes;
    }

    long budgetNs() {
        return periodNs;
    }

    /** For the tick thread only. Null once its memory has been let go. */
    @Nullable
    Battle battle() {
        return match == null ? null : match.battle();
    }

    @Override
    public long dueNs() {
        long deadlineNs = deadlineNs();
        boolean wanted = (match == null || !match.isTicking()) && mailbox.wasKnocked();
        return wanted ? Math.min(deadlineNs, lastRunNs + KNOCK_INTERVAL_NS) : deadlineNs;
    }

    @Override
    public void run(Courier courier) {
        lastRunNs = lodging.clock().getAsLong();
        if (match != null) {
            runOrFail(match, courier);
        }
        if (status.outcome() != null) {
            endedNs = Math.min(endedNs, lastRunNs);
            clearAway();
        }
        if (match == null) {
            turnAway();
        }
    }

    private long deadlineNs() {
        if (endedNs == TickLoop.NEVER && match != null) {
            return match.deadlineNs();
        }
        boolean onlyJoinable = match != null && status.clients() == 0;
        return forgotten ? TickLoop.NEVER : endedNs + (onlyJoinable ? JOINABLE_AFTER_END : KEPT_AFTER_END).toNanos();
    }

    private void runOrFail(Match running, Courier courier) {
        try {
            running.run(lastRunNs, courier);
        } catch (Exception | Error failure) { // Even out of memory: the thread's other battles may yet go on.
            fail(failure, running.battle().tick());
            running.closeClients(farewell);
        }
    }

    private void fail(Throwable failure, int tick) {
        match = null;
        status = status.withoutClients(State.FAILED, Outcomes.failed(failure));
        farewell = failure instanceof PluginFailure
                ? ErrorCode.BATTLE_FAILED.closing("the battle has stopped because " + failure.getMessage())
                : FAILED;
        LOG.error("Battle {} failed in tick {}", id, tick, failure);
        lodging.metrics().countFailure();
        door.close(new CommandRefusal(CommandRefusal.Reason.FAILED, farewell.message()));
    }

    private void clearAway() {
        boolean timeIsUp = lastRunNs >= endedNs + KEPT_AFTER_END.toNanos();
        if (match != null && (lastRunNs >= deadlineNs() || (match.isDeleted() && status.clients() == 0))) {
            match.closeClients(GONE);
            door.close(CommandRefusal.over());
            match = null;
            status = status.withoutClients(status.state(), status.outcome());
        }
        if (timeIsUp && !forgotten) {
            forgotten = true;
            lodging.forget().accept(id);
        }
    }

    private void turnAway() {
        mailbox.answerKnock();
        for (int letters = mailbox.count(); letters > 0; letters--) {
            if (mailbox.take() instanceof Mailbox.Join join) {
                join.client().link.close(farewell);
            }
        }
    }

    private final class Notices implements Match.Noticeboard {
        @Override
        public void post(BattleStatus latest, Census counted) {
            census = counted;
            status = latest;
        }

        @Override
        public void post(List<Seat> latest) {
            seats = latest;
        }
    }
}
