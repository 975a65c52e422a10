package dev.warhost.sim.ai;

import dev.warhost.sim.combat.Arsenal;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.TargetFinder;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.field.Field;
import dev.warhost.sim.movement.Movement;
import dev.warhost.sim.orders.Engagements;
import dev.warhost.sim.orders.Orders;
import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Script;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import org.jspecify.annotations.Nullable;

/**
 * A brain's handle on its unit: what the unit knows, and what it can decide. It is valid only during one thought. Its
 * verbs change nothing that another brain can read, so the order of thoughts within a tick changes no decision.
 */
final class Mind {
    private static final int ROAMING_RANGE = 32 * Fixed.CELL;
    private static final int ROAMING_TRIES = 8;

    private final Units units;
    private final Field field;
    private final Terrain terrain;
    private final Navigator navigator;
    private final Movement movement;
    private final Combat combat;
    private final Engagements engagements;
    private final Orders orders;
    private final TargetFinder finder;
    private final Scouting scouting;
    private final Script script;
    private final Dice dice;
    private final GameTime time;
    private final TargetFinder.Filter inReach = this::isInReach;
    private final TargetFinder.Filter attainable = this::isAttainable;
    private int slot;

    Mind(World world, Controls controls, Scouting scouting) {
        this.scouting = scouting;
        units = world.units();
        field = world.field();
        terrain = field.terrain();
        navigator = controls.navigator();
        movement = controls.movement();
        combat = controls.combat();
        engagements = controls.engagements();
        orders = controls.orders();
        script = world.scenario().script();
        dice = world.dice();
        time = world.time();
        finder = new TargetFinder(units, world.fog(), world.counters());
    }

    Mind of(int unit) {
        slot = unit;
        return this;
    }

    long position() {
        return units.position(slot);
    }

    int sight() {
        return units.sight[slot];
    }

    long post() {
        return orders.post(slot);
    }

    int distanceFromPost() {
        return distanceFromPost(slot);
    }

    int distanceFromPost(int other) {
        return units.distanceTo(other, post());
    }

    /** Its share of the zones that win the battle, or null. */
    @Nullable
    Zone zoneToHold() {
        return script.zoneToHold(units.key[slot]);
    }

    boolean isIn(Zone zone) {
        return zone.contains(units.x[slot], units.y[slot]);
    }

    boolean isWalking() {
        return movement.isWalking(slot);
    }

    long destination() {
        return movement.destination(slot);
    }

    /** Whether its last walk, other than a chase, had no way to its goal. */
    boolean foundNoWay() {
        return movement.ending(slot) == OrderEnding.UNREACHABLE && !engagements.isWary(slot);
    }

    boolean hasNextErrand() {
        return orders.hasNextErrand(slot);
    }

    boolean isEngaged() {
        return engagements.isEngaged(slot);
    }

    /** Whether it has its target in range. */
    boolean isStriking() {
        return engagements.isInPosition(slot);
    }

    /** The nearest enemy within its sight, or lit farther off, that it could attack, or {@link Units#NOBODY}. */
    int nearestEnemy() {
        int range = Fixed.scale(sight(), field.sky().litSightPercent(), 100);
        return isArmed() ? finder.nearestEnemy(slot, range, attainable) : Units.NOBODY;
    }

    /** Whether it has an enemy in sight, though {@link #nearestEnemy} found none, because its attacks are only for some. */
    boolean facesTheWrongEnemy() {
        return isArmed()
                && !combat.arsenal(slot).isMainForAll()
                && finder.nearestEnemy(slot, sight(), (seeker, enemy) -> true) != Units.NOBODY;
    }

    /** Where the nearest enemy is that its side sees and it could attack, far beyond its own sight, or {@code Point.NONE}. */
    long distantEnemy() {
        int enemy = finder.nearestEnemy(slot, Ability.MAX_RANGE, attainable);
        return enemy == Units.NOBODY ? Point.NONE : units.position(enemy);
    }

    /** The nearest enemy that it can strike from where it stands, or {@link Units#NOBODY}. */
    int nearestEnemyInReach() {
        return isArmed() ? finder.nearestEnemy(slot, mainAbility(slot).range(), inReach) : Units.NOBODY;
    }

    /** A point within 32 cells of another that the unit can walk to, or {@code Point.NONE} after a few tries. */
    long randomPointNear(long centre) {
        for (int attempt = 0; attempt < ROAMING_TRIES; attempt++) {
            long luck = dice.bits(Dice.Purpose.ROAMING, time.tick(), units.id[slot], attempt);
            // The later tries stay nearer, for a unit in a small room.
            int range = ROAMING_RANGE >> Math.max(0, attempt - ROAMING_TRIES / 2 + 1);
            int cellX = Fixed.cell(Point.x(centre) + (int) luck % range);
            int cellY = Fixed.cell(Point.y(centre) + (int) (luck >> 32) % range);
            int x = Fixed.centre(cellX);
            int y = Fixed.centre(cellY);
            if (Fixed.squared(x - Point.x(centre), y - Point.y(centre)) <= Fixed.squared(range)
                    && terrain.walkable(cellX, cellY)
                    && navigator.connected(slot, units.x[slot], units.y[slot], x, y)) {
                return Point.of(x, y);
            }
        }
        return Point.NONE;
    }

    void attack(int enemy) {
        engagements.attack(slot, enemy, Engagements.Resolve.CHASE);
    }

    void attackWithoutMoving(int enemy) {
        engagements.attack(slot, enemy, Engagements.Resolve.STAND);
    }

    void walkTo(long point) {
        engagements.disengage(slot);
        movement.walkTo(slot, Point.x(point), Point.y(point));
    }

    void thenWalkTo(long point) {
        orders.setNextErrand(slot, point);
    }

    void seekEnemy() {
        scouting.bringUpToDate(units.side[slot]);
        movement.walkToBeacon(slot);
    }

    void marchOn() {
        orders.marchOn(slot);
    }

    private boolean isArmed() {
        return combat.arsenal(slot).main() != Arsenal.NONE;
    }

    private Ability mainAbility(int unit) {
        Arsenal arsenal = combat.arsenal(unit);
        return arsenal.at(arsenal.main());
    }

    private boolean isInReach(int seeker, int enemy) {
        int position = combat.attackFor(seeker, enemy);
        return position != Arsenal.NONE
                && combat.reach(seeker, combat.arsenal(seeker).at(position), enemy, Point.NONE) == Verdict.ACCEPTED;
    }

    /** A swordsman must not stand glaring across a moat while another enemy is at his back. */
    private boolean isAttainable(int seeker, int enemy) {
        boolean canWalkThere = units.speed[seeker] > 0
                && (engagements.isWary(seeker)
                        ? terrain.walkableLine(units.x[seeker], units.y[seeker], units.x[enemy], units.y[enemy])
                        : navigator.connected(
                                seeker, units.x[seeker], units.y[seeker], units.x[enemy], units.y[enemy]));
        return canWalkThere ? combat.attackFor(seeker, enemy) != Arsenal.NONE : isInReach(seeker, enemy);
    }
}
