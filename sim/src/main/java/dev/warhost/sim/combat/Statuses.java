package dev.warhost.sim.combat;

import dev.warhost.sim.events.Events;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.state.Timers;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.Muster;
import dev.warhost.sim.world.World;
import java.util.Arrays;
import java.util.List;

/**
 * The statuses that units bear, oldest first. Each has at most one timer that counts, set for its next pulse or its
 * end. One that an aura holds stays until the aura lets go, and until its own time is up if it has any.
 */
public final class Statuses {
    /** Runs a status's effects. The source is {@link Units#NOBODY} if there was none, or it is gone. */
    interface Pulse {
        void fire(int slot, int status, int stacks, int source);
    }

    private static final int NOT_HELD = 0;
    private static final int STATUS = 0;
    private static final int STACKS = 1;
    private static final int UNTIL = 2;
    private static final int NEXT_PULSE = 3;
    private static final int WAKE = 4;
    private static final int SOURCE_ID = 5;
    /** The last pass over the auras that held it. */
    private static final int HELD = 6;

    private static final int FIELDS = 7;

    private final Units units;
    private final GameTime time;
    private final Timers timers;
    private final Events events;
    private final Counters counters;
    private final List<Status> rules;
    private final List<Kind> kinds;
    private final Pulse pulse;
    private final Modifiers modifiers;
    private final int perUnit;
    private final Columns columns;
    private final int[] counts;
    private final int[] borne;

    Statuses(World world, Muster muster, Pulse pulse) {
        units = world.units();
        time = world.time();
        timers = world.timers();
        events = world.events();
        counters = world.counters();
        rules = world.scenario().statuses();
        kinds = world.scenario().kinds();
        this.pulse = pulse;
        modifiers = new Modifiers(world, muster, this);
        perUnit = Math.min(Status.MAX_PER_UNIT, rules.size());
        columns = new Columns(units.capacity());
        counts = columns.ints("counts");
        borne = columns.ints("borne", perUnit * FIELDS);
        timers.on(Timers.Purpose.STATUS, this::wake);
    }

    public int count(int slot) {
        return counts[slot];
    }

    public int status(int slot, int index) {
        return borne[at(slot, index) + STATUS];
    }

    public int stacks(int slot, int index) {
        return borne[at(slot, index) + STACKS];
    }

    /** In rules time, or {@code GameTime.NEVER}. */
    public int until(int slot, int index) {
        return untilAt(at(slot, index));
    }

    public boolean has(int slot, int status) {
        return find(slot, status) >= 0;
    }

    /** 0 for a status that the unit lacks. */
    public int stacksOf(int slot, int status) {
        int at = find(slot, status);
        return at < 0 ? 0 : borne[at + STACKS];
    }

    /** A unit's figure with its statuses. */
    public int figure(int slot, Status.Stat stat) {
        return modifiers.figure(slot, stat);
    }

    /** With a duration of 0, it lasts as long as it usually does. Returns whether the unit now has it. */
    public boolean afflict(int slot, int status, int durationTicks, int source) {
        Status rule = rules.get(status);
        int duration = durationTicks == 0 ? rule.durationTicks() : durationTicks;
        int end = duration == Status.LASTING ? GameTime.NEVER : time.after(duration);
        int at = find(slot, status);
        if (at < 0) {
            at = begin(slot, status);
        } else if (rule.stacking() == Status.Stacking.KEEP) {
            return true;
        } else if (rule.stacking() == Status.Stacking.STACK) {
            borne[at + STACKS] = Math.min(rule.maxStacks(), borne[at + STACKS] + 1);
        } else if (rule.stacking() == Status.Stacking.EXTEND && end != GameTime.NEVER) {
            end = (int) Math.min(GameTime.NEVER, (long) Math.max(time.now(), borne[at + UNTIL]) + time.span(duration));
        }
        if (at >= 0) {
            borne[at + UNTIL] = Math.max(borne[at + UNTIL], end);
            announce(slot, at, source);
        }
        return at >= 0;
    }

    /** Keeps a status on a unit through this pass over the auras. Passes count from 1. */
    public void hold(int slot, int status, int source, int pass) {
        int at = find(slot, status);
        at = at < 0 ? begin(slot, status) : at;
        if (at >= 0) {
            boolean news = borne[at + HELD] == NOT_HELD;
            borne[at + HELD] = pass;
            if (news) {
                announce(slot, at, source);
            }
        }
    }

