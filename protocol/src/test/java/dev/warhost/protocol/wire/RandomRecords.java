package dev.warhost.protocol.wire;

import static dev.warhost.protocol.wire.Records.has;

import dev.warhost.protocol.message.Encoding;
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
import dev.warhost.protocol.message.Frame.Update;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.AbilityInfo;
import dev.warhost.protocol.message.ServerMessage.CellKindInfo;
import dev.warhost.protocol.message.ServerMessage.KindInfo;
import dev.warhost.protocol.message.ServerMessage.LightKindInfo;
import dev.warhost.protocol.message.ServerMessage.Place;
import dev.warhost.protocol.message.ServerMessage.PropKindInfo;
import dev.warhost.protocol.message.ServerMessage.StatusKindInfo;
import dev.warhost.protocol.message.ServerMessage.TeamInfo;
import dev.warhost.protocol.message.ServerMessage.Welcome;
import dev.warhost.protocol.wire.FrameWriter.Section;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import tools.jackson.databind.json.JsonMapper;

/** Writes a random record, and returns what it should decode as. */
final class RandomRecords {
    static final int CELL = 1 << UnitRecord.POSITION_BITS;

    private static final List<String> KINDS = List.of("soldier", "a \"quoted\" \\ 兵\n");
    private static final List<String> TEAMS = List.of("red", "blü");
    private static final List<String> ABILITIES = List.of("strike", "🔥");
    private static final List<String> STATUSES = List.of("poisoned", "wet,");
    private static final List<String> PROPS = List.of("tree", "lamp");
    private static final List<String> CELLS = List.of("fire", "mud");
    private static final List<String> LIGHTS = List.of("glow", "beam");
    static final Names NAMES = new Names(KINDS, TEAMS, ABILITIES, STATUSES, PROPS, CELLS, LIGHTS);

    /** The coordinates that the two decimals of JSON hold exactly. */
    private static final int QUARTER_CELLS = -CELL / 4;

    private static final int UNIT_DETAILS =
            Records.STATUSES | Records.POINTS | Records.COOLDOWNS | Records.ENERGY | Records.INSIDE | Records.MEMBERS;

    private final boolean binary;
    private final int coordinateBits;
    private final Random random;
    final Records records;

    RandomRecords(Encoding encoding, Random random) {
        this(encoding, random, encoding == Encoding.BINARY ? -1 : QUARTER_CELLS);
    }

    private RandomRecords(Encoding encoding, Random random, int coordinateBits) {
        this.random = random;
        this.coordinateBits = coordinateBits;
        binary = encoding == Encoding.BINARY;
        records = Records.of(encoding, NAMES);
    }

    /** The same seed then gives the same records in either encoding. */
    static RandomRecords alikeInBothEncodings(Encoding encoding, Random random) {
        return new RandomRecords(encoding, random, QUARTER_CELLS);
    }

    /** One that has been told all the names. */
    static BinaryFrames reader() {
        var reader = new BinaryFrames(teams());
        descriptions().forEach(reader::learn);
        return reader;
    }

    private static List<TeamInfo> teams() {
        return TEAMS.stream().map(name -> new TeamInfo(name, 0)).toList();
    }

    /** The messages that give all the names, with no more in them than that takes. */
    static List<ServerMessage> descriptions() {
        List<ServerMessage> messages = new ArrayList<>();
        messages.add(new Welcome(
                "b", "", "running", null, null, 0, 20, "turns", 120, null, teams(), false, null, 128, 0, null));
        for (int i = 0; i < 2; i++) {
            var ability =
                    new AbilityInfo(i, ABILITIES.get(i), 1, 1, 0, true, "single", null, null, 0, null, null, false);
            messages.add(
                    new KindInfo(i, KINDS.get(i), 100, 3, 10, 0.4, 0, 0, 0, 1, 5, 0, 0, 0, null, List.of(ability)));
            messages.add(new StatusKindInfo(i, STATUSES.get(i), true));
            messages.add(new PropKindInfo(i, PROPS.get(i), "", null, null, true, true, 0, null));
            messages.add(new CellKindInfo(i, CELLS.get(i), "", null, 1, true));
            messages.add(new LightKindInfo(i, LIGHTS.get(i), 1, "#ffffff", false, null, null));
        }
        return messages;
    }

