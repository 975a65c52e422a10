package dev.warhost.server.hosting;

import static java.util.Objects.requireNonNull;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.ServerMessages;
import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.hosting.BattleStatus.State;
import dev.warhost.server.recording.Input;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.victory.Outcome;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A battle with its seats and clients, from waiting through running to finished. It ticks only while it runs and has
 * something to do: a turn battle <em>rests</em> while it waits for a player. Otherwise it is run when a client or a
 * deadline needs it. All of it belongs to the tick thread.
 */
final class Match {
    /**
     * A resting battle's tick follows the clock, so that it does not count the orders given in the fog. From here on
     * only the ticks that run are counted, which leaves a battle as many again however long it has been left.
     */
    static final int LAST_SKIPPED_TICK = GameTime.END / 2;

    /** Takes what threads other than the battle's may read. */
    interface Noticeboard {
        void post(BattleStatus status, Census census);

        void post(List<Seat> seats);
    }

    private final String id;
    private final BattlePlan plan;
    private final Lodging lodging;
    private final Mailbox mailbox;
    private final Noticeboard noticeboard;
    private final Battle battle;
    private final Seating seating;
    private final Gate gate;
    private final TurnClock turnClock;
    private final Audience audience;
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
    private boolean endRequested;
    private boolean resting;
    private long nowNs;
    private long waitingEndsNs;

    Match(String id, BattlePlan plan, Lodging lodging, Cadence cadence, Mailbox mailbox, Noticeboard noticeboard) {
        this.id = id;
        this.plan = plan;
        this.lodging = lodging;
        this.cadence = cadence;
        this.mailbox = mailbox;
        this.noticeboard = noticeboard;
        battle = new Battle(plan.scenario());
        seating = new Seating(plan.scenario(), noticeboard::post);
        gate = new Gate(id, battle, lodging.journal());
        turnClock = new TurnClock(battle);
        audience = new Audience(
                id, battle, seating, new Herald(battle, seating, turnClock, cadence.pace()), lodging.maxCameraCells());
        Vocabulary vocabulary = new Vocabulary(plan.scenario());
        Signals signals = new Signals(seating, audience, vocabulary, lodging);
        CommandClerk clerk = new CommandClerk(battle, seating, gate, signals, vocabulary);
        desk = new Desk(seating, gate, clerk, new QueryClerk(battle, vocabulary), lodging.requests());
        backend = new Backend(battle, seating, gate);
        vitals = new Vitals(battle, lodging.loop()::busyNs);
        stopwatch = new TickStopwatch(
                lodging.clock(), lodging.metrics(), battle, audience.counters(), vitals, new TickTrace(id, battle));
        nowNs = lodging.clock().getAsLong();
        if (plan.waiting() == null || seating.allReady()) {
            start();
        } else {
            waitingEndsNs = nowNs + plan.waiting().timeout().toNanos();
        }
        resting = mayRest();
        postStatus();
    }

    Battle battle() {
        return battle;
    }

    /** One that is not ticking must be run when somebody knocks. */
    boolean isTicking() {
        return state == State.RUNNING && !resting;
    }

    /** When it must run although nobody knocks. */
    long deadlineNs() {
        return switch (state) {
            case WAITING -> waitingEndsNs;
            case RUNNING -> resting ? turnClock.deadlineNs() : cadence.dueNs();
            case FINISHED, FAILED -> TickLoop.NEVER;
        };
    }

    /** Whether the API has been told to end it, before or after it ended by itself. */
    boolean isDeleted() {
        return endRequested;
    }

    void run(long startNs, Courier courier) {
        nowNs = startNs;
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
            skipTicks();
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

    private void skipTicks() {
        int ticks = (int) Math.min(cadence.skipTo(nowNs), LAST_SKIPPED_TICK - battle.tick());
        if (ticks > 0) {
            battle.skip(ticks);
            lodging.metrics().countSkipped(ticks);
        }
    }

    private boolean mayRest() {
        return state == State.RUNNING
                && battle.isWaiting()
                && !(desk.hasWaiting() || backend.hasWaiting() || gate.hasEarlyInputs() || turnClock.hasRunOut(nowNs));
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
            audience.admit(join.client(), state.label());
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
        resting = mayRest();
        boolean seatsChanged = seating.takeChanged();
        audience.tellSeats(seatsChanged || state != announcedState, seatsMessage);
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
        audience.handOff(endedMessage, courier);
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
                Census.of(battle, resting));
    }

    private void start() {
        state = State.RUNNING;
        cadence.start(nowNs);
        turnClock.follow(nowNs);
    }

    private void finish(BattleStatus.Outcome result) {
        state = State.FINISHED;
        outcome = result;
        endedMessage = ServerMessages.encode(new ServerMessage.Ended(result.winners(), result.reason()));
        serveWaiting();
    }

    private ServerMessage.Seats describeSeats() {
        Long remainingMs = state == State.WAITING ? TimeUnit.NANOSECONDS.toMillis(waitingEndsNs - nowNs) : null;
        return new ServerMessage.Seats(state.label(), seating.describe(), remainingMs);
    }
}
