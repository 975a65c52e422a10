package dev.warhost.server.replication;

import dev.warhost.protocol.message.ServerMessage.MapInfo;
import dev.warhost.protocol.message.ServerMessage.TeamInfo;
import dev.warhost.protocol.message.ServerMessage.TerrainRuns;
import dev.warhost.protocol.wire.Limits;
import dev.warhost.protocol.wire.Names;
import dev.warhost.protocol.wire.ServerMessages;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.PropKind;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.space.Terrain;
import java.util.ArrayList;
import java.util.List;

/** What never changes in a battle, in the protocol's terms. It is encoded once, and all clients share the bytes. */
public final class Briefing {
    /** Leaves room for the rest of the message, and for the run that passes the mark. */
    private static final int RUN_BYTES_PER_MESSAGE = Limits.MAX_SERVER_MESSAGE_BYTES - 100;

    private final Scenario scenario;
    private final Names names;
    private final List<byte[]> terrain;

    public Briefing(Scenario scenario) {
        this.scenario = scenario;
        names = new Names(
                scenario.kinds().stream().map(Kind::name).toList(),
                scenario.teams().stream().map(Team::name).toList(),
                scenario.abilities().stream().map(Ability::name).toList(),
                scenario.statuses().stream().map(Status::name).toList(),
                scenario.setting().propKinds().stream().map(PropKind::name).toList(),
                scenario.setting().cellKinds().stream().map(CellKind::name).toList(),
                scenario.setting().lightKinds().stream().map(LightKind::name).toList());
        terrain = encodeTerrain(scenario.terrain());
    }

    public MapInfo map() {
        Terrain map = scenario.terrain();
        return new MapInfo(
                map.width(),
                map.height(),
                map.grounds().stream().map(Descriptions::ground).toList());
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
}
