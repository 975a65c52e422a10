package dev.warhost.sim.ai;

import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;

/** Fights the enemies that it sees, and otherwise goes to a zone that wins the battle, or where its side's scouting sends it. */
final class Hunter implements Brain {
    @Override
    public void think(Mind unit) {
        if (unit.isStriking()) {
            return;
        }
        int enemy = unit.nearestEnemy();
        if (enemy != Units.NOBODY) {
            unit.attack(enemy);
        } else if (!unit.isEngaged() && !unit.isWalking()) {
            goOn(unit);
        }
    }

    private static void goOn(Mind unit) {
        Zone zone = unit.zoneToHold();
        if (zone != null && unit.isIn(zone)) {
            return;
        }
        // Scouting would only lead it back to the enemy that it cannot attack.
        boolean baffled = zone == null && unit.facesTheWrongEnemy();
        long elsewhere = baffled ? unit.distantEnemy() : Point.NONE;
        if (elsewhere == Point.NONE && (baffled || unit.foundNoWay())) {
            elsewhere = unit.randomPointNear(unit.position());
        }
        if (elsewhere != Point.NONE) {
            unit.walkTo(elsewhere);
        } else if (zone != null) {
            unit.walkTo(zone.middle());
        } else {
            unit.seekEnemy();
        }
    }
}
