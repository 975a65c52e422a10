package dev.warhost.protocol.wire;

import static dev.warhost.protocol.wire.Bytes.ascii;

/** Writes each record as a JSON object and a comma, so that any range of records is the inside of an array. */
final class JsonRecords extends Records {
    private static final int CELL = 1 << UnitRecord.POSITION_BITS;

    private static final byte[] OPEN_ENTITY = ascii("{\"id\":");
    private static final byte[] UNIT_OF_KIND = entity("unit");
    private static final byte[] PROP_OF_KIND = entity("prop");
    private static final byte[] CELL_OF_KIND = entity("cell");
    private static final byte[] LIGHT_OF_KIND = entity("light");
    private static final byte[] KIND = key("kind");
    private static final byte[] TEAM_KEY = key("team");
    private static final byte[] X = key("x");
    private static final byte[] Y = key("y");
    private static final byte[] HEALTH_KEY = key("health");
    private static final byte[] MAX_HEALTH = key("maxHealth");
    private static final byte[] RADIUS = key("radius");
    private static final byte[] REASON = key("reason");
    private static final byte[] STATUSES_KEY = key("statuses");
    private static final byte[] COOLDOWNS_KEY = key("cooldowns");
    private static final byte[] STACKS = key("stacks");
    private static final byte[] UNTIL = key("until");
    private static final byte[] INSIDE_KEY = key("inside");
    private static final byte[] ENERGY_KEY = key("energy");
    private static final byte[] ACTIONS = key("actions");
    private static final byte[] MOVES = key("moves");
    private static final byte[] PADDING_KEY = key("padding");
    private static final byte[] IS_BAKED = ascii(",\"baked\":true");
    private static final byte[] NOT_BAKED = ascii(",\"baked\":false");
    private static final byte[] OPEN_NAMED = ascii("{\"name\":");
    private static final byte[] OPEN_COOLDOWN = ascii("{\"ability\":");

    private static final byte[] OPEN_ABILITY = event("ability");
    private static final byte[] OPEN_HIT = event("hit");
    private static final byte[] OPEN_MISS = event("miss");
    private static final byte[] OPEN_DIED = event("died");
    private static final byte[] OPEN_ORDER_DONE = event("order-done");
    private static final byte[] OPEN_HEALED = event("healed");
    private static final byte[] OPEN_STATUS = event("status");
    private static final byte[] OPEN_MOVED = event("moved");
    private static final byte[] OPEN_SUMMONED = event("summoned");
    private static final byte[] OPEN_ENTERED = event("entered");
    private static final byte[] OPEN_LEFT = event("left");
    private static final byte[] OPEN_CONVERTED = event("converted");
    private static final byte[] UNIT = key("unit");
    private static final byte[] TARGET = key("target");
    private static final byte[] SOURCE = key("source");
    private static final byte[] KILLER = key("killer");
    private static final byte[] ABILITY = key("ability");
    private static final byte[] AIM_X = key("aimX");
    private static final byte[] AIM_Y = key("aimY");
    private static final byte[] DAMAGE = key("damage");
    private static final byte[] SEQ = key("seq");
    private static final byte[] CAUSE = key("cause");
    private static final byte[] AMOUNT = key("amount");
    private static final byte[] STATUS = key("status");
    private static final byte[] PATH = key("path");
    private static final byte[] OPEN_POINT = ascii("{\"x\":");
    private static final byte[] FORCED = ascii(",\"forced\":true");

    private static final byte[][] LEAVE_REASONS = Names.quoted(WireName.ofAll(LeaveReason.values()));
    private static final byte[][] ORDER_ENDS = Names.quoted(WireName.ofAll(OrderEnd.values()));
    private static final byte[][] HIT_CAUSES = Names.quoted(WireName.ofAll(HitCause.values()));

    private final Names names;

    JsonRecords(Names names) {
        this.names = names;
    }

    private static byte[] key(String name) {
        return ascii(",\"" + name + "\":");
    }

    private static byte[] entity(String type) {
        return ascii(",\"type\":\"" + type + "\",\"kind\":");
    }

    private static byte[] event(String type) {
        return ascii("{\"type\":\"" + type + '"');
    }

    @Override
    public void enter(UnitRecord unit) {
        integer(OPEN_ENTITY, unit.id);
        name(UNIT_OF_KIND, names.kinds[unit.kind]);
        name(TEAM_KEY, names.teams[unit.team]);
        place(unit.x, unit.y);
        integer(HEALTH_KEY, unit.health);
        if (unit.maxHealth != 0) {
            integer(MAX_HEALTH, unit.maxHealth);
        }
        if (unit.radius >= 0) {
            cells(RADIUS, unit.radius);
        }
        if (unit.extrasJson != null) {
            // Without its braces, the object is so many more fields.
            out.u8(',');
            out.put(unit.extrasJson, 1, unit.extrasJson.length - 2);
        }
        details(unit, unit.details());
        close();
    }

