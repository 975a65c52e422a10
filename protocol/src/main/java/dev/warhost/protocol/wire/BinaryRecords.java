package dev.warhost.protocol.wire;

import org.jspecify.annotations.Nullable;

/** Writes records as {@link BinaryLayout} describes them. */
final class BinaryRecords extends Records {
    @Override
    public void enter(UnitRecord unit) {
        int fields = (unit.maxHealth != 0 ? BinaryLayout.MAX_HEALTH : 0)
                | (unit.radius >= 0 ? BinaryLayout.RADIUS : 0)
                | (unit.extrasJson != null ? BinaryLayout.EXTRAS : 0)
                | unit.details();
        openEnter(BinaryLayout.UNIT, unit.id, unit.x, unit.y, unit.kind);
        out.varint(unit.team);
        out.varint(unit.health);
        int moving = velocityIfMoving(unit.velocityX, unit.velocityY);
        if (mask(fields)) {
            particulars(unit);
            details(unit, fields);
        }
        close(moving | (fields != 0 ? BinaryLayout.HAS_MASK : 0));
    }

    private void particulars(UnitRecord unit) {
        if (unit.maxHealth != 0) {
            out.varint(unit.maxHealth);
        }
        if (unit.radius >= 0) {
            out.varint(unit.radius);
        }
        if (unit.extrasJson != null) {
            out.varint(unit.extrasJson.length);
            out.put(unit.extrasJson);
        }
    }

    @Override
    public void update(UnitRecord unit, int fields) {
        openUpdate(unit.id);
        if (has(fields, MOTION)) {
            place(unit.x, unit.y);
            vector(unit.velocityX, unit.velocityY);
        }
        if (has(fields, HEALTH)) {
            out.varint(unit.health);
        }
        if (mask(fields)) {
            details(unit, fields);
        }
        closeUpdate(fields);
    }

    private void details(UnitRecord unit, int fields) {
        if (has(fields, STATUSES)) {
            statuses(unit.statuses);
        }
        if (has(fields, POINTS)) {
            out.varint(unit.actions);
            out.varint(unit.moves);
        }
        if (has(fields, COOLDOWNS)) {
            cooldowns(unit.cooldowns);
        }
        if (has(fields, ENERGY)) {
            out.varint(unit.energy);
        }
        if (has(fields, INSIDE)) {
            out.u32(unit.inside);
        }
        if (has(fields, TEAM)) {
            out.varint(unit.team);
        }
        if (has(fields, MEMBERS)) {
            out.varint(unit.members);
        }
    }

    private void statuses(TimedList statuses) {
        out.varint(statuses.size());
        for (int item = 0; item < statuses.size(); item++) {
            stacked(statuses.index(item), statuses.stacks(item), statuses.until(item));
        }
    }

    private void cooldowns(TimedList cooldowns) {
        out.varint(cooldowns.size());
        for (int item = 0; item < cooldowns.size(); item++) {
            out.varint(cooldowns.index(item));
            out.varint(cooldowns.until(item));
        }
    }

    @Override
    public void enterProp(int id, int kind, int x, int y, int health, int padding, @Nullable Boolean open) {
        openEnter(BinaryLayout.PROP, id, x, y, kind);
        out.varint(padding);
        if (health >= 0) {
            out.varint(health);
        }
        if (open != null) {
            out.u8(open ? 1 : 0);
        }
        close((health >= 0 ? BinaryLayout.HAS_HEALTH : 0) | (open != null ? BinaryLayout.IS_DOOR : 0));
    }

    @Override
    public void updateProp(int id, int health, int padding, boolean open, int fields) {
        openUpdate(id);
        if (has(fields, HEALTH)) {
            out.varint(health);
        }
        mask(fields);
        if (has(fields, PADDING)) {
            out.varint(padding);
        }
        if (has(fields, OPEN)) {
            out.u8(open ? 1 : 0);
        }
        closeUpdate(fields);
    }

    @Override
    public void enterCell(int id, int kind, int x, int y) {
        openEnter(BinaryLayout.CELL, id, x, y, kind);
        close(0);
    }

    @Override
    public void updateCell(int id, int kind) {
        openUpdate(id);
        mask(BinaryLayout.CELL_KIND);
        out.varint(kind);
        close(0);
    }

    @Override
    public void enterLight(LightRecord light) {
        openEnter(BinaryLayout.LIGHT, light.id, light.x, light.y, light.kind);
        out.u32(light.source);
        close(velocityIfMoving(light.velocityX, light.velocityY) | (light.baked ? BinaryLayout.IS_BAKED : 0));
    }

    @Override
    public void updateLight(LightRecord light, int fields) {
        openUpdate(light.id);
        if (has(fields, MOTION)) {
            place(light.x, light.y);
            vector(light.velocityX, light.velocityY);
        }
        mask(fields);
        if (has(fields, BAKED)) {
            out.u8(light.baked ? 1 : 0);
        }
        if (has(fields, LIGHT_KIND)) {
            out.varint(light.kind);
        }
        closeUpdate(fields);
    }

    @Override
    public void leave(int id, LeaveReason reason) {
        open();
        out.u32(id);
        close(reason.ordinal());
    }

