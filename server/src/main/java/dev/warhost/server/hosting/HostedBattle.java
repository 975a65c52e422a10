package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ServerMessage.Fault;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.hosting.BattleStatus.State;
import dev.warhost.server.plugins.PluginFailure;
import dev.warhost.server.replication.Link;
import dev.warhost.server.replication.Viewer;
import dev.warhost.sim.Battle;
import dev.warhost.sim.rules.Scenario;
import java.time.Duration;
import java.util.List;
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

    private static final Logger LOG = LoggerFactory.getLogger(HostedBattle.class);
    private static final Fault FAILED =
            ErrorCode.BATTLE_FAILED.closing("the battle has stopped after an error in the server");
    private static final Fault GONE = ErrorCode.BATTLE_GONE.closing("the battle is over, and has been cleared away");

    private final String id;
    private final long serial;
    private final Lodging lodging;
    private final List<SeatName> seats;
    private final long periodNs;
    private final Mailbox mailbox;

    private volatile BattleStatus status;
    private @Nullable Match match;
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
        seats = scenario.seats().stream()
                .map(seat -> new SeatName(
                        seat.id(), scenario.teams().get(seat.team()).name()))
                .toList();
        Cadence cadence = new Cadence(scenario.tickRate(), serial);
        periodNs = cadence.periodNs();
        mailbox = new Mailbox(() -> lodging.loop().wake(this));
        match = new Match(id, plan, lodging, cadence, mailbox, latest -> status = latest);
        status = match.status();
        lastRunNs = lodging.clock().getAsLong() - periodNs;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public List<SeatName> seats() {
        return seats;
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
    public Session join(@Nullable String seat, ClientMessage.Hello hello, Link link) {
        int index = seat == null
                ? Viewer.SPECTATOR
                : seats.stream().map(SeatName::seat).toList().indexOf(seat);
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
        boolean wanted = status.state() != State.RUNNING && mailbox.wasKnocked();
        return wanted ? Math.min(deadlineNs, lastRunNs + periodNs) : deadlineNs;
    }

    @Override
    public void run(Courier courier) {
        lastRunNs = lodging.clock().getAsLong();
        if (match == null) {
            turnAway();
        } else {
            runOrFail(match, courier);
        }
        if (status.outcome() != null) {
            endedNs = Math.min(endedNs, lastRunNs);
            clearAway();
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
        } catch (RuntimeException | Error failure) { // Even out of memory: the thread's other battles may yet go on.
            match = null;
            status = status.withoutClients(State.FAILED, Outcomes.failed(failure));
            farewell = failure instanceof PluginFailure
                    ? ErrorCode.BATTLE_FAILED.closing("the battle has stopped because " + failure.getMessage())
                    : FAILED;
            LOG.error("Battle {} failed in tick {}", id, running.battle().tick(), failure);
            lodging.metrics().countFailure();
            running.closeClients(farewell);
        }
    }

    private void clearAway() {
        boolean timeIsUp = lastRunNs >= endedNs + KEPT_AFTER_END.toNanos();
        if (match != null && (lastRunNs >= deadlineNs() || (match.isDeleted() && status.clients() == 0))) {
            match.closeClients(GONE);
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
}
