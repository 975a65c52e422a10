package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.server.recording.Input;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The journal holds everything that changed a battle: with the scenario, it is enough to play the battle again. */
class JournalTest {
    private static final String CLOCKS =
            "turns: {clock: 2s, deploymentClock: 1s}\nwaitForPlayers: {timeout: 200ms, noShow: start}";
    private static final String PLAIN = TurnHostingTest.SKIRMISH.replace("health: 40", "health: 400");

    static Stream<String> scenarios() {
        return Stream.of(
                PLAIN + CLOCKS,
                PLAIN + "turns: {order: initiative, clock: 1s}",
                TurnHostingTest.DEPLOYMENT + CLOCKS,
                PLAIN.replace("turns", "realtime"));
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void replayingItGivesTheSameHash(String yaml) {
        for (int seed = 0; seed < 4; seed++) {
            Table table = new Table(yaml);
            play(table, new Random(seed));
            Battle played = table.battle.battle();

            assertThat(table.journal.stream()
                            .map(entry -> entry.input().getClass().getSimpleName()))
                    .contains("Give", "Spawn", "Afflict", "AddSeat", "Resign", "End")
                    .containsAll(played.turns() == null ? List.of() : List.of("EndTurn", "TimeOut"));
            assertThat(replay(played, table.journal)).isEqualTo(played.hash());
            assertThat(replay(
                            played,
                            table.journal.stream()
                                    .filter(entry -> !(entry.input() instanceof Input.Give))
                                    .toList()))
                    .isNotEqualTo(played.hash());
        }
    }

    @Test
    void theLogHasNamesAndPlacesInCells() {
        Table table = new Table(PLAIN + CLOCKS);
        play(table, new Random(0));
        InputText text = new InputText(table.battle.battle());

        assertThat(table.journal.stream().map(entry -> text.of(entry.input())))
                .contains(
                        "the backend adds seat cat to blue",
                        "seat cat resigns",
                        "seat red ends its turn",
                        "the backend spawns 1 soldier for blue, area [10, 0, 30, 8]")
                .anyMatch(line -> line.matches("seat \\w+ orders \\[\\d+]: move, at \\[[0-5]\\.00, [0-5]\\.00]"))
                .anyMatch(line -> line.matches("the backend gives unit \\d+ the status dazed"))
                .anyMatch(line -> line.matches("turn \\d+ runs out of time"))
                .anyMatch(line -> line.matches("the backend ends the battle: .+, winners \\[]"));
    }

    private static void play(Table table, Random random) {
        List<Bot> players = List.of(table.join("red"), table.join("blue"));
        List<Integer> units = Stream.of("hero", "foe", "scout").map(table::id).toList();
        var unused = table.steer("{'type': 'add-seat', 'seat': 'cat', 'team': 'blue'}");
        table.ticks(1).join("cat").resign();
        for (int step = 0; step < 400; step++) {
            Bot bot = players.get(random.nextInt(2));
            int unit = units.get(random.nextInt(3));
            int other = units.get(random.nextInt(3));
            switch (random.nextInt(20)) {
                case 0, 1 -> bot.endTurn();
                case 2 -> table.ticks(50);
                case 3 -> unused = table.steer("{'type': 'status', 'unit': " + unit + ", 'status': 'dazed'}");
                case 4 ->
                    unused = table.steer(
                            "{'type': 'spawn', 'team': 'blue', 'units': [{'kind': 'soldier', 'area': [10, 0, 30, 8], 'brain': 'wander'}]}");
                case 5, 6 -> bot.ask(ClientMessage.Preview.of(unit, "strike", other));
                case 7 -> bot.ask(ClientMessage.Reach.of(unit));
                case 8, 9, 10 -> bot.order(Order.ability(List.of(unit), "strike", other));
                default -> bot.order(Order.move(List.of(unit), random.nextInt(6), random.nextInt(6)));
            }
            table.ticks(random.nextInt(3));
        }
        unused = table.steer("{'type': 'end', 'winners': []}");
        table.ticks(5);
    }

    /** Steps through every tick, even those that the host skipped. */
    private static long replay(Battle played, List<Table.Entry> journal) {
        Battle battle = new Battle(played.scenario());
        Deque<Table.Entry> left = new ArrayDeque<>(journal);
        Commands.Source source = commands -> {
            while (!left.isEmpty() && left.peek().tick() == battle.tick()) {
                left.remove().input().applyTo(commands);
            }
        };
        while (battle.tick() < played.tick() && battle.outcome() == null) {
            battle.step(source, phase -> {});
        }
        return battle.hash();
    }
}
