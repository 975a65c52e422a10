package dev.warhost.protocol.wire;

import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.Frame.CellEnter;
import dev.warhost.protocol.message.Frame.Cooldown;
import dev.warhost.protocol.message.Frame.Details;
import dev.warhost.protocol.message.Frame.Enter;
import dev.warhost.protocol.message.Frame.Event;
import dev.warhost.protocol.message.Frame.Leave;
import dev.warhost.protocol.message.Frame.LightEnter;
import dev.warhost.protocol.message.Frame.PropEnter;
import dev.warhost.protocol.message.Frame.Status;
import dev.warhost.protocol.message.Frame.UnitEnter;
import dev.warhost.protocol.message.Frame.UnknownEnter;
import dev.warhost.protocol.message.Frame.Update;
import dev.warhost.protocol.message.ServerMessage.Place;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads a JSON frame. A record is read only once its type is known: a later type may use a name in another way. */
final class JsonFrames {
    private static final Set<String> EVENT_TYPES = Set.of(
            "ability",
            "hit",
            "miss",
            "died",
            "order-done",
            "healed",
            "status",
            "moved",
            "summoned",
            "entered",
            "left",
            "converted",
            "unreachable");

    private JsonFrames() {}

    static Frame read(JsonNode frame) {
        return new Frame(
                frame.required("tick").intValue(),
                frame.path("reset").booleanValue(false),
                frame.path("more").booleanValue(false),
                records(frame, "enter").map(JsonFrames::enter).toList(),
                records(frame, "update").map(JsonFrames::update).toList(),
                records(frame, "events")
                        .filter(event -> EVENT_TYPES.contains(string(event, "type")))
                        .map(JsonFrames::event)
                        .toList(),
                records(frame, "leave")
                        .map(leave -> new Leave(id(leave), string(leave, "reason")))
                        .toList());
    }

    private static Enter enter(JsonNode enter) {
        int id = id(enter);
        double x = number(enter, "x");
        double y = number(enter, "y");
        return switch (string(enter, "type")) {
            case "unit" -> unit(enter, id, x, y);
            case "prop" ->
                new PropEnter(
                        id,
                        string(enter, "kind"),
                        x,
                        y,
                        optional(enter, "health", JsonNode::intValue),
                        number(enter, "padding"),
                        optional(enter, "open", JsonNode::booleanValue));
            case "cell" -> new CellEnter(id, string(enter, "kind"), x, y);
            case "light" ->
                new LightEnter(
                        id,
                        string(enter, "kind"),
                        x,
                        y,
                        0,
                        0,
                        optional(enter, "source", JsonNode::intValue),
                        enter.required("baked").booleanValue());
            default -> new UnknownEnter(id, x, y);
        };
    }

    private static UnitEnter unit(JsonNode enter, int id, double x, double y) {
        return new UnitEnter(
                id,
                string(enter, "kind"),
                string(enter, "team"),
                x,
                y,
                0,
                0,
                integer(enter, "health"),
                optional(enter, "maxHealth", JsonNode::intValue),
                optional(enter, "radius", JsonNode::doubleValue),
                optional(enter, "ref", JsonNode::stringValue),
                optional(enter, "data", JsonNode::toString),
                optional(enter, "owner", JsonNode::stringValue),
                details(enter));
    }

    private static Update update(JsonNode update) {
        return new Update(
                id(update),
                optional(update, "x", JsonNode::doubleValue),
                optional(update, "y", JsonNode::doubleValue),
                0,
                0,
                optional(update, "health", JsonNode::intValue),
                details(update),
                optional(update, "team", JsonNode::stringValue),
                optional(update, "padding", JsonNode::doubleValue),
                optional(update, "kind", JsonNode::stringValue),
                optional(update, "baked", JsonNode::booleanValue),
                optional(update, "open", JsonNode::booleanValue));
    }

    private static Details details(JsonNode unit) {
        return new Details(
                optionalList(unit, "statuses", JsonFrames::status),
                optional(unit, "inside", JsonNode::intValue),
                optional(unit, "energy", JsonNode::intValue),
                optionalList(unit, "cooldowns", item -> new Cooldown(string(item, "ability"), integer(item, "until"))),
                optional(unit, "actions", JsonNode::intValue),
                optional(unit, "moves", JsonNode::doubleValue),
                optional(unit, "members", JsonNode::intValue));
    }

    private static Status status(JsonNode status) {
        return new Status(
                string(status, "name"), integer(status, "stacks"), optional(status, "until", JsonNode::intValue));
    }

    private static Event event(JsonNode event) {
        return new Event(
                string(event, "type"),
                number(event, "x"),
                number(event, "y"),
                optional(event, "unit", JsonNode::intValue),
                optional(event, "target", JsonNode::intValue),
                optional(event, "source", JsonNode::intValue),
                optional(event, "killer", JsonNode::intValue),
                optional(event, "ability", JsonNode::stringValue),
                optional(event, "aimX", JsonNode::doubleValue),
                optional(event, "aimY", JsonNode::doubleValue),
                optional(event, "damage", JsonNode::intValue),
                optional(event, "amount", JsonNode::intValue),
                optional(event, "health", JsonNode::intValue),
                optional(event, "cause", JsonNode::stringValue),
                optional(event, "status", JsonNode::stringValue),
                optional(event, "stacks", JsonNode::intValue),
                optional(event, "until", JsonNode::intValue),
                optional(event, "kind", JsonNode::stringValue),
                optional(event, "team", JsonNode::stringValue),
                optionalList(event, "path", point -> new Place(number(point, "x"), number(point, "y"))),
                optional(event, "forced", JsonNode::booleanValue),
                optional(event, "seq", JsonNode::longValue),
                optional(event, "reason", JsonNode::stringValue));
    }

    private static Stream<JsonNode> records(JsonNode frame, String section) {
        return frame.path(section).valueStream();
    }

    private static int id(JsonNode record) {
        return integer(record, "id");
    }

    private static int integer(JsonNode record, String name) {
        return record.required(name).intValue();
    }

    private static double number(JsonNode record, String name) {
        return record.required(name).doubleValue();
    }

    private static <T> @Nullable List<T> optionalList(JsonNode record, String name, Function<JsonNode, T> read) {
        return optional(record, name, list -> list.valueStream().map(read).toList());
    }

    private static String string(JsonNode record, String name) {
        return record.required(name).stringValue();
    }

    static <T> @Nullable T optional(JsonNode record, String name, Function<JsonNode, T> read) {
        return record.hasNonNull(name) ? read.apply(record.get(name)) : null;
    }
}