    Object write(Section section) {
        UnitRecord unit = new UnitRecord();
        unit.id = figure() | 1;
        unit.kind = random.nextInt(2);
        unit.team = random.nextInt(2);
        unit.x = coordinate();
        unit.y = coordinate();
        unit.velocityX = random.nextBoolean() ? 0 : random.nextInt(-64 * CELL, 64 * CELL + 1);
        unit.velocityY = random.nextBoolean() ? 0 : random.nextInt(-100, 100);
        unit.health = figure();
        return switch (section) {
            case ENTER -> random.nextBoolean() ? enterUnit(unit) : enterScenery(unit);
            case UPDATE -> random.nextBoolean() ? updateUnit(unit) : updateScenery(unit);
            case EVENTS -> event(unit);
            case LEAVE -> {
                int reason = random.nextInt(3);
                records.leave(unit.id, LeaveReason.values()[reason]);
                yield new Leave(unit.id, List.of("died", "hidden", "culled").get(reason));
            }
        };
    }

    private Enter enterUnit(UnitRecord unit) {
        String ref = random.nextInt(4) == 0 ? "é\"".repeat(random.nextInt(100)) : null;
        String data = random.nextInt(4) == 0 ? "{\"skin\":[\"gold\",1.5,null]}" : null;
        String owner = random.nextInt(4) == 0 ? "ann" : null;
        unit.maxHealth = random.nextBoolean() ? 0 : figure();
        unit.radius = random.nextBoolean() ? -1 : random.nextInt(8) * CELL / 4;
        unit.extrasJson = UnitRecord.extras(ref, data, owner);
        Details details = details(unit, someOf(UNIT_DETAILS), 1);
        records.enter(unit);
        return new UnitEnter(
                unit.id,
                KINDS.get(unit.kind),
                TEAMS.get(unit.team),
                cells(unit.x),
                cells(unit.y),
                speed(unit.velocityX),
                speed(unit.velocityY),
                unit.health,
                unlessZero(unit.maxHealth),
                unit.radius < 0 ? null : cells(unit.radius),
                ref,
                data,
                owner,
                details);
    }

    /** Borrows the id, the kind and the motion of a unit. */
    private Enter enterScenery(UnitRecord like) {
        double x = cells(like.x);
        double y = cells(like.y);
        switch (random.nextInt(3)) {
            case 0 -> {
                Integer health = random.nextBoolean() ? like.health : null;
                int padding = coordinate();
                Boolean open = random.nextBoolean() ? random.nextBoolean() : null;
                records.enterProp(like.id, like.kind, like.x, like.y, health == null ? -1 : health, padding, open);
                return new PropEnter(like.id, PROPS.get(like.kind), x, y, health, cells(padding), open);
            }
            case 1 -> {
                records.enterCell(like.id, like.kind, like.x, like.y);
                return new CellEnter(like.id, CELLS.get(like.kind), x, y);
            }
            default -> {
                LightRecord light = light(like);
                records.enterLight(light);
                return new LightEnter(
                        like.id,
                        LIGHTS.get(like.kind),
                        x,
                        y,
                        speed(like.velocityX),
                        speed(like.velocityY),
                        unlessZero(light.source),
                        light.baked);
            }
        }
    }

    private Update updateUnit(UnitRecord unit) {
        int fields = someOf(Records.MOTION | Records.HEALTH | Records.TEAM | UNIT_DETAILS);
        Details details = details(unit, fields, 0);
        records.update(unit, fields);
        return update(unit, fields, details, null, null, null);
    }

    private Update updateScenery(UnitRecord like) {
        switch (random.nextInt(3)) {
            case 0 -> {
                int fields = someOf(Records.HEALTH | Records.PADDING | Records.OPEN);
                boolean open = random.nextBoolean();
                int padding = coordinate();
                records.updateProp(like.id, like.health, padding, open, fields);
                return update(
                        like, fields, Details.NONE, has(fields, Records.PADDING) ? cells(padding) : null, null, open);
            }
            case 1 -> {
                records.updateCell(like.id, like.kind);
                return update(like, 0, Details.NONE, null, CELLS.get(like.kind), null);
            }
            default -> {
                int fields = someOf(Records.MOTION | Records.BAKED | Records.LIGHT_KIND);
                LightRecord light = light(like);
                records.updateLight(light, fields);
                String kind = has(fields, Records.LIGHT_KIND) ? LIGHTS.get(like.kind) : null;
                return update(like, fields, Details.NONE, null, kind, light.baked);
            }
        }
    }

