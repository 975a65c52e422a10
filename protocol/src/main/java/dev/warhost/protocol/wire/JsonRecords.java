package dev.warhost.protocol.wire;

import org.jspecify.annotations.Nullable;

/** Writes each record as a JSON object and a comma, so that any range of records is the inside of an array. */
final class JsonRecords extends Records {
    private final JsonValues json = new JsonValues(out);
    private final Names names;

    JsonRecords(Names names) {
        this.names = names;
    }

    @Override
    public void enter(UnitRecord unit) {
        json.integer(JsonKeys.OPEN_ENTITY, unit.id);
        json.name(JsonKeys.UNIT_OF_KIND, names.kinds[unit.kind]);
        json.name(JsonKeys.TEAM, names.teams[unit.team]);
        place(unit.x, unit.y);
        json.integer(JsonKeys.HEALTH, unit.health);
        if (unit.maxHealth != 0) {
            json.integer(JsonKeys.MAX_HEALTH, unit.maxHealth);
        }
        if (unit.radius >= 0) {
            json.cells(JsonKeys.RADIUS, unit.radius);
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
        json.integer(JsonKeys.OPEN_ENTITY, unit.id);
        if (has(fields, MOTION)) {
            place(unit.x, unit.y);
        }
        if (has(fields, HEALTH)) {
            json.integer(JsonKeys.HEALTH, unit.health);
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
            json.integer(JsonKeys.ACTIONS, unit.actions);
            json.decimal(JsonKeys.MOVES, unit.moves / 100, unit.moves % 100);
        }
        if (has(fields, COOLDOWNS)) {
            cooldowns(unit.cooldowns);
        }
        if (has(fields, ENERGY)) {
            json.integer(JsonKeys.ENERGY, unit.energy);
        }
        if (has(fields, INSIDE)) {
            json.integer(JsonKeys.INSIDE, unit.inside);
        }
        if (has(fields, TEAM)) {
            json.name(JsonKeys.TEAM, names.teams[unit.team]);
        }
        if (has(fields, MEMBERS)) {
            json.integer(JsonKeys.MEMBERS, unit.members);
        }
    }

    private void statuses(TimedList statuses) {
        json.openList(JsonKeys.STATUSES);
        for (int item = 0; item < statuses.size(); item++) {
            json.name(JsonKeys.OPEN_NAMED, names.statuses[statuses.index(item)]);
            stacked(statuses.stacks(item), statuses.until(item));
            json.closeObject();
        }
        json.closeList();
    }

    private void cooldowns(TimedList cooldowns) {
        json.openList(JsonKeys.COOLDOWNS);
        for (int item = 0; item < cooldowns.size(); item++) {
            json.name(JsonKeys.OPEN_COOLDOWN, names.abilities[cooldowns.index(item)]);
            json.integer(JsonKeys.UNTIL, cooldowns.until(item));
            json.closeObject();
        }
        json.closeList();
    }

    @Override
    public void enterProp(int id, int kind, int x, int y, int health, int padding, @Nullable Boolean open) {
        json.integer(JsonKeys.OPEN_ENTITY, id);
        json.name(JsonKeys.PROP_OF_KIND, names.propKinds[kind]);
        place(x, y);
        if (health >= 0) {
            json.integer(JsonKeys.HEALTH, health);
        }
        json.cells(JsonKeys.PADDING, padding);
        if (open != null) {
            out.put(open ? JsonKeys.IS_OPEN : JsonKeys.NOT_OPEN);
        }
        close();
    }

    @Override
    public void updateProp(int id, int health, int padding, boolean open, int fields) {
        json.integer(JsonKeys.OPEN_ENTITY, id);
        if (has(fields, HEALTH)) {
            json.integer(JsonKeys.HEALTH, health);
        }
        if (has(fields, PADDING)) {
            json.cells(JsonKeys.PADDING, padding);
        }
        if (has(fields, OPEN)) {
            out.put(open ? JsonKeys.IS_OPEN : JsonKeys.NOT_OPEN);
        }
        close();
    }

    @Override
    public void enterCell(int id, int kind, int x, int y) {
        json.integer(JsonKeys.OPEN_ENTITY, id);
        json.name(JsonKeys.CELL_OF_KIND, names.cellKinds[kind]);
        place(x, y);
        close();
    }

    @Override
    public void updateCell(int id, int kind) {
        json.integer(JsonKeys.OPEN_ENTITY, id);
        json.name(JsonKeys.KIND, names.cellKinds[kind]);
        close();
    }

    @Override
    public void enterLight(LightRecord light) {
        json.integer(JsonKeys.OPEN_ENTITY, light.id);
        json.name(JsonKeys.LIGHT_OF_KIND, names.lightKinds[light.kind]);
        place(light.x, light.y);
        json.id(JsonKeys.SOURCE, light.source);
        out.put(light.baked ? JsonKeys.IS_BAKED : JsonKeys.NOT_BAKED);
        close();
    }

    @Override
    public void updateLight(LightRecord light, int fields) {
        json.integer(JsonKeys.OPEN_ENTITY, light.id);
        if (has(fields, MOTION)) {
            place(light.x, light.y);
        }
        if (has(fields, BAKED)) {
            out.put(light.baked ? JsonKeys.IS_BAKED : JsonKeys.NOT_BAKED);
        }
        if (has(fields, LIGHT_KIND)) {
            json.name(JsonKeys.KIND, names.lightKinds[light.kind]);
        }
        close();
    }

    @Override
    public void leave(int id, LeaveReason reason) {
        json.integer(JsonKeys.OPEN_ENTITY, id);
        json.name(JsonKeys.REASON, JsonKeys.LEAVE_REASONS[reason.ordinal()]);
        close();
    }

    @Override
    public void ability(int x, int y, int unit, int ability, int target, int aimX, int aimY) {
        openEvent(JsonKeys.OPEN_ABILITY, x, y);
        json.id(JsonKeys.UNIT, unit);
        json.name(JsonKeys.ABILITY, names.abilities[ability]);
        json.id(JsonKeys.TARGET, target);
        if (aimX >= 0) {
            json.cells(JsonKeys.AIM_X, aimX);
            json.cells(JsonKeys.AIM_Y, aimY);
        }
        close();
    }

    @Override
    public void hit(int x, int y, int target, int source, int damage, int health, HitCause cause) {
        openEvent(JsonKeys.OPEN_HIT, x, y);
        json.id(JsonKeys.TARGET, target);
        json.id(JsonKeys.SOURCE, source);
        json.integer(JsonKeys.DAMAGE, damage);
        json.integer(JsonKeys.HEALTH, health);
        if (cause != HitCause.ABILITY) {
            json.name(JsonKeys.CAUSE, JsonKeys.HIT_CAUSES[cause.ordinal()]);
        }
        close();
    }

    @Override
    public void miss(int x, int y, int target, int source) {
        openEvent(JsonKeys.OPEN_MISS, x, y);
        json.id(JsonKeys.TARGET, target);
        json.id(JsonKeys.SOURCE, source);
        close();
    }

    @Override
    public void died(int x, int y, int unit, int killer) {
        openEvent(JsonKeys.OPEN_DIED, x, y);
        json.id(JsonKeys.UNIT, unit);
        json.id(JsonKeys.KILLER, killer);
        close();
    }

    @Override
    public void orderDone(int x, int y, int unit, long seq, OrderEnd reason) {
        openEvent(JsonKeys.OPEN_ORDER_DONE, x, y);
        json.id(JsonKeys.UNIT, unit);
        json.integer(JsonKeys.SEQ, seq);
        json.name(JsonKeys.REASON, JsonKeys.ORDER_ENDS[reason.ordinal()]);
        close();
    }

    @Override
    public void unreachable(int x, int y, int unit, long seq, int aimX, int aimY) {
        openEvent(JsonKeys.OPEN_UNREACHABLE, x, y);
        json.id(JsonKeys.UNIT, unit);
        json.integer(JsonKeys.SEQ, seq);
        json.cells(JsonKeys.AIM_X, aimX);
        json.cells(JsonKeys.AIM_Y, aimY);
        close();
    }

    @Override
    public void healed(int x, int y, int target, int source, int amount, int health) {
        openEvent(JsonKeys.OPEN_HEALED, x, y);
        json.id(JsonKeys.TARGET, target);
        json.id(JsonKeys.SOURCE, source);
        json.integer(JsonKeys.AMOUNT, amount);
        json.integer(JsonKeys.HEALTH, health);
        close();
    }

    @Override
    public void status(int x, int y, int target, int source, int status, int stacks, int until) {
        openEvent(JsonKeys.OPEN_STATUS, x, y);
        json.id(JsonKeys.TARGET, target);
        json.id(JsonKeys.SOURCE, source);
        json.name(JsonKeys.STATUS, names.statuses[status]);
        stacked(stacks, until);
        close();
    }

    @Override
    public void moved(int unit, int kind, int team, int[] path, int points, boolean forced) {
        int last = lastPoint(points);
        openEvent(JsonKeys.OPEN_MOVED, path[last], path[last + 1]);
        json.id(JsonKeys.UNIT, unit);
        json.name(JsonKeys.KIND, names.kinds[kind]);
        json.name(JsonKeys.TEAM, names.teams[team]);
        json.openList(JsonKeys.PATH);
        for (int at = 0; at <= last; at += 2) {
            json.cells(JsonKeys.OPEN_POINT, path[at]);
            json.cells(JsonKeys.Y, path[at + 1]);
            json.closeObject();
        }
        json.closeList();
        if (forced) {
            out.put(JsonKeys.FORCED);
        }
        close();
    }

    @Override
    public void summoned(int x, int y, int unit, int source) {
        openEvent(JsonKeys.OPEN_SUMMONED, x, y);
        json.id(JsonKeys.UNIT, unit);
        json.id(JsonKeys.SOURCE, source);
        close();
    }

    @Override
    public void entered(int x, int y, int unit, int carrier) {
        openEvent(JsonKeys.OPEN_ENTERED, x, y);
        json.id(JsonKeys.UNIT, unit);
        json.id(JsonKeys.TARGET, carrier);
        close();
    }

    @Override
    public void left(int x, int y, int unit, int carrier) {
        openEvent(JsonKeys.OPEN_LEFT, x, y);
        json.id(JsonKeys.UNIT, unit);
        json.id(JsonKeys.TARGET, carrier);
        close();
    }

    @Override
    public void converted(int x, int y, int unit, int team) {
        openEvent(JsonKeys.OPEN_CONVERTED, x, y);
        json.id(JsonKeys.UNIT, unit);
        json.name(JsonKeys.TEAM, names.teams[team]);
        close();
    }

    private void stacked(int stacks, int until) {
        json.integer(JsonKeys.STACKS, stacks);
        if (until != LASTING) {
            json.integer(JsonKeys.UNTIL, until);
        }
    }

    private void openEvent(byte[] opening, int x, int y) {
        out.put(opening);
        place(x, y);
    }

    private void place(int x, int y) {
        json.cells(JsonKeys.X, x);
        json.cells(JsonKeys.Y, y);
    }

    private void close() {
        json.closeObject();
        endRecord();
    }
}
