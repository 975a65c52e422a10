package dev.warhost.server.replication;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.sim.Battle;
import dev.warhost.sim.field.Sky;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Goal;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.turns.Turn;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.victory.Objective;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What everybody may know of a battle, in the protocol's terms. Each is null in a battle that has no such thing. */
public final class Standings {
    private static final double PERCENT = 100;

    private Standings() {}

    public static ServerMessage.@Nullable Sky sky(Battle battle) {
        Climate climate = battle.scenario().setting().climate();
        if (climate == null) {
            return null;
        }
        Sky sky = battle.field().sky();
        Climate.Period period = climate.periods().get(sky.period());
        Climate.Weather weather = climate.weathers().get(sky.weather());
        return new ServerMessage.Sky(
                period.name(),
                weather.name(),
                weather.look(),
                period.darknessPercent() / PERCENT,
                sky.sightPercent() / PERCENT);
    }

    public static ServerMessage.@Nullable Objectives objectives(Battle battle) {
        List<ServerMessage.Objective> described = battle.objectives().stream()
                .flatMap(objective -> Stream.ofNullable(describe(battle, objective)))
                .toList();
        return described.isEmpty() ? null : new ServerMessage.Objectives(described);
    }

    /** The turn as a spectator hears of it, without its clock. */
    static ServerMessage.Turn turn(Battle battle, Turn turn) {
        return new ServerMessage.Turn(
                turn.id(),
                turn.round(),
                teamName(battle, turn.team()),
                turn.unit() == Units.NOBODY ? null : battle.units().id[turn.unit()],
                null,
                turn.isDeployment() ? "deployment" : null,
                null,
                turn.waitingFor().stream()
                        .map(seat -> battle.seats().get(seat).id())
                        .toList());
    }

    /** Null for a negative index, which stands for no team. */
    public static @Nullable String teamName(Battle battle, int team) {
        return team < 0 ? null : battle.scenario().teams().get(team).name();
    }

    /** Null for a plugin's goal, whose terms only the plugin knows. */
    private static ServerMessage.@Nullable Objective describe(Battle battle, Objective objective) {
        List<Team> teams = battle.scenario().teams();
        if (objective.goal() instanceof Goal.Hold hold) {
            List<ServerMessage.Zone> zones = IntStream.range(0, hold.zones().size())
                    .mapToObj(i -> describeZone(
                            battle, hold.zones().get(i), objective.zoneHolders().get(i)))
                    .toList();
            return ServerMessage.Objective.hold(
                    zones,
                    hold.needed(),
                    teamName(battle, hold.team()),
                    teamName(battle, objective.holder()),
                    objective.until() == GameTime.NEVER ? null : battle.time().forPlayers(objective.until()));
        }
        if (objective.goal() instanceof Goal.Survive survive) {
            return ServerMessage.Objective.survive(
                    teams.get(survive.team()).name(), battle.time().forPlayers(objective.until()));
        }
        if (objective.goal() instanceof Goal.Leader leader) {
            return ServerMessage.Objective.leader(teams.get(leader.team()).name(), leader.ref());
        }
        return null;
    }

    private static ServerMessage.Zone describeZone(Battle battle, int index, int holder) {
        Zone zone = battle.scenario().script().zones().get(index);
        return new ServerMessage.Zone(
                zone.name(), zone.cellX(), zone.cellY(), zone.width(), zone.height(), teamName(battle, holder));
    }
}
