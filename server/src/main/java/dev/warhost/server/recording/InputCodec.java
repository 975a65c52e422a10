package dev.warhost.server.recording;

import static java.util.Objects.requireNonNullElse;

import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Swing;
import dev.warhost.sim.space.Point;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** An {@link Input} as JSON. Every key is spelled out here, so that no renaming in Java can change the format. */
public final class InputCodec {
    private InputCodec() {}

    public static byte[] encode(Input input) {
        ObjectNode json = JsonMapper.shared().createObjectNode();
        write(input, json);
        return JsonMapper.shared().writeValueAsBytes(json);
    }

    /** Bytes that are not those of an input are a {@link BadRecordingException}. */
    public static Input decode(byte[] bytes) {
        try {
            return read(Body.parse(bytes));
        } catch (Body.Malformed e) {
            throw new BadRecordingException("has a command that cannot be read: " + e.getMessage(), e);
        }
    }

    static void write(Input input, ObjectNode json) {
        if (input instanceof Input.Give give) {
            writeOrder(give.order(), json.put("type", "order"));
        } else if (input instanceof Input.EndTurn end) {
            json.put("type", "end-turn").put("seat", end.seat());
        } else if (input instanceof Input.TimeOut timeOut) {
            json.put("type", "time-out").put("turn", timeOut.turnId());
        } else if (input instanceof Input.Resign resign) {
            json.put("type", "resign").put("seat", resign.seat());
        } else if (input instanceof Input.StandIn standIn) {
            json.put("type", "stand-in").put("seat", standIn.seat()).put("on", standIn.on());
        } else if (input instanceof Input.Autoplay) {
            json.put("type", "autoplay");
        } else if (input instanceof Input.Spawn spawn) {
            ArrayNode placements = json.put("type", "spawn").putArray("placements");
            spawn.placements().forEach(placement -> writePlacement(placement, placements.addObject()));
        } else if (input instanceof Input.Afflict afflict) {
            json.put("type", "status")
                    .put("unit", afflict.unitId())
                    .put("status", afflict.status())
                    .put("ticks", afflict.durationTicks());
        } else if (input instanceof Input.SwingDoor door) {
            json.put("type", "door")
                    .put("x", door.cellX())
                    .put("y", door.cellY())
                    .put("swing", Body.wordFor(door.swing()));
        } else if (input instanceof Input.AddSeat add) {
            json.put("type", "seat")
                    .put("id", add.seat().id())
                    .put("team", add.seat().team());
        } else {
            Input.End end = (Input.End) input;
            json.put("type", "end").put("reason", end.reason());
            end.winners().forEach(json.putArray("winners")::add);
        }
    }

    static Input read(Body body) {
        return switch (body.at("type").asText()) {
            case "order" -> new Input.Give(readOrder(body));
            case "end-turn" -> new Input.EndTurn(body.at("seat").asInt());
            case "time-out" -> new Input.TimeOut(body.at("turn").asInt());
            case "resign" -> new Input.Resign(body.at("seat").asInt());
            case "stand-in" ->
                new Input.StandIn(body.at("seat").asInt(), body.at("on").asBoolean());
            case "autoplay" -> new Input.Autoplay();
            case "spawn" -> new Input.Spawn(body.at("placements").asList(InputCodec::readPlacement));
            case "status" ->
                new Input.Afflict(
                        body.at("unit").asInt(),
                        body.at("status").asInt(),
                        body.at("ticks").asInt());
            case "door" ->
                new Input.SwingDoor(
                        body.at("x").asInt(),
                        body.at("y").asInt(),
                        body.at("swing").asOneOf(Swing.values()));
            case "seat" ->
                new Input.AddSeat(
                        new Seat(body.at("id").asText(), body.at("team").asInt()));
            case "end" ->
                new Input.End(
                        body.at("winners").asList(Body::asInt),
                        body.at("reason").asText());
            default -> throw body.at("type").unknown();
        };
    }