    @Override
    public void update(UnitRecord unit, int fields) {
        integer(OPEN_ENTITY, unit.id);
        if (has(fields, MOTION)) {
            place(unit.x, unit.y);
        }
        if (has(fields, HEALTH)) {
            integer(HEALTH_KEY, unit.health);
        }
        if (has(fields, ~(MOTION | HEALTH))) {
            details(unit, fields);
        }
        close();
    }

    private void details(UnitRecord unit, int fields) {
        if (has(fields, STATUSES)) {
            statuses(unit.statuses);
        }
        if (has(fields, POINTS)) {
            integer(ACTIONS, unit.actions);
            decimal(MOVES, unit.moves / 100, unit.moves % 100);
        }
        if (has(fields, COOLDOWNS)) {
            cooldowns(unit.cooldowns);
        }
        if (has(fields, ENERGY)) {
            integer(ENERGY_KEY, unit.energy);
        }
        if (has(fields, INSIDE)) {
            integer(INSIDE_KEY, unit.inside);
        }
        if (has(fields, TEAM)) {
            name(TEAM_KEY, names.teams[unit.team]);
        }
    }

    private void statuses(TimedList statuses) {
        openList(STATUSES_KEY);
        for (int item = 0; item < statuses.size(); item++) {
            name(OPEN_NAMED, names.statuses[statuses.index(item)]);
            stacked(statuses.stacks(item), statuses.until(item));
            closeObject();
        }
        closeList();
    }

    private void cooldowns(TimedList cooldowns) {
        openList(COOLDOWNS_KEY);
        for (int item = 0; item < cooldowns.size(); item++) {
            name(OPEN_COOLDOWN, names.abilities[cooldowns.index(item)]);
            integer(UNTIL, cooldowns.until(item));
            closeObject();
        }
        closeList();
    }

    @Override
    public void enterProp(int id, int kind, int x, int y, int health, int padding) {
        integer(OPEN_ENTITY, id);
        name(PROP_OF_KIND, names.propKinds[kind]);
        place(x, y);
        if (health >= 0) {
            integer(HEALTH_KEY, health);
        }
        cells(PADDING_KEY, padding);
        close();
    }

    @Override
    public void updateProp(int id, int health, int padding, int fields) {
        integer(OPEN_ENTITY, id);
        if (has(fields, HEALTH)) {
            integer(HEALTH_KEY, health);
        }
        if (has(fields, PADDING)) {
            cells(PADDING_KEY, padding);
        }
        close();
    }

    @Override
    public void enterCell(int id, int kind, int x, int y) {
        integer(OPEN_ENTITY, id);
        name(CELL_OF_KIND, names.cellKinds[kind]);
        place(x, y);
        close();
    }

    @Override
    public void updateCell(int id, int kind) {
        integer(OPEN_ENTITY, id);
        name(KIND, names.cellKinds[kind]);
        close();
    }

    @Override
    public void enterLight(LightRecord light) {
        integer(OPEN_ENTITY, light.id);
        name(LIGHT_OF_KIND, names.lightKinds[light.kind]);
        place(light.x, light.y);
        id(SOURCE, light.source);
        out.put(light.baked ? IS_BAKED : NOT_BAKED);
        close();
    }

    @Override
    public void updateLight(LightRecord light, int fields) {
        integer(OPEN_ENTITY, light.id);
        if (has(fields, MOTION)) {
            place(light.x, light.y);
        }
        if (has(fields, BAKED)) {
            out.put(light.baked ? IS_BAKED : NOT_BAKED);
        }
        if (has(fields, LIGHT_KIND)) {
            name(KIND, names.lightKinds[light.kind]);
        }
        close();
    }

    @Override
    public void leave(int id, LeaveReason reason) {
        integer(OPEN_ENTITY, id);
        name(REASON, LEAVE_REASONS[reason.ordinal()]);
        close();
    }

    @Override
    public void ability(int x, int y, int unit, int ability, int target, int aimX, int aimY) {
        openEvent(OPEN_ABILITY, x, y);
        id(UNIT, unit);
        name(ABILITY, names.abilities[ability]);
        id(TARGET, target);
        if (aimX >= 0) {
            cells(AIM_X, aimX);
            cells(AIM_Y, aimY);
        }
        close();
    }

