package dev.warhost.server.recording;

import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Phase;
import java.util.ArrayList;
import java.util.List;

/** Takes a battle through recorded commands again. It stops for good at the battle's outcome. */
public final class Rerun {
    private final Battle battle;
    private final Runnable afterStep;
    private final List<Input> due = new ArrayList<>();
    private final Commands.Source source = this::issue;

    public Rerun(Battle battle) {
        this(battle, () -> {});
    }

    public Rerun(Battle battle, Runnable afterStep) {
        this.battle = battle;
        this.afterStep = afterStep;
    }

    /** Runs up to the tick before the command's, and keeps the command for that one, which may have more. */
    public void give(Entry.Command command) {
        if (command.tick() <= battle.tick()) {
            throw new BadRecordingException(
                    "has a command for tick " + command.tick() + " after records of tick " + battle.tick());
        }
        runTo(command.tick() - 1);
        due.add(command.input());
    }

    /** Runs to the end of a tick, unless that is past. */
    public void runTo(int tick) {
        while (battle.tick() < tick && battle.outcome() == null) {
            if (due.isEmpty() && battle.isWaiting()) {
                battle.skip(tick - battle.tick());
            } else {
                battle.step(source, Phase.Listener.NONE);
                afterStep.run();
            }
        }
    }

    private void issue(Commands commands) {
        due.forEach(input -> input.applyTo(commands));
        due.clear();
    }
}
