package dev.warhost.sim.orders;

import dev.warhost.sim.combat.Arsenal;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Targeting;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.movement.Movement;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.transport.Carriers;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Fog;
import dev.warhost.sim.world.World;

/**
 * Units that have something to strike: they close to range, keep up with their target, and use their abilities.
 *
 * <p>A unit acts only on what its side sees. It goes no farther than where a hidden target was last seen, and a death out of sight looks to it
 * exactly like a target that stays hidden.
 */
public final class Engagements {
    public enum Resolve {
        /** Does not move, and lets a target go that leaves its range. */
        STAND,
        /** Follows the target, and looks where it was last seen, but only by a way within twice its sight. */
        CHASE,
        /** The same, however long the way. */
        INSIST
    }

    private static final int ANY_AUTOMATIC = -1;
    private static final int BOARD = -2;
    private static final int LEAST_DRIFT = Fixed.HALF;

    /** Walks in a row that may stop short of a target that has not moved. Each takes a second or more. */
    private static final int MAX_ATTEMPTS = 30;

    private static final int WARY_SECONDS = 5;
    private static final OrderEnding[] ENDINGS = OrderEnding.values();

    private final Units units;
    private final Fog fog;
    private final Movement movement;
    private final Combat combat;
    private final Carriers carriers;
    private final GameTime time;
    private final Counters counters;
    private final int[] fighters;
    private final Standoffs standoffs;
    private final SlotSet busy;

    private final Columns columns;
    private final SlotSet engaged;
    private final SlotSet ended;

    /** In range, and standing to strike. */
    private final SlotSet inPosition;

    /** Its target was hidden when it last looked. */
    private final SlotSet searching;

    /** Has set out for the place in {@link #headingFor}. */
    private final SlotSet underWay;

    private final int[] target;
    private final int[] targetId;
    private final int[] resolve;

    /** The position of the one ability to use once, {@link #ANY_AUTOMATIC} to attack until the target falls, or {@link #BOARD}. */
    private final int[] once;

    private final int[] ending;
    private final int[] attempts;
    private final int[] waryUntil;

    /** None of its attacks is ready before this. In a melee that is most units on most ticks, and they skip most checks. */
    private final int[] restsUntil;

    /** That of the ability with which it last closed in. */
    private final int[] range;

    private final long[] aim;
    private final long[] headingFor;

    public Engagements(World world, Movement movement, Combat combat, Carriers carriers) {
        units = world.units();
        fog = world.fog();
        time = world.time();
        counters = world.counters();
        this.movement = movement;
        this.combat = combat;
        this.carriers = carriers;
        fighters = new int[units.capacity()];
        busy = new SlotSet(units.capacity());
        columns = new Columns(units.capacity());
        engaged = columns.set("engaged");
        ended = columns.set("ended");
        inPosition = columns.set("inPosition");
        searching = columns.set("searching");
        underWay = columns.set("underWay");
        target = columns.ints("target");
        targetId = columns.ints("targetId");
        resolve = columns.ints("resolve");
        once = columns.ints("once");
        ending = columns.ints("ending");
        attempts = columns.ints("attempts");
        waryUntil = columns.ints("waryUntil");
        restsUntil = columns.ints("restsUntil");
        range = columns.ints("range");
        aim = columns.longs("aim");
        headingFor = columns.longs("headingFor");
        standoffs = new Standoffs(world, target, restsUntil);
    }

    public void add(int slot) {
        waryUntil[slot] = 0;
        restsUntil[slot] = 0;
    }

    /** Whether a chase has just come to nothing for want of a short way. Its brain should then pick easier targets. */
    public boolean isWary(int slot) {
        return time.tick() < waryUntil[slot];
    }

    public boolean isEngaged(int slot) {
        return engaged.has(slot);
    }

    public boolean isInPosition(int slot) {
        return inPosition.has(slot);
    }

    /** Attacks a visible enemy. The unit must have an automatic ability. */
    public void attack(int slot, int enemy, Resolve how) {
        if (!engaged.has(slot) || targetId[slot] != units.id[enemy]) {
            engage(slot, units.id[enemy], units.position(enemy), ANY_AUTOMATIC, how);
        }
    }

    /** Starts on a brain's accepted attack or use of an ability, unless the unit is already at just that. */
    public void keepAt(int slot, Order intent) {
        int position = intent.action() == Action.ATTACK
                ? ANY_AUTOMATIC
                : combat.arsenal(slot).positionOf(intent.ability());
        long place = intent.aimsAtUnit() ? units.position(units.slotOf(intent.target())) : intent.place();
        boolean sameAim = targetId[slot] == intent.target() && (intent.aimsAtUnit() || aim[slot] == place);
        if (!engaged.has(slot) || once[slot] != position || !sameAim) {
            engage(slot, intent.target(), place, position, Resolve.INSIST);
        }
    }