    @Override
    public void hit(int x, int y, int target, int source, int damage, int health, HitCause cause) {
        openEvent(OPEN_HIT, x, y);
        id(TARGET, target);
        id(SOURCE, source);
        integer(DAMAGE, damage);
        integer(HEALTH_KEY, health);
        if (cause != HitCause.ABILITY) {
            name(CAUSE, HIT_CAUSES[cause.ordinal()]);
        }
        close();
    }

    @Override
    public void miss(int x, int y, int target, int source) {
        openEvent(OPEN_MISS, x, y);
        id(TARGET, target);
        id(SOURCE, source);
        close();
    }

    @Override
    public void died(int x, int y, int unit, int killer) {
        openEvent(OPEN_DIED, x, y);
        id(UNIT, unit);
        id(KILLER, killer);
        close();
    }

    @Override
    public void orderDone(int x, int y, int unit, long seq, OrderEnd reason) {
        openEvent(OPEN_ORDER_DONE, x, y);
        id(UNIT, unit);
        integer(SEQ, seq);
        name(REASON, ORDER_ENDS[reason.ordinal()]);
        close();
    }

    @Override
    public void healed(int x, int y, int target, int source, int amount, int health) {
        openEvent(OPEN_HEALED, x, y);
        id(TARGET, target);
        id(SOURCE, source);
        integer(AMOUNT, amount);
        integer(HEALTH_KEY, health);
        close();
    }

    @Override
    public void status(int x, int y, int target, int source, int status, int stacks, int until) {
        openEvent(OPEN_STATUS, x, y);
        id(TARGET, target);
        id(SOURCE, source);
        name(STATUS, names.statuses[status]);
        stacked(stacks, until);
        close();
    }

    @Override
    public void moved(int unit, int kind, int team, int[] path, int points, boolean forced) {
        int last = lastPoint(points);
        openEvent(OPEN_MOVED, path[last], path[last + 1]);
        id(UNIT, unit);
        name(KIND, names.kinds[kind]);
        name(TEAM_KEY, names.teams[team]);
        openList(PATH);
        for (int at = 0; at <= last; at += 2) {
            cells(OPEN_POINT, path[at]);
            cells(Y, path[at + 1]);
            closeObject();
        }
        closeList();
        if (forced) {
            out.put(FORCED);
        }
        close();
    }

    @Override
    public void summoned(int x, int y, int unit, int source) {
        openEvent(OPEN_SUMMONED, x, y);
        id(UNIT, unit);
        id(SOURCE, source);
        close();
    }

    @Override
    public void entered(int x, int y, int unit, int carrier) {
        openEvent(OPEN_ENTERED, x, y);
        id(UNIT, unit);
        id(TARGET, carrier);
        close();
    }

    @Override
    public void left(int x, int y, int unit, int carrier) {
        openEvent(OPEN_LEFT, x, y);
        id(UNIT, unit);
        id(TARGET, carrier);
        close();
    }

    @Override
    public void converted(int x, int y, int unit, int team) {
        openEvent(OPEN_CONVERTED, x, y);
        id(UNIT, unit);
        name(TEAM_KEY, names.teams[team]);
        close();
    }

    private void stacked(int stacks, int until) {
        integer(STACKS, stacks);
        if (until != LASTING) {
            integer(UNTIL, until);
        }
    }

    private void openEvent(byte[] opening, int x, int y) {
        out.put(opening);
        place(x, y);
    }

    private void place(int x, int y) {
        cells(X, x);
        cells(Y, y);
    }

    /** Rounds to hundredths, but never up into the next cell, which may be a wall or off the map. */
    private void cells(byte[] key, int length) {
        decimal(key, length / CELL, Math.min(99, ((length % CELL) * 100 + CELL / 2) / CELL));
    }

    private void decimal(byte[] key, int whole, int hundredths) {
        integer(key, whole);
        if (hundredths != 0) {
            out.u8('.');
            out.u8('0' + hundredths / 10);
            if (hundredths % 10 != 0) {
                out.u8('0' + hundredths % 10);
            }
        }
    }

    private void id(byte[] key, int id) {
        if (id != 0) {
            integer(key, id);
        }
    }

    private void integer(byte[] key, long value) {
        out.put(key);
        out.digits(value);
    }

    private void name(byte[] key, byte[] quoted) {
        out.put(key);
        out.put(quoted);
    }

    private void openList(byte[] key) {
        out.put(key);
        out.u8('[');
    }

    /** The bracket takes the place of the last item's comma. */
    private void closeList() {
        if (out.array[out.size - 1] == ',') {
            out.size--;
        }
        out.u8(']');
    }

    private void closeObject() {
        out.u8('}');
        out.u8(',');
    }

    private void close() {
        closeObject();
        endRecord();
    }
}