    /** Lets go of what this pass did not hold. */
    public void release(int slot, int pass) {
        for (int index = counts[slot] - 1; index >= 0; index--) {
            int at = at(slot, index);
            if (borne[at + HELD] != NOT_HELD && borne[at + HELD] != pass) {
                borne[at + HELD] = NOT_HELD;
                if (borne[at + UNTIL] > time.now()) {
                    announce(slot, at, Units.NOBODY);
                } else {
                    end(slot, at);
                }
            }
        }
    }

    boolean isImmune(int slot, int status) {
        List<Integer> immunities = kinds.get(units.kind[slot]).traits().immunities();
        return !immunities.isEmpty() && immunities.contains(status);
    }

    void cure(int slot, int status) {
        int at = find(slot, status);
        if (at >= 0) {
            end(slot, at);
        }
    }

    void add(int slot) {
        counts[slot] = 0;
    }

    void traverse(StateSink sink) {
        sink.section("statuses");
        columns.traverse(sink);
    }

    /** Returns where its fields are, or -1 if it does not take hold. */
    private int begin(int slot, int status) {
        if (isImmune(slot, status)) {
            return -1;
        }
        if (counts[slot] == perUnit) {
            counters.droppedStatuses++;
            return -1;
        }
        Status rule = rules.get(status);
        int at = at(slot, counts[slot]++);
        Arrays.fill(borne, at, at + FIELDS, 0);
        borne[at + STATUS] = status;
        borne[at + STACKS] = 1;
        borne[at + NEXT_PULSE] = rule.pulses() ? time.after(rule.periodTicks()) : GameTime.NEVER;
        borne[at + WAKE] = GameTime.NEVER;
        return at;
    }

    private void announce(int slot, int at, int source) {
        if (source != Units.NOBODY) {
            borne[at + SOURCE_ID] = units.id[source];
        }
        setTimer(slot, at);
        modifiers.apply(slot);
        events.addStatus(slot, source, borne[at + STATUS], borne[at + STACKS], untilAt(at));
    }

    private void end(int slot, int at) {
        int status = borne[at + STATUS];
        System.arraycopy(borne, at + FIELDS, borne, at, at(slot, --counts[slot]) - at);
        modifiers.apply(slot);
        events.addStatus(slot, Units.NOBODY, status, 0, time.now());
    }

    private void setTimer(int slot, int at) {
        int moment = Math.min(borne[at + NEXT_PULSE], untilAt(at));
        if (moment < borne[at + WAKE]) {
            borne[at + WAKE] = moment;
            timers.set(moment, Timers.Purpose.STATUS, units.id[slot], borne[at + STATUS]);
        }
    }

    /** A pulse that falls on the end still comes. It may cure the status, or kill. */
    private void wake(int id, int status) {
        int slot = units.slotOf(id);
        int at = slot == Units.NOBODY || units.health[slot] == 0 ? -1 : find(slot, status);
        if (at < 0 || borne[at + WAKE] != time.now()) {
            return;
        }
        borne[at + WAKE] = GameTime.NEVER;
        if (borne[at + NEXT_PULSE] <= time.now()) {
            borne[at + NEXT_PULSE] = time.after(rules.get(status).periodTicks());
            pulse.fire(slot, status, borne[at + STACKS], units.slotOf(borne[at + SOURCE_ID]));
            at = units.health[slot] == 0 ? -1 : find(slot, status);
        }
        if (at >= 0 && untilAt(at) <= time.now()) {
            units.rouse(slot);
            end(slot, at);
        } else if (at >= 0) {
            setTimer(slot, at);
        }
    }

    private int untilAt(int at) {
        return borne[at + HELD] == NOT_HELD ? borne[at + UNTIL] : GameTime.NEVER;
    }

    private int find(int slot, int status) {
        for (int index = 0; index < counts[slot]; index++) {
            if (status(slot, index) == status) {
                return at(slot, index);
            }
        }
        return -1;
    }

    private int at(int slot, int index) {
        return (slot * perUnit + index) * FIELDS;
    }
}
