package dev.warhost.server.hosting;

import static dev.warhost.server.hosting.HostState.orEmpty;
import static dev.warhost.server.hosting.HostState.unlessEmpty;
import static java.util.Objects.requireNonNull;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.ServerMessages;
import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.hosting.BattleStatus.State;
import dev.warhost.server.recording.Input;
import dev.warhost.server.recovery.Chronicle;
import dev.warhost.server.recovery.OpenBattle;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.victory.Outcome;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A battle with its seats and clients, from waiting through running to finished. It ticks only while it runs and has
 * something to do: a turn battle <em>rests</em> while it waits for a player. Otherwise it is run when a client or a
 * deadline needs it. All of it belongs to the tick thread.
 */
final class Match implements Bookkeeper.Subject {
    /**
     * A resting battle's tick follows the clock, so that it does not count the orders given in the fog. From here on
     * only the ticks that run are counted, which leaves a battle as many again however long it has been left.
     */
    static final int LAST_SKIPPED_TICK = GameTime.END / 2;

    private final String id;
    private final BattlePlan plan;
    private final Lodging lodging;
    private final Mailbox mailbox;
    private final Noticeboard noticeboard;
    private final Battle battle;
    private final @Nullable Chronicle chronicle;
    private final Bookkeeper bookkeeper;
    private final Halt halt = new Halt();
    private final Receipts receipts = new Receipts();
    private final Seating seating;
    private final Gate gate;
    private final TurnClock turnClock;
    private final Vacancies vacancies;
    private final Audience audience;
    private final Crier crier;
    private final Desk desk;
    private final Backend backend;
    private final Cadence cadence;
    private final Vitals vitals;
    private final TickStopwatch stopwatch;
    private final Commands.Source commandSource = this::issueCommands;
    private final Supplier<ServerMessage.Seats> seatsMessage = this::describeSeats;

    private State state = State.WAITING;
    private State announcedState = State.WAITING;
    private BattleStatus.@Nullable Outcome outcome;
    private byte @Nullable [] endedMessage;
    private CompletableFuture<?> endSafe = Bookkeeper.DONE;
    private boolean endRequested;
    private boolean resting;
    private long nowNs;
    private long waitingEndsNs;

    Match(
            String id,
            OpenBattle open,
            Lodging lodging,
            Cadence cadence,
            Mailbox mailbox,
            Noticeboard noticeboard,
            boolean fromAbsence) {
        this.id = id;
        plan = open.plan();
        this.lodging = lodging;
        this.cadence = cadence;
        this.mailbox = mailbox;
        this.noticeboard = noticeboard;
        battle = open.battle();
        chronicle = open.chronicle();
        bookkeeper = new Bookkeeper(chronicle, this, lodging, cadence.phase());
        seating = new Seating(plan.scenario(), noticeboard::post);
        gate = new Gate(id, battle, lodging.journal(), bookkeeper);
        turnClock = new TurnClock(battle);
        vacancies = new Vacancies(plan.emptySeat(), battle, seating);
        audience = new Audience(
                id, battle, seating, new Herald(battle, seating, turnClock, cadence.pace()), lodging.maxCameraCells());
        crier = new Crier(battle, seating, turnClock);
        Vocabulary vocabulary = new Vocabulary(plan.scenario());
        Signals signals = new Signals(seating, audience, vocabulary, lodging);
        CommandClerk clerk = new CommandClerk(battle, seating, gate, signals, vocabulary);
        desk = new Desk(seating, gate, clerk, new QueryClerk(battle, vocabulary), bookkeeper, lodging.requests());
        backend = new Backend(battle, seating, gate, bookkeeper, receipts);
        vitals = new Vitals(battle, lodging.loop()::busyNs);
        stopwatch = new TickStopwatch(
                lodging.clock(), lodging.metrics(), battle, audience.counters(), vitals, new TickTrace(id, battle));
        nowNs = lodging.clock().getAsLong();
        if (!open.notes().isEmpty()) {
            restore(open.notes().stream().map(note -> note.as(HostState.class)).toList());
        } else if (plan.waiting() == null || seating.allReady()) {
            start();
        } else {
            waitingEndsNs = nowNs + plan.waiting().timeout().toNanos();
        }
        resting = mayRest();
        if (fromAbsence) {
            crier.takeNewTurn(nowNs); // It was told before the battle left memory.
        }
        announceTurn();
        bookkeeper.keepUp(nowNs, false, true);
        postStatus();
    }

