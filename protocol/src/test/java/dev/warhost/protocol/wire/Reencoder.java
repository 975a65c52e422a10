package dev.warhost.protocol.wire;

import static java.util.Objects.requireNonNullElse;

import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.CellKindInfo;
import dev.warhost.protocol.message.ServerMessage.KindInfo;
import dev.warhost.protocol.message.ServerMessage.LightKindInfo;
import dev.warhost.protocol.message.ServerMessage.PropKindInfo;
import dev.warhost.protocol.message.ServerMessage.StatusKindInfo;
import dev.warhost.protocol.message.ServerMessage.TeamInfo;
import dev.warhost.protocol.message.ServerMessage.Welcome;
import dev.warhost.protocol.wire.FrameWriter.Section;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Puts one connection's decoded messages through the server's encoders again. */
final class Reencoder {
    private static final int MAX_NAMES = 256;

    private final Encoding encoding;
    private final FrameWriter writer;
    private final List<String> kinds = blanks();
    private final List<String> abilities = blanks();
    private final List<String> statuses = blanks();
    private final List<String> props = blanks();
    private final List<String> cells = blanks();
    private final List<String> lights = blanks();
    private final Map<Integer, Frame.Enter> entered = new HashMap<>();
    private List<String> teams = List.of();

    Reencoder(Encoding encoding) {
        this.encoding = encoding;
        writer = new FrameWriter(encoding);
    }

    byte[] encode(ServerMessage message) {
        if (message instanceof Frame frame) {
            writer.begin(frame.tick(), frame.reset());
            append(Section.ENTER, frame.enter(), this::enter);
            append(Section.UPDATE, frame.update(), this::update);
            append(Section.EVENTS, frame.events(), this::event);
            append(
                    Section.LEAVE,
                    frame.leave(),
                    (out, leave) -> out.leave(leave.id(), named(LeaveReason.values(), leave.reason())));
            writer.finish();
            return Arrays.copyOf(writer.bytes(), writer.end(0));
        }
        if (message instanceof Welcome welcome) {
            teams = welcome.teams().stream().map(TeamInfo::name).toList();
        } else if (message instanceof KindInfo kind) {
            kinds.set(kind.index(), kind.name());
            kind.abilities().forEach(ability -> abilities.set(ability.index(), ability.name()));
        } else if (message instanceof StatusKindInfo kind) {
            statuses.set(kind.index(), kind.name());
        } else if (message instanceof PropKindInfo kind) {
            props.set(kind.index(), kind.name());
        } else if (message instanceof CellKindInfo kind) {
            cells.set(kind.index(), kind.name());
        } else if (message instanceof LightKindInfo kind) {
            lights.set(kind.index(), kind.name());
        }
        return ServerMessages.encode(message);
    }

    private <T> void append(Section section, List<T> items, BiConsumer<Records, T> write) {
        Records records = Records.of(encoding, new Names(kinds, teams, abilities, statuses, props, cells, lights));
        items.forEach(item -> write.accept(records, item));
        writer.append(section, records, 0, records.count());
    }

    private void enter(Records out, Frame.Enter enter) {
        entered.put(enter.id(), enter);
        int x = fixed(enter.x());
        int y = fixed(enter.y());
        if (enter instanceof Frame.PropEnter prop) {
            int health = requireNonNullElse(prop.health(), -1);
            out.enterProp(prop.id(), props.indexOf(prop.kind()), x, y, health, fixed(prop.padding()), prop.open());
        } else if (enter instanceof Frame.CellEnter cell) {
            out.enterCell(cell.id(), cells.indexOf(cell.kind()), x, y);
        } else if (enter instanceof Frame.LightEnter lit) {
            LightRecord light = light(lit.id(), lit.x(), lit.y(), lit.velocityX(), lit.velocityY(), lit.baked());
            light.kind = lights.indexOf(lit.kind());
            light.source = orZero(lit.source());
            out.enterLight(light);
        } else {
            enterUnit(out, (Frame.UnitEnter) enter);
        }
    }

    private void enterUnit(Records out, Frame.UnitEnter enter) {
        UnitRecord unit = unit(enter.id(), enter.x(), enter.y(), enter.velocityX(), enter.velocityY(), enter.health());
        unit.kind = kinds.indexOf(enter.kind());
        unit.team = teams.indexOf(enter.team());
        unit.maxHealth = orZero(enter.maxHealth());
        unit.radius = fixed(enter.radius());
        unit.extrasJson = UnitRecord.extras(enter.ref(), enter.data(), enter.owner());
        fill(unit, enter.details());
        out.enter(unit);
    }

    private void update(Records out, Frame.Update update) {
        int id = update.id();
        int fields = ifGiven(update.x(), Records.MOTION) | ifGiven(update.health(), Records.HEALTH);
        if (entered.get(id) instanceof Frame.PropEnter) {
            out.updateProp(
                    id,
                    orZero(update.health()),
                    fixed(update.padding()),
                    Boolean.TRUE.equals(update.open()),
                    fields | ifGiven(update.padding(), Records.PADDING) | ifGiven(update.open(), Records.OPEN));
        } else if (entered.get(id) instanceof Frame.CellEnter) {
            out.updateCell(id, cells.indexOf(update.kind()));
        } else if (entered.get(id) instanceof Frame.LightEnter) {
            LightRecord light =
                    light(id, update.x(), update.y(), update.velocityX(), update.velocityY(), update.baked());
            light.kind = lights.indexOf(update.kind());
            out.updateLight(
                    light,
                    fields | ifGiven(update.baked(), Records.BAKED) | ifGiven(update.kind(), Records.LIGHT_KIND));
        } else {
            UnitRecord unit = unit(id, update.x(), update.y(), update.velocityX(), update.velocityY(), update.health());
            unit.team = teams.indexOf(requireNonNullElse(update.team(), ""));
            out.update(unit, fields | ifGiven(update.team(), Records.TEAM) | fill(unit, update.details()));
        }
    }

