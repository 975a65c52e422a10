package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.ServerMessage.BattleStats;
import dev.warhost.protocol.message.ServerMessage.Overview;
import dev.warhost.protocol.message.ServerMessage.Stats;
import dev.warhost.sim.Battle;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.units.Units;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HordeHostingTest {
    private static final String ROAD = """
            victory: none
            activation: true
            map: {width: 200, height: 8}
            kinds: {walker: {speed: 8, sight: 6, brain: none}}
            teams:
              - {name: red, units: [{kind: walker, at: [1, 1], ref: hero}]}
              - {name: dead, seats: [], units: [{kind: walker, count: 7, area: [100, 0, 4, 8]}, {kind: walker, at: [199, 1]}]}
            """;

    @Test
    void theGaugesAndASpectatorsFiguresFollowAPlayersWalk() {
        Table table = new Table(ROAD);
        Bot red = table.join("red");
        Bot spectator = table.join(null);
        spectator.session.subscribe(new Subscribe(false, false, false, true));
        assertCounts(table.ticks(20), spectator, 1, 8);

        walk(table, red, 95);
        assertCounts(table, spectator, 8, 1);

        walk(table, red, 1);
        assertCounts(table, spectator, 1, 8);
    }

    @Test
    void aCameraShowsSleepersAndWakesNone() {
        Table table = new Table(ROAD);
        Bot spectator = table.join(null, Encoding.BINARY, new Camera(90, 0, 20, 8), false, 0);
        table.ticks(100);

        assertThat(spectator.picture.entities()).hasSize(7);
        assertThat(table.battle.battle().hash())
                .isEqualTo(new Table(ROAD + "seed: "
                                + table.battle.battle().scenario().seed())
                        .ticks(100)
                        .battle
                        .battle()
                        .hash());
        assertThat(table.battle.battle().counters().wakeChecks).isZero();
    }

    @ParameterizedTest
    @CsvSource({"1, false", "2, true", "4, false"})
    void everyOverviewEqualsACountOfWhatItsSideSees(int seed, boolean inTurns) {
        Table table = new Table(RandomBattles.horde(seed, inTurns));
        Battle battle = table.battle.battle();
        Random random = new Random(seed);
        List<Bot> bots =
                RandomBattles.SEATS.stream().distinct().map(table::join).toList();
        table.ticks(9);

        for (int round = 0; round < 40; round++) {
            // An overview that nobody asked for meanwhile must catch up.
            boolean asked = round % 7 != 3;
            bots.forEach(bot -> bot.session.subscribe(new Subscribe(asked, false, false, false)));
            bots.stream().filter(bot -> bot.seat != null).forEach(bot -> RandomBattles.play(battle, bot, random));
            do {
                table.ticks(1);
            } while (!inTurns && battle.tick() % 10 != 0);
            table.ticks(inTurns ? 40 : 0);
            for (Bot bot : asked ? bots : List.<Bot>of()) {
                Overview overview = bot.last(Overview.class);
                assertThat(overview.units())
                        .as("%s in round %d", bot.seat, round)
                        .isEqualTo(count(battle, new Witness(battle, bot.seat), overview));
            }
        }
        assertThat(List.of(battle.counters().wakes, battle.counters().sleeps, battle.counters().spawns))
                .allMatch(count -> count > 0);
    }

    private static List<Integer> count(Battle battle, Witness witness, Overview overview) {
        Units units = battle.units();
        int teams = battle.scenario().teams().size();
        SortedMap<Integer, Integer> counts = new TreeMap<>();
        IntStream.range(0, units.capacity())
                .filter(slot -> units.alive.has(slot) && witness.sees(slot))
                .forEach(slot -> {
                    int square = Fixed.cell(units.y[slot]) / overview.cellSize() * overview.columns()
                            + Fixed.cell(units.x[slot]) / overview.cellSize();
                    counts.merge(square * teams + units.team[slot], 1, Integer::sum);
                });
        return counts.entrySet().stream()
                .flatMap(count -> Stream.of(count.getKey() / teams, count.getKey() % teams, count.getValue()))
                .toList();
    }

    private static void walk(Table table, Bot red, int x) {
        red.order(Order.move(List.of(table.id("hero")), x, 1));
        table.ticks(300);
    }

    private static void assertCounts(Table table, Bot spectator, int awake, int dormant) {
        BattleStats stats = spectator.last(Stats.class).battle();
        assertThat(List.of(stats.awake(), stats.dormant())).containsExactly(awake, dormant);
        assertThat(table.gauge("warhost.units", "state", "awake")).isEqualTo(awake);
        assertThat(table.gauge("warhost.units", "state", "dormant")).isEqualTo(dormant);
    }
}
