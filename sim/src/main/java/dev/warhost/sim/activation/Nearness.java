package dev.warhost.sim.activation;

import dev.warhost.sim.rules.Activation;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Spawner;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import org.jspecify.annotations.Nullable;

/**
 * Who wakes whom, and from how far. The wake distance of two units is the longer of their sights, and one step more: as
 * far as they can close between two checks. The sleep distance is two steps more.
 */
final class Nearness {
    private static final int WAKING = 1;
    private static final int SLEEPING = 2;

    /** In each step. Fog goes from cell to cell, and a crowd can push a unit faster than it walks. */
    private static final int SLACK = 2 * Fixed.CELL;

    private final Scenario scenario;
    private final Units units;
    private final int margin;
    private final int sightPercent;
    private final boolean[] sleepingTeams;
    private final boolean[] playersTeams;
    private final boolean[] rousingTeams;

    /** The sides on which a player's unit can wake an ally. */
    private final boolean[] mixedSides;

    private final Columns columns;
    private final int[] strides;

    // Of all the units that there have been. They bound the searches.
    private int longestSight;
    private int longestStride;

    Nearness(Scenario scenario, Activation rule, Units units) {
        this.scenario = scenario;
        this.units = units;
        margin = rule.margin();
        sightPercent = clearestSky(scenario.setting().climate());
        int teams = scenario.teams().size();
        sleepingTeams = new boolean[teams];
        playersTeams = new boolean[teams];
        rousingTeams = new boolean[teams];
        mixedSides = new boolean[scenario.sides()];
        rule.teams().forEach(team -> sleepingTeams[team] = true);
        scenario.seats().forEach(seat -> playersTeams[seat.team()] = !sleepingTeams[seat.team()]);
        for (int team = 0; team < teams; team++) {
            for (int sleeping : rule.teams()) {
                rousingTeams[team] |= playersTeams[team] || sideOf(team) != sideOf(sleeping);
                mixedSides[sideOf(team)] |= playersTeams[team] && sideOf(team) == sideOf(sleeping);
            }
        }
        columns = new Columns(units.capacity());
        strides = columns.ints("stride");
        scenario.script().spawners().forEach(spawner -> longestSight = Math.max(longestSight, sightOf(spawner)));
    }

    boolean maySleep(int slot) {
        return sleepingTeams[units.team[slot]];
    }

    boolean isPlayers(int slot) {
        return playersTeams[units.team[slot]];
    }

    /** Whether there is any team that the unit would wake. */
    boolean mayRouse(int slot) {
        return rousingTeams[units.team[slot]];
    }

    /** Takes a unit's figures as they are now. */
    void measure(int slot, int stride) {
        strides[slot] = stride;
        longestStride = Math.max(longestStride, stride);
        longestSight = Math.max(longestSight, units.sight[slot]);
    }

    /** No sleep distance between this unit and another is longer. */
    int reach(int slot) {
        return reach(slot, SLEEPING);
    }

    /** Whether somebody is within the wake distance of a sleeper, or the sleep distance of a waking unit. */
    boolean hasRouser(int slot) {
        int steps = units.awake.has(slot) ? SLEEPING : WAKING;
        return search(slot, steps, null);
    }

    /** Lists the sleepers within a unit's wake distance that it would wake. */
    void listRoused(int slot, IntList into) {
        into.clear();
        search(slot, WAKING, into);
    }

    boolean rouses(int slot, Spawner spawner, boolean spawnerIsAwake) {
        int distance = distance(
                Math.max(units.sight[slot], sightOf(spawner)), strides[slot], spawnerIsAwake ? SLEEPING : WAKING);
        return rouses(slot, sideOf(spawner.team())) && spawner.area().isWithin(distance, units.x[slot], units.y[slot]);
    }

    void traverse(StateSink sink) {
        longestSight = sink.value("longestSight", longestSight);
        longestStride = sink.value("longestStride", longestStride);
        columns.traverse(sink);
    }

    /** With a list, it gathers those whom the unit rouses. Without one, it looks for somebody who rouses the unit. */
    private boolean search(int slot, int steps, @Nullable IntList roused) {
        SpatialHash hash = units.hash;
        int x = units.x[slot];
        int y = units.y[slot];
        int side = units.side[slot];
        int reach = reach(slot, steps);
        int left = hash.column(x - reach);
        int right = hash.column(x + reach);
        int bottom = hash.row(y + reach);
        for (int row = hash.row(y - reach); row <= bottom; row++) {
            int last = hash.bucket(right, row);
            for (int bucket = firstToSearch(side, hash.bucket(left, row), last);
                    bucket <= last;
                    bucket = firstToSearch(side, bucket + 1, last)) {
                if (searchBucket(bucket, slot, steps, roused)) {
                    return true;
                }
            }
        }
        return false;
    }

    private int firstToSearch(int side, int from, int to) {
        return mixedSides[side] ? from : units.hash.firstWithEnemyOf(side, from, to);
    }

    private boolean searchBucket(int bucket, int slot, int steps, @Nullable IntList roused) {
        SpatialHash hash = units.hash;
        int side = units.side[slot];
        boolean onlyFriends = !mixedSides[side];
        for (int other = hash.first(bucket); other >= 0; other = hash.next(other)) {
            onlyFriends &= units.side[other] == side;
            boolean concerned =
                    roused == null ? rouses(other, side) : !units.awake.has(other) && rouses(slot, units.side[other]);
            if (concerned && areWithin(steps, slot, other)) {
                if (roused == null) {
                    return true;
                }
                roused.add(other);
            }
        }
        if (onlyFriends) {
            hash.foundOnly(side, bucket);
        }
        return false;
    }

    private boolean rouses(int slot, int sleepingSide) {
        return units.side[slot] != sleepingSide || isPlayers(slot);
    }

    private boolean areWithin(int steps, int slot, int other) {
        int distance = distance(Math.max(units.sight[slot], units.sight[other]), strides[slot] + strides[other], steps);
        return Fixed.squared(units.x[slot] - units.x[other], units.y[slot] - units.y[other]) <= Fixed.squared(distance);
    }

    private int reach(int slot, int steps) {
        return distance(longestSight, strides[slot] + longestStride, steps);
    }

    private int distance(int sight, int closing, int steps) {
        return Fixed.scale(sight, sightPercent, 100) + margin + steps * (closing + SLACK);
    }

    private int sightOf(Spawner spawner) {
        return scenario.kinds().get(spawner.kind()).figures().sight();
    }

    private int sideOf(int team) {
        return scenario.teams().get(team).side();
    }

    /** The sky changes for everybody in one tick, so sleepers could not be woken as it does. An effect can bring any weather. */
    private static int clearestSky(@Nullable Climate climate) {
        if (climate == null) {
            return 100;
        }
        int period = climate.day().stream()
                .mapToInt(spell -> climate.periods().get(spell.index()).litSightPercent())
                .max()
                .orElseThrow();
        int weather = climate.weathers().stream()
                .mapToInt(Climate.Weather::sightPercent)
                .max()
                .orElseThrow();
        return period * weather / 100;
    }
}
