package dev.warhost.server.hosting;

import static java.util.Objects.requireNonNull;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ServerMessage.Fault;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.server.content.CommandReader;
import dev.warhost.server.limits.HeapEstimate;
import dev.warhost.server.plugins.PluginFailure;
import dev.warhost.server.recovery.Chronicle;
import dev.warhost.server.recovery.OpenBattle;
import dev.warhost.server.recovery.Vault;
import dev.warhost.server.replication.Link;
import dev.warhost.server.replication.Viewer;
import dev.warhost.server.storage.DamageException;
import dev.warhost.sim.Battle;
import dev.warhost.sim.rules.Seat;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A battle's place on a tick thread. It runs the {@link Match} and contains its failure. It lets go of the match while
 * nobody needs it, and for good soon after the end, keeping only its status for a while longer.
 *
 * <p>Any thread may call the {@link BattleHandle} methods and {@link #suspend}. The rest belongs to the tick thread.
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
    private static final Fault SUSPENDED = ErrorCode.SHUTTING_DOWN.closing("the server is shutting down");

    private final String id;
    private final long serial;
    private final Lodging lodging;
    private final Noticeboard board;
    private final Mailbox mailbox;
    private final BackendDoor door;
    private final Idleness idleness;

    private volatile long heapBytes;
    private volatile @Nullable CompletableFuture<Boolean> suspension;
    private @Nullable Match match;
    private @Nullable Absence absence;
    private long lastRunNs;
    private long endedNs = TickLoop.NEVER;
    private boolean suspended;
    private boolean forgotten;

    /** What a client that comes too late is told. */
    private Fault farewell = GONE;

    /** One of {@link #begin}, {@link #resume} and {@link #fail} follows, before its loop is given it. */
    HostedBattle(Summary summary, long serial, Lodging lodging) {
        id = summary.status().id();
        this.serial = serial;
        this.lodging = lodging;
        board = new Noticeboard(summary);
        mailbox = new Mailbox(() -> lodging.loop().wake(this));
        door = new BackendDoor(mailbox, lodging.requests());
        idleness = new Idleness(lodging);
        lastRunNs = lodging.clock().getAsLong() - KNOCK_INTERVAL_NS;
    }

    void begin(OpenBattle open) {
        try {
            takeIn(newMatch(open, false));
        } catch (Exception | Error failure) {
            fail(failure, open.notes().isEmpty() ? open.chronicle() : null); // The next start may do better.
        }
    }

    /** For a stored battle that is over, or that stays out of memory for now. */
    void resume(Summary.@Nullable Idle idle) {
        if (idle == null) {
            endedNs = lodging.clock().getAsLong();
        } else {
            leaveMemory(lodging.wall().deadlineNs(idle.until(), idle.at()));
        }
    }

    /** With a chronicle, the failure is stored. Without, the battle's files stay as they are. */
    void fail(Throwable failure, @Nullable Chronicle chronicle) {
        letGo();
        absence = null;
        endedNs = lodging.clock().getAsLong();
        farewell = failure instanceof PluginFailure
                ? ErrorCode.BATTLE_FAILED.closing("the battle has stopped because " + failure.getMessage())
                : FAILED;
        LOG.error("Battle {} failed after tick {}", id, board.latest().tick(), failure);
        board.postFailure(Outcomes.failed(failure));
        lodging.metrics().countFailure();
        door.close(new CommandRefusal(CommandRefusal.Reason.FAILED, farewell.message()));
        if (chronicle != null) {
            chronicle.retire(board.summary(null));
        }
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public long createdAt() {
        return board.label().createdAt();
    }

    @Override
    public @Nullable Stamp stamp() {
        return board.label().stamp();
    }

    @Override
    public List<SeatName> seats() {
        return board.seatNames();
    }

    @Override
    public BattleStatus status() {
        return board.status();
    }

    @Override
    public CompletionStage<BattleStatus> over() {
        return board.over();
    }

    @Override
    public void end() {
        mailbox.post(new Mailbox.End());
    }

    @Override
    public CompletableFuture<Receipt> steer(byte[] json, @Nullable Stamp stamp) {
        return door.steer(json, board.seats(), stamp);
    }

    @Override
    public Session join(@Nullable String seat, ClientMessage.Hello hello, Link link) {
        int index = seat == null
                ? Viewer.SPECTATOR
                : board.seats().stream().map(Seat::id).toList().indexOf(seat);
        if (seat != null && index < 0) {
            throw new IllegalArgumentException("the battle has no such seat");
        }
        Client client = new Client(index, hello, link, mailbox);
        mailbox.post(new Mailbox.Join(client));
        return client;
    }

    /** Stops it for good in this process. Completes once its log and a last checkpoint are written, and its clients told. */
    synchronized CompletableFuture<?> suspend() {
        if (suspension == null) {
            suspension = new CompletableFuture<>();
            lodging.loop().wake(this);
        }
        return suspension;
    }

    long serial() {
        return serial;
    }

    boolean isLive() {
        return status().outcome() == null;
    }

    Census census() {
        return board.census();
    }

    long budgetNs() {
        return TimeUnit.SECONDS.toNanos(1) / board.tickRate();
    }

    /** An estimate, which is 0 while it is not in memory. Any thread may call this. */
    long heapBytes() {
        return heapBytes;
    }

    /** For the tick thread only. Null while it is not in memory. */
    @Nullable
    Battle battle() {
        return match == null ? null : match.battle();
    }

    @Override
    public long dueNs() {
        if (suspension != null) {
            return !suspended || mailbox.wasKnocked() ? lastRunNs : TickLoop.NEVER;
        }
        long deadlineNs = deadlineNs();
        boolean wanted = (match == null || match.heedsKnocks()) && mailbox.wasKnocked();
        return wanted ? Math.min(deadlineNs, lastRunNs + KNOCK_INTERVAL_NS) : deadlineNs;
    }

    @Override
    public void run(Courier courier) {
        lastRunNs = lodging.clock().getAsLong();
        CompletableFuture<Boolean> asked = suspension;
        if (asked != null) {
            stop(asked);
        } else if (absence != null) {
            attend(absence);
        } else {
            if (match != null) {
                runOrFail(match, courier);
            }
            if (!isLive()) {
                endedNs = Math.min(endedNs, lastRunNs);
                clearAway();
            }
            if (match == null && absence == null) {
                mailbox.turnAway(farewell);
            }
        }
    }

    private long deadlineNs() {
        if (absence != null) {
            return absence.deadlineNs();
        }
        if (endedNs == TickLoop.NEVER && match != null) {
            return Math.min(match.deadlineNs(), idleness.deadlineNs());
        }
        boolean onlyJoinable = match != null && board.latest().clients() == 0;
        return forgotten ? TickLoop.NEVER : endedNs + (onlyJoinable ? JOINABLE_AFTER_END : KEPT_AFTER_END).toNanos();
    }

    private void runOrFail(Match running, Courier courier) {
        try {
            switch (idleness.decide(running, lastRunNs, mailbox)) {
                case RUN -> {
                    running.run(lastRunNs, courier);
                    idleness.noteRun(running, lastRunNs);
                }
                case UNLOAD -> leaveMemory(running.deadlineNs());
                case WAIT -> {}
            }
        } catch (Exception | Error failure) { // Even out of memory: the thread's other battles may yet go on.
            fail(failure, running.chronicle());
            running.closeClients(farewell);
        }
    }

    private Match newMatch(OpenBattle open, boolean fromAbsence) {
        return new Match(id, open, lodging, new Cadence(board.tickRate(), serial), mailbox, board, fromAbsence);
    }

    private void takeIn(Match arrived) {

        match = arrived;
        absence = null;
        heapBytes = HeapEstimate.bytes(arrived.plan());
        CommandReader reader = new CommandReader(arrived.plan().scenario());
        door.open(() -> reader);
        idleness.noteRun(arrived, lodging.clock().getAsLong());
    }

    private void letGo() {
        match = null;
        heapBytes = 0;
    }

    private void leaveMemory(long deadlineNs) {
        Vault vault = requireNonNull(lodging.vault());
        letGo();
        absence = new Absence(id, vault, mailbox, deadlineNs, open -> newMatch(open, true));
        door.open(absence::readCommandReader);
        board.postUnloaded();
    }

    private void attend(Absence away) {
        try {
            Match back = away.attend(lastRunNs);
            if (back != null) {
                takeIn(back);
                mailbox.knock();
            } else if (away.isFailing(lastRunNs)) {
                mailbox.turnAway(Absence.UNREADABLE);
            }
        } catch (DamageException damage) {
            fail(damage, null);
            mailbox.turnAway(farewell);
        }
    }

    private void stop(CompletableFuture<Boolean> done) {
        if (!suspended) {
            suspended = true;
            Match last = match;
            // One that is on its way back into memory writes too.
            var unused = (absence == null ? CompletableFuture.completedFuture(last) : absence.arrival())
                    .thenCompose(held -> held == null ? Bookkeeper.DONE : held.checkpoint())
                    .whenComplete((written, failure) -> {
                        if (failure != null) {
                            LOG.error("Battle {} will resume from its log, as its checkpoint failed", id, failure);
                        }
                        door.close(new CommandRefusal(CommandRefusal.Reason.BUSY, SUSPENDED.message()));
                        if (last != null) {
                            last.closeClients(SUSPENDED);
                        }
                        done.complete(true);
                    });
        }
        mailbox.turnAway(SUSPENDED);
    }

    private void clearAway() {
        boolean timeIsUp = lastRunNs >= endedNs + KEPT_AFTER_END.toNanos();
        boolean unwatched = board.latest().clients() == 0;
        if (match != null && (lastRunNs >= deadlineNs() || (match.isDeleted() && unwatched))) {
            Chronicle chronicle = match.chronicle();
            match.closeClients(GONE);
            door.close(CommandRefusal.over());
            letGo();
            board.postUnloaded();
            if (chronicle != null) {
                chronicle.retire(board.summary(null));
            }
        }
        if (timeIsUp && !forgotten) {
            forgotten = true;
            lodging.forget().accept(id);
        }
    }
}
