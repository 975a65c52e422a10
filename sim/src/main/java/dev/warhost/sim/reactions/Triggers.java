package dev.warhost.sim.reactions;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Use;
import dev.warhost.sim.events.Cause;
import dev.warhost.sim.field.Field;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.state.Timers;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Fires the triggers of kinds and of the scenario. Each is known by its index in its own list. */
final class Triggers {
    private final Units units;
    private final GameTime time;
    private final Timers timers;
    private final Counters counters;
    private final Combat combat;
    private final Backlog backlog;
    private final Use use;
    private final List<Zone> zones;
    private final Field field;
    private final Trigger[][] ofKinds;
    private final Trigger[] ofScenario;
    private final int perUnit;
    private final Backlog.Reaction fireOfKind = this::fireOfKind;
    private final Backlog.Reaction fireOfScenario = this::fireOfScenario;
    private final Columns columns;
    private final int[] unitReadyAt;
    private final int[] scenarioReadyAt;
    private boolean begun;

    Triggers(World world, Combat combat, Backlog backlog) {
        Scenario scenario = world.scenario();
        units = world.units();
        time = world.time();
        timers = world.timers();
        counters = world.counters();
        this.combat = combat;
        this.backlog = backlog;
        use = new Use(world);
        zones = scenario.script().zones();
        field = world.field();
        ofKinds = scenario.kinds().stream()
                .map(kind -> kind.traits().triggers().toArray(Trigger[]::new))
                .toArray(Trigger[][]::new);
        ofScenario = scenario.script().triggers().toArray(Trigger[]::new);
        perUnit = Arrays.stream(ofKinds)
                .mapToInt(triggers -> triggers.length)
                .max()
                .orElse(0);
        columns = new Columns(units.capacity());
        unitReadyAt = columns.ints("unitReadyAt", perUnit);
        scenarioReadyAt = new int[ofScenario.length];
        timers.on(Timers.Purpose.UNIT_TRIGGER, this::unitTimeIsUp);
        timers.on(Timers.Purpose.SCENARIO_TRIGGER, (index, unused) -> scenarioTimeIsUp(index));
    }

    boolean watchZones() {
        return Stream.concat(Arrays.stream(ofKinds).flatMap(Arrays::stream), Arrays.stream(ofScenario))
                .anyMatch(trigger -> trigger.on() == Trigger.On.ENTER);
    }

    void add(int slot) {
        Arrays.fill(unitReadyAt, slot * perUnit, (slot + 1) * perUnit, 0);
        Trigger[] own = ofKinds[units.kind[slot]];
        for (int index = 0; index < own.length; index++) {
            setFirstTimer(own[index], Timers.Purpose.UNIT_TRIGGER, units.id[slot], index);
        }
    }

    void begin() {
        for (int index = 0; index < ofScenario.length; index++) {
            setFirstTimer(ofScenario[index], Timers.Purpose.SCENARIO_TRIGGER, index, 0);
        }
        begun = true;
    }

    void notice(Trigger.On what, int slot, int other) {
        notice(what, slot, other, Point.NONE);
    }

    /** A unit is in a new cell. It comes from a place, or from {@code Point.NONE}. */
    void stepped(int slot, long from) {
        notice(Trigger.On.ENTER, slot, Units.NOBODY, from);
    }

    void traverse(StateSink sink) {
        sink.section("triggers");
        columns.traverse(sink);
        sink.ints("scenarioReadyAt", scenarioReadyAt);
        begun = sink.value("begun", begun);
    }

    private void notice(Trigger.On what, int slot, int other, long from) {
        Trigger[] own = ofKinds[units.kind[slot]];
        for (int index = 0; index < own.length; index++) {
            if (matches(own[index], what, slot, from)) {
                backlog.add(fireOfKind, index, slot, other);
            }
        }
        for (int index = 0; index < ofScenario.length; index++) {
            if (matches(ofScenario[index], what, slot, from) && watches(ofScenario[index], slot)) {
                backlog.add(fireOfScenario, index, slot, other);
            }
        }
    }

    private boolean matches(Trigger trigger, Trigger.On what, int slot, long from) {
        if (trigger.on() != what || what != Trigger.On.ENTER) {
            return trigger.on() == what;
        }
        Zone zone = zones.get(trigger.zone());
        return zone.contains(units.x[slot], units.y[slot])
                && (from == Point.NONE || !zone.contains(Point.x(from), Point.y(from)));
    }

    private boolean watches(Trigger trigger, int slot) {
        return (trigger.team() == Trigger.ANY_TEAM || trigger.team() == units.team[slot])
                && (trigger.ref() == null
                        || trigger.ref().equals(units.origin(slot).ref()));
    }

