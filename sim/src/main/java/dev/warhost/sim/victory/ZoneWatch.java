package dev.warhost.sim.victory;

import dev.warhost.sim.rules.Goal;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Follows who holds the zones of one goal, and since when. */
final class ZoneWatch {
    private final World world;
    private final Units units;
    private final Goal.Hold goal;
    private final int[] zoneHolders;

    /** For each team, whether it is the first of its side. */
    private final boolean[] leadsItsSide;

    private int holder = Objective.NO_TEAM;
    private int until = GameTime.NEVER;

    ZoneWatch(World world, Goal.Hold goal) {
        this.world = world;
        this.goal = goal;
        units = world.units();
        zoneHolders = new int[goal.zones().size()];
        Arrays.fill(zoneHolders, Objective.NO_TEAM);
        leadsItsSide = new boolean[world.scenario().teams().size()];
        for (int team = 0; team < leadsItsSide.length; team++) {
            int side = world.sideOf(team);
            leadsItsSide[team] = IntStream.range(0, team).noneMatch(earlier -> world.sideOf(earlier) == side);
        }
    }

    int holder() {
        return holder;
    }

    boolean isDue() {
        return until <= world.time().now();
    }

    Objective objective() {
        return new Objective(goal, Arrays.stream(zoneHolders).boxed().toList(), holder, until);
    }

    /** Returns whether anything has changed. */
    boolean look(IntPredicate isOut) {
        boolean changed = false;
        for (int i = 0; i < zoneHolders.length; i++) {
            int team =
                    holderOf(world.scenario().script().zones().get(goal.zones().get(i)), isOut);
            changed |= team != zoneHolders[i];
            zoneHolders[i] = team;
        }
        int leading = leadingTeam();
        if (leading == Objective.NO_TEAM) {
            until = GameTime.NEVER;
        } else if (!areAllied(leading, holder)) {
            until = world.time().after(goal.ticks());
        }
        holder = leading;
        return changed;
    }

    void traverse(StateSink sink) {
        sink.ints("zoneHolders", zoneHolders);
        holder = sink.value("holder", holder);
        until = sink.value("until", until);
    }

    private int leadingTeam() {
        for (int team : zoneHolders) {
            int held = 0;
            for (int other : zoneHolders) {
                held += areAllied(team, other) ? 1 : 0;
            }
            if (held >= goal.needed() && (goal.team() == Trigger.ANY_TEAM || areAllied(team, goal.team()))) {
                return team;
            }
        }
        return Objective.NO_TEAM;
    }

    /** The first team of the only side that stands in a zone. */
    private int holderOf(Zone zone, IntPredicate isOut) {
        SpatialHash hash = units.hash;
        int found = Objective.NO_TEAM;
        for (int row = hash.row(Fixed.centre(zone.cellY()));
                row <= hash.row(Fixed.centre(zone.cellY() + zone.height() - 1));
                row++) {
            for (int column = hash.column(Fixed.centre(zone.cellX()));
                    column <= hash.column(Fixed.centre(zone.cellX() + zone.width() - 1));
                    column++) {
                int bucket = hash.bucket(column, row);
                if (found != Objective.NO_TEAM
                        && leadsItsSide[found]
                        && !hash.mayHoldEnemyOf(world.sideOf(found), bucket)) {
                    continue; // Nobody here could change the answer, and a horde may be asleep here.
                }
                for (int slot = hash.first(bucket); slot >= 0; slot = hash.next(slot)) {
                    int team = units.team[slot];
                    if (team == found || !zone.contains(units.x[slot], units.y[slot]) || isOut.test(team)) {
                        continue;
                    }
                    if (found != Objective.NO_TEAM && !areAllied(team, found)) {
                        return Objective.NO_TEAM;
                    }
                    found = found == Objective.NO_TEAM ? team : Math.min(found, team);
                }
            }
        }
        return found;
    }

    private boolean areAllied(int team, int other) {
        return team != Objective.NO_TEAM && other != Objective.NO_TEAM && world.sideOf(team) == world.sideOf(other);
    }
}
