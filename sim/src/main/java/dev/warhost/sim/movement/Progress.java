package dev.warhost.sim.movement;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;

/**
 * Watches, once a second, whether a walker that is being pushed gets anywhere.
 *
 * <p>At the back of a long queue a unit may stand for minutes, and nothing is wrong. So each unit passes the time of its
 * last headway to the friend that waits behind it, and a queue counts as stuck only when its head is. A crowd before a
 * gap that is held mills about, which looks like headway, so word that there is no way past is handed back too.
 */
final class Progress {
    private static final int SECONDS_UNTIL_BLOCKED = 30;

    /** How long a walker is held up before it first looks for another passage. */
    private static final int SECONDS_OF_PATIENCE = 8;

    /** Word that there is no way past takes about this long to reach the back of a crowd. */
    private static final int SECONDS_OF_BAD_NEWS = 3;

    /** Wider than a detour, so that going to and fro within one does not count as getting away. */
    private static final int SAME_AREA = 12 * Fixed.CELL;

    /** Farther than a crowd shoves a unit about. */
    private static final int HEADWAY = 3 * Fixed.CELL;

    private final Units units;
    private final GameTime time;
    private final Columns columns;
    private final SlotSet hindered;
    private final int[] checkedAt;

    /** Where it was at the last check, and for how many checks in a row it has gone at under half its speed. */
    private final long[] mark;

    private final int[] slowChecks;

    /** Where it last made headway, and when it or the queue ahead of it did. */
    private final long[] milestone;

    private final int[] headwayAt;

    /** Where it first ran into a firm unit, and in how many checks it has done so near there. */
    private final long[] obstacle;

    private final int[] hindrances;

    /** The times since the last check that it ran into a friend that it could swap with. */
    private final int[] encounters;

    /** Until when it believes that firm units leave no way past. */
    private final int[] barredUntil;

    /** The seconds that it will stand in a queue that moves. */
    private final int[] patience;

    /** The times that it has looked for a way out of a dead stop. */
    private final int[] escapes;

    Progress(Units units, GameTime time) {
        this.units = units;
        this.time = time;
        columns = new Columns(units.capacity());
        hindered = columns.set("hindered");
        checkedAt = columns.ints("checkedAt");
        mark = columns.longs("mark");
        slowChecks = columns.ints("slowChecks");
        milestone = columns.longs("milestone");
        headwayAt = columns.ints("headwayAt");
        obstacle = columns.longs("obstacle");
        hindrances = columns.ints("hindrances");
        encounters = columns.ints("encounters");
        patience = columns.ints("patience");
        barredUntil = columns.ints("barredUntil");
        escapes = columns.ints("escapes");
    }

    void restart(int slot) {
        hindered.remove(slot);
        slowChecks[slot] = 0;
        hindrances[slot] = 0;
        encounters[slot] = 0;
        patience[slot] = SECONDS_OF_PATIENCE;
        barredUntil[slot] = 0;
        escapes[slot] = 0;
        mark[slot] = units.position(slot);
        milestone[slot] = mark[slot];
        headwayAt[slot] = time.tick();
        checkedAt[slot] = time.tick();
    }

    /** This tick does not count against the unit. */
    void excuse(int slot) {
        checkedAt[slot] = Math.min(time.tick(), checkedAt[slot] + 1);
        headwayAt[slot] = Math.min(time.tick(), headwayAt[slot] + 1);
    }

    void noteFirmUnitAhead(int slot) {
        hindered.add(slot);
    }

    void noteFriendInTheWay(int slot) {
        encounters[slot]++;
    }

    void noteQueuingBehind(int slot, int ahead) {
        headwayAt[slot] = Math.max(headwayAt[slot], headwayAt[ahead]);
        barredUntil[slot] = Math.max(barredUntil[slot], barredUntil[ahead]);
    }

    void noteNoWayPast(int slot) {
        barredUntil[slot] = time.tick() + SECONDS_OF_BAD_NEWS * time.tickRate();
    }

    boolean isDue(int slot) {
        return time.tick() - checkedAt[slot] >= time.tickRate();
    }

    boolean hasMetFirmUnit(int slot) {
        return hindered.has(slot);
    }

    /** Whether it has spent much of the time since the last check up against friends that it could swap with. */
    boolean hasLeantOnFriends(int slot) {
        return encounters[slot] * 3 >= time.tickRate();
    }

    /** Takes stock of the time since the last check, for a unit that walks so far in a second. */
    void check(int slot, int speed) {
        checkedAt[slot] = time.tick();
        encounters[slot] = 0;
        slowChecks[slot] = units.distanceTo(slot, mark[slot]) < speed * 2 / 3 ? slowChecks[slot] + 1 : 0;
        mark[slot] = units.position(slot);
        if (hindered.has(slot) || time.tick() < barredUntil[slot]) {
            hindered.remove(slot);
            if (!isAtObstacle(slot)) {
                obstacle[slot] = mark[slot];
                hindrances[slot] = 0;
            }
            hindrances[slot]++;
        }
        if (units.distanceTo(slot, milestone[slot]) >= Math.min(HEADWAY, 2 * speed)) {
            milestone[slot] = mark[slot];
            headwayAt[slot] = time.tick();
        }
    }

    int slowSeconds(int slot) {
        return slowChecks[slot];
    }

    /** For how many seconds neither it nor the queue ahead of it has got anywhere. */
    int stuckSeconds(int slot) {
        return (time.tick() - headwayAt[slot]) / time.tickRate();
    }

    /** In how many seconds firm units have held it up near where it is. */
    int hinderedSeconds(int slot) {
        return isAtObstacle(slot) ? hindrances[slot] : 0;
    }

    /** Not after a dead stop: the unit would forget what it shuns, and go back to the one that is held. */
    boolean isTiredOfQueuing(int slot) {
        return slowChecks[slot] >= patience[slot] && escapes[slot] == 0;
    }

    void doublePatience(int slot) {
        patience[slot] *= 2;
    }

    /** It takes longer each time, so a walker gives up at the fourth passage that is held. */
    boolean isAtDeadStop(int slot) {
        return Math.max(stuckSeconds(slot), hinderedSeconds(slot)) >= SECONDS_OF_PATIENCE * (1 + escapes[slot]);
    }

    void noteEscape(int slot) {
        escapes[slot]++;
    }

    boolean isBlocked(int slot) {
        return Math.max(stuckSeconds(slot), hindrances[slot]) >= SECONDS_UNTIL_BLOCKED;
    }

    void traverse(StateSink sink) {
        if (sink.derivedSection("progress")) {
            columns.traverse(sink);
        }
    }

    private boolean isAtObstacle(int slot) {
        return hindrances[slot] > 0 && units.distanceTo(slot, obstacle[slot]) <= SAME_AREA + 2 * units.radius[slot];
    }
}