    BattlePlan plan() {
        return plan;
    }

    Battle battle() {
        return battle;
    }

    @Nullable
    Chronicle chronicle() {
        return chronicle;
    }

    @Override
    public boolean isTicking() {
        return state == State.RUNNING && !resting;
    }

    /** Whether it must be run when somebody knocks. */
    boolean heedsKnocks() {
        return !isTicking() && !halt.isOn();
    }

    /** Whether it is stored, and has nothing to do until a letter or its deadline comes. */
    boolean isIdle() {
        return chronicle != null && outcome == null && heedsKnocks() && audience.size() == 0;
    }

    /** When it must run although nobody knocks. */
    long deadlineNs() {
        if (halt.isOn()) {
            return halt.nextLookNs();
        }
        return isTicking() ? cadence.dueNs() : Math.min(restEndsNs(), bookkeeper.overdueNs());
    }

    /** Whether the API has been told to end it, before or after it ended by itself. */
    boolean isDeleted() {
        return endRequested;
    }

    void run(long startNs, Courier courier) {
        nowNs = startNs;
        if (nowNs >= bookkeeper.overdueNs()) {
            standStill();
            return;
        }
        if (halt.isOn()) {
            postpone(halt.end(nowNs));
        }
        if (isTicking()) {
            if (battle.turns() != null) {
                // With the gate shut, as at rest: the order of answers must not tell that something hidden is going on.
                readMailbox();
            }
            tick(nowNs - cadence.dueNs(), courier);
            return;
        }
        attend();
        if (resting && state == State.RUNNING && !mayRest() && cadence.dueNs() <= nowNs) {
            tick(0, courier); // It had no deadline to miss.
        } else {
            tell(false, courier);
            stopwatch.reportWork();
        }
    }

    void closeClients(ServerMessage.Fault fault) {
        audience.closeAll(fault);
    }

    /** Between runs. Completes once all is written, and says whether the checkpoint was. */
    CompletableFuture<Boolean> checkpoint() {
        return bookkeeper.checkpoint(lodging.clock().getAsLong());
    }

    @Override
    public BattleStatus.@Nullable Outcome outcome() {
        return outcome;
    }

    @Override
    public HostState hostState(boolean whole) {
        WallClock wall = lodging.wall();
        return new HostState(
                wall.nowMs(),
                state,
                state == State.WAITING ? wall.moment(waitingEndsNs) : null,
                turnClock.note(wall),
                unlessEmpty(seating.note(whole)),
                unlessEmpty(vacancies.note(wall)),
                unlessEmpty(gate.noteEarlyInputs(seating)),
                unlessEmpty(receipts.note(whole)),
                outcome);
    }

    @Override
    public Summary summary() {
        WallClock wall = lodging.wall();
        return noticeboard.summary(isIdle() ? new Summary.Idle(wall.nowMs(), wall.moment(restEndsNs())) : null);
    }