    private Update update(UnitRecord unit, int fields, Details details, Double padding, String kind, Boolean flag) {
        boolean motion = has(fields, Records.MOTION);
        return new Update(
                unit.id,
                motion ? cells(unit.x) : null,
                motion ? cells(unit.y) : null,
                motion ? speed(unit.velocityX) : 0,
                motion ? speed(unit.velocityY) : 0,
                has(fields, Records.HEALTH) ? unit.health : null,
                details,
                has(fields, Records.TEAM) ? TEAMS.get(unit.team) : null,
                padding,
                kind,
                has(fields, Records.BAKED) ? flag : null,
                has(fields, Records.OPEN) ? flag : null);
    }

    /** Gives the unit those fields. An enter cannot hold an empty list or a carrier of 0, so there the least is 1. */
    private Details details(UnitRecord unit, int fields, int least) {
        List<Status> statuses = has(fields, Records.STATUSES) ? new ArrayList<>() : null;
        for (int left = statuses == null ? 0 : random.nextInt(least, 12); left > 0; left--) {
            int index = random.nextInt(2);
            int stacks = figure();
            int until = figureOrZero();
            unit.statuses.add(index, stacks, until);
            statuses.add(new Status(STATUSES.get(index), stacks, unlessZero(until)));
        }
        List<Cooldown> cooldowns = has(fields, Records.COOLDOWNS) ? new ArrayList<>() : null;
        for (int left = cooldowns == null ? 0 : random.nextInt(least, 4); left > 0; left--) {
            int index = random.nextInt(2);
            int until = figure();
            unit.cooldowns.add(index, until);
            cooldowns.add(new Cooldown(ABILITIES.get(index), until));
        }
        unit.inside = has(fields, Records.INSIDE) ? Math.max(least, figureOrZero()) : 0;
        unit.energy = has(fields, Records.ENERGY) ? figure() : -1;
        unit.actions = has(fields, Records.POINTS) ? figure() : -1;
        unit.moves = figure();
        unit.members = has(fields, Records.MEMBERS) ? random.nextInt(1, 200) : 0;
        return new Details(
                statuses,
                has(fields, Records.INSIDE) ? unit.inside : null,
                unit.energy < 0 ? null : unit.energy,
                cooldowns,
                unit.actions < 0 ? null : unit.actions,
                unit.actions < 0 ? null : unit.moves / 100.0,
                unlessZero(unit.members));
    }

    private LightRecord light(UnitRecord like) {
        LightRecord light = new LightRecord();
        light.id = like.id;
        light.kind = like.kind;
        light.x = like.x;
        light.y = like.y;
        light.velocityX = like.velocityX;
        light.velocityY = like.velocityY;
        light.source = figureOrZero();
        light.baked = random.nextBoolean();
        return light;
    }

