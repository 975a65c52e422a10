package dev.warhost.protocol.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Ack;
import dev.warhost.protocol.message.ClientMessage.Action;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.EndTurn;
import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ClientMessage.Preview;
import dev.warhost.protocol.message.ClientMessage.Reach;
import dev.warhost.protocol.message.ClientMessage.Ready;
import dev.warhost.protocol.message.ClientMessage.Recipients;
import dev.warhost.protocol.message.ClientMessage.Resign;
import dev.warhost.protocol.message.ClientMessage.Signal;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import dev.warhost.protocol.message.Encoding;
import org.jspecify.annotations.Nullable;

/** A client's messages to and from JSON. Any thread may call it. */
public final class ClientMessages {
    private ClientMessages() {}

    /** Reads the first {@code length} bytes, which are UTF-8, and holds them to the protocol's {@link Limits}. */
    public static ClientMessage decode(byte[] bytes, int length) throws BadMessageException {
        ClientMessage message = decode(bytes, length, Limits.MAX_NESTING);
        if (message instanceof Order order && order.units().size() > Limits.MAX_ORDER_UNITS) {
            throw new BadMessageException("an order may name at most " + Limits.MAX_ORDER_UNITS + " units, not "
                    + order.units().size());
        }
        return message;
    }

    /** For a server, which has limits of its own. It judges an order's size itself, so that it can answer the seq. */
    public static ClientMessage decode(byte[] bytes, int length, int maxNesting) throws BadMessageException {
        // GameMaker sends the NUL that ends its strings.
        int end = length > 0 && bytes[length - 1] == 0 ? length - 1 : length;
        Fields fields = Fields.parse(new String(bytes, 0, end, UTF_8), maxNesting);
        return switch (fields.has("type") ? fields.string("type") : "") {
            case "hello" -> hello(fields);
            case "camera" -> camera(fields);
            case "ack" -> new Ack(fields.integer("received", 0, Limits.MAX_INTEGER));
            case "subscribe" ->
                new Subscribe(fields.flag("overview"), fields.flag("sight"), fields.flag("view"), fields.flag("stats"));
            case "order" -> order(fields);
            case "ready" -> new Ready(seq(fields), turnId(fields));
            case "resign" -> new Resign(seq(fields), turnId(fields));
            case "end-turn" -> new EndTurn(seq(fields), turnId(fields));
            case "signal" -> signal(fields);
            case "preview" -> preview(fields);
            case "reach" -> reach(fields);
            default ->
                throw fields.expected(
                        "type",
                        "one of hello, camera, ack, order, ready, resign, end-turn, signal, preview, reach, subscribe");
        };
    }

    private static Hello hello(Fields fields) throws BadMessageException {
        // The version comes first: another version's hello may have other fields.
        try {
            fields.integer("protocol", Limits.PROTOCOL, Limits.PROTOCOL);
        } catch (BadMessageException e) {
            throw new BadMessageException(
                    ErrorCode.BAD_PROTOCOL,
                    fields.expected("protocol", "the number " + Limits.PROTOCOL).getMessage());
        }
        try {
            return new Hello(
                    fields.string("ticket"),
                    fields.has("encoding") ? fields.choice("encoding", Encoding.values()) : Encoding.JSON,
                    fields.has("camera") ? camera(fields.object("camera")) : null,
                    fields.flag("full"),
                    fields.has("window") ? (int) fields.integer("window", Limits.MIN_WINDOW, Integer.MAX_VALUE) : 0,
                    clientId(fields),
                    fields.flag("reconnect"));
        } catch (BadMessageException e) {
            throw new BadMessageException(ErrorCode.BAD_HELLO, e.getMessage());
        }
    }

    private static @Nullable String clientId(Fields fields) throws BadMessageException {
        boolean wanted = fields.has("clientId") || fields.flag("reconnect");
        return wanted ? fields.string("clientId", 0, Limits.MAX_CLIENT_ID_CHARS) : null;
    }

    private static Camera camera(Fields fields) throws BadMessageException {
        return new Camera(
                fields.number("x"),
                fields.number("y"),
                fields.positiveNumber("width"),
                fields.positiveNumber("height"));
    }

    private static Order order(Fields fields) throws BadMessageException {
        long seq = seq(fields);
        Action action = fields.choice("action", Action.values());
        boolean ability = action == Action.ABILITY;
        boolean atUnit = action == Action.ATTACK || action == Action.ENTER || (ability && aimsAtUnit(fields));
        boolean atPlace = action == Action.MOVE
                || action == Action.ATTACK_MOVE
                || (ability && !atUnit)
                || (action == Action.LEAVE && hasPlace(fields));
        return new Order(
                seq,
                fields.ids("units"),
                action,
                atUnit ? fields.id("target") : null,
                atPlace ? fields.number("x") : null,
                atPlace ? fields.number("y") : null,
                ability ? fields.string("ability") : null,
                fields.flag("queue"),
                turnId(fields));
    }

    private static Signal signal(Fields fields) throws BadMessageException {
        return new Signal(
                seq(fields),
                fields.choice("to", Recipients.values()),
                fields.string("name", 1, Limits.MAX_SIGNAL_NAME_CHARS),
                hasPlace(fields) ? fields.number("x") : null,
                hasPlace(fields) ? fields.number("y") : null,
                fields.has("text") ? fields.string("text", 0, Limits.MAX_SIGNAL_TEXT_CHARS) : null,
                turnId(fields));
    }

    private static Preview preview(Fields fields) throws BadMessageException {
        long seq = querySeq(fields);
        int unit = fields.id("unit");
        String ability = fields.string("ability");
        return aimsAtUnit(fields)
                ? new Preview(seq, unit, ability, fields.id("target"), null, null)
                : new Preview(seq, unit, ability, null, fields.number("x"), fields.number("y"));
    }

    private static Reach reach(Fields fields) throws BadMessageException {
        return new Reach(
                querySeq(fields),
                fields.id("unit"),
                hasPlace(fields) ? fields.number("x") : null,
                hasPlace(fields) ? fields.number("y") : null);
    }

    private static boolean aimsAtUnit(Fields fields) throws BadMessageException {
        if (fields.has("target") == hasPlace(fields)) {
            throw new BadMessageException("an ability is aimed with either \"target\" or \"x\" and \"y\"");
        }
        return fields.has("target");
    }

    /** Half a place counts, so that the other half is reported as missing. */
    private static boolean hasPlace(Fields fields) {
        return fields.has("x") || fields.has("y");
    }

    private static long seq(Fields fields) throws BadMessageException {
        return fields.integer("seq", 1, Limits.MAX_INTEGER);
    }

    private static long querySeq(Fields fields) throws BadMessageException {
        return fields.integer("seq", 0, Limits.MAX_INTEGER);
    }

    private static @Nullable Integer turnId(Fields fields) throws BadMessageException {
        return fields.has("turnId") ? (int) fields.integer("turnId", 0, Integer.MAX_VALUE) : null;
    }

    /** For a client: the server's answer to a malformed message has no seq, so it could not be matched to its future. */
    public static void requireWellFormed(ClientMessage message) {
        byte[] bytes = encode(message).getBytes(UTF_8);
        try {
            decode(bytes, bytes.length);
        } catch (BadMessageException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    public static String encode(ClientMessage message) {
        return Json.object(json -> ClientMessageWriter.write(json, message));
    }
}
