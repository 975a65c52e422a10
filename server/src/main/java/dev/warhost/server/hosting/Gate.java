package dev.warhost.server.hosting;

import static java.util.Objects.requireNonNull;

import dev.warhost.server.recording.Input;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.turns.TurnPlay;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The one way into a simulation: whatever changes it passes here, and is journalled with its tick.
 *
 * <p>It is open at the start of a tick. In turn play it shuts behind the first input that is accepted, because the fog
 * at the end of a tick decides who hears of that tick's events, and a second action could move it.
 */
final class Gate {
    private final String battleId;
    private final Battle battle;
    private final Journal journal;
    private final Bookkeeper bookkeeper;
    private final List<Input> early = new ArrayList<>();
    private @Nullable Commands commands;
    private boolean open;

    Gate(String battleId, Battle battle, Journal journal, Bookkeeper bookkeeper) {
        this.battleId = battleId;
        this.battle = battle;
        this.journal = journal;
        this.bookkeeper = bookkeeper;
    }

    /** Keeps an input that cannot be refused for the first tick of a battle that has not started. */
    void passOnStart(Input input) {
        early.add(input);
    }

    boolean hasEarlyInputs() {
        return !early.isEmpty();
    }

    /** They are resignations and added seats. */
    List<HostState.Early> noteEarlyInputs(Seating seating) {
        return early.stream()
                .map(input -> input instanceof Input.Resign resign
                        ? new HostState.Early(seating.name(resign.seat()).seat(), true)
                        : new HostState.Early(((Input.AddSeat) input).seat().id(), false))
                .toList();
    }

    void restore(HostState.Early input, Seating seating) {
        int seat = seating.indexOf(input.seat());
        early.add(input.resigns() ? new Input.Resign(seat) : new Input.AddSeat(seating.state(seat).seat));
    }

    void beginTick(Commands ofThisTick) {
        commands = ofThisTick;
        open = true;
        for (int i = 0; i < early.size(); i++) {
            pass(early.get(i));
        }
        early.clear();
    }

    void endTick() {
        commands = null;
        open = false;
    }

    boolean isOpen() {
        return open;
    }

    /** Whether the battle is in the middle of a step, when it may not be queried. */
    boolean isInTick() {
        return commands != null;
    }

    /** An input that throws is journalled too, so that a replay meets the same fault. */
    Verdict pass(Input input) {
        boolean shuts = shutsBehind(input);
        Verdict verdict = Verdict.ACCEPTED;
        try {
            verdict = input.applyTo(requireNonNull(commands));
            return verdict;
        } finally {
            if (verdict == Verdict.ACCEPTED) {
                open &= !shuts;
                bookkeeper.add(input);
                journal.record(battleId, battle, input);
            }
        }
    }

    /** Sides deploy at the same time and unseen, so one side's placing must not delay another's. */
    private boolean shutsBehind(Input input) {
        TurnPlay turns = battle.turns();
        if (turns == null) {
            return input instanceof Input.End;
        }
        return !(input instanceof Input.Give && turns.current().isDeployment());
    }
}
