package dev.warhost.protocol.wire;

import static dev.warhost.protocol.wire.Bytes.ascii;

/** The fixed text of JSON records, encoded once. A key has its comma before it and its colon after it. */
final class JsonKeys {
    static final byte[] OPEN_ENTITY = ascii("{\"id\":");
    static final byte[] UNIT_OF_KIND = entity("unit");
    static final byte[] PROP_OF_KIND = entity("prop");
    static final byte[] CELL_OF_KIND = entity("cell");
    static final byte[] LIGHT_OF_KIND = entity("light");
    static final byte[] KIND = key("kind");
    static final byte[] TEAM = key("team");
    static final byte[] X = key("x");
    static final byte[] Y = key("y");
    static final byte[] HEALTH = key("health");
    static final byte[] MAX_HEALTH = key("maxHealth");
    static final byte[] RADIUS = key("radius");
    static final byte[] REASON = key("reason");
    static final byte[] STATUSES = key("statuses");
    static final byte[] COOLDOWNS = key("cooldowns");
    static final byte[] STACKS = key("stacks");
    static final byte[] UNTIL = key("until");
    static final byte[] INSIDE = key("inside");
    static final byte[] ENERGY = key("energy");
    static final byte[] MEMBERS = key("members");
    static final byte[] ACTIONS = key("actions");
    static final byte[] MOVES = key("moves");
    static final byte[] PADDING = key("padding");
    static final byte[] IS_BAKED = ascii(",\"baked\":true");
    static final byte[] NOT_BAKED = ascii(",\"baked\":false");
    static final byte[] IS_OPEN = ascii(",\"open\":true");
    static final byte[] NOT_OPEN = ascii(",\"open\":false");
    static final byte[] OPEN_NAMED = ascii("{\"name\":");
    static final byte[] OPEN_COOLDOWN = ascii("{\"ability\":");

    static final byte[] OPEN_ABILITY = event("ability");
    static final byte[] OPEN_HIT = event("hit");
    static final byte[] OPEN_MISS = event("miss");
    static final byte[] OPEN_DIED = event("died");
    static final byte[] OPEN_ORDER_DONE = event("order-done");
    static final byte[] OPEN_HEALED = event("healed");
    static final byte[] OPEN_STATUS = event("status");
    static final byte[] OPEN_MOVED = event("moved");
    static final byte[] OPEN_SUMMONED = event("summoned");
    static final byte[] OPEN_ENTERED = event("entered");
    static final byte[] OPEN_LEFT = event("left");
    static final byte[] OPEN_CONVERTED = event("converted");
    static final byte[] OPEN_UNREACHABLE = event("unreachable");
    static final byte[] UNIT = key("unit");
    static final byte[] TARGET = key("target");
    static final byte[] SOURCE = key("source");
    static final byte[] KILLER = key("killer");
    static final byte[] ABILITY = key("ability");
    static final byte[] AIM_X = key("aimX");
    static final byte[] AIM_Y = key("aimY");
    static final byte[] DAMAGE = key("damage");
    static final byte[] SEQ = key("seq");
    static final byte[] CAUSE = key("cause");
    static final byte[] AMOUNT = key("amount");
    static final byte[] STATUS = key("status");
    static final byte[] PATH = key("path");
    static final byte[] OPEN_POINT = ascii("{\"x\":");
    static final byte[] FORCED = ascii(",\"forced\":true");

    static final byte[][] LEAVE_REASONS = Names.quoted(WireName.ofAll(LeaveReason.values()));
    static final byte[][] ORDER_ENDS = Names.quoted(WireName.ofAll(OrderEnd.values()));
    static final byte[][] HIT_CAUSES = Names.quoted(WireName.ofAll(HitCause.values()));

    private JsonKeys() {}

    private static byte[] key(String name) {
        return ascii(",\"" + name + "\":");
    }

    private static byte[] entity(String type) {
        return ascii(",\"type\":\"" + type + "\",\"kind\":");
    }

    private static byte[] event(String type) {
        return ascii("{\"type\":\"" + type + '"');
    }
}
