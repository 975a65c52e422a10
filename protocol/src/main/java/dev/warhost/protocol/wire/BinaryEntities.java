package dev.warhost.protocol.wire;

import static dev.warhost.protocol.wire.Records.has;

import dev.warhost.protocol.message.Frame.CellEnter;
import dev.warhost.protocol.message.Frame.Cooldown;
import dev.warhost.protocol.message.Frame.Details;
import dev.warhost.protocol.message.Frame.Enter;
import dev.warhost.protocol.message.Frame.LightEnter;
import dev.warhost.protocol.message.Frame.PropEnter;
import dev.warhost.protocol.message.Frame.Status;
import dev.warhost.protocol.message.Frame.UnitEnter;
import dev.warhost.protocol.message.Frame.UnknownEnter;
import dev.warhost.protocol.message.Frame.Update;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** Reads the enters and updates of a binary frame. */
final class BinaryEntities {
    private final Glossary names;

    BinaryEntities(Glossary names) {
        this.names = names;
    }

    Enter enter(Cursor body, int bits) {
        int type = body.u8();
        int id = body.u32();
        double x = body.coordinate();
        double y = body.coordinate();
        return switch (type) {
            case BinaryLayout.UNIT -> unit(body, bits, id, x, y);
            case BinaryLayout.PROP -> prop(body, bits, id, x, y);
            case BinaryLayout.CELL -> new CellEnter(id, names.cellKinds.read(body), x, y);
            case BinaryLayout.LIGHT -> light(body, bits, id, x, y);
            default -> new UnknownEnter(id, x, y);
        };
    }

    private UnitEnter unit(Cursor body, int bits, int id, double x, double y) {
        String kind = names.kinds.read(body);
        String team = names.teams.read(body);
        int health = body.varint();
        double velocityX = has(bits, BinaryLayout.MOVING) ? body.signedLength() : 0;
        double velocityY = has(bits, BinaryLayout.MOVING) ? body.signedLength() : 0;
        int fields = has(bits, BinaryLayout.HAS_MASK) ? mask(body) : 0;
        Integer maxHealth = has(fields, BinaryLayout.MAX_HEALTH) ? body.varint() : null;
        Double radius = has(fields, BinaryLayout.RADIUS) ? body.length() : null;
        try {
            JsonNode extras = has(fields, BinaryLayout.EXTRAS)
                    ? JsonMapper.shared().readTree(body.bytes(body.varint()))
                    : MissingNode.getInstance();
            return new UnitEnter(
                    id,
                    kind,
                    team,
                    x,
                    y,
                    velocityX,
                    velocityY,
                    health,
                    maxHealth,
                    radius,
                    JsonFrames.optional(extras, "ref", JsonNode::stringValue),
                    JsonFrames.optional(extras, "data", JsonNode::toString),
                    JsonFrames.optional(extras, "owner", JsonNode::stringValue),
                    withMembers(details(body, fields), body, fields));
        } catch (JacksonException e) {
            throw body.malformed("the extras of unit " + id + ": " + e.getOriginalMessage());
        }
    }

    private PropEnter prop(Cursor body, int bits, int id, double x, double y) {
        String kind = names.propKinds.read(body);
        double padding = body.length();
        Integer health = has(bits, BinaryLayout.HAS_HEALTH) ? body.varint() : null;
        return new PropEnter(id, kind, x, y, health, padding, has(bits, BinaryLayout.IS_DOOR) ? body.u8() != 0 : null);
    }

    private LightEnter light(Cursor body, int bits, int id, double x, double y) {
        String kind = names.lightKinds.read(body);
        Integer source = body.optionalId();
        double velocityX = has(bits, BinaryLayout.MOVING) ? body.signedLength() : 0;
        double velocityY = has(bits, BinaryLayout.MOVING) ? body.signedLength() : 0;
        return new LightEnter(id, kind, x, y, velocityX, velocityY, source, has(bits, BinaryLayout.IS_BAKED));
    }

    Update update(Cursor body, int bits) {
        int id = body.u32();
        boolean motion = has(bits, Records.MOTION);
        Double x = motion ? body.coordinate() : null;
        Double y = motion ? body.coordinate() : null;
        double velocityX = motion ? body.signedLength() : 0;
        double velocityY = motion ? body.signedLength() : 0;
        Integer health = has(bits, Records.HEALTH) ? body.varint() : null;
        int fields = body.hasMore() ? mask(body) : 0;
        Details details = details(body, fields);
        String team = has(fields, Records.TEAM) ? names.teams.read(body) : null;
        Double padding = has(fields, Records.PADDING) ? body.length() : null;
        Boolean baked = has(fields, Records.BAKED) ? body.u8() != 0 : null;
        String lightKind = has(fields, Records.LIGHT_KIND) ? names.lightKinds.read(body) : null;
        String kind = has(fields, BinaryLayout.CELL_KIND) ? names.cellKinds.read(body) : lightKind;
        details = withMembers(details, body, fields);
        Boolean open = has(fields, Records.OPEN) ? body.u8() != 0 : null;
        return new Update(id, x, y, velocityX, velocityY, health, details, team, padding, kind, baked, open);
    }

    /** As fields of {@link Records}. */
    private static int mask(Cursor body) {
        return body.varint() << BinaryLayout.MASK_SHIFT;
    }

    private Details details(Cursor body, int fields) {
        if (fields == 0) {
            return Details.NONE;
        }
        List<Status> statuses = has(fields, Records.STATUSES)
                ? body.list(() -> new Status(names.statuses.read(body), body.varint(), body.until()))
                : null;
        Integer actions = has(fields, Records.POINTS) ? body.varint() : null;
        Double moves = has(fields, Records.POINTS) ? body.varint() / 100.0 : null;
        List<Cooldown> cooldowns = has(fields, Records.COOLDOWNS)
                ? body.list(() -> new Cooldown(names.abilities.read(body), body.varint()))
                : null;
        Integer energy = has(fields, Records.ENERGY) ? body.varint() : null;
        Integer inside = has(fields, Records.INSIDE) ? body.u32() : null;
        return new Details(statuses, inside, energy, cooldowns, actions, moves, null);
    }

    /** They are the last field of a mask, so they do not lie with the other details. */
    private static Details withMembers(Details rest, Cursor body, int fields) {
        return has(fields, Records.MEMBERS)
                ? new Details(
                        rest.statuses(),
                        rest.inside(),
                        rest.energy(),
                        rest.cooldowns(),
                        rest.actions(),
                        rest.moves(),
                        body.varint())
                : rest;
    }
}
