package dev.warhost.server.loadtest;

import dev.warhost.protocol.client.Entity;
import dev.warhost.protocol.client.Picture;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Result;
import dev.warhost.protocol.message.ServerMessage.Welcome;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Sends one of its seat's units in view on a short walk, and times the order until a frame shows the unit heading that
 * way. It has one order out at a time.
 */
final class Bot {
    static final double WALK_CELLS = 3;
    static final long PATIENCE_NS = 2_000_000_000L;

    private record Walk(int unit, double alongX, double alongY, long orderedNs) {
        boolean isShownBy(Entity before, Entity after) {
            return (after.x() - before.x()) * alongX + (after.y() - before.y()) * alongY > 0;
        }
    }

    private final long periodNs;
    private final Clock clock;
    private final OrderTimes times;
    private final SplittableRandom random;
    private long nextNs;
    private @Nullable Walk walk;
    private @Nullable Entity lastSeen;
    private boolean accepted;

    /** With 0 orders a second it only watches. */
    Bot(int seed, double ordersPerSecond, Clock clock, OrderTimes times) {
        this.clock = clock;
        this.times = times;
        random = new SplittableRandom(seed);
        periodNs = ordersPerSecond == 0 ? 0 : Math.round(1e9 / ordersPerSecond);
        nextNs = clock.nowNs() + (long) (random.nextDouble() * periodNs);
    }

    /** The caller sends it at once. */
    synchronized Optional<Order> nextOrder(Picture picture) {
        long nowNs = clock.nowNs();
        if (walk != null && nowNs - walk.orderedNs() > PATIENCE_NS) {
            times.countUnseen();
            walk = null;
        }
        if (periodNs == 0 || walk != null || nowNs < nextNs) {
            return Optional.empty();
        }
        nextNs = Math.max(nextNs + periodNs, nowNs);
        Welcome welcome = picture.welcome();
        List<Entity> own =
                picture.entities().stream().filter(unit -> isOwn(unit, welcome)).toList();
        if (own.isEmpty()) {
            return Optional.empty();
        }
        Entity unit = own.get(random.nextInt(own.size()));
        double heading = random.nextDouble(2 * Math.PI);
        double x =
                onMap(unit.x() + WALK_CELLS * Math.cos(heading), welcome.map().width());
        double y =
                onMap(unit.y() + WALK_CELLS * Math.sin(heading), welcome.map().height());
        walk = new Walk(unit.id(), x - unit.x(), y - unit.y(), nowNs);
        lastSeen = unit;
        accepted = false;
        return Optional.of(Order.move(List.of(unit.id()), x, y));
    }

    synchronized void hear(ServerMessage message, Picture picture) {
        if (walk == null) {
            return;
        }
        if (message instanceof Result result) {
            accepted = result.ok();
            times.addAnswer(clock.nowNs() - walk.orderedNs(), accepted);
            walk = accepted ? walk : null;
        } else if (message instanceof Frame) {
            Entity before = lastSeen;
            lastSeen = picture.entity(walk.unit());
            // Before the answer, it would be heading there by chance.
            if (accepted && before != null && lastSeen != null && walk.isShownBy(before, lastSeen)) {
                times.addEffect(clock.nowNs() - walk.orderedNs());
                walk = null;
            }
        }
    }

    private static boolean isOwn(Entity unit, Welcome welcome) {
        return unit.team().equals(welcome.team())
                && unit.inside() == null
                && (unit.owner() == null || unit.owner().equals(welcome.seat()));
    }

    private static double onMap(double place, int cells) {
        return Math.max(0.5, Math.min(cells - 0.5, place));
    }
}