    public void disengage(int slot) {
        engaged.remove(slot);
        inPosition.remove(slot);
        ended.remove(slot);
        standoffs.slots.remove(slot);
    }

    /** Before movement: each unit stops in range, or heads for its target. */
    public void pursue() {
        counters.unitSteps += engaged.count();
        standoffs.dropOutdated();
        for (int i = 0, count = listBusy(); i < count; i++) {
            int slot = fighters[i];
            if (isWaitingInRange(slot)) {
                aim[slot] = units.position(target[slot]);
                standoffs.slots.add(slot);
            } else if (targetId[slot] == 0 || track(slot)) {
                approach(slot);
            }
        }
    }

    /** After movement: each unit uses at most one ability. */
    public void strike() {
        for (int i = 0, count = listBusy(); i < count; i++) {
            int slot = fighters[i];

            // An earlier blow of this tick may have won the unit over.
            if (!isResting(slot) && engaged.has(slot) && !searching.has(slot) && isAimStillThere(slot)) {
                act(slot);
            }
        }
    }

    public void traverse(StateSink sink) {
        if (sink.derivedSection("engagements")) {
            columns.traverse(sink);
        }
    }

    void insistOnAttack(int slot, int enemyId, long lastSeen) {
        engage(slot, enemyId, lastSeen, ANY_AUTOMATIC, Resolve.INSIST);
    }

    /** Uses one ability once, on a unit, or with an id of 0 on the place. */
    void useOnce(int slot, int position, int unitId, long place) {
        engage(slot, unitId, place, position, Resolve.INSIST);
    }

    /** Goes alongside a carrier. */
    void comeAlongside(int slot, int carrierId, long place) {
        engage(slot, carrierId, place, BOARD, Resolve.INSIST);
    }

    /** Those whose engagement has ended by itself. {@link #disengage} takes a unit out. */
    SlotSet ended() {
        return ended;
    }

    OrderEnding ending(int slot) {
        return ENDINGS[ending[slot]];
    }

    private void engage(int slot, int enemyId, long place, int position, Resolve how) {
        disengage(slot);
        engaged.add(slot);
        underWay.remove(slot);
        target[slot] = units.slotOf(enemyId);
        targetId[slot] = enemyId;
        searching.set(slot, enemyId != 0 && !seesTarget(slot));
        resolve[slot] = how.ordinal();
        once[slot] = position;
        attempts[slot] = 0;
        aim[slot] = place;
    }

    private int listBusy() {
        busy.clear();
        busy.addAll(engaged);
        busy.removeAll(standoffs.slots);
        return busy.listInto(fighters);
    }

    private boolean isResting(int slot) {
        return time.now() < restsUntil[slot] && once[slot] == ANY_AUTOMATIC;
    }

    /** Whether its target is fit, and in its line of sight, can wait until it could strike. */
    private boolean isWaitingInRange(int slot) {
        int enemy = target[slot];
        return isResting(slot)
                && inPosition.has(slot)
                && seesTarget(slot)
                && units.health[enemy] > 0
                && Fixed.squared(units.x[enemy] - units.x[slot], units.y[enemy] - units.y[slot])
                        <= Fixed.squared(range[slot]);
    }

    private boolean seesTarget(int slot) {
        int enemy = target[slot];
        return enemy != Units.NOBODY && units.id[enemy] == targetId[slot] && fog.seesUnit(units.side[slot], enemy);
    }

    /** Updates where the unit believes its target to be. Returns false if that ended the engagement. */
    private boolean track(int slot) {
        int enemy = target[slot];
        boolean seen = seesTarget(slot);
        if (seen && units.health[enemy] > 0) {
            if (!isFitTarget(slot, enemy)) {
                end(slot, OrderEnding.TARGET_LOST);
                return false;
            }
            aim[slot] = units.position(enemy);
            searching.remove(slot);
            return true;
        }
        if (seen && !searching.has(slot)) {
            end(slot, once[slot] == ANY_AUTOMATIC ? OrderEnding.DONE : OrderEnding.TARGET_LOST);
            return false;
        }
        if (resolve[slot] == Resolve.STAND.ordinal()) {
            end(slot, OrderEnding.TARGET_LOST);
            return false;
        }
        searching.add(slot);
        return true;
    }

