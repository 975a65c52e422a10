package com.example.pack;

import dev.warhost.api.Brain;
import dev.warhost.api.Mind;
import dev.warhost.api.Parameters;
import dev.warhost.api.Unit;
import dev.warhost.api.Zone;
import java.util.Comparator;

/** Goes for the weakest enemy in sight, and slinks back to its den when it is badly hurt. */
record Stalker(Zone den, double fleesBelow) implements Brain {
    static Stalker of(Parameters with) {
        return new Stalker(with.zone("den"), with.number("fleesBelow", 0, 1, 0.25));
    }

    @Override
    public void think(Mind mind) {
        Unit self = mind.self();
        if (self.health() >= fleesBelow * self.maxHealth()) {
            mind.view().unitsWithin(self.x(), self.y(), self.sight()).stream()
                    .filter(self::isEnemyOf)
                    .min(Comparator.comparingInt(Unit::health))
                    .ifPresentOrElse(mind::attack, mind::hunt);
        } else if (!den.contains(self)) {
            mind.moveTo(den.x() + mind.roll(den.width()) + 0.5, den.y() + mind.roll(den.height()) + 0.5);
        }
    }
}
