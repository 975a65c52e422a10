package dev.warhost.sim.field;

import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.Timers;
import java.util.List;
import java.util.function.IntConsumer;

/** Goes through a list of spells in rules time, and over again. */
final class Spells {
    private final List<Climate.Spell> spells;
    private final Timers.Purpose purpose;
    private final GameTime time;
    private final Timers timers;

    /** The timer says which spell comes next, so there is no other state. */
    Spells(List<Climate.Spell> spells, Timers.Purpose purpose, GameTime time, Timers timers) {
        this.spells = spells;
        this.purpose = purpose;
        this.time = time;
        this.timers = timers;
    }

    /** Returns what the first spell is of, and announces each later one as it begins. */
    int start(IntConsumer begun) {
        timers.on(purpose, (spell, unused) -> begun.accept(begin(spell)));
        return begin(0);
    }

    private int begin(int position) {
        Climate.Spell spell = spells.get(position);
        if (spell.ticks() != Status.LASTING) {
            timers.set(time.after(spell.ticks()), purpose, (position + 1) % spells.size(), 0);
        }
        return spell.index();
    }
}
