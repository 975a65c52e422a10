package dev.warhost.server.extension;

import dev.warhost.api.Team;
import dev.warhost.api.Unit;
import dev.warhost.api.View;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Knowledge;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The battle as the side of a call knows it. Lists are sorted, because slots and buckets depend on hidden units. */
record SideView(Call call) implements View {
    static final int MAX_RADIUS = 128;

    @Override
    public int now() {
        return call.world().time().now();
    }

    @Override
    public int round() {
        return call.world().time().round();
    }

    @Override
    public int width() {
        return call.scenario().terrain().width();
    }

    @Override
    public int height() {
        return call.scenario().terrain().height();
    }

    @Override
    public boolean sees(double x, double y) {
        return isNearMap(x, y, 0)
                && (call.side() == Knowledge.ALL_SEEING
                        || call.world().fog().seesPlace(call.side(), Fixed.centre((int) x), Fixed.centre((int) y)));
    }

    @Override
    public boolean isWalkable(double x, double y) {
        return isNearMap(x, y, 0) && call.world().fog().knowledge().walkable(call.side(), (int) x, (int) y);
    }

    @Override
    public Optional<String> cellEffect(double x, double y) {
        int kind = isNearMap(x, y, 0)
                ? call.world().fog().knowledge().effectAt(call.side(), (int) x, (int) y)
                : CellKind.NONE;
        return kind == CellKind.NONE
                ? Optional.empty()
                : Optional.of(call.scenario().setting().cellKinds().get(kind).name());
    }

    @Override
    public List<Team> teams() {
        return IntStream.range(0, call.scenario().teams().size())
                .<Team>mapToObj(index -> new TeamHandle(call, index))
                .toList();
    }

    @Override
    public Team team(String name) {
        return new TeamHandle(call, Arguments.team(call.scenario(), name));
    }

    @Override
    public List<Unit> units() {
        Units units = call.units();
        return IntStream.iterate(units.alive.first(), slot -> slot >= 0, units.alive::after)
                .filter(this::isKnown)
                .mapToObj(call::unit)
                .sorted(Comparator.comparingInt(Unit::id))
                .toList();
    }

    @Override
    public List<Unit> unitsWithin(double x, double y, double radius) {
        if (Arguments.number(radius) < 0 || radius > MAX_RADIUS) {
            throw new IllegalArgumentException("a radius must be from 0 to " + MAX_RADIUS + ", but is " + radius);
        }
        if (!isNearMap(x, y, radius)) {
            return List.of();
        }
        long centre = Point.of(Fixed.fromCells(x), Fixed.fromCells(y));
        int reach = Fixed.fromCells(radius);
        return candidates(Point.x(centre), Point.y(centre), reach)
                .filter(slot -> isKnown(slot) && squaredDistance(slot, centre) <= Fixed.squared(reach))
                .boxed()
                .sorted(Comparator.<Integer>comparingLong(slot -> squaredDistance(slot, centre))
                        .thenComparingInt(slot -> call.units().id[slot]))
                .map(call::unit)
                .toList();
    }

    /** Those in the buckets that a circle touches, and the actor, who may be imagined away from its own. */
    private IntStream candidates(int x, int y, int reach) {
        Units units = call.units();
        SpatialHash hash = units.hash;
        IntStream.Builder slots = IntStream.builder();
        for (int row = hash.row(y - reach); row <= hash.row(y + reach); row++) {
            for (int column = hash.column(x - reach); column <= hash.column(x + reach); column++) {
                for (int slot = hash.first(hash.bucket(column, row)); slot >= 0; slot = hash.next(slot)) {
                    if (slot != call.actor()) {
                        slots.add(slot);
                    }
                }
            }
        }
        if (call.actor() != Units.NOBODY && !units.inside.has(call.actor())) {
            slots.add(call.actor());
        }
        return slots.build();
    }

    private boolean isKnown(int slot) {
        return call.units().health[slot] > 0 && call.world().knows(call.side(), slot);
    }

    private long squaredDistance(int slot, long centre) {
        long place = call.placeOf(slot);
        return Fixed.squared(Point.x(place) - Point.x(centre), Point.y(place) - Point.y(centre));
    }

    private boolean isNearMap(double x, double y, double margin) {
        return Math.min(Arguments.number(x), Arguments.number(y)) >= -margin
                && x < width() + margin
                && y < height() + margin;
    }
}
