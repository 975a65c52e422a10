package dev.warhost.server.hosting;

import dev.warhost.server.hosting.BattleStatus.State;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** The gauges over all of a host's battles. A scrape sums what each battle last published. */
final class BattleGauges {
    private final Supplier<Stream<HostedBattle>> all;
    private final MeterRegistry registry;

    private BattleGauges(Supplier<Stream<HostedBattle>> all, MeterRegistry registry) {
        this.all = all;
        this.registry = registry;
    }

    static void register(Supplier<Stream<HostedBattle>> all, MeterRegistry registry) {
        BattleGauges gauges = new BattleGauges(all, registry);
        gauges.registerBattles();
        gauges.registerContents();
    }

    private void registerBattles() {
        gauge("warhost.battles", "Battles that are waiting or running", () -> live().count());
        gauge(
                "warhost.running.battles",
                "Battles that are ticking",
                () -> ticking().count());
        waitingGauge("start", battle -> battle.status().state() == State.WAITING);
        waitingGauge("turn", battle -> battle.census().resting());
        gauge(
                "warhost.tick.target.hertz",
                "The ticks a second that ticking battles ask for, summed",
                () -> ticking()
                        .mapToLong(battle -> Math.round(1e9 / battle.budgetNs()))
                        .sum());
        gauge(
                "warhost.tick.budget.seconds",
                "The shortest tick period among battles that have started; NaN with none",
                () -> started()
                        .mapToDouble(battle -> battle.budgetNs() / 1e9)
                        .min()
                        .orElse(Double.NaN));
        gauge(
                "warhost.clients",
                "Players and spectators in battles",
                () -> all.get().mapToInt(battle -> battle.status().clients()).sum());
    }

    private void registerContents() {
        unitsGauge("awake", Census::awake);
        unitsGauge("dormant", Census::dormant);
        censusGauge("warhost.lights", "Lights, on or out", Census::lights);
        censusGauge("warhost.lights.on", "Lights that are on", Census::lightsOn);
        censusGauge("warhost.cell.effects", "Cells that hold an effect", Census::cellEffects);
        censusGauge("warhost.burning.cells", "Cells that are burning", Census::burningCells);
        censusGauge("warhost.puddles", "Cells that hold a puddle", Census::puddles);
    }

    private void waitingGauge(String on, Predicate<HostedBattle> waits) {
        Gauge.builder("warhost.waiting.battles", () -> live().filter(waits).count())
                .description("Battles that do not tick, as they wait for their start or for a player's turn")
                .tag("on", on)
                .register(registry);
    }

    private void censusGauge(String name, String description, ToIntFunction<Census> figure) {
        gauge(name, description, () -> sumOf(figure));
    }

    private void unitsGauge(String state, ToIntFunction<Census> figure) {
        Gauge.builder("warhost.units", () -> sumOf(figure))
                .description("Living units in battles that are waiting or running")
                .tag("state", state)
                .register(registry);
    }

    private long sumOf(ToIntFunction<Census> figure) {
        return live().mapToLong(battle -> figure.applyAsInt(battle.census())).sum();
    }

    private void gauge(String name, String description, Supplier<Number> value) {
        Gauge.builder(name, value).description(description).register(registry);
    }

    private Stream<HostedBattle> live() {
        return all.get().filter(HostedBattle::isLive);
    }

    private Stream<HostedBattle> started() {
        return all.get().filter(battle -> battle.status().state() == State.RUNNING);
    }

    private Stream<HostedBattle> ticking() {
        return started().filter(battle -> !battle.census().resting());
    }
}
