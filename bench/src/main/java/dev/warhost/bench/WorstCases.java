package dev.warhost.bench;

import dev.warhost.bench.Audience.Cameras;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.sim.Commands;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.units.Units;
import java.util.List;
import java.util.Locale;

/** A melee of 50,000 units for 500 clients on one thread, and the same with one thing made hard. Arguments name cases. */
public enum WorstCases {
    USUAL,
    ALL_WATCH_ONE_PLACE,
    ALL_JUMP_AT_ONCE,
    /** 2,000 in one tick, every 10 seconds. */
    MASS_DEATHS,
    HUNDRED_TEAMS,
    ALL_ON_JSON;

    private static final int UNITS = 50_000;
    private static final int CLIENTS = 500;
    private static final int DEATHS = 2_000;
    private static final int TICKS_BETWEEN_DEATHS = 200;
    private static final int WARM_UP_TICKS = 400;
    private static final int TICKS = 600;

    public static void main(String[] args) {
        List<WorstCases> chosen = Comparison.named(WorstCases.class, List.of(args));
        System.out.printf("%-20s %s   bytes a client and second   units left%n", "", TickTimes.HEADING);
        chosen.forEach(WorstCases::measure);
    }

    private void measure() {
        Scenario scenario = Armies.MELEE.of(UNITS, this == HUNDRED_TEAMS ? 100 : 2, "");
        WatchedBattle watched = new WatchedBattle(scenario, audience(scenario));
        Commands.Source orders = commands -> {
            if (this == MASS_DEATHS && watched.battle.tick() % TICKS_BETWEEN_DEATHS == TICKS_BETWEEN_DEATHS / 2) {
                doom(watched.battle.units(), commands);
            }
        };
        var unused = TickTimes.of(WARM_UP_TICKS, watched, orders);
        TickTimes times = TickTimes.of(TICKS, watched, orders);
        System.out.printf(
                Locale.ROOT,
                "%-20s %s %27.0f %12d%n",
                name().toLowerCase(Locale.ROOT),
                times.row(),
                watched.bytesPerClientSecond(),
                watched.battle.units().count());
    }

    private Audience audience(Scenario scenario) {
        return switch (this) {
            case ALL_WATCH_ONE_PLACE ->
                new Audience(CLIENTS, new Zone("", 140, 160, 80, 44), Cameras.PANNING, Encoding.BINARY, false);
            case ALL_JUMP_AT_ONCE -> Audience.allOver(scenario, CLIENTS, Cameras.JUMPING, Encoding.BINARY);
            case ALL_ON_JSON -> Audience.allOver(scenario, CLIENTS, Cameras.PANNING, Encoding.JSON);
            default -> Audience.allOver(scenario, CLIENTS, Cameras.PANNING, Encoding.BINARY);
        };
    }

    /** Half of them on each side. */
    private static void doom(Units units, Commands commands) {
        for (int side = 0; side < 2; side++) {
            int slot = units.ofSide(side).first();
            for (int doomed = 0; doomed < DEATHS / 2; doomed++) {
                commands.afflict(units.id[slot], 0, 0);
                slot = units.ofSide(side).after(slot);
            }
        }
    }
}