    private void restore(List<HostState> notes) {
        for (HostState note : notes) {
            orEmpty(note.seats()).forEach(seating::restore);
            orEmpty(note.receipts()).forEach(receipts::restore);
        }
        HostState last = notes.get(notes.size() - 1);
        WallClock wall = lodging.wall();
        orEmpty(last.early()).forEach(input -> gate.restore(input, seating));
        orEmpty(last.vacancies()).forEach(vacancy -> vacancies.restore(vacancy, last.at(), wall));
        waitingEndsNs = wall.deadlineNs(last.startBy(), last.at());
        if (last.turn() != null) {
            turnClock.restore(last.turn(), last.at(), wall);
        }
        Outcome decided = battle.outcome();
        if (last.outcome() != null) {
            finish(last.outcome());
            endSafe = Bookkeeper.DONE;
        } else if (decided != null) { // The log was played under other rules.
            finish(Outcomes.decided(battle, decided));
        } else if (last.state() == State.RUNNING) {
            start();
            if (battle.isWaiting()) {
                skip((wall.nowMs() - last.at()) * plan.scenario().tickRate() / 1000);
            }
        }
    }

    private long restEndsNs() {
        return switch (state) {
            case WAITING -> waitingEndsNs;
            case RUNNING -> Math.min(turnClock.deadlineNs(), vacancies.deadlineNs());
            case FINISHED, FAILED -> TickLoop.NEVER;
        };
    }

    private void standStill() {
        desk.refuseNewCommands(mailbox);
        if (halt.hold(nowNs)) {
            audience.sendAway(Halt.FAULT);
            endRequested |= mailbox.turnAway(Halt.FAULT);
            postStatus();
        }
    }

    /** No clock runs against players who could not play. */
    private void postpone(long byNs) {
        waitingEndsNs += state == State.WAITING ? byNs : 0;
        turnClock.postpone(byNs);
        vacancies.postpone(byNs);
    }

    private void tick(long latenessNs, Courier courier) {
        stopwatch.start(nowNs, latenessNs, cadence.advance(nowNs));
        battle.step(commandSource, stopwatch);
        Outcome decided = battle.outcome();
        if (decided != null) {
            finish(Outcomes.decided(battle, decided));
        } else if (endRequested) {
            finish(Outcomes.calledOff(battle, Outcomes.DELETED));
        }
        turnClock.follow(nowNs);
        tell(true, courier);
        stopwatch.stop(cadence.periodNs());
        cadence.tickTook(lodging.clock().getAsLong() - nowNs);
        if (resting) {
            mailbox.knock(); // What is sent only every few ticks must not stay out of date for the whole rest.
        }
    }

    private void issueCommands(Commands commands) {
        gate.beginTick(commands);
        if (gate.isOpen() && turnClock.hasRunOut(nowNs)) {
            gate.pass(turnClock.timeOut());
            lodging.metrics().countTimeOut();
        }
        vacancies.settle(gate, nowNs);
        serveWaiting();
        if (battle.turns() == null) {
            readMailbox();
        }
        gate.endTick();
    }

    private void readMailbox() {
        for (int letters = mailbox.count(); letters > 0; letters--) {
            read(mailbox.take());
        }
    }

    /** Serves clients while the battle stands still. */
    private void attend() {
        mailbox.answerKnock();
        if (resting) {
            skip(cadence.skipTo(nowNs));
        }
        // What follows the last `ready` is left for the first tick, so an order sent straight after it is not refused.
        for (int letters = mailbox.count(); letters > 0 && !(state == State.WAITING && seating.allReady()); letters--) {
            read(mailbox.take());
        }
        if (endRequested && state != State.FINISHED) {
            finish(Outcomes.calledOff(battle, Outcomes.DELETED));
        } else if (state == State.WAITING) {
            decideWhetherToStart(requireNonNull(plan.waiting()).noShow());
        }
    }

    private void skip(long dueTicks) {
        int ticks = (int) Math.min(dueTicks, LAST_SKIPPED_TICK - battle.tick());
        if (ticks > 0) {
            battle.skip(ticks);
            lodging.metrics().countSkipped(ticks);
        }
    }

    private boolean mayRest() {
        return state == State.RUNNING
                && battle.isWaiting()
                && !(desk.hasWaiting() || backend.hasWaiting() || gate.hasEarlyInputs())
                && !(turnClock.hasRunOut(nowNs) || vacancies.isDue(nowNs));
    }

