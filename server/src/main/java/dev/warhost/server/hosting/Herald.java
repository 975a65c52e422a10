package dev.warhost.server.hosting;

import static java.util.Objects.requireNonNull;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.ServerMessages;
import dev.warhost.server.replication.Link;
import dev.warhost.server.replication.Standings;
import dev.warhost.sim.Battle;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.turns.Turn;
import dev.warhost.sim.turns.TurnPlay;
import dev.warhost.sim.units.Units;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells clients how the sky, the objectives, the pace and the turn stand: on joining and on change, behind the tick's frame. */
final class Herald {
    private static final int NO_UNIT = 0;

    /** The versions that one client has been told of. */
    static final class Heard {
        private long sky = Long.MIN_VALUE;
        private long objectives = Long.MIN_VALUE;
        private long turn = Long.MIN_VALUE;
        private int unitId;
        private int pacePercent = Pace.FULL_PERCENT;
    }

    private final Battle battle;
    private final Seating seating;
    private final TurnClock clock;
    private final Pace pace;
    private final Bulletin sky;
    private final Bulletin objectives;

    /** A message that is the same for everybody, and so is encoded once for each version. */
    private static final class Bulletin {
        private final Supplier<@Nullable ServerMessage> describe;
        private long version = Long.MIN_VALUE;
        private byte @Nullable [] text;

        Bulletin(Supplier<@Nullable ServerMessage> describe) {
            this.describe = describe;
        }

        void send(long latest, Link link) {
            if (version != latest) {
                version = latest;
                ServerMessage message = describe.get();
                text = message == null ? null : ServerMessages.encode(message);
            }
            if (text != null) {
                link.sendAfterPicture(text);
            }
        }
    }

    Herald(Battle battle, Seating seating, TurnClock clock, Pace pace) {
        this.battle = battle;
        this.seating = seating;
        this.clock = clock;
        this.pace = pace;
        sky = new Bulletin(() -> Standings.sky(battle));
        objectives = new Bulletin(() -> Standings.objectives(battle));
    }

    /** Only the latest of these matters, so a client that is behind is passed over until it has caught up. */
    void tellStandings(Client client) {
        if (client.synced && !client.link.caughtUp()) {
            return;
        }
        Heard heard = client.heard;
        if (heard.sky != battle.field().sky().version()) {
            heard.sky = battle.field().sky().version();
            sky.send(heard.sky, client.link);
        }
        if (heard.objectives != battle.objectivesVersion()) {
            heard.objectives = battle.objectivesVersion();
            objectives.send(heard.objectives, client.link);
        }
    }

    /** Not in turn play: nothing there runs against the tick, and a slow one would tell of orders given in the fog. */
    void tellPace(Client client, boolean running) {
        int percent = running && battle.turns() == null ? pace.percent() : Pace.FULL_PERCENT;
        if (client.heard.pacePercent != percent && (!client.synced || client.link.caughtUp())) {
            client.heard.pacePercent = percent;
            client.link.sendAfterPicture(
                    ServerMessages.encode(new ServerMessage.Pace((double) percent / Pace.FULL_PERCENT)));
        }
    }

    /** Every turn is sent, however slow the client. */
    void tellTurn(Client client, long nowNs) {
        TurnPlay turns = battle.turns();
        if (turns == null) {
            return;
        }
        Heard heard = client.heard;
        int unitId = idIfSeen(turns.current().unit(), client);
        if (heard.turn != turns.version() || heard.unitId != unitId) {
            heard.turn = turns.version();
            heard.unitId = unitId;
            client.link.sendAfterPicture(ServerMessages.encode(describe(turns.current(), client, nowNs)));
        }
    }

    private int idIfSeen(int slot, Client client) {
        boolean seen = slot != Units.NOBODY
                && (client.isSpectator() || battle.fog().seesUnit(seating.side(client.seat), slot));
        return seen ? battle.units().id[slot] : NO_UNIT;
    }

    private ServerMessage.Turn describe(Turn turn, Client client, long nowNs) {
        boolean deploying = turn.isDeployment();
        return new ServerMessage.Turn(
                turn.id(),
                turn.round(),
                Standings.teamName(battle, turn.team()),
                client.heard.unitId == NO_UNIT ? null : client.heard.unitId,
                clock.remainingMs(nowNs),
                deploying ? "deployment" : null,
                deploying && !client.isSpectator() ? deploymentZone(seating.team(client.seat)) : null,
                turn.waitingFor().stream()
                        .map(seat -> seating.name(seat).seat())
                        .toList());
    }

    private ServerMessage.@Nullable Rectangle deploymentZone(int team) {
        int index = requireNonNull(battle.scenario().turns()).deploymentZones().get(team);
        if (index == Zone.NONE) {
            return null;
        }
        Zone zone = battle.scenario().script().zones().get(index);
        return new ServerMessage.Rectangle(zone.cellX(), zone.cellY(), zone.width(), zone.height());
    }
}