    private Event event(UnitRecord unit) {
        int otherId = figureOrZero();
        Integer other = unlessZero(otherId);
        int index = random.nextInt(2);
        int amount = figure();
        switch (random.nextInt(13)) {
            case 0 -> {
                boolean aimed = random.nextBoolean();
                records.ability(unit.x, unit.y, unit.id, index, otherId, aimed ? unit.y : -1, unit.x);
                return expect(
                        "ability",
                        unit,
                        "unit",
                        unit.id,
                        "target",
                        other,
                        "ability",
                        ABILITIES.get(index),
                        "aimX",
                        aimed ? cells(unit.y) : null,
                        "aimY",
                        aimed ? cells(unit.x) : null);
            }
            case 1 -> {
                int cause = random.nextInt(5);
                records.hit(unit.x, unit.y, unit.id, otherId, amount, unit.health, HitCause.values()[cause]);
                String name = new String[] {null, "status", "cell", "trigger", "cost"}[cause];
                return expect(
                        "hit",
                        unit,
                        "target",
                        unit.id,
                        "source",
                        other,
                        "damage",
                        amount,
                        "health",
                        unit.health,
                        "cause",
                        name);
            }
            case 2 -> {
                records.miss(unit.x, unit.y, unit.id, otherId);
                return expect("miss", unit, "target", unit.id, "source", other);
            }
            case 3 -> {
                records.died(unit.x, unit.y, unit.id, otherId);
                return expect("died", unit, "unit", unit.id, "killer", other);
            }
            case 4 -> {
                long seq = Limits.MAX_INTEGER >> random.nextInt(53);
                int end = random.nextInt(5);
                records.orderDone(unit.x, unit.y, unit.id, seq, OrderEnd.values()[end]);
                String reason = List.of("done", "replaced", "unreachable", "blocked", "target-lost")
                        .get(end);
                return expect("order-done", unit, "unit", unit.id, "seq", seq, "reason", reason);
            }
            case 5 -> {
                records.healed(unit.x, unit.y, unit.id, otherId, amount, unit.health);
                return expect(
                        "healed", unit, "target", unit.id, "source", other, "amount", amount, "health", unit.health);
            }
            case 6 -> {
                int until = figureOrZero();
                records.status(unit.x, unit.y, unit.id, otherId, index, amount, until);
                return expect(
                        "status",
                        unit,
                        "target",
                        unit.id,
                        "source",
                        other,
                        "status",
                        STATUSES.get(index),
                        "stacks",
                        amount,
                        "until",
                        unlessZero(until));
            }
            case 7 -> {
                return moved(unit);
            }
            case 8 -> {
                records.summoned(unit.x, unit.y, unit.id, otherId);
                return expect("summoned", unit, "unit", unit.id, "source", other);
            }
            case 9 -> {
                records.entered(unit.x, unit.y, unit.id, otherId);
                return expect("entered", unit, "unit", unit.id, "target", other);
            }
            case 10 -> {
                records.left(unit.x, unit.y, unit.id, otherId);
                return expect("left", unit, "unit", unit.id, "target", other);
            }
            case 11 -> {
                records.unreachable(unit.x, unit.y, unit.id, amount, unit.y, unit.x);
                return expect(
                        "unreachable",
                        unit,
                        "unit",
                        unit.id,
                        "seq",
                        (long) amount,
                        "aimX",
                        cells(unit.y),
                        "aimY",
                        cells(unit.x));
            }
            default -> {
                records.converted(unit.x, unit.y, unit.id, unit.team);
                return expect("converted", unit, "unit", unit.id, "team", TEAMS.get(unit.team));
            }
        }
    }

    private Event moved(UnitRecord unit) {
        int points = 1 + (random.nextInt(Limits.MAX_MOVED_POINTS) >> random.nextInt(6));
        int[] path = new int[2 * Limits.MAX_MOVED_POINTS];
        List<Place> places = new ArrayList<>();
        for (int point = 0; point < points; point++) {
            unit.x = coordinate();
            unit.y = coordinate();
            path[2 * point] = unit.x;
            path[2 * point + 1] = unit.y;
            places.add(new Place(cells(unit.x), cells(unit.y)));
        }
        boolean forced = random.nextBoolean();
        records.moved(unit.id, unit.kind, unit.team, path, points, forced);
        return expect(
                "moved",
                unit,
                "unit",
                unit.id,
                "kind",
                KINDS.get(unit.kind),
                "team",
                TEAMS.get(unit.team),
                "path",
                places,
                "forced",
                forced ? true : null);
    }

    private static Event expect(String type, UnitRecord at, Object... namesAndValues) {
        Map<Object, Object> fields = new HashMap<>(Map.of("type", type, "x", cells(at.x), "y", cells(at.y)));
        for (int i = 0; i < namesAndValues.length; i += 2) {
            fields.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        return JsonMapper.shared().convertValue(fields, Event.class);
    }

    /** Often none, since a record without a mask is the usual one. */
    private int someOf(int fields) {
        return fields & random.nextInt() & (random.nextBoolean() ? -1 : Records.MOTION | Records.HEALTH);
    }

    /** Of any magnitude. */
    private int figure() {
        return random.nextInt(Integer.MAX_VALUE) >> random.nextInt(31);
    }

    private int figureOrZero() {
        return random.nextBoolean() ? 0 : figure();
    }

    private int coordinate() {
        return random.nextInt(1 << 24) & coordinateBits;
    }

    private double speed(int velocity) {
        return binary ? cells(velocity) : 0;
    }

    private static double cells(int length) {
        return (double) length / CELL;
    }

    private static Integer unlessZero(int value) {
        return value == 0 ? null : value;
    }
}
