package dev.warhost.sim;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.Preview;
import dev.warhost.sim.combat.Use;
import dev.warhost.sim.events.Cause;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.pacing.Pacing;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.units.Units;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Answers a seat's questions about what an ability would do, and remembers the answers until the state may change. */
final class Previews {
    /** A fuller cache starts again. */
    static final int MAX_CACHED = 4096;

    private record Question(int seat, int unitId, int ability, int targetId, long place) {}

    private final Mechanics mechanics;
    private final Pacing pacing;
    private final Units units;
    private final Counters counters;
    private final Use use;
    private final Map<Question, Preview> answers = new LinkedHashMap<>();

    Previews(Mechanics mechanics, Pacing pacing) {
        this.mechanics = mechanics;
        this.pacing = pacing;
        units = mechanics.world().units();
        counters = mechanics.world().counters();
        use = new Use(mechanics.world());
    }

    Preview ask(int seat, int unitId, int ability, int targetId, long place) {
        Question question =
                new Question(seat, unitId, ability, targetId, targetId == 0 ? pacing.aim(place) : Point.NONE);
        Preview known = answers.get(question);
        if (known != null) {
            counters.previewHits++;
            return known;
        }
        counters.previewMisses++;
        if (answers.size() == MAX_CACHED) {
            answers.clear();
        }
        return answers.computeIfAbsent(question, this::workOut);
    }

    void forget() {
        if (!answers.isEmpty()) {
            answers.clear();
        }
    }

    private Preview workOut(Question question) {
        Verdict verdict = mechanics
                .desk()
                .check(new Order(
                        question.seat(),
                        0,
                        List.of(question.unitId()),
                        Action.ABILITY,
                        question.place(),
                        question.targetId(),
                        question.ability(),
                        false));
        if (verdict != Verdict.ACCEPTED) {
            return Preview.refused(verdict);
        }
        Combat combat = mechanics.combat();
        int slot = units.slotOf(question.unitId());
        int target = question.targetId() == 0 ? Units.NOBODY : units.slotOf(question.targetId());
        int position = combat.arsenal(slot).positionOf(question.ability());
        Verdict obstacle = pacing.isUnderWay() ? pacing.timing(question.seat(), slot) : Verdict.WRONG_PACING;
        if (obstacle == Verdict.ACCEPTED) {
            obstacle = combat.obstacle(slot, position, target, question.place());
        }
        use.of(combat.arsenal(slot).at(position), Cause.ABILITY)
                .by(slot)
                .asKnown()
                .atEither(target, question.place());
        return Preview.of(combat.forecaster().forecast(use), units, obstacle);
    }
}