    @Override
    public void ability(int x, int y, int unit, int ability, int target, int aimX, int aimY) {
        openEvent(BinaryLayout.ABILITY, x, y, unit);
        out.varint(ability);
        out.u32(target);
        if (aimX >= 0) {
            place(aimX, aimY);
        }
        close(aimX >= 0 ? BinaryLayout.AIMED : 0);
    }

    @Override
    public void hit(int x, int y, int target, int source, int damage, int health, HitCause cause) {
        openEvent(BinaryLayout.HIT, x, y, target);
        out.u32(source);
        out.varint(damage);
        out.varint(health);
        if (cause != HitCause.ABILITY) {
            out.u8(cause.ordinal());
        }
        close(cause != HitCause.ABILITY ? BinaryLayout.HAS_CAUSE : 0);
    }

    @Override
    public void miss(int x, int y, int target, int source) {
        eventOfTwo(BinaryLayout.MISS, x, y, target, source);
    }

    @Override
    public void died(int x, int y, int unit, int killer) {
        eventOfTwo(BinaryLayout.DIED, x, y, unit, killer);
    }

    @Override
    public void orderDone(int x, int y, int unit, long seq, OrderEnd reason) {
        openEvent(BinaryLayout.ORDER_DONE, x, y, unit);
        out.varint(seq);
        out.u8(reason.ordinal());
        close(0);
    }

    @Override
    public void unreachable(int x, int y, int unit, long seq, int aimX, int aimY) {
        openEvent(BinaryLayout.UNREACHABLE, x, y, unit);
        out.varint(seq);
        place(aimX, aimY);
        close(0);
    }

    @Override
    public void healed(int x, int y, int target, int source, int amount, int health) {
        openEvent(BinaryLayout.HEALED, x, y, target);
        out.u32(source);
        out.varint(amount);
        out.varint(health);
        close(0);
    }

    @Override
    public void status(int x, int y, int target, int source, int status, int stacks, int until) {
        openEvent(BinaryLayout.STATUS, x, y, target);
        out.u32(source);
        stacked(status, stacks, until);
        close(0);
    }

    @Override
    public void moved(int unit, int kind, int team, int[] path, int points, boolean forced) {
        int previous = lastPoint(points);
        openEvent(BinaryLayout.MOVED, path[previous], path[previous + 1], unit);
        out.varint(kind);
        out.varint(team);
        out.varint(points);
        for (int at = 0; at < 2 * points; at += 2) {
            vector(path[at] - path[previous], path[at + 1] - path[previous + 1]);
            previous = at;
        }
        close(forced ? BinaryLayout.FORCED : 0);
    }

    @Override
    public void summoned(int x, int y, int unit, int source) {
        eventOfTwo(BinaryLayout.SUMMONED, x, y, unit, source);
    }

    @Override
    public void entered(int x, int y, int unit, int carrier) {
        eventOfTwo(BinaryLayout.ENTERED, x, y, unit, carrier);
    }

    @Override
    public void left(int x, int y, int unit, int carrier) {
        eventOfTwo(BinaryLayout.LEFT, x, y, unit, carrier);
    }

    @Override
    public void converted(int x, int y, int unit, int team) {
        openEvent(BinaryLayout.CONVERTED, x, y, unit);
        out.varint(team);
        close(0);
    }

    private void openEnter(int type, int id, int x, int y, int kind) {
        open();
        out.u8(type);
        out.u32(id);
        place(x, y);
        out.varint(kind);
    }

    private void openUpdate(int id) {
        open();
        out.u32(id);
    }

    private void closeUpdate(int fields) {
        close(fields & (MOTION | HEALTH));
    }

    /** Returns false, having written nothing, if none of the fields needs a mask. */
    private boolean mask(int fields) {
        int mask = fields >> BinaryLayout.MASK_SHIFT;
        if (mask != 0) {
            out.varint(mask);
        }
        return mask != 0;
    }

    private void eventOfTwo(int type, int x, int y, int subject, int other) {
        openEvent(type, x, y, subject);
        out.u32(other);
        close(0);
    }

    private void openEvent(int type, int x, int y, int subject) {
        open();
        out.u8(type);
        place(x, y);
        out.u32(subject);
    }

    private void place(int x, int y) {
        out.u24(x);
        out.u24(y);
    }

    /** Returns the bit that announces what it wrote. */
    private int velocityIfMoving(int x, int y) {
        if ((x | y) == 0) {
            return 0;
        }
        vector(x, y);
        return BinaryLayout.MOVING;
    }

    private void vector(int x, int y) {
        out.zigzag(x);
        out.zigzag(y);
    }

    private void stacked(int status, int stacks, int until) {
        out.varint(status);
        out.varint(stacks);
        out.varint(until);
    }

    /** Leaves one byte for the head, which is enough for a body of up to 31. */
    private void open() {
        out.u8(0);
    }

    private void close(int bits) {
        int head = offset(count());
        out.patchVarint(head, ((out.size - head - 1) << BinaryLayout.LENGTH_SHIFT) | bits);
        endRecord();
    }
}
