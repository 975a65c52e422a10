package dev.warhost.server.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Battle;
import dev.warhost.sim.events.Cause;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.field.Sky;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.victory.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The bundled village is a game worth playing. Brains that guard their posts stand in for a sensible player. */
class VillageTest {
    private static final int VILLAGERS = 0;
    private static final int RAIDERS = 1;
    private static final int GAMES = 10;

    private static final class Game {
        final Outcome outcome;
        final Battle battle;
        int burns;
        int blowsAtNight;
        int mostPuddles;

        Game(Scenario scenario) {
            Playthrough play = new Playthrough(scenario);
            battle = play.battle;
            outcome = play.finish(now -> watch(now));
        }

        private void watch(Battle now) {
            Events events = now.events();
            Sky sky = now.field().sky();
            boolean dark = sky.sightPercent() <= 50;
            for (int event = 0; event < events.count(); event++) {
                if (events.type(event) == Events.Type.HIT) {
                    burns += events.cause(event) == Cause.CELL ? 1 : 0;
                    blowsAtNight += dark && events.cause(event) == Cause.ABILITY ? 1 : 0;
                }
            }
            mostPuddles = Math.max(mostPuddles, now.field().cells().puddles());
        }
    }

    @Test
    void aPassivePlayerAlwaysLoses() {
        assertThat(games(new Library(null).open("village").scenario())).allSatisfy(game -> {
            assertThat(game.outcome.winners()).containsExactly(RAIDERS);
            assertThat(game.battle.time().round()).isLessThan(15);
        });
    }

    @Test
    void aSensiblePlayerUsuallyWinsAfterANightOfFireAndRain() throws IOException {
        List<Game> games = games(defended());

        assertThat(games)
                .filteredOn(game -> game.outcome.winners().equals(List.of(VILLAGERS)))
                .hasSizeGreaterThan(GAMES / 2);
        assertThat(games).allSatisfy(game -> {
            assertThat(game.battle.time().round()).isBetween(9, 20);
            assertThat(game.blowsAtNight).isPositive();
            assertThat(game.burns).isPositive();
            assertThat(game.mostPuddles).isPositive();
            assertThat(game.battle.counters().cellSpreads).isPositive();
            assertThat(game.battle.counters().firesDoused).isPositive();
        });
    }

    @Test
    void theSameSeedGivesTheSameGame() throws IOException {
        Scenario village = defended().withSeed(7);

        assertThat(new Game(village).battle.hash()).isEqualTo(new Game(village).battle.hash());
    }

    private static List<Game> games(Scenario scenario) {
        return IntStream.range(0, GAMES)
                .mapToObj(seed -> new Game(scenario.withSeed(seed)))
                .toList();
    }

    private static Scenario defended() throws IOException {
        try (InputStream village = requireNonNull(Library.class.getResourceAsStream("/scenarios/village.yaml"))) {
            return Samples.scenario(new String(village.readAllBytes(), UTF_8).replace("brain: none", "brain: guard"));
        }
    }
}