    /** Returns the fields that are given. */
    private int fill(UnitRecord unit, Frame.Details details) {
        for (Frame.Status status : requireNonNullElse(details.statuses(), List.<Frame.Status>of())) {
            unit.statuses.add(statuses.indexOf(status.name()), status.stacks(), orZero(status.until()));
        }
        for (Frame.Cooldown cooldown : requireNonNullElse(details.cooldowns(), List.<Frame.Cooldown>of())) {
            unit.cooldowns.add(abilities.indexOf(cooldown.ability()), cooldown.until());
        }
        unit.inside = orZero(details.inside());
        unit.members = orZero(details.members());
        unit.energy = requireNonNullElse(details.energy(), -1);
        unit.actions = requireNonNullElse(details.actions(), -1);
        unit.moves = (int) Math.round(100 * requireNonNullElse(details.moves(), 0.0));
        return ifGiven(details.statuses(), Records.STATUSES)
                | ifGiven(details.actions(), Records.POINTS)
                | ifGiven(details.cooldowns(), Records.COOLDOWNS)
                | ifGiven(details.energy(), Records.ENERGY)
                | ifGiven(details.inside(), Records.INSIDE)
                | ifGiven(details.members(), Records.MEMBERS);
    }

    private void event(Records out, Frame.Event event) {
        int x = fixed(event.x());
        int y = fixed(event.y());
        int target = orZero(event.target());
        switch (event.type()) {
            case "ability" ->
                out.ability(
                        x,
                        y,
                        event.unit(),
                        abilities.indexOf(event.ability()),
                        target,
                        fixed(event.aimX()),
                        fixed(event.aimY()));
            case "hit" ->
                out.hit(
                        x,
                        y,
                        target,
                        orZero(event.source()),
                        event.damage(),
                        event.health(),
                        named(HitCause.values(), requireNonNullElse(event.cause(), "ability")));
            case "miss" -> out.miss(x, y, target, orZero(event.source()));
            case "died" -> out.died(x, y, event.unit(), orZero(event.killer()));
            case "order-done" ->
                out.orderDone(x, y, event.unit(), event.seq(), named(OrderEnd.values(), event.reason()));
            case "unreachable" ->
                out.unreachable(x, y, event.unit(), event.seq(), fixed(event.aimX()), fixed(event.aimY()));
            case "healed" -> out.healed(x, y, target, orZero(event.source()), event.amount(), event.health());
            case "status" ->
                out.status(
                        x,
                        y,
                        target,
                        orZero(event.source()),
                        statuses.indexOf(event.status()),
                        event.stacks(),
                        orZero(event.until()));
            case "moved" -> {
                int[] path = event.path().stream()
                        .flatMap(point -> Stream.of(point.x(), point.y()))
                        .mapToInt(Reencoder::fixed)
                        .toArray();
                out.moved(
                        event.unit(),
                        kinds.indexOf(event.kind()),
                        teams.indexOf(event.team()),
                        path,
                        path.length / 2,
                        event.forced() != null);
            }
            case "summoned" -> out.summoned(x, y, event.unit(), orZero(event.source()));
            case "entered" -> out.entered(x, y, event.unit(), target);
            case "left" -> out.left(x, y, event.unit(), target);
            case "converted" -> out.converted(x, y, event.unit(), teams.indexOf(event.team()));
            default -> throw new IllegalArgumentException(event.type());
        }
    }

    private static UnitRecord unit(int id, Double x, Double y, double velocityX, double velocityY, Integer health) {
        UnitRecord unit = new UnitRecord();
        unit.id = id;
        unit.x = fixed(x);
        unit.y = fixed(y);
        unit.velocityX = fixed(velocityX);
        unit.velocityY = fixed(velocityY);
        unit.health = orZero(health);
        return unit;
    }

    private static LightRecord light(int id, Double x, Double y, double velocityX, double velocityY, Boolean baked) {
        LightRecord light = new LightRecord();
        light.id = id;
        light.x = fixed(x);
        light.y = fixed(y);
        light.velocityX = fixed(velocityX);
        light.velocityY = fixed(velocityY);
        light.baked = requireNonNullElse(baked, false);
        return light;
    }

    private static int ifGiven(Object value, int field) {
        return value == null ? 0 : field;
    }

    private static List<String> blanks() {
        return new ArrayList<>(Collections.nCopies(MAX_NAMES, ""));
    }

    /** The encoders take -1 for a length that is left out. */
    private static int fixed(Double cells) {
        return cells == null ? -1 : (int) Math.round(cells * (1 << UnitRecord.POSITION_BITS));
    }

    private static int orZero(Integer value) {
        return requireNonNullElse(value, 0);
    }

    private static <E extends Enum<E>> E named(E[] constants, String name) {
        return constants[WireName.ofAll(constants).indexOf(name)];
    }
}
