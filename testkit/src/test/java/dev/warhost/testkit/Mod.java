package dev.warhost.testkit;

import dev.warhost.api.Brain;
import dev.warhost.api.Effect;
import dev.warhost.api.Plugin;
import dev.warhost.api.Registry;
import dev.warhost.api.Status;
import dev.warhost.api.TeamColumn;
import dev.warhost.api.UnitColumn;
import dev.warhost.api.VictoryRule;
import java.util.function.Consumer;

/** A plugin with one rule, called {@code mod} as it is itself, and a column of each sort. */
record Mod(Consumer<Registry> rule) implements Plugin {
    static final UnitColumn MARKS = new UnitColumn("marks");
    static final TeamColumn SCORE = new TeamColumn("score");

    static Mod effect(Effect effect) {
        return new Mod(registry -> registry.effect("mod", with -> effect));
    }

    static Mod status(Status status) {
        return new Mod(registry -> registry.status("mod", with -> status));
    }

    static Mod brain(Brain brain) {
        return new Mod(registry -> registry.brain("mod", with -> brain));
    }

    static Mod victory(VictoryRule rule) {
        return new Mod(registry -> registry.victory("mod", with -> rule));
    }

    @Override
    public String name() {
        return "mod";
    }

    @Override
    public void register(Registry registry) {
        rule.accept(registry);
        registry.column(MARKS);
        registry.column(SCORE);
    }
}
