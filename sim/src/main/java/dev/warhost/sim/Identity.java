package dev.warhost.sim;

import static java.util.stream.Collectors.joining;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.PropKind;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.state.BadStateException;
import dev.warhost.sim.state.StateSink;
import java.util.List;
import java.util.function.Function;

/** State refers to its scenario by index, so it says what it takes those indexes to mean, and loads into nothing else. */
final class Identity {
    private Identity() {}

    static void traverse(Scenario scenario, StateSink sink) {
        sink.section("scenario");
        expect("seed", String.valueOf(scenario.seed()), sink);
        expect("tickRate", String.valueOf(scenario.tickRate()), sink);
        expect("map", scenario.terrain().width() + "x" + scenario.terrain().height(), sink);
        expect("teams", names(scenario.teams(), Team::name), sink);
        expect("kinds", names(scenario.kinds(), Kind::name), sink);
        expect("abilities", names(scenario.abilities(), Ability::name), sink);
        expect("statuses", names(scenario.statuses(), Status::name), sink);
        expect("cellEffects", names(scenario.setting().cellKinds(), CellKind::name), sink);
        expect("props", names(scenario.setting().propKinds(), PropKind::name), sink);
    }

    private static <T> String names(List<T> things, Function<T, String> name) {
        return things.stream().map(name).collect(joining(", "));
    }

    private static void expect(String name, String actual, StateSink sink) {
        String saved = sink.text(name, actual);
        if (!actual.equals(saved)) {
            throw new BadStateException("the state was saved with %s [%s], not [%s]".formatted(name, saved, actual));
        }
    }
}
