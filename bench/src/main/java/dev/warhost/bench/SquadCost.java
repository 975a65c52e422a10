package dev.warhost.bench;

import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Phase;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Measures what 3,000 bodies cost to simulate in squads of three, against as many single units. A squad has the health of
 * three and covers the ground of three.
 *
 * <p>The two battles run a second each in turn, on one thread. The result is the median, over seeds, of the ratio of their
 * CPU times.
 */
public final class SquadCost {
    private static final int DEFAULT_SEEDS = 9;
    private static final int SECONDS = 30;
    private static final int BODIES_A_SIDE = 1_500;
    private static final int SQUAD = 3;
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    private enum Task {
        /** Each army gets one order, and is still on its way at the end. */
        MARCH("guard", "[8, 24, 50, 50]", "[8, 180, 50, 50]"),
        /** Two lines close, and fight with losses. */
        FIGHT("hunt", "[108, 28, 14, 200]", "[130, 28, 14, 200]");

        private final String brain;
        private final String red;
        private final String blue;

        Task(String brain, String red, String blue) {
            this.brain = brain;
            this.red = red;
            this.blue = blue;
        }
    }

    private final Battle battle;
    private long spentNs;

    private SquadCost(Task task, int squad, int seed) {
        double radius = 0.4 * Math.sqrt(squad);
        String yaml = String.format(
                Locale.ROOT,
                """
            {seed: %d, victory: none, fog: true,
             map: {width: 256, height: 256},
             abilities: {strike: {range: 2, cooldown: 1s, effects: [{damage: {min: 4, max: 12}}]}},
             kinds: {soldier: {squad: %d, health: %d, radius: %.2f, brain: %s, abilities: [strike]}},
             teams: [
               {name: red, units: [{kind: soldier, count: %d, area: %s}]},
               {name: blue, units: [{kind: soldier, count: %6$d, area: %s}]}]}
            """,
                seed,
                squad,
                100 * squad,
                radius,
                task.brain,
                BODIES_A_SIDE / squad,
                task.red,
                task.blue);
        battle = new Battle(Armies.read(yaml));
    }

    /** The one argument, which is optional, is the number of seeds to measure after as many to warm up. */
    public static void main(String[] args) {
        int seeds = args.length == 0 ? DEFAULT_SEEDS : Integer.parseInt(args[0]);
        if (seeds < 1) {
            throw new IllegalArgumentException("measure at least 1 seed, not " + seeds);
        }
        for (Task task : Task.values()) {
            compare(task, seeds);
        }
    }

    private static void compare(Task task, int seeds) {
        double[] ratios = new double[seeds];
        for (int run = 0; run < 2 * seeds; run++) {
            SquadCost singles = new SquadCost(task, 1, run % seeds);
            SquadCost squads = new SquadCost(task, SQUAD, run % seeds);
            for (int second = 0; second < SECONDS; second++) {
                singles.playSecond(task);
                squads.playSecond(task);
            }
            ratios[run % seeds] = (double) squads.spentNs / singles.spentNs;
            if (run == 2 * seeds - 1) {
                Arrays.sort(ratios);
                System.out.printf(
                        Locale.ROOT,
                        "%s: ratio %.3f, from %.3f to %.3f; on the last seed%n  singles: %s%n  squads:  %s%n",
                        task.name().toLowerCase(Locale.ROOT),
                        ratios[seeds / 2],
                        ratios[0],
                        ratios[seeds - 1],
                        singles.summary(),
                        squads.summary());
            }
        }
    }

    private void playSecond(Task task) {
        long startNs = CLOCK.getCurrentThreadCpuTime();
        for (int i = 0; i < battle.scenario().tickRate(); i++) {
            battle.step(
                    task == Task.MARCH && battle.tick() == 0 ? this::march : Commands.Source.NONE, Phase.Listener.NONE);
        }
        spentNs += CLOCK.getCurrentThreadCpuTime() - startNs;
    }

    private void march(Commands commands) {
        Units units = battle.units();
        for (int team : new int[] {0, 1}) {
            List<Integer> ids = living().filter(slot -> units.team[slot] == team)
                    .mapToObj(slot -> units.id[slot])
                    .toList();
            long goal = Point.ofCell(210, 49 + 156 * team);
            Verdict verdict = commands.order(new Order(team, 1, ids, Action.MOVE, goal, 0, -1, false));
            if (verdict != Verdict.ACCEPTED) {
                throw new IllegalStateException("the march is refused: " + verdict);
            }
        }
    }

    /** The bodies and their place show that both battles did the same thing. */
    private String summary() {
        Units units = battle.units();
        return String.format(
                Locale.ROOT,
                "%6.1f us a tick, %d bodies left, mean x %.0f",
                spentNs / 1e3 / battle.tick(),
                living().map(units::members).sum(),
                living().mapToDouble(slot -> Fixed.toCells(units.x[slot]))
                        .average()
                        .orElse(0));
    }

    private IntStream living() {
        return IntStream.range(0, battle.units().capacity()).filter(battle.units().alive::has);
    }
}
