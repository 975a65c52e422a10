package dev.warhost.server.content;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Phase;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.victory.Outcome;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Runs a scenario as it was read, with no player: every turn passes to the brains. */
final class Playthrough {
    private static final int MAX_TICKS = 20_000;

    final Battle battle;

    Playthrough(Scenario scenario) {
        battle = new Battle(scenario);
    }

    static Playthrough of(String yaml) {
        return new Playthrough(Samples.scenario(yaml));
    }

    /** Asks after every tick, and stops on the first that will do. */
    Playthrough until(Predicate<Battle> reached) {
        do {
            assertThat(battle.outcome()).as("an outcome, too early").isNull();
            assertThat(battle.tick()).isLessThan(MAX_TICKS);
            battle.step(Commands::autoplay, Phase.Listener.NONE);
        } while (!reached.test(battle));
        return this;
    }

    /** Stops on the first tick of a round. */
    Playthrough untilRound(int round) {
        return until(now -> now.time().round() >= round);
    }

    Outcome finish(Consumer<Battle> afterTick) {
        until(now -> {
            afterTick.accept(now);
            return now.outcome() != null;
        });
        return requireNonNull(battle.outcome());
    }

    Outcome finish() {
        return finish(now -> {});
    }

    int slot(String ref) {
        Units units = battle.units();
        return IntStream.iterate(units.alive.first(), slot -> slot >= 0, units.alive::after)
                .filter(slot -> ref.equals(units.origin(slot).ref()))
                .findFirst()
                .orElseThrow(() -> new AssertionError(ref + " is dead"));
    }

    int health(String ref) {
        return battle.units().health[slot(ref)];
    }

    boolean sees(int side, String ref) {
        return battle.fog().seesUnit(side, slot(ref));
    }
}
