package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Fault;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.protocol.wire.ServerMessages;
import dev.warhost.server.replication.Briefing;
import dev.warhost.server.replication.ReplicationCounters;
import dev.warhost.server.replication.Replicator;
import dev.warhost.server.replication.Viewer;
import dev.warhost.sim.Battle;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A battle's clients: lets them in and out, and tells them what there is to tell, in the protocol's order. */
final class Audience {
    private static final byte[] SYNCED = ServerMessages.encode(new ServerMessage.Synced());
    private static final Fault REPLACED = ErrorCode.REPLACED.closing("another connection has taken this seat");

    private final String battleId;
    private final Battle battle;
    private final Seating seating;
    private final Herald herald;
    private final int maxCameraCells;
    private final Briefing briefing;
    private final Replicator replicator;
    private final List<Client> clients = new ArrayList<>();

    Audience(String battleId, Battle battle, Seating seating, Herald herald, int maxCameraCells) {
        this.herald = herald;
        this.battleId = battleId;
        this.battle = battle;
        this.seating = seating;
        this.maxCameraCells = maxCameraCells;
        briefing = new Briefing(battle.scenario());
        replicator = new Replicator(battle, briefing);
    }

    int size() {
        return clients.size();
    }

    List<Client> clients() {
        return Collections.unmodifiableList(clients);
    }

    ReplicationCounters counters() {
        return replicator.counters();
    }

    void admit(Client client, String state, Bookkeeper bookkeeper) {
        Scenario scenario = battle.scenario();
        Seat seat = client.isSpectator() ? null : seating.state(client.seat).seat;
        if (seat != null) {
            if (seating.wasTakenFrom(client)) {
                client.link.close(REPLACED);
                return;
            }
            // After a crash, a client that has been welcomed must not be taken for one that lost the seat.
            client.link.holdUntil(bookkeeper.promise());
            Client former = seating.occupy(client);
            if (former != null) {
                drop(former);
                former.link.close(REPLACED);
            }
        }
        Camera camera =
                Objects.requireNonNullElseGet(client.camera(), () -> DefaultCamera.of(battle, seat, maxCameraCells));
        clients.add(client);
        int team = seat == null ? Viewer.SPECTATOR : seat.team();
        Viewer viewer =
                replicator.add(client.seat, team, client.hello.encoding(), client.hello.full(), camera, client.link);
        client.viewer = viewer;
        client.link.send(ServerMessages.encode(new ServerMessage.Welcome(
                battleId,
                scenario.name(),
                state,
                seat == null ? null : seat.id(),
                seat == null ? null : scenario.teams().get(seat.team()).name(),
                battle.tick(),
                scenario.tickRate(),
                scenario.turns() == null ? "realtime" : "turns",
                scenario.roundTicks(),
                briefing.map(),
                briefing.teams(),
                viewer.isFogged(),
                camera,
                maxCameraCells,
                seat == null ? 0 : seating.state(client.seat).lastSeq(),
                client.link.fallbacks())));
        briefing.terrain().forEach(client.link::send);
    }

    void dismiss(Client client) {
        if (client.viewer != null && !client.isSpectator()) {
            seating.vacate(client.seat);
        }
        drop(client);
    }

    /** Sends the seats to everybody, or only to those who have just come. */
    void tellSeats(boolean everybody, Supplier<ServerMessage.Seats> seats) {
        byte[] text = null;
        for (int i = 0; i < clients.size(); i++) {
            Client client = clients.get(i);
            if (everybody || !client.synced) {
                text = text == null ? ServerMessages.encode(seats.get()) : text;
                client.link.send(text);
            }
        }
    }

    boolean hasNewcomer() {
        return !clients.isEmpty() && !clients.get(clients.size() - 1).synced;
    }

    void sendFrames(boolean ticked) {
        for (int i = 0; i < clients.size(); i++) {
            clients.get(i).updateViewer();
        }
        replicator.publish(ticked);
    }

    /** After the frames. A turn is on only while the battle runs. */
    void tellStandings(boolean running, long nowNs) {
        for (int i = 0; i < clients.size(); i++) {
            herald.tellStandings(clients.get(i));
            herald.tellPace(clients.get(i), running);
            if (running) {
                herald.tellTurn(clients.get(i), nowNs);
            }
        }
    }

    /**
     * In turn play a subscriber gets them at once, as there may be no news for long. A player gets no more, because
     * their coming would tell of orders given in the fog.
     */
    void tellStats(Vitals vitals, boolean news) {
        boolean inTurns = battle.turns() != null;
        byte[] forPlayers = null;
        byte[] forSpectators = null;
        for (int i = 0; i < clients.size(); i++) {
            Client client = clients.get(i);
            if (!client.wantsStats()) {
                client.statsOwed = inTurns;
                continue;
            }
            client.statsOwed |= news && (client.isSpectator() || !inTurns);
            if (!client.statsOwed || !client.link.caughtUp()) {
                continue;
            }
            client.statsOwed = false;
            if (client.isSpectator()) {
                forSpectators =
                        forSpectators == null ? ServerMessages.encode(vitals.forSpectator(size())) : forSpectators;
                client.link.send(forSpectators);
            } else {
                forPlayers = forPlayers == null ? ServerMessages.encode(vitals.forPlayer()) : forPlayers;
                client.link.send(forPlayers);
            }
        }
    }

    /** After the frames: the {@code ended} message if there is one, to each client once, and then {@code synced}. */
    void handOff(byte @Nullable [] ended, CompletableFuture<?> endSafe, Courier courier) {
        for (int i = 0; i < clients.size(); i++) {
            Client client = clients.get(i);
            if (ended != null && !client.toldOfEnd) {
                client.toldOfEnd = true;
                client.link.holdUntil(endSafe);
                client.link.sendAfterPicture(ended);
            }
            if (!client.synced) {
                client.synced = true;
                client.link.sendAfterPicture(SYNCED);
            }
            courier.collect(client.link);
        }
        courier.endOfBattle();
    }

    /** The battle goes on, and their seats are free. */
    void sendAway(Fault fault) {
        for (Client client : List.copyOf(clients)) {
            dismiss(client);
            client.link.close(fault);
        }
    }

    void closeAll(Fault fault) {
        clients.forEach(client -> client.link.close(fault));
        clients.clear();
    }

    private void drop(Client client) {
        if (client.viewer != null) {
            replicator.remove(client.viewer);
            client.viewer = null;
            clients.remove(client);
        }
    }
}
