package dev.warhost.bench;

import dev.warhost.bench.Audience.Cameras;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.sim.rules.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Tick time against units, on one thread, with a client for every 100 units. The argument is where the chart goes. */
public final class Scaling {
    private static final int[] UNITS = {2_000, 10_000, 25_000, 50_000, 75_000, 100_000};
    private static final int UNITS_A_CLIENT = 100;
    private static final int WARM_UP_TICKS = 600;
    private static final int TICKS = 1_200;

    private Scaling() {}

    public static void main(String[] args) throws IOException {
        Chart chart = new Chart(UNITS[UNITS.length - 1]);
        System.out.printf("%-6s %7s   %s%n", "", "units", TickTimes.HEADING);
        for (Armies armies : Armies.values()) {
            String name = armies.name().toLowerCase(Locale.ROOT);
            measure(armies, UNITS[1]); // For the JIT.
            for (int units : UNITS) {
                TickTimes times = measure(armies, units);
                System.out.printf(Locale.ROOT, "%-6s %7d   %s%n", name, units, times.row());
                chart.add(name + ", p50", units, times.p50Ms());
                chart.add(name + ", p99", units, times.p99Ms());
            }
        }
        if (args.length > 0) {
            Files.writeString(Path.of(args[0]), chart.svg());
        }
    }

    private static TickTimes measure(Armies armies, int units) {
        Scenario scenario = armies.of(units);
        WatchedBattle battle = new WatchedBattle(
                scenario, Audience.allOver(scenario, units / UNITS_A_CLIENT, Cameras.PANNING, Encoding.BINARY));
        var unused = TickTimes.of(WARM_UP_TICKS, battle);
        return TickTimes.of(TICKS, battle);
    }
}