    /** A unit that arrives during a round has missed its beginning. */
    private void setFirstTimer(Trigger trigger, Timers.Purpose purpose, int subject, int detail) {
        if (trigger.on() == Trigger.On.TIMER) {
            timers.set(time.after(trigger.firstTicks()), purpose, subject, detail);
        } else if (trigger.on() == Trigger.On.ROUND) {
            timers.set(roundStartAfter(Math.max(begun ? 1 : 0, trigger.firstTicks())), purpose, subject, detail);
        }
    }

    private void setNextTimer(Trigger trigger, Timers.Purpose purpose, int subject, int detail) {
        int every = trigger.everyTicks();
        if (every > 0) {
            timers.set(
                    trigger.on() == Trigger.On.ROUND ? roundStartAfter(every) : time.after(every),
                    purpose,
                    subject,
                    detail);
        }
    }

    private int roundStartAfter(int ticks) {
        return (time.now() + ticks + time.roundTicks() - 1) / time.roundTicks() * time.roundTicks();
    }

    private void unitTimeIsUp(int id, int index) {
        int slot = units.slotOf(id);
        if (slot != Units.NOBODY && unitReadyAt[slot * perUnit + index] != GameTime.NEVER) {
            setNextTimer(ofKinds[units.kind[slot]][index], Timers.Purpose.UNIT_TRIGGER, id, index);
            units.rouse(slot);
            fireOfKind(index, slot, Units.NOBODY);
        }
    }

    private void scenarioTimeIsUp(int index) {
        Trigger trigger = ofScenario[index];
        if (!trigger.once()) {
            setNextTimer(trigger, Timers.Purpose.SCENARIO_TRIGGER, index, 0);
        }
        if (trigger.place() != Point.NONE) {
            fireOfScenario(index, Units.NOBODY, Units.NOBODY);
        } else if (spend(trigger, scenarioReadyAt, index)) {
            // One that is for nobody in particular, such as a change of weather, must not wake a whole city.
            boolean rouses = trigger.team() != Trigger.ANY_TEAM || trigger.ref() != null;
            for (int slot = units.alive.first(); slot >= 0; slot = units.alive.after(slot)) {
                if (watches(trigger, slot)) {
                    if (rouses) {
                        units.rouse(slot);
                    }
                    combat.resolver()
                            .strikeUnits(userless(trigger, trigger.team()).upon(slot, 1));
                }
            }
            for (Effect effect : trigger.action().effects()) {
                if (effect instanceof Effect.Weather weather) {
                    field.setWeather(weather.weather());
                }
            }
        }
    }

    private void fireOfKind(int index, int slot, int other) {
        Trigger trigger = ofKinds[units.kind[slot]][index];
        boolean able = trigger.on() == Trigger.On.DEATH || (units.health[slot] > 0 && !units.inside.has(slot));
        if (!able || !aim(use.of(trigger.action(), Cause.TRIGGER).by(slot), trigger, slot, other)) {
            return;
        }
        boolean answers = trigger.aimsAtOther() && trigger.place() == Point.NONE;
        if (answers && (units.dazed.has(slot) || combat.targeting().reach(use) != Verdict.ACCEPTED)) {
            return;
        }
        if (spend(trigger, unitReadyAt, slot * perUnit + index)) {
            combat.resolver().resolve(use);
        }
    }

    private void fireOfScenario(int index, int slot, int other) {
        Trigger trigger = ofScenario[index];
        // What a pickup summons for "its own team" is for whoever picked it up.
        int team = trigger.team() == Trigger.ANY_TEAM && slot != Units.NOBODY ? units.team[slot] : trigger.team();
        if (aim(userless(trigger, team), trigger, slot, other) && spend(trigger, scenarioReadyAt, index)) {
            combat.resolver().resolve(use);
        }
    }

    private Use userless(Trigger trigger, int team) {
        return use.of(trigger.action(), Cause.TRIGGER).forTeam(team);
    }

    /** Returns false if there is nobody to aim at, or its single target is not one that it is for. */
    private boolean aim(Use aimed, Trigger trigger, int watched, int other) {
        int target = trigger.place() != Point.NONE ? Units.NOBODY : trigger.aimsAtOther() ? other : watched;
        if (target == Units.NOBODY ? trigger.place() == Point.NONE : target != watched && units.inside.has(target)) {
            return false;
        }
        aimed.atEither(target, trigger.place());
        Ability action = trigger.action();
        return target == Units.NOBODY
                || action.shape().form() != Shape.Form.SINGLE
                || combat.targeting().fits(action.targets(), target);
    }

    /** Starts a trigger's cooldown, or returns false if it is not ready. */
    private boolean spend(Trigger trigger, int[] readyAt, int at) {
        if (readyAt[at] > time.now()) {
            return false;
        }
        readyAt[at] = trigger.once()
                ? GameTime.NEVER
                : time.readyAfter(trigger.action().cooldownTicks());
        counters.triggersFired++;
        return true;
    }
}
