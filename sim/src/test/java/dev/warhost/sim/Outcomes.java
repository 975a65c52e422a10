package dev.warhost.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.combat.Preview;
import dev.warhost.sim.events.Cause;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Compares what an ability did with what its preview said. */
final class Outcomes {
    private Outcomes() {}

    /** For a tick that began with the ability. Returns the number of units that it hit. */
    static int assertWithin(Preview preview, Battle battle) {
        Events events = battle.events();
        Units units = battle.units();
        int user = events.subject(0);
        Map<Integer, Preview.Hit> foreseen =
                preview.hits().stream().collect(Collectors.toMap(Preview.Hit::id, hit -> hit));
        Set<Integer> accounted = new HashSet<>();
        Map<Integer, Set<Events.Type>> befell = new HashMap<>();
        int hits = 0;
        assertThat(events.type(0)).isEqualTo(Events.Type.ABILITY);
        for (int event = 1; event < events.count() && !beginsAftermath(events, event); event++) {
            int id = units.id[events.subject(event)];
            Events.Type type = events.type(event);
            befell.computeIfAbsent(id, unused -> EnumSet.noneOf(Events.Type.class))
                    .add(type);
            if (events.other(event) != user
                    || type == Events.Type.DIED
                    || type == Events.Type.SUMMONED
                    || type == Events.Type.LEFT) {
                continue;
            }
            assertThat(foreseen).containsKey(id);
            Preview.Hit hit = foreseen.get(id);
            hits += accounted.add(id) && type != Events.Type.MISS ? 1 : 0;
            switch (type) {
                case MISS -> assertThat(hit.chance()).isLessThan(Ability.CERTAIN);
                case HIT -> assertThat(events.amount(event)).isBetween(hit.minDamage(), hit.maxDamage());
                case HEALED -> assertThat(events.amount(event)).isBetween(hit.minHeal(), hit.maxHeal());
                case STATUS -> assertThat(hit.statuses()).contains(events.status(event));
                case PUSHED -> assertThat(events.pathPoint(event, 1)).isEqualTo(hit.pushTo());
                default -> throw new AssertionError(type);
            }
        }
        assertThat(preview.hits())
                .filteredOn(hit -> hit.minDamage() > 0 || hit.minHeal() > 0)
                .allMatch(hit -> accounted.contains(hit.id()));
        // A passenger that is put out may take the cell that a push was to end on.
        if (befell.values().stream().noneMatch(types -> types.contains(Events.Type.LEFT))) {
            preview.hits().forEach(hit -> assertPromisesKept(hit, befell.getOrDefault(hit.id(), Set.of())));
        }
        return hits;
    }

    private static void assertPromisesKept(Preview.Hit hit, Set<Events.Type> befell) {
        if (!befell.contains(Events.Type.MISS) && !befell.contains(Events.Type.DIED)) {
            assertThat(befell.contains(Events.Type.PUSHED)).isEqualTo(hit.pushTo() != Point.NONE);
            assertThat(befell.contains(Events.Type.STATUS) || hit.statuses().isEmpty())
                    .isTrue();
        }
    }

    /** A preview leaves out the price, and what the ability sets off. */
    private static boolean beginsAftermath(Events events, int event) {
        return events.type(event) == Events.Type.ORDER_DONE
                || (events.type(event) == Events.Type.HIT && events.cause(event) != Cause.ABILITY);
    }
}