    private static void writeOrder(Order order, ObjectNode json) {
        json.put("seat", order.seat())
                .put("seq", order.seq())
                .put("action", Body.wordFor(order.action()))
                .put("target", order.target())
                .put("ability", order.ability())
                .put("queued", order.queued());
        if (order.place() != Point.NONE) {
            json.putObject("place").put("x", Point.x(order.place())).put("y", Point.y(order.place()));
        }
        order.unitIds().forEach(json.putArray("units")::add);
    }

    private static Order readOrder(Body body) {
        Long place = body.optional(
                "place", at -> Point.of(at.at("x").asInt(), at.at("y").asInt()));
        return new Order(
                body.at("seat").asInt(),
                body.at("seq").asLong(),
                body.at("units").asList(Body::asInt),
                body.at("action").asOneOf(Action.values()),
                requireNonNullElse(place, Point.NONE),
                body.at("target").asInt(),
                body.at("ability").asInt(),
                body.at("queued").asBoolean());
    }

    private static void writePlacement(Placement placement, ObjectNode json) {
        json.put("team", placement.team())
                .put("kind", placement.kind())
                .put("health", placement.health())
                .put("owner", placement.owner());
        if (placement.where() instanceof Placement.Area area) {
            json.putObject("area")
                    .put("x", area.cellX())
                    .put("y", area.cellY())
                    .put("width", area.width())
                    .put("height", area.height())
                    .put("count", area.count());
        } else {
            Placement.At at = (Placement.At) placement.where();
            json.putObject("place").put("x", at.x()).put("y", at.y());
        }
        if (placement.ref() != null) {
            json.put("ref", placement.ref());
        }
        if (placement.dataJson() != null) {
            json.put("data", placement.dataJson());
        }
        writeFigures(placement.figures(), json.putObject("figures"));
    }

    private static Placement readPlacement(Body body) {
        Placement.Where area = body.optional(
                "area",
                at -> new Placement.Area(
                        at.at("x").asInt(),
                        at.at("y").asInt(),
                        at.at("width").asInt(),
                        at.at("height").asInt(),
                        at.at("count").asInt()));
        Body place = body.at("place");
        return new Placement(
                body.at("team").asInt(),
                body.at("kind").asInt(),
                readFigures(body.at("figures")),
                body.at("health").asInt(),
                area != null
                        ? area
                        : new Placement.At(place.at("x").asInt(), place.at("y").asInt()),
                body.at("owner").asInt(),
                body.optional("ref", Body::asText),
                body.optional("data", Body::asText));
    }

    private static void writeFigures(Figures figures, ObjectNode json) {
        Prowess prowess = figures.prowess();
        json.put("maxHealth", figures.maxHealth())
                .put("speed", figures.speed())
                .put("sight", figures.sight())
                .put("radius", figures.radius())
                .put("armour", figures.armour())
                .put("brain", Body.wordFor(figures.brain()))
                .put("pluginBrain", figures.brainExtension())
                .put("thinkTicks", figures.thinkTicks())
                .put("power", prowess.power())
                .put("evasion", prowess.evasion())
                .put("actions", prowess.actions())
                .put("moves", prowess.moves())
                .put("initiative", prowess.initiative())
                .put("energy", prowess.energy())
                .put("energyPerRound", prowess.energyPerRound());
    }

    private static Figures readFigures(Body body) {
        return new Figures(
                body.at("maxHealth").asInt(),
                body.at("speed").asInt(),
                body.at("sight").asInt(),
                body.at("radius").asInt(),
                body.at("armour").asInt(),
                body.at("brain").asOneOf(BrainType.values()),
                body.at("pluginBrain").asInt(),
                body.at("thinkTicks").asInt(),
                new Prowess(
                        body.at("power").asInt(),
                        body.at("evasion").asInt(),
                        body.at("actions").asInt(),
                        body.at("moves").asInt(),
                        body.at("initiative").asInt(),
                        body.at("energy").asInt(),
                        body.at("energyPerRound").asInt()));
    }
}
