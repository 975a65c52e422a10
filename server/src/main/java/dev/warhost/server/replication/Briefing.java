package dev.warhost.server.replication;

import dev.warhost.protocol.message.ServerMessage.AbilityInfo;
import dev.warhost.protocol.message.ServerMessage.Cost;
import dev.warhost.protocol.message.ServerMessage.GroundInfo;
import dev.warhost.protocol.message.ServerMessage.KindInfo;
import dev.warhost.protocol.message.ServerMessage.MapInfo;
import dev.warhost.protocol.message.ServerMessage.TeamInfo;
import dev.warhost.protocol.message.ServerMessage.TerrainRuns;
import dev.warhost.protocol.wire.Limits;
import dev.warhost.protocol.wire.Names;
import dev.warhost.protocol.wire.ServerMessages;
import dev.warhost.protocol.wire.UnitRecord;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Terrain;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What never changes in a battle, in the protocol's terms. It is encoded once, and all clients share the bytes. */
public final class Briefing {
    /** Leaves room for the rest of the message, and for the run that passes the mark. */
    private static final int RUN_BYTES_PER_MESSAGE = Limits.MAX_SERVER_MESSAGE_BYTES - 100;

    private final Scenario scenario;
    private final Names names;
    private final List<byte[]> terrain;
    private final List<byte[]> kinds;
    private final IdentityHashMap<Placement, byte[]> extras = new IdentityHashMap<>();

    public Briefing(Scenario scenario) {
        this.scenario = scenario;
        names = new Names(
                scenario.kinds().stream().map(Kind::name).toList(),
                scenario.teams().stream().map(Team::name).toList(),
                scenario.abilities().stream().map(Ability::name).toList(),
                List.of(),
                List.of(),
                List.of(),
                List.of());
        terrain = encodeTerrain(scenario.terrain());
        kinds = IntStream.range(0, scenario.kinds().size())
                .mapToObj(this::describeKind)
                .map(ServerMessages::encode)
                .toList();
    }

    public MapInfo map() {
        Terrain map = scenario.terrain();
        return new MapInfo(
                map.width(),
                map.height(),
                map.grounds().stream().map(Briefing::describeGround).toList());
    }

    public List<TeamInfo> teams() {
        return scenario.teams().stream()
                .map(team -> new TeamInfo(team.name(), team.side()))
                .toList();
    }

    public List<byte[]> terrain() {
        return terrain;
    }

    Names names() {
        return names;
    }

    byte[] kind(int index) {
        return kinds.get(index);
    }

    byte @Nullable [] extras(Placement origin) {
        if (origin.ref() == null && origin.dataJson() == null && origin.owner() == Placement.ANY_SEAT) {
            return null;
        }
        byte[] known = extras.get(origin);
        if (known == null) {
            String owner = origin.owner() == Placement.ANY_SEAT
                    ? null
                    : scenario.seats().get(origin.owner()).id();
            known = UnitRecord.extras(origin.ref(), origin.dataJson(), owner);
            extras.put(origin, known);
        }
        return known;
    }

    private static List<byte[]> encodeTerrain(Terrain map) {
        List<byte[]> messages = new ArrayList<>();
        int cells = map.width() * map.height();
        for (int cell = 0; cell < cells; ) {
            int start = cell;
            List<Integer> runs = new ArrayList<>();
            for (int bytes = 0; cell < cells && bytes < RUN_BYTES_PER_MESSAGE; ) {
                int ground = groundOf(map, cell);
                int length = 0;
                for (; cell < cells && groundOf(map, cell) == ground; cell++) {
                    length++;
                }
                runs.add(ground);
                runs.add(length);
                bytes += Integer.toString(ground).length()
                        + Integer.toString(length).length()
                        + 2;
            }
            messages.add(ServerMessages.encode(new TerrainRuns(start, runs)));
        }
        return List.copyOf(messages);
    }

    private static int groundOf(Terrain map, int cell) {
        return map.groundAt(cell % map.width(), cell / map.width());
    }

    private static GroundInfo describeGround(Ground ground) {
        return new GroundInfo(
                ground.name(),
                ground.walkable(),
                ground.blocksSight(),
                (double) ground.costPercent() / Ground.BASE_COST,
                0,
                0);
    }

    private KindInfo describeKind(int index) {
        Kind kind = scenario.kinds().get(index);
        Figures figures = kind.figures();
        return new KindInfo(
                index,
                kind.name(),
                figures.maxHealth(),
                cells(figures.speed()),
                cells(figures.sight()),
                cells(figures.radius()),
                figures.armour(),
                0,
                0,
                0,
                0,
                0,
                0,
                0,
                kind.abilities().stream().map(this::describeAbility).toList());
    }

    private AbilityInfo describeAbility(int index) {
        Ability ability = scenario.abilities().get(index);
        return new AbilityInfo(
                index,
                ability.name(),
                cells(ability.range()),
                ability.cooldownTicks(),
                cells(ability.shape().size()),
                ability.automatic(),
                ability.shape().size() > 0 ? "circle" : "single",
                null,
                null,
                0,
                List.of("enemies"),
                new Cost(0, 0, 0, 0),
                ability.shape().size() > 0);
    }

    /** Rounded, so that a scenario's 0.4 comes back as 0.4. */
    private static double cells(int fixed) {
        return Math.round(Fixed.toCells(fixed) * 10_000) / 10_000.0;
    }
}
