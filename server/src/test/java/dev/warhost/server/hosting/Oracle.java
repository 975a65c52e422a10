package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.client.Entity;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.ServerMessage.Rectangle;
import dev.warhost.sim.Battle;
import dev.warhost.sim.combat.Reserves;
import dev.warhost.sim.combat.Statuses;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Works out what one client should have, the plain way: every unit, fixture and event, tested against fog and the
 * client's rectangle, on every tick. It shares no code with replication.
 */
final class Oracle {
    static final double PRECISION = 1.0 / 16;
    static final int MAX_CELLS_BEYOND = 32;

    private final Battle battle;
    private final Units units;
    private final Bot bot;
    private final Set<String> verified;
    private final Witness witness;
    private final FixtureOracle fixtures;
    private final EventOracle events;

    /** The position of every entity in the picture, by id. */
    private Map<Integer, Long> previous;

    private int previousTick;

    /** Each thing that is seen to be right goes into the set, so that a test can tell that it was tried at all. */
    Oracle(Battle battle, Bot bot, Set<String> verified) {
        this.battle = battle;
        this.bot = bot;
        this.verified = verified;
        units = battle.units();
        witness = new Witness(battle, bot.seat);
        fixtures = new FixtureOracle(battle, bot, witness, verified);
        events = new EventOracle(battle, witness, verified);
    }

    /** The client missed a tick, so its next frames are not one tick's difference. */
    void lostTrack() {
        previous = null;
    }

    /** Checks a client that has read everything up to the present tick, against the chunks that it says it has. */
    void check(Rectangle chunks) {
        checkChunks(chunks);
        Map<Integer, Long> expected = new TreeMap<>();
        for (int slot = 0; slot < units.capacity(); slot++) {
            if (units.alive.has(slot) && witness.sees(slot) && isIn(chunks, units.position(slot))) {
                expected.put(units.id[slot], units.position(slot));
                checkEntity(slot);
            }
        }
        assertThat(bot.picture.entities().stream().map(Entity::id).sorted().toList())
                .isEqualTo(List.copyOf(expected.keySet()));
        expected.putAll(fixtures.check());
        if (previous != null) {
            checkFrames(expected, chunks);
        }
        previous = expected;
        previousTick = battle.tick();
        witness.noteOwnUnits();
        verified.add(bot.hello.full() ? "full" : bot.hello.encoding().name());
    }

    static boolean isIn(Rectangle area, long point) {
        double x = Fixed.toCells(Point.x(point)) - area.x();
        double y = Fixed.toCells(Point.y(point)) - area.y();
        return x >= 0 && y >= 0 && x < area.width() && y < area.height();
    }

    static boolean isNear(double x, double y, long point) {
        return Math.abs(x - Fixed.toCells(Point.x(point))) <= PRECISION
                && Math.abs(y - Fixed.toCells(Point.y(point))) <= PRECISION;
    }

    /** The gap between a rectangle and the camera, along the axis where it is wider. It is negative if they overlap. */
    static double beyond(Camera camera, Rectangle area) {
        return Math.max(
                Math.max(camera.x() - area.x() - area.width(), area.x() - camera.x() - camera.width()),
                Math.max(camera.y() - area.y() - area.height(), area.y() - camera.y() - camera.height()));
    }

    private void checkChunks(Rectangle chunks) {
        for (int slot = 0; slot < units.capacity(); slot++) {
            Rectangle place = new Rectangle(Fixed.toCells(units.x[slot]), Fixed.toCells(units.y[slot]), 0, 0);
            double beyond = beyond(bot.camera, place);
            boolean isIn = isIn(chunks, units.position(slot));
            if (beyond <= 1 + Fixed.toCells(units.radius[slot]) ? !isIn : beyond > MAX_CELLS_BEYOND && isIn) {
                throw new AssertionError(chunks + " does not suit " + bot.camera + " at " + place);
            }
        }
    }

    private void checkEntity(int slot) {
        Scenario scenario = battle.scenario();
        Entity entity = bot.picture.entity(units.id[slot]);
        String owner = units.owner[slot] < 0
                ? null
                : scenario.seats().get(units.owner[slot]).id();
        int squad = scenario.kinds().get(units.kind[slot]).traits().squad();
        int members = (int) Math.ceil((double) units.health[slot] * squad / units.maxHealth[slot]);
        boolean right = entity != null
                && isNear(entity.x(), entity.y(), units.position(slot))
                && Math.abs(entity.radius() - Fixed.toCells(units.radius[slot])) <= 0.01
                && entity.health() == units.health[slot]
                && entity.maxHealth() == units.maxHealth[slot]
                && Objects.equals(entity.members(), squad == 1 ? null : members)
                && Objects.equals(entity.ref(), units.origin(slot).ref())
                && Objects.equals(entity.owner(), owner)
                && entity.kind().equals(scenario.kinds().get(units.kind[slot]).name())
                && entity.team().equals(scenario.teams().get(units.team[slot]).name())
                && detailsOf(entity).equals(expectedDetails(slot));
        if (!right) {
            throw new AssertionError("unit " + units.id[slot] + " at " + Fixed.toCells(units.x[slot]) + ", "
                    + Fixed.toCells(units.y[slot]) + " with " + expectedDetails(slot) + " shows as " + entity);
        }
        if (members < squad) {
            verified.add("thinned squad");
        }
        entity.statuses().forEach(status -> verified.add("statuses"));
        entity.cooldowns().forEach(cooldown -> verified.add("cooldowns"));
        Optional.ofNullable(entity.inside()).ifPresent(carrier -> verified.add("inside"));
        Optional.ofNullable(entity.energy()).ifPresent(energy -> verified.add("energy"));
    }

