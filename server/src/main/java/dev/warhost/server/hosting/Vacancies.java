package dev.warhost.server.hosting;

import dev.warhost.server.content.BattlePlan.EmptySeat;
import dev.warhost.server.recording.Input;
import dev.warhost.sim.Battle;
import dev.warhost.sim.turns.TurnPlay;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Applies the scenario's policy to seats that stay empty, and gives a seat back when its player returns. */
final class Vacancies {
    private static final int NONE = -1;

    private final EmptySeat rule;
    private final Battle battle;
    private final Seating seating;

    /** By seat. */
    private final Map<Integer, Long> deadlinesNs = new TreeMap<>();

    Vacancies(EmptySeat rule, Battle battle, Seating seating) {
        this.rule = rule;
        this.battle = battle;
        this.seating = seating;
    }

    /** Starts and stops the seats' clocks, in a battle that runs. */
    void follow(long nowNs, Desk desk) {
        for (int seat = 0; applies() && seat < battle.seats().count(); seat++) {
            SeatState state = seating.state(seat);
            seating.markStandIn(seat, battle.seats().hasStandIn(seat));
            if (state.connected || state.resigned || state.standIn) {
                deadlinesNs.remove(seat);
            } else if (isMissed(seat, desk)) {
                deadlinesNs.putIfAbsent(seat, nowNs + rule.after().toNanos());
            }
        }
    }

    long deadlineNs() {
        return deadlinesNs.values().stream().mapToLong(Long::longValue).min().orElse(TickLoop.NEVER);
    }

    /** Whether {@link #settle} has something to do. */
    boolean isDue(long nowNs) {
        return firstDue(nowNs) != NONE;
    }

    void settle(Gate gate, long nowNs) {
        for (int seat = firstDue(nowNs); seat != NONE && gate.isOpen(); seat = firstDue(nowNs)) {
            deadlinesNs.remove(seat);
            if (rule.policy() == EmptySeat.Policy.FORFEIT) {
                seating.markResigned(seat);
                gate.pass(new Input.Resign(seat));
            } else {
                gate.pass(new Input.StandIn(seat, !seating.state(seat).connected));
            }
        }
    }

    /** For time in which nobody could play. */
    void postpone(long byNs) {
        deadlinesNs.replaceAll((seat, deadlineNs) -> deadlineNs + byNs);
    }

    List<HostState.Vacancy> note(WallClock wall) {
        return deadlinesNs.entrySet().stream()
                .map(each -> new HostState.Vacancy(each.getKey(), wall.moment(each.getValue())))
                .toList();
    }

    void restore(HostState.Vacancy noted, long notedMs, WallClock wall) {
        deadlinesNs.put(noted.seat(), wall.deadlineNs(noted.endsAt(), notedMs));
    }

    private boolean applies() {
        return rule.policy() != EmptySeat.Policy.WAIT;
    }

    /**
     * Players who take turns over days are away for most of the battle, so only keeping a turn waiting counts. One who
     * hung up with commands still to be applied may have ended the turn.
     */
    private boolean isMissed(int seat, Desk desk) {
        TurnPlay turns = battle.turns();
        return turns == null || (turns.current().waitingFor().contains(seat) && !desk.hasWaitingFrom(seat));
    }

    private int firstDue(long nowNs) {
        for (int seat = 0; applies() && seat < battle.seats().count(); seat++) {
            boolean due = seating.state(seat).connected
                    ? battle.seats().hasStandIn(seat)
                    : nowNs >= deadlinesNs.getOrDefault(seat, TickLoop.NEVER);
            if (due) {
                return seat;
            }
        }
        return NONE;
    }
}
