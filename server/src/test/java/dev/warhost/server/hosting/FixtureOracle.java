package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.client.CellEffect;
import dev.warhost.protocol.client.Light;
import dev.warhost.protocol.client.Prop;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ServerMessage.Rectangle;
import dev.warhost.sim.Battle;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.PropKind;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Fixture;
import dev.warhost.sim.vision.Fixtures;
import dev.warhost.sim.vision.Fixtures.Presence;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The {@link Oracle}'s check of props, cell effects and lights. It takes their extents from the rules of their kinds. */
final class FixtureOracle {
    private final Battle battle;
    private final Setting setting;
    private final Bot bot;
    private final Witness witness;
    private final Set<String> verified;
    private final Fixture truth = new Fixture();

    /** Where each was last found, by id. */
    private final Map<Integer, Address> addresses = new HashMap<>();

    private record Address(Fixtures fixtures, int slot) {}

    FixtureOracle(Battle battle, Bot bot, Witness witness, Set<String> verified) {
        this.battle = battle;
        this.bot = bot;
        this.witness = witness;
        this.verified = verified;
        setting = battle.scenario().setting();
    }

    /** Returns the true position of each that the client has, by id. */
    Map<Integer, Long> check() {
        Map<Integer, Record> shown = new HashMap<>();
        bot.picture.props().forEach(prop -> shown.put(prop.id(), prop));
        bot.picture.cells().forEach(cell -> shown.put(cell.id(), cell));
        bot.picture.lights().forEach(light -> shown.put(light.id(), light));
        Map<Integer, Long> positions = new HashMap<>();
        for (Fixtures fixtures : battle.fog().knowledge().fixtures()) {
            for (int slot = 0; slot < fixtures.slots(); slot++) {
                if (fixtures.describe(slot, witness.side, truth) == Presence.PRESENT) {
                    addresses.put(truth.id, new Address(fixtures, slot));
                    if (check(fixtures.type(), shown.remove(truth.id))) {
                        positions.put(truth.id, Point.of(truth.x, truth.y));
                    }
                }
            }
        }
        assertThat(shown).as("fixtures that the side does not know of").isEmpty();
        return positions;
    }

    String reasonToLeave(int id) {
        Address address = addresses.get(id);
        String reason = switch (address.fixtures.describe(address.slot, witness.side, truth)) {
            case PRESENT -> "culled";
            case HIDDEN -> "hidden";
            case GONE -> "died";
        };
        verified.add(address.fixtures.type() + " " + reason);
        return reason;
    }

    /** Returns whether the client has it. */
    private boolean check(Fixtures.Type type, Record shown) {
        Rectangle extent = extent(type);
        double beyond = Oracle.beyond(bot.camera, extent);
        if (shown == null ? beyond <= 0 : beyond > Oracle.MAX_CELLS_BEYOND || !isRight(shown)) {
            throw new AssertionError(
                    type + " " + truth.id + " over " + extent + " shows to " + bot.camera + " as " + shown);
        }
        if (shown != null) {
            verified.add(type + " in " + (bot.hello.full() ? "full" : bot.hello.encoding()));
            noteOverlap(type, extent, beyond);
        }
        return shown != null;
    }

    private void noteOverlap(Fixtures.Type type, Rectangle extent, double beyond) {
        Camera camera = bot.camera;
        double left = camera.x() - extent.x();
        double right = extent.x() + extent.width() - camera.x() - camera.width();
        double top = camera.y() - extent.y();
        double bottom = extent.y() + extent.height() - camera.y() - camera.height();
        Rectangle origin = new Rectangle(Fixed.toCells(truth.x), Fixed.toCells(truth.y), 0, 0);
        if (left > 0 && right > 0 && top > 0 && bottom > 0) {
            verified.add(type + " larger than the view");
        }
        if (beyond < 0
                && left * right < 0
                && top * bottom < 0
                && Oracle.beyond(camera, origin) > Oracle.MAX_CELLS_BEYOND) {
            verified.add(type + " at a corner, from far away");
        }
    }

    private boolean isRight(Record shown) {
        long place = Point.of(truth.x, truth.y);
        if (shown instanceof Prop prop) {
            return Oracle.isNear(prop.x(), prop.y(), place)
                    && prop.kind().equals(setting.propKinds().get(truth.kind).name())
                    && Objects.equals(prop.health(), truth.health == 0 ? null : truth.health)
                    && Objects.equals(prop.open(), truth.open)
                    && Math.abs(prop.padding() - Fixed.toCells(truth.padding)) <= 0.01;
        }
        if (shown instanceof CellEffect cell) {
            int onField = battle.field().effectAt((int) cell.x(), (int) cell.y());
            return Oracle.isNear(cell.x(), cell.y(), place)
                    && witness.seesPlace(place)
                    && cell.kind().equals(setting.cellKinds().get(onField).name());
        }
        Light light = (Light) shown;
        int bearer = battle.units().slotOf(truth.source);
        if (bearer != Units.NOBODY) {
            verified.add(light.baked() ? "carried light at rest" : "carried light in motion");
        }
        return Oracle.isNear(light.x(), light.y(), place)
                && (bearer == Units.NOBODY || witness.sees(bearer))
                && light.kind().equals(setting.lightKinds().get(truth.kind).name())
                && Objects.equals(light.source(), truth.source == 0 ? null : truth.source)
                && light.baked() == truth.baked;
    }

    private Rectangle extent(Fixtures.Type type) {
        return switch (type) {
            case PROP -> {
                PropKind.Bounds bounds = setting.propKinds().get(truth.kind).bounds();
                yield padded(bounds.x(), bounds.y(), bounds.width(), bounds.height(), truth.padding);
            }
            case CELL -> padded(0, 0, 0, 0, Fixed.HALF);
            case LIGHT -> {
                LightKind kind = setting.lightKinds().get(truth.kind);
                yield padded(
                        Math.min(0, kind.beamX()),
                        Math.min(0, kind.beamY()),
                        Math.abs(kind.beamX()),
                        Math.abs(kind.beamY()),
                        kind.radius());
            }
        };
    }

    private Rectangle padded(int offsetX, int offsetY, int width, int height, int padding) {
        return new Rectangle(
                Fixed.toCells(truth.x + offsetX - padding),
                Fixed.toCells(truth.y + offsetY - padding),
                Fixed.toCells(width + 2 * padding),
                Fixed.toCells(height + 2 * padding));
    }
}
