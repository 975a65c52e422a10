package dev.warhost.testkit;

import dev.warhost.sim.combat.Preview;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Scenario;
import java.util.List;

/** What an ability would do to one unit. The ranges and the statuses are those of a hit. */
public final class TestPreview {
    private final Preview.Hit hit;
    private final Scenario scenario;

    TestPreview(Preview.Hit hit, Scenario scenario) {
        this.hit = hit;
        this.scenario = scenario;
    }

    public int minDamage() {
        return hit.minDamage();
    }

    public int maxDamage() {
        return hit.maxDamage();
    }

    public int minHeal() {
        return hit.minHeal();
    }

    public int maxHeal() {
        return hit.maxHeal();
    }

    /** From 0 to 1. */
    public double chance() {
        return (double) hit.chance() / Ability.CERTAIN;
    }

    public List<String> statuses() {
        return hit.statuses().stream()
                .map(status -> scenario.statuses().get(status).name())
                .toList();
    }
}