    /** A target can change sides, board a carrier, lose the status that an ability needs, or come too close. */
    private boolean isFitTarget(int slot, int other) {
        if (units.inside.has(other)) {
            return false;
        }
        boolean friend = units.side[other] == units.side[slot];
        return switch (once[slot]) {
            case ANY_AUTOMATIC -> !friend && combat.attackFor(slot, other) != Arsenal.NONE;
            case BOARD -> friend;
            default -> combat.targeting().mayAimAt(combat.arsenal(slot).at(once[slot]), slot, other);
        };
    }

    private boolean isInRange(int slot) {
        if (once[slot] == BOARD) {
            return carriers.isAlongside(slot, target[slot]);
        }
        int position = once[slot] == ANY_AUTOMATIC ? combat.attackFor(slot, target[slot]) : once[slot];
        Ability ability = combat.arsenal(slot).at(position);
        range[slot] = ability.range();
        return combat.reach(slot, ability, target[slot], aim[slot]) == Verdict.ACCEPTED;
    }

    private boolean isTooCloseToUse(int slot) {
        return once[slot] >= 0
                && Targeting.isTooClose(
                        combat.arsenal(slot).at(once[slot]),
                        Point.x(aim[slot]) - units.x[slot],
                        Point.y(aim[slot]) - units.y[slot]);
    }

    private void approach(int slot) {
        if (!searching.has(slot) && isInRange(slot)) {
            if (!inPosition.has(slot)) {
                inPosition.add(slot);
                attempts[slot] = 0;
                underWay.remove(slot);
                movement.halt(slot, true);
            }
        } else if (resolve[slot] == Resolve.STAND.ordinal()) {
            end(slot, OrderEnding.TARGET_LOST);
        } else if (isTooCloseToUse(slot)) {
            end(slot, OrderEnding.BLOCKED);
        } else {
            inPosition.remove(slot);
            headFor(slot, Point.x(aim[slot]), Point.y(aim[slot]));
        }
    }

    /** Plans again only when the target has strayed far for its distance, which keeps velocity steady and paths few. */
    private void headFor(int slot, int x, int y) {
        long drift = Fixed.squared(x - Point.x(headingFor[slot]), y - Point.y(headingFor[slot]));
        boolean strayed =
                drift > Math.max(Fixed.squared(LEAST_DRIFT), Fixed.squared(x - units.x[slot], y - units.y[slot]) / 9);
        boolean stopped = underWay.has(slot) && !movement.isWalking(slot);
        boolean failed = stopped && movement.ending(slot) != OrderEnding.DONE;
        if (failed && resolve[slot] == Resolve.CHASE.ordinal()) {
            waryUntil[slot] = time.tick() + WARY_SECONDS * time.tickRate();
            end(slot, movement.ending(slot));
        } else if (!underWay.has(slot) || strayed) {
            attempts[slot] = 0;
            setOut(slot, x, y);
        } else if (stopped && searching.has(slot)) {
            end(slot, OrderEnding.TARGET_LOST);
        } else if (failed) {
            end(slot, movement.ending(slot));
        } else if (stopped && ++attempts[slot] < MAX_ATTEMPTS) {
            setOut(slot, x, y); // A crowd, or the target's own bulk, stopped it short.
        } else if (stopped) {
            end(slot, OrderEnding.BLOCKED);
        }
    }

    private void setOut(int slot, int x, int y) {
        underWay.add(slot);
        headingFor[slot] = aim[slot];
        movement.walkTo(slot, x, y);
        if (resolve[slot] == Resolve.CHASE.ordinal()) {
            movement.limitRoute(slot, 2 * units.sight[slot]);
        }
    }

    private boolean isAimStillThere(int slot) {
        int other = target[slot];
        return targetId[slot] == 0 || (seesTarget(slot) && units.health[other] > 0 && isFitTarget(slot, other));
    }

    private void act(int slot) {
        int other = target[slot];
        if (once[slot] == ANY_AUTOMATIC) {
            int position = combat.attackOn(slot, other);
            if (position != Arsenal.NONE) {
                combat.use(slot, position, other, Point.NONE);
                restsUntil[slot] = combat.reserves().nextAttackAt(slot);
            }
        } else if (once[slot] == BOARD) {
            if (carriers.isAlongside(slot, other)) {
                end(slot, OrderEnding.DONE);
            }
        } else if (combat.obstacle(slot, once[slot], other, aim[slot]) == Verdict.ACCEPTED) {
            end(slot, OrderEnding.DONE);
            combat.use(slot, once[slot], other, aim[slot]);
        }
    }

    private void end(int slot, OrderEnding how) {
        disengage(slot);
        movement.halt(slot, resolve[slot] == Resolve.STAND.ordinal());
        ending[slot] = how.ordinal();
        ended.add(slot);
    }
}
