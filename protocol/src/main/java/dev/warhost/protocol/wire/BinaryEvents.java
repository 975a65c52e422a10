package dev.warhost.protocol.wire;

import static dev.warhost.protocol.wire.Records.has;

import dev.warhost.protocol.message.Frame.Event;
import dev.warhost.protocol.message.ServerMessage.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the events of a binary frame. */
final class BinaryEvents {
    private static final List<String> ORDER_ENDS = WireName.ofAll(OrderEnd.values());
    private static final List<String> HIT_CAUSES = WireName.ofAll(HitCause.values());

    private final Glossary names;

    BinaryEvents(Glossary names) {
        this.names = names;
    }

    /** Returns null for a type from a later release. */
    @Nullable
    Event read(Cursor body, int bits) {
        int type = body.u8();
        EventFields event = new EventFields(body.coordinate(), body.coordinate());
        return switch (type) {
            case BinaryLayout.ABILITY -> {
                event.unit = body.optionalId();
                event.ability = names.abilities.read(body);
                event.target = body.optionalId();
                event.aimX = has(bits, BinaryLayout.AIMED) ? body.coordinate() : null;
                event.aimY = has(bits, BinaryLayout.AIMED) ? body.coordinate() : null;
                yield event.as("ability");
            }
            case BinaryLayout.HIT -> {
                event.target = body.optionalId();
                event.source = body.optionalId();
                event.damage = body.varint();
                event.health = body.varint();
                event.cause = has(bits, BinaryLayout.HAS_CAUSE) ? WireName.numbered(HIT_CAUSES, body.u8()) : null;
                yield event.as("hit");
            }
            case BinaryLayout.MISS -> {
                event.target = body.optionalId();
                event.source = body.optionalId();
                yield event.as("miss");
            }
            case BinaryLayout.DIED -> {
                event.unit = body.optionalId();
                event.killer = body.optionalId();
                yield event.as("died");
            }
            case BinaryLayout.ORDER_DONE -> {
                event.unit = body.optionalId();
                event.seq = body.varlong();
                event.reason = WireName.numbered(ORDER_ENDS, body.u8());
                yield event.as("order-done");
            }
            case BinaryLayout.HEALED -> {
                event.target = body.optionalId();
                event.source = body.optionalId();
                event.amount = body.varint();
                event.health = body.varint();
                yield event.as("healed");
            }
            case BinaryLayout.STATUS -> {
                event.target = body.optionalId();
                event.source = body.optionalId();
                event.status = names.statuses.read(body);
                event.stacks = body.varint();
                event.until = body.until();
                yield event.as("status");
            }
            case BinaryLayout.MOVED -> {
                event.unit = body.optionalId();
                event.kind = names.kinds.read(body);
                event.team = names.teams.read(body);
                event.path = path(body, new Place(event.x, event.y));
                event.forced = has(bits, BinaryLayout.FORCED) ? true : null;
                yield event.as("moved");
            }
            case BinaryLayout.SUMMONED -> {
                event.unit = body.optionalId();
                event.source = body.optionalId();
                yield event.as("summoned");
            }
            case BinaryLayout.ENTERED -> {
                event.unit = body.optionalId();
                event.target = body.optionalId();
                yield event.as("entered");
            }
            case BinaryLayout.LEFT -> {
                event.unit = body.optionalId();
                event.target = body.optionalId();
                yield event.as("left");
            }
            case BinaryLayout.CONVERTED -> {
                event.unit = body.optionalId();
                event.team = names.teams.read(body);
                yield event.as("converted");
            }
            case BinaryLayout.UNREACHABLE -> {
                event.unit = body.optionalId();
                event.seq = body.varlong();
                event.aimX = body.coordinate();
                event.aimY = body.coordinate();
                yield event.as("unreachable");
            }
            default -> null;
        };
    }

    private static List<Place> path(Cursor body, Place origin) {
        List<Place> path = new ArrayList<>();
        Place point = origin;
        for (int left = body.varint(); left > 0; left--) {
            point = new Place(point.x() + body.signedLength(), point.y() + body.signedLength());
            path.add(point);
        }
        return List.copyOf(path);
    }

    private static final class EventFields {
        private final double x;
        private final double y;
        private @Nullable Integer unit;
        private @Nullable Integer target;
        private @Nullable Integer source;
        private @Nullable Integer killer;
        private @Nullable String ability;
        private @Nullable Double aimX;
        private @Nullable Double aimY;
        private @Nullable Integer damage;
        private @Nullable Integer amount;
        private @Nullable Integer health;
        private @Nullable String cause;
        private @Nullable String status;
        private @Nullable Integer stacks;
        private @Nullable Integer until;
        private @Nullable String kind;
        private @Nullable String team;
        private @Nullable List<Place> path;
        private @Nullable Boolean forced;
        private @Nullable Long seq;
        private @Nullable String reason;

        EventFields(double x, double y) {
            this.x = x;
            this.y = y;
        }

        Event as(String type) {
            return new Event(
                    type, x, y, unit, target, source, killer, ability, aimX, aimY, damage, amount, health, cause,
                    status, stacks, until, kind, team, path, forced, seq, reason);
        }
    }
}