    private void decideWhetherToStart(BattlePlan.NoShow noShow) {
        Outcome ruled = backend.endBeforeStart();
        if (ruled != null) {
            finish(Outcomes.decided(battle, ruled));
        } else if (seating.allReady()) {
            start();
        } else if (nowNs >= waitingEndsNs) {
            switch (noShow) {
                case CANCEL -> finish(Outcomes.calledOff(battle, Outcomes.NO_SHOW));
                case START -> start();
                case FORFEIT -> {
                    for (int seat : seating.unready()) {
                        seating.markResigned(seat);
                        gate.passOnStart(new Input.Resign(seat));
                    }
                    start();
                }
            }
        }
    }

    private void read(Mailbox.Letter letter) {
        if (letter instanceof Mailbox.Join join) {
            audience.admit(join.client(), state.label(), bookkeeper);
        } else if (letter instanceof Mailbox.Leave leave) {
            audience.dismiss(leave.client());
        } else if (letter instanceof Mailbox.Request request) {
            desk.receive(request, state);
        } else if (letter instanceof Mailbox.Steer steer) {
            backend.receive(steer, state);
        } else {
            endRequested = true;
        }
    }

    private void serveWaiting() {
        backend.serveWaiting(state);
        desk.serveWaiting(state);
    }

    private void tell(boolean ticked, Courier courier) {
        if (state == State.RUNNING) {
            vacancies.follow(nowNs, desk);
        }
        resting = mayRest();
        boolean seatsChanged = seating.takeChanged() || state != announcedState;
        announceTurn();
        bookkeeper.keepUp(nowNs, ticked, seatsChanged);
        audience.tellSeats(seatsChanged, seatsMessage);
        announcedState = state;
        audience.sendFrames(ticked);
        if (audience.hasNewcomer() || mailbox.count() > 0) {
            mailbox.knock(); // A newcomer's subscriptions, and letters left unread, need another run.
        }
        audience.tellStandings(state == State.RUNNING, nowNs);
        desk.answerQueries(state);
        audience.tellStats(vitals, ticked ? vitals.hasNews() : resting && vitals.closeWindow(nowNs));
        postStatus(); // Before the hand-off: a client that hears of the end may ask the API at once.
        backend.reply();
        audience.handOff(endedMessage, endSafe, courier);
        bookkeeper.checkpointIfDue(nowNs);
    }

    private void announceTurn() {
        BattleListener.WaitingTurn turn = state == State.RUNNING ? crier.takeNewTurn(nowNs) : null;
        if (turn != null) {
            postStatus();
            BattleStatus status = noticeboard.latest();
            var unused = bookkeeper.promise().thenRun(() -> lodging.listener().turnBegan(status, turn));
        }
    }

    private void postStatus() {
        noticeboard.post(
                new BattleStatus(
                        id,
                        plan.scenario().name(),
                        state,
                        battle.tick(),
                        battle.units().count(),
                        audience.size(),
                        outcome),
                Census.of(battle, resting),
                endSafe);
    }

    private void start() {
        state = State.RUNNING;
        cadence.start(nowNs);
        turnClock.follow(nowNs);
        vacancies.follow(nowNs, desk);
    }

    private void finish(BattleStatus.Outcome result) {
        state = State.FINISHED;
        outcome = result;
        endSafe = bookkeeper.promise();
        if (!endSafe.isDone()) {
            var unused = endSafe.thenRun(mailbox::knock); // Its time after the end begins then.
        }
        endedMessage = ServerMessages.encode(new ServerMessage.Ended(result.winners(), result.reason()));
        serveWaiting();
    }

    private ServerMessage.Seats describeSeats() {
        Long remainingMs = state == State.WAITING ? TimeUnit.NANOSECONDS.toMillis(waitingEndsNs - nowNs) : null;
        return new ServerMessage.Seats(state.label(), seating.describe(), remainingMs);
    }
}
