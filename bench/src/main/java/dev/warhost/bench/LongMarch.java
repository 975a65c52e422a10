package dev.warhost.bench;

import dev.warhost.server.content.Library;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Phase;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.path.Navigator;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.LongList;
import dev.warhost.sim.units.Units;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Gives 5,000 units on a map one order to move, and reports how many got there, when, and what it cost. */
public final class LongMarch {
    private static final int UNITS = 5_000;
    private static final int MAX_SECONDS = 3_600;
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    private final Battle battle;
    private final Units units;
    private final long goal;
    private final Map<OrderEnding, Integer> endings = new EnumMap<>(OrderEnding.class);
    private final LongList tickNs = new LongList();
    private int ended;
    private int nearlyAllAt = -1;

    private LongMarch(String map, String area, long goal) {
        String yaml = String.format(Locale.ROOT, """
            {seed: 1, victory: none, fog: false, map: {file: '%s'},
             kinds: {walker: {speed: 3, radius: 0.4, brain: none}},
             teams: [{name: red, units: [{kind: walker, count: %d, area: [%s]}]}]}
            """, map.replace("'", "''"), UNITS, area);
        battle = new Battle(new Library(null).fromText(yaml, "{}").scenario());
        units = battle.units();
        this.goal = goal;
    }

    public static void main(String[] args) {
        if (args.length != 4) {
            throw new IllegalArgumentException(
                    "give a map file, the starting area as X,Y,WIDTH,HEIGHT, and the goal's X and Y");
        }
        LongMarch march =
                new LongMarch(args[0], args[1], Point.ofCell(Integer.parseInt(args[2]), Integer.parseInt(args[3])));
        march.play();
        march.report();
    }

    private void play() {
        while (ended < UNITS && battle.tick() < MAX_SECONDS * battle.scenario().tickRate()) {
            long startNs = CLOCK.getCurrentThreadCpuTime();
            battle.step(battle.tick() == 0 ? this::order : Commands.Source.NONE, Phase.Listener.NONE);
            tickNs.add(CLOCK.getCurrentThreadCpuTime() - startNs);
            Events events = battle.events();
            for (int event = 0; event < events.count(); event++) {
                if (events.type(event) == Events.Type.ORDER_DONE) {
                    endings.merge(events.ending(event), 1, Integer::sum);
                    ended++;
                }
            }
            if (nearlyAllAt < 0 && endings.getOrDefault(OrderEnding.DONE, 0) >= UNITS * 99 / 100) {
                nearlyAllAt = battle.tick();
            }
        }
    }

    private void order(Commands commands) {
        List<Integer> ids = living().mapToObj(slot -> units.id[slot]).toList();
        Verdict verdict = commands.order(new Order(0, 1, ids, Action.MOVE, goal, 0, -1, false));
        if (verdict != Verdict.ACCEPTED) {
            throw new IllegalStateException("the march is refused: " + verdict);
        }
    }

    /** The distances show whether those whose order is done are really there. */
    private void report() {
        int rate = battle.scenario().tickRate();
        Navigator navigator = Objects.requireNonNull(battle.navigator());
        double[] cells = living().mapToDouble(slot -> Fixed.toCells(units.distanceTo(slot, goal)))
                .sorted()
                .toArray();
        double[] ms = Arrays.stream(tickNs.toArray())
                .mapToDouble(ns -> ns / 1e6)
                .sorted()
                .toArray();
        System.out.printf(
                Locale.ROOT,
                """
            orders ended after %d s: %s; 99%% done after %s
            cells from the goal: median %.0f, 99%% %.0f, farthest %.0f; in a wall: %d
            path work in a tick: at most %d of %d; %d fields, %d searches, %d ticks with a backlog
            CPU ms a tick: median %.2f, 99%% %.2f, the order's own tick %.0f
            """,
                battle.tick() / rate,
                endings,
                nearlyAllAt < 0 ? "never" : nearlyAllAt / rate + " s",
                cells[UNITS / 2],
                cells[UNITS * 99 / 100],
                cells[UNITS - 1],
                living().filter(this::isInAWall).count(),
                navigator.mostWorkInATick(),
                navigator.budgetPerTick(),
                navigator.fields(),
                navigator.searches(),
                navigator.ticksOverBudget(),
                ms[ms.length / 2],
                ms[ms.length * 99 / 100],
                tickNs.get(0) / 1e6);
    }

    private boolean isInAWall(int slot) {
        return !battle.field().terrain().walkable(Fixed.cell(units.x[slot]), Fixed.cell(units.y[slot]));
    }

    private IntStream living() {
        return IntStream.range(0, units.capacity()).filter(units.alive::has);
    }
}
