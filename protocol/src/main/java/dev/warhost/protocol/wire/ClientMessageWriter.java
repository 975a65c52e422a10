package dev.warhost.protocol.wire;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Ack;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Command;
import dev.warhost.protocol.message.ClientMessage.EndTurn;
import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ClientMessage.Preview;
import dev.warhost.protocol.message.ClientMessage.Reach;
import dev.warhost.protocol.message.ClientMessage.Ready;
import dev.warhost.protocol.message.ClientMessage.Resign;
import dev.warhost.protocol.message.ClientMessage.Signal;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** Writes the fields of a client's message, for {@link ClientMessages#encode}. */
final class ClientMessageWriter {
    private ClientMessageWriter() {}

    static void write(JsonGenerator json, ClientMessage message) {
        if (message instanceof Hello hello) {
            hello(type(json, "hello"), hello);
        } else if (message instanceof Camera camera) {
            camera(type(json, "camera"), camera);
        } else if (message instanceof Ack ack) {
            type(json, "ack").writeNumberProperty("received", ack.received());
        } else if (message instanceof Subscribe wanted) {
            type(json, "subscribe")
                    .writeBooleanProperty("overview", wanted.overview())
                    .writeBooleanProperty("sight", wanted.sight())
                    .writeBooleanProperty("view", wanted.view())
                    .writeBooleanProperty("stats", wanted.stats());
        } else if (message instanceof Order order) {
            order(command(json, "order", order), order);
        } else if (message instanceof Ready ready) {
            command(json, "ready", ready);
        } else if (message instanceof Resign resign) {
            command(json, "resign", resign);
        } else if (message instanceof EndTurn end) {
            command(json, "end-turn", end);
        } else if (message instanceof Signal signal) {
            signal(command(json, "signal", signal), signal);
        } else if (message instanceof Preview preview) {
            preview(type(json, "preview"), preview);
        } else if (message instanceof Reach reach) {
            type(json, "reach").writeNumberProperty("seq", reach.seq()).writeNumberProperty("unit", reach.unit());
            place(json, reach.x(), reach.y());
        } else {
            throw new IllegalArgumentException("not a message of the protocol: " + message.getClass());
        }
    }

    private static JsonGenerator type(JsonGenerator json, String type) {
        return json.writeStringProperty("type", type);
    }

    private static JsonGenerator command(JsonGenerator json, String type, Command command) {
        type(json, type).writeNumberProperty("seq", command.seq());
        optional(json, "turnId", command.turnId());
        return json;
    }

    private static void hello(JsonGenerator json, Hello hello) {
        json.writeNumberProperty("protocol", Limits.PROTOCOL)
                .writeStringProperty("ticket", hello.ticket())
                .writeStringProperty("encoding", WireName.of(hello.encoding()));
        if (hello.camera() != null) {
            camera(json.writeObjectPropertyStart("camera"), hello.camera());
            json.writeEndObject();
        }
        flag(json, "full", hello.full());
        if (hello.window() != 0) {
            json.writeNumberProperty("window", hello.window());
        }
        optional(json, "clientId", hello.clientId());
        flag(json, "reconnect", hello.reconnect());
    }

    private static void camera(JsonGenerator json, Camera camera) {
        place(json, camera.x(), camera.y());
        json.writeNumberProperty("width", camera.width()).writeNumberProperty("height", camera.height());
    }

    private static void order(JsonGenerator json, Order order) {
        json.writeStringProperty("action", WireName.of(order.action())).writeArrayPropertyStart("units");
        for (int id : order.units()) {
            json.writeNumber(id);
        }
        json.writeEndArray();
        optional(json, "target", order.target());
        place(json, order.x(), order.y());
        optional(json, "ability", order.ability());
        flag(json, "queue", order.queue());
    }

    private static void signal(JsonGenerator json, Signal signal) {
        json.writeStringProperty("to", WireName.of(signal.to())).writeStringProperty("name", signal.name());
        place(json, signal.x(), signal.y());
        optional(json, "text", signal.text());
    }

    private static void preview(JsonGenerator json, Preview preview) {
        json.writeNumberProperty("seq", preview.seq())
                .writeNumberProperty("unit", preview.unit())
                .writeStringProperty("ability", preview.ability());
        optional(json, "target", preview.target());
        place(json, preview.x(), preview.y());
    }

    private static void place(JsonGenerator json, @Nullable Double x, @Nullable Double y) {
        if (x != null && y != null) {
            json.writeNumberProperty("x", x).writeNumberProperty("y", y);
        }
    }

    private static void optional(JsonGenerator json, String name, @Nullable Integer value) {
        if (value != null) {
            json.writeNumberProperty(name, value);
        }
    }

    private static void optional(JsonGenerator json, String name, @Nullable String value) {
        if (value != null) {
            json.writeStringProperty(name, value);
        }
    }

    private static void flag(JsonGenerator json, String name, boolean set) {
        if (set) {
            json.writeBooleanProperty(name, true);
        }
    }
}
