package dev.warhost.sim;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Preview;
import dev.warhost.sim.combat.Use;
import dev.warhost.sim.events.Cause;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.pacing.Pacing;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Answers a seat's questions about what an ability would do. The units struck are cached until the state's version
 * changes. Whether the order would be accepted depends on the clock too, and is cheap, so that is never cached.
 */
final class Previews {
    /** A fuller cache starts again. */
    static final int MAX_CACHED = 4096;

    /** The version is that of what the side sees and knows of the field. */
    private record Question(int slot, int position, int target, long place, int knowledgeVersion) {}

    private final World world;
    private final Mechanics mechanics;
    private final Combat combat;
    private final Pacing pacing;
    private final Units units;
    private final Use use;
    private final Map<Question, List<Preview.Hit>> answers = new LinkedHashMap<>();

    private long timersFired;

    Previews(Mechanics mechanics, Pacing pacing) {
        this.mechanics = mechanics;
        this.pacing = pacing;
        world = mechanics.world();
        combat = mechanics.combat();
        units = world.units();
        use = new Use(world);
    }

    Preview ask(int seat, int unitId, int ability, int targetId, long wanted) {
        long place = targetId == 0 ? pacing.aim(wanted) : Point.NONE;
        Verdict verdict = mechanics
                .desk()
                .check(new Order(seat, 0, List.of(unitId), Action.ABILITY, place, targetId, ability, false));
        if (verdict != Verdict.ACCEPTED) {
            return Preview.refused(verdict);
        }
        int slot = units.slotOf(unitId);
        int target = targetId == 0 ? Units.NOBODY : units.slotOf(targetId);
        int position = combat.arsenal(slot).positionOf(ability);
        int side = units.side[slot];
        Verdict timing = pacing.isUnderWay() ? pacing.timing(seat, slot) : Verdict.WRONG_PACING;
        Verdict obstacle = timing == Verdict.ACCEPTED ? combat.obstacle(slot, position, target, place) : timing;
        return new Preview(
                Verdict.ACCEPTED,
                obstacle,
                hits(new Question(
                        slot, position, target, place, world.fog().knowledge().version(side))));
    }

    /** Forgets all answers, unless the tick was one in which nothing happened. An extension may read the clock. */
    void endTick() {
        boolean quiet = units.changed.first() < 0
                && world.events().count() == 0
                && world.timers().fired() == timersFired
                && world.scenario().extensions().effects().isEmpty()
                && world.scenario().extensions().statuses().isEmpty();
        timersFired = world.timers().fired();
        if (!quiet && !answers.isEmpty()) {
            answers.clear();
        }
    }

    private List<Preview.Hit> hits(Question question) {
        List<Preview.Hit> known = answers.get(question);
        if (known != null) {
            world.counters().previewHits++;
            return known;
        }
        world.counters().previewMisses++;
        if (answers.size() == MAX_CACHED) {
            answers.clear();
        }
        Ability ability = combat.arsenal(question.slot()).at(question.position());
        use.of(ability, Cause.ABILITY).by(question.slot()).asKnown().atEither(question.target(), question.place());
        List<Preview.Hit> hits = Preview.hitsOf(ability, combat.forecaster().forecast(use), units, combat.statuses());
        answers.put(question, hits);
        return hits;
    }
}
