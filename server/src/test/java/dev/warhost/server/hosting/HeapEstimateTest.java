package dev.warhost.server.hosting;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.server.socket.MemoryLink;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Weighs real battles against their estimates. It needs a heap to itself, so it runs only with -Dheap.weigh=true. */
@EnabledIfSystemProperty(named = "heap.weigh", matches = "true")
class HeapEstimateTest {
    private static final int TICKS = 25;

    @BeforeAll
    static void loadTheClasses() {
        play(scenario("realtime", 64, 2, 100, 5, 5, 0.4));
        play(scenario("turns", 64, 2, 100, 5, 5, 0.4));
    }

    @ParameterizedTest
    @CsvSource({
        // pacing, side, sides, units, walls and trees in 100 cells, radius
        "realtime,   32,  2,     10,  0,  0, 0.4",
        "turns,      32,  2,     10,  5,  5, 0.4",
        "realtime,  128,  2,    500,  5,  2, 0.4",
        "realtime, 2048,  2,     10,  0,  0, 0.4",
        "realtime, 1024, 16,     16,  0,  0, 0.4",
        "turns,    1024,  2,   2000,  0,  0, 0.4",
        "realtime,  512,  2,  40000,  0,  0, 0.4",
        "realtime,  512, 16,  16000,  0,  0, 0.4",
        "realtime,  512,  2,     10, 25,  0, 0.4",
        "realtime,  512, 16,     16, 25,  0, 0.4",
        "realtime,  512,  2,     10,  0, 10, 0.4",
        "realtime,  512, 16,     16,  0, 10, 0.4",
        "realtime,  512, 16,     16, 20,  1, 0.4",
        "realtime,  512, 16,     16,  4,  1, 0.9"
    })
    void theEstimateCoversTheBattle(
            String pacing, int side, int sides, int units, int walls, int trees, double radius) {
        String yaml = scenario(pacing, side, sides, units, walls, trees, radius);
        long emptyBytes = liveBytes();
        Table table = play(yaml);
        long bytes = liveBytes() - emptyBytes;
        long estimate = table.battle.heapBytes();
        System.out.printf(
                "%s %d², %d sides, %d units, %d%% walls, %d%% trees: %,d KiB, estimated %.2f times that%n",
                pacing, side, sides, units, walls, trees, bytes >> 10, (double) estimate / bytes);
        assertThat(estimate).isBetween(bytes, 4 * bytes);
    }

    /** Every side hunts, and is watched in both encodings. */
    private static Table play(String yaml) {
        Table table = new Table(yaml);
        List<MemoryLink> links = new ArrayList<>();
        for (BattleHandle.SeatName seat : table.battle.seats()) {
            Encoding encoding = seat.seat().endsWith("j") ? Encoding.JSON : Encoding.BINARY;
            MemoryLink link = new MemoryLink(0);
            table.battle.join(
                    seat.seat(), new Hello("", encoding, new Camera(0, 0, 128, 128), false, 0, null, false), link);
            links.add(link);
        }
        for (int tick = 0; tick < TICKS; tick++) {
            table.pass(Table.TICK);
            links.forEach(MemoryLink::read);
        }
        return table;
    }

    private static String scenario(String pacing, int side, int sides, int units, int walls, int trees, double radius) {
        Random random = new Random(1);
        String rows = IntStream.range(0, walls + trees == 0 ? 0 : side)
                .mapToObj(y -> random.ints(side, 0, 100)
                        .mapToObj(roll -> roll < walls ? "#" : roll < walls + trees ? "t" : ".")
                        .collect(joining("", "'", "'")))
                .collect(joining(","));
        String teams = IntStream.range(0, sides)
                .mapToObj(team ->
                        "{name: t%1$d, seats: [{id: %1$dj}, {id: %1$db}], units: [{kind: hunter, count: %2$d, area: [0, 0, %3$d, %3$d]}]}"
                                .formatted(team, units / sides, side))
                .collect(joining(","));
        return """
                include: [standard]
                pacing: %s
                seed: 1
                victory: none
                map: {%s}
                abilities: {poke: {range: 1.5, cooldown: 1s, effects: [{damage: 1}]}}
                kinds: {hunter: {health: 100, speed: 3, sight: 10, radius: %s, brain: hunt, abilities: [poke]}}
                teams: [%s]
                """.formatted(
                        pacing,
                        rows.isEmpty()
                                ? "width: %1$d, height: %1$d".formatted(side)
                                : "legend: {t: {prop: tree}}, rows: [" + rows + "]",
                        radius,
                        teams);
    }

    private static long liveBytes() {
        // The serial collector leaves some garbage in place, but for every fourth time.
        IntStream.range(0, 4).forEach(unused -> System.gc());
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
