package dev.warhost.sim.units;

import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.state.StateSink;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Placements as named columns. Where their units were put is left out, since nothing asks once they stand. */
final class PlacementTable {
    private static final Placement.Where FORGOTTEN = new Placement.At(0, 0);

    private final List<Placement> rows;
    private final StateSink sink;

    private PlacementTable(List<Placement> rows, StateSink sink) {
        this.rows = rows;
        this.sink = sink;
    }

    /** A loader is given no rows, and returns the saved ones. */
    static List<Placement> traverse(List<Placement> rows, StateSink sink) {
        return new PlacementTable(rows, sink).placements();
    }

    private List<Placement> placements() {
        int[] team = column("team", Placement::team);
        int[] kind = column("kind", Placement::kind);
        int[] health = column("health", Placement::health);
        int[] owner = column("owner", Placement::owner);
        List<Figures> figures = figures();
        return IntStream.range(0, team.length)
                .mapToObj(row -> new Placement(
                        team[row],
                        kind[row],
                        figures.get(row),
                        health[row],
                        FORGOTTEN,
                        owner[row],
                        text("ref.", row, Placement::ref),
                        text("data.", row, Placement::dataJson)))
                .toList();
    }

    private List<Figures> figures() {
        int[] maxHealth = figure("maxHealth", Figures::maxHealth);
        int[] speed = figure("speed", Figures::speed);
        int[] sight = figure("sight", Figures::sight);
        int[] radius = figure("radius", Figures::radius);
        int[] armour = figure("armour", Figures::armour);
        int[] brain = figure("brain", figures -> figures.brain().ordinal());
        int[] brainExtension = figure("brainExtension", Figures::brainExtension);
        int[] thinkTicks = figure("thinkTicks", Figures::thinkTicks);
        List<Prowess> prowess = prowess();
        return IntStream.range(0, maxHealth.length)
                .mapToObj(row -> new Figures(
                        maxHealth[row],
                        speed[row],
                        sight[row],
                        radius[row],
                        armour[row],
                        BrainType.values()[brain[row]],
                        brainExtension[row],
                        thinkTicks[row],
                        prowess.get(row)))
                .toList();
    }

    private List<Prowess> prowess() {
        int[] power = skill("power", Prowess::power);
        int[] evasion = skill("evasion", Prowess::evasion);
        int[] actions = skill("actions", Prowess::actions);
        int[] moves = skill("moves", Prowess::moves);
        int[] initiative = skill("initiative", Prowess::initiative);
        int[] energy = skill("energy", Prowess::energy);
        int[] energyPerRound = skill("energyPerRound", Prowess::energyPerRound);
        return IntStream.range(0, power.length)
                .mapToObj(row -> new Prowess(
                        power[row],
                        evasion[row],
                        actions[row],
                        moves[row],
                        initiative[row],
                        energy[row],
                        energyPerRound[row]))
                .toList();
    }

    private int[] skill(String name, ToIntFunction<Prowess> field) {
        return figure(name, figures -> field.applyAsInt(figures.prowess()));
    }

    private int[] figure(String name, ToIntFunction<Figures> field) {
        return column(name, placement -> field.applyAsInt(placement.figures()));
    }

    private int[] column(String name, ToIntFunction<Placement> field) {
        return sink.intList(name, rows.stream().mapToInt(field).toArray());
    }

    private @Nullable String text(String prefix, int row, Function<Placement, @Nullable String> field) {
        return sink.text(prefix + row, sink.isLoading() ? null : field.apply(rows.get(row)));
    }
}
