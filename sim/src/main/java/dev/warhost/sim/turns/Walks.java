package dev.warhost.sim.turns;

import dev.warhost.sim.combat.Reserves;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.reactions.Reactions;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Knowledge;
import dev.warhost.sim.world.Footing;
import java.util.List;

/**
 * Takes a unit along a path that was planned on what its side knew. It stops at whatever it did not know of, and when
 * something that it sets off kills it, holds it or moves it. It never stops on a friend.
 */
final class Walks {
    private final Units units;
    private final Events events;
    private final Reserves reserves;
    private final Footing footing;
    private final Reactions reactions;
    private final Steps steps;

    Walks(Mechanics mechanics, Steps steps) {
        units = mechanics.world().units();
        events = mechanics.world().events();
        reserves = mechanics.combat().reserves();
        footing = mechanics.combat().footing();
        reactions = mechanics.reactions();
        this.steps = steps;
    }

    /** Returns whether it went all the way, and is still there. */
    boolean walk(int slot, List<Long> path) {
        int team = units.team[slot];
        int reported = 0;
        int standing = 0;
        long owed = 0;
        boolean going = true;
        for (int next = 1; going && next < path.size(); next++) {
            long place = path.get(next);
            owed += cost(slot, path.get(next - 1), place);
            going = owed <= reserves.moves(slot);
            if (going && footing.isFree(Knowledge.ALL_SEEING, Fixed.cell(Point.x(place)), Fixed.cell(Point.y(place)))) {
                reserves.setPoints(slot, reserves.actions(slot), reserves.moves(slot) - (int) owed);
                owed = 0;
                standing = next;
                units.move(slot, Point.x(place), Point.y(place));
                reactions.displaced(slot);
                if (reactions.isPending()) { // The steps so far come before what they set off.
                    report(slot, path.subList(reported, standing + 1));
                    reported = standing;
                    reactions.settle();
                    going = units.health[slot] > 0
                            && units.position(slot) == place
                            && units.team[slot] == team
                            && (!units.rooted.has(slot) || next == path.size() - 1);
                }
            }
        }
        report(slot, path.subList(reported, standing + 1));
        return going && standing == path.size() - 1;
    }

    private int cost(int slot, long from, long to) {
        int cellX = Fixed.cell(Point.x(from));
        int cellY = Fixed.cell(Point.y(from));
        return steps.cost(
                Knowledge.ALL_SEEING,
                slot,
                cellX,
                cellY,
                Fixed.cell(Point.x(to)) - cellX,
                Fixed.cell(Point.y(to)) - cellY);
    }

    private void report(int slot, List<Long> stretch) {
        if (stretch.size() > 1) {
            events.addPath(
                    Events.Type.MOVED,
                    slot,
                    Units.NOBODY,
                    stretch.stream().mapToLong(Long::longValue).toArray(),
                    stretch.size());
        }
    }
}
