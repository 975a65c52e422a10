package dev.warhost.testkit;

import dev.warhost.api.Plugin;
import dev.warhost.api.TeamColumn;
import dev.warhost.api.UnitColumn;
import dev.warhost.server.content.ContentException;
import dev.warhost.server.content.Library;
import dev.warhost.server.extension.Arguments;
import dev.warhost.server.plugins.Offer;
import dev.warhost.server.plugins.PluginLoadException;
import dev.warhost.server.plugins.Plugins;
import dev.warhost.sim.combat.Ledger;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.victory.Outcome;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A battle that moves only when a test says so. It starts when anything but {@link #place} is first asked of it or of a
 * unit. A mistake in a test is an {@link IllegalArgumentException} or an {@link IllegalStateException}, and whatever a
 * plugin throws is the cause of the exception that the test gets. One thread at a time may use it.
 */
public final class TestBattle {
    private static final String DEFAULTS = """
            seed: 1
            victory: none
            map: {width: 32, height: 32}
            teams: [{name: red}, {name: blue}]
            """;

    private final Scenario scenario;
    private final Plugins plugins;
    private final List<Placement> placed = new ArrayList<>();
    private @Nullable Driver driver;

    private TestBattle(Scenario scenario, Plugins plugins) {
        this.scenario = scenario;
        this.plugins = plugins;
    }

    /**
     * Reads a scenario in YAML, whose includes and map count from the working folder. Unless it or its includes say
     * otherwise, it has the seed 1, {@code victory: none}, 32 by 32 cells of open ground, and the empty teams {@code red}
     * and {@code blue}.
     */
    public static TestBattle of(String scenario, Plugin... plugins) {
        try {
            Plugins loaded = Plugins.of(plugins);
            return new TestBattle(
                    new Library(null, loaded).fromText(scenario, DEFAULTS).scenario(), loaded);
        } catch (ContentException | PluginLoadException mistake) {
            throw new IllegalArgumentException(mistake.getMessage(), mistake);
        }
    }

    /** Adds a unit in the centre of a cell. It has no brain, so it does only what the test tells it to. */
    public TestUnit place(String team, String kind, int cellX, int cellY) {
        return place(team, kind, cellX, cellY, Figures::withoutBrain);
    }

    /** The same, with the brain of its kind. */
    public TestUnit placeWithBrain(String team, String kind, int cellX, int cellY) {
        return place(team, kind, cellX, cellY, UnaryOperator.identity());
    }

    /** The unit to which the scenario gives this {@code ref}. */
    public TestUnit unit(String ref) {
        return new TestUnit(
                this,
                IntStream.range(0, scenario.placements().size())
                        .filter(index ->
                                ref.equals(scenario.placements().get(index).ref()))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException("no unit has the ref \"" + ref + "\"")));
    }

    /** Lets rules time pass, or the battle end. In turn play each seat ends its turns at once, and the brains play. */
    public void pass(Duration time) {
        driver().pass(Math.toIntExact((time.toMillis() * scenario.tickRate() + 999) / 1000));
    }

    /** The same, in rounds. */
    public void passRounds(int rounds) {
        driver().pass(Math.multiplyExact(rounds, scenario.roundTicks()));
    }

    /** Ends this turn, and lets the brains play until a turn waits for a seat, or for a round at most. */
    public void endTurn() {
        driver().endTurn();
    }

    /** Counts from 1. */
    public int round() {
        return driver().battle().time().round();
    }

    public int get(String team, TeamColumn column) {
        int index = columnIndex(scenario.extensions().teamColumns(), Offer::teamColumns, column, column.name());
        Ledger ledger = driver().battle().ledger();
        return ledger.get(ledger.teamEntry(Arguments.team(scenario, team), index));
    }

    /** Why the battle has ended. Empty while it goes on. */
    public Optional<String> reason() {
        return outcome().map(Outcome::reason);
    }

    /** Names of teams. Empty in a draw, and while the battle goes on. */
    public List<String> winners() {
        return outcome().stream()
                .flatMap(outcome -> outcome.winners().stream())
                .map(team -> scenario.teams().get(team).name())
                .toList();
    }

    /** Of the whole state. Two runs of one test that differ in it have met a rule that is not deterministic. */
    public long hash() {
        return driver().battle().hash();
    }

    Driver driver() {
        if (driver == null) {
            driver = new Driver(scenario.placing(placed));
        }
        return driver;
    }

    int indexOf(UnitColumn column) {
        return columnIndex(scenario.extensions().unitColumns(), Offer::unitColumns, column, column.name());
    }

    private TestUnit place(String team, String kind, int cellX, int cellY, UnaryOperator<Figures> change) {
        if (driver != null) {
            throw new IllegalStateException("the battle has started: place every unit first");
        }
        if (!scenario.terrain().contains(cellX, cellY) || !scenario.terrain().walkable(cellX, cellY)) {
            throw new IllegalArgumentException("nobody can stand on the cell (" + cellX + ", " + cellY + ")");
        }
        int kindIndex = Arguments.kind(scenario, kind);
        Figures figures = change.apply(scenario.kinds().get(kindIndex).figures());
        Placement.At where = new Placement.At(Fixed.centre(cellX), Fixed.centre(cellY));
        placed.add(new Placement(
                Arguments.team(scenario, team),
                kindIndex,
                figures,
                figures.maxHealth(),
                where,
                Placement.ANY_SEAT,
                null,
                null));
        return new TestUnit(this, scenario.placements().size() + placed.size() - 1);
    }

    private Optional<Outcome> outcome() {
        return Optional.ofNullable(driver().battle().outcome());
    }

    private <C> int columnIndex(List<String> inBattle, Function<Offer, List<C>> declared, C column, String name) {
        return plugins.offers()
                .filter(offer -> declared.apply(offer).contains(column))
                .mapToInt(offer -> inBattle.indexOf(offer.qualify(name)))
                .filter(index -> index >= 0)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "no plugin that the scenario uses has the column \"" + name + "\""));
    }
}