    /** A cooldown that has run out is not taken back. */
    private Frame.Details detailsOf(Entity entity) {
        List<Frame.Cooldown> running = entity.cooldowns().stream()
                .filter(cooldown -> cooldown.until() > now())
                .toList();
        return new Frame.Details(
                entity.statuses(), entity.inside(), entity.energy(), running, entity.actions(), entity.moves(), null);
    }

    private Frame.Details expectedDetails(int slot) {
        Statuses all = battle.statuses();
        List<Frame.Status> statuses = IntStream.range(0, all.count(slot))
                .mapToObj(i -> new Frame.Status(
                        battle.scenario().statuses().get(all.status(slot, i)).name(),
                        all.stacks(slot, i),
                        witness.until(all.until(slot, i))))
                .toList();
        if (!witness.owns(slot)) {
            return new Frame.Details(statuses, null, null, List.of(), null, null, null);
        }
        Reserves reserves = battle.reserves();
        boolean inTurns = battle.turns() != null;
        List<Integer> abilities =
                battle.scenario().kinds().get(units.kind[slot]).abilities();
        return new Frame.Details(
                statuses,
                units.inside.has(slot) ? units.id[battle.carrierOf(slot)] : null,
                reserves.maxEnergy(slot) > 0 ? reserves.energy(slot) : null,
                IntStream.range(0, abilities.size())
                        .filter(i -> reserves.isShown(slot, i) && witness.until(reserves.readyAt(slot, i)) > now())
                        .mapToObj(i -> new Frame.Cooldown(
                                battle.scenario()
                                        .abilities()
                                        .get(abilities.get(i))
                                        .name(),
                                witness.until(reserves.readyAt(slot, i))))
                        .toList(),
                inTurns ? reserves.actions(slot) : null,
                inTurns ? reserves.moves(slot) / 100.0 : null,
                null);
    }

    private int now() {
        return witness.until(battle.time().now());
    }

    private void checkFrames(Map<Integer, Long> expected, Rectangle chunks) {
        List<Frame> frames = bot.freshFrames();
        assertThat(frames).allMatch(frame -> frame.tick() == battle.tick());
        if (expected.keySet().stream()
                .anyMatch(id -> previous.containsKey(id) && !previous.get(id).equals(expected.get(id)))) {
            assertThat(frames).as("frames while something moves").isNotEmpty();
        }
        List<Frame.Event> told =
                frames.stream().flatMap(frame -> frame.events().stream()).toList();
        if (battle.tick() == previousTick) {
            assertThat(told).isEmpty();
        } else {
            events.check(told, chunks);
        }

        List<Integer> entered = frames.stream()
                .flatMap(frame -> frame.enter().stream())
                .map(Frame.Enter::id)
                .toList();
        if (bot.hello.full()) {
            assertThat(entered.stream().map(id -> Point.y(expected.get(id))).toList())
                    .isSorted();
            return;
        }
        assertThat(frames).noneMatch(Frame::reset);
        assertThat(entered.stream().sorted().toList())
                .isEqualTo(expected.keySet().stream()
                        .filter(id -> !previous.containsKey(id))
                        .toList());
        List<Frame.Leave> leaves = frames.stream()
                .flatMap(frame -> frame.leave().stream())
                .sorted(Comparator.comparing(Frame.Leave::id))
                .toList();
        assertThat(leaves)
                .isEqualTo(previous.keySet().stream()
                        .filter(id -> !expected.containsKey(id))
                        .map(id -> new Frame.Leave(id, reasonToLeave(id)))
                        .toList());
    }

    private String reasonToLeave(int id) {
        int slot = IntStream.range(0, units.capacity())
                .filter(each -> units.id[each] == id)
                .findFirst()
                .orElse(-1);
        if (slot < 0) {
            return fixtures.reasonToLeave(id);
        }
        String reason = !witness.sees(slot) ? "hidden" : units.alive.has(slot) ? "culled" : "died";
        verified.add("unit " + reason);
        return reason;
    }
}
