package dev.warhost.sim.combat;

import dev.warhost.sim.events.Cause;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import java.util.Arrays;
import java.util.List;

/**
 * Uses abilities: checks them, starts their cooldown, rolls their dice and deals their damage.
 *
 * <p>A unit brought to no health is only marked as slain, and still strikes its own blow of the tick. So the order of
 * slots favours nobody, and two duellists can kill each other.
 */
public final class Combat {
    /** A walk does not end on its very point, and an ability with no range must still reach the place walked to. */
    private static final int LEAST_RANGE = Fixed.CELL / 32;

    private final Units units;
    private final Terrain terrain;
    private final Dice dice;
    private final GameTime time;
    private final Events events;
    private final Counters counters;
    private final Arsenal[] arsenals;
    private final int abilitiesPerUnit;
    private final Columns columns;
    private final int[] readyAt;
    private final int[] kills;
    private final long[] damageDealt;
    private final SlotSet slain;

    public Combat(Scenario scenario, Units units, Dice dice, GameTime time, Events events, Counters counters) {
        this.units = units;
        this.dice = dice;
        this.time = time;
        this.events = events;
        this.counters = counters;
        terrain = scenario.terrain();
        arsenals = scenario.kinds().stream()
                .map(kind -> new Arsenal(kind, scenario.abilities()))
                .toArray(Arsenal[]::new);
        abilitiesPerUnit = Arrays.stream(arsenals).mapToInt(Arsenal::size).max().orElse(0);
        columns = new Columns(units.capacity());
        readyAt = columns.ints("readyAt", abilitiesPerUnit);
        kills = columns.ints("kills");
        damageDealt = columns.longs("damageDealt");
        slain = new SlotSet(units.capacity());
    }

    public void add(int slot) {
        Arrays.fill(readyAt, slot * abilitiesPerUnit, (slot + 1) * abilitiesPerUnit, 0);
        kills[slot] = 0;
        damageDealt[slot] = 0;
    }

    public Arsenal arsenal(int slot) {
        return arsenals[units.kind[slot]];
    }

    public int kills(int slot) {
        return kills[slot];
    }

    public long damageDealt(int slot) {
        return damageDealt[slot];
    }

    /** Those brought to no health in this tick. Whoever removes them clears it. */
    public SlotSet slain() {
        return slain;
    }

    public boolean inRange(int slot, Ability ability, int x, int y) {
        return Fixed.squared(x - units.x[slot], y - units.y[slot])
                <= Fixed.squared(Math.max(LEAST_RANGE, ability.range()));
    }

    public boolean reaches(int slot, Ability ability, int x, int y) {
        return inRange(slot, ability, x, y)
                && (!ability.needsSightLine() || terrain.sightLine(units.x[slot], units.y[slot], x, y));
    }

    public boolean isReady(int slot, int position) {
        return readyAt[slot * abilitiesPerUnit + position] <= time.tick();
    }

    /** Uses an ability that is ready and reaches. The target is {@link Units#NOBODY} when a circle strikes a place. */
    public void use(int slot, int position, int target, int x, int y) {
        Arsenal arsenal = arsenal(slot);
        Ability ability = arsenal.at(position);
        readyAt[slot * abilitiesPerUnit + position] = time.tick() + ability.cooldownTicks();
        counters.abilityUses++;
        events.addAbility(slot, target, arsenal.indexAt(position), Point.of(x, y));
        if (ability.shape().size() == 0) {
            strike(slot, ability, target);
        } else {
            blast(slot, ability, x, y);
        }
    }

    public void traverse(StateSink sink) {
        sink.section("combat");
        columns.traverse(sink);
    }

    /** Strikes everyone in a circle, seen or not, but for the user and those whom a wall shelters from its centre. */
    private void blast(int source, Ability ability, int x, int y) {
        SpatialHash hash = units.hash;
        int radius = ability.shape().size();
        for (int row = hash.row(y - radius); row <= hash.row(y + radius); row++) {
            for (int column = hash.column(x - radius); column <= hash.column(x + radius); column++) {
                for (int other = hash.first(hash.bucket(column, row)); other >= 0; other = hash.next(other)) {
                    boolean spared =
                            ability.targets().friends() ? other == source : units.side[other] == units.side[source];
                    if (!spared
                            && Fixed.squared(units.x[other] - x, units.y[other] - y) <= Fixed.squared(radius)
                            && terrain.sightLine(x, y, units.x[other], units.y[other])) {
                        strike(source, ability, other);
                    }
                }
            }
        }
    }

    private void strike(int source, Ability ability, int target) {
        if (units.health[target] == 0) {
            return;
        }
        if (ability.chance() < Ability.CERTAIN
                && roll(Ability.CERTAIN, Dice.Purpose.HIT, source, target, 0) >= ability.chance()) {
            events.add(Events.Type.MISS, target, source);
            return;
        }
        List<Effect> effects = ability.effects();
        for (int i = 0; i < effects.size() && units.health[target] > 0; i++) {
            if (effects.get(i) instanceof Effect.Damage damage) {
                int spread = damage.amount().max() - damage.amount().min();
                int extra = spread == 0 ? 0 : roll(spread + 1, Dice.Purpose.DAMAGE, source, target, i);
                hurt(source, target, damage.amount().min() + extra);
            }
        }
    }

    private int roll(int bound, Dice.Purpose purpose, int source, int target, int effect) {
        return dice.roll(bound, purpose, time.tick(), units.id[source], (long) effect << 32 | units.id[target]);
    }

    private void hurt(int source, int target, int rolled) {
        int throughArmour = Math.max(Math.min(1, rolled), rolled - units.armour[target]);
        int damage = Math.min(throughArmour, units.health[target]);
        units.wound(target, damage);
        damageDealt[source] += damage;
        events.addHit(target, source, damage, units.health[target], Cause.ABILITY);
        if (units.health[target] == 0) {
            kills[source]++;
            slain.add(target);
            events.add(Events.Type.DIED, target, source);
        }
    }
}
