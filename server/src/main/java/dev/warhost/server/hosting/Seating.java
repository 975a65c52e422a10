package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.SeatInfo;
import dev.warhost.protocol.wire.Limits;
import dev.warhost.protocol.wire.ServerMessages;
import dev.warhost.server.hosting.BattleHandle.SeatName;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A battle's seats: who sits there, and who is ready. It hears of an added seat before the simulation may. */
final class Seating {
    /** Leaves room for the state, the time that remains, and every flag being the longer {@code false}. */
    private static final int MAX_MESSAGE_BYTES = Limits.MAX_SERVER_MESSAGE_BYTES - 100 - 4 * Scenario.MAX_SEATS;

    private final Scenario scenario;
    private final List<SeatState> seats = new ArrayList<>();
    private final Consumer<List<Seat>> publish;
    private boolean changed;

    /** The consumer gets the new list whenever a seat is added. */
    Seating(Scenario scenario, Consumer<List<Seat>> publish) {
        this.scenario = scenario;
        this.publish = publish;
        scenario.seats().forEach(seat -> seats.add(new SeatState(seat)));
    }

    SeatState state(int seat) {
        return seats.get(seat);
    }

    SeatName name(int seat) {
        Seat named = seats.get(seat).seat;
        return new SeatName(named.id(), scenario.teams().get(named.team()).name());
    }

    int team(int seat) {
        return seats.get(seat).seat.team();
    }

    int side(int seat) {
        return scenario.teams().get(team(seat)).side();
    }

    boolean has(String id) {
        return indexOf(id) >= 0;
    }

    int indexOf(String id) {
        return seats.stream().map(sitter -> sitter.seat.id()).toList().indexOf(id);
    }

    /** All seats are described in one message. */
    boolean hasRoomFor(Seat seat) {
        List<SeatInfo> all = new ArrayList<>(describe());
        all.add(describe(new SeatState(seat)));
        return all.size() <= Scenario.MAX_SEATS
                && ServerMessages.encode(new ServerMessage.Seats("", all, null)).length <= MAX_MESSAGE_BYTES;
    }

    /** Returns its index. */
    int add(Seat seat) {
        seats.add(new SeatState(seat));
        publish.accept(seats.stream().map(sitter -> sitter.seat).toList());
        changed = true;
        return seats.size() - 1;
    }

    /** A client that comes back by itself must not oust its successor, nor be given that one's results as its own. */
    boolean wasTakenFrom(Client client) {
        String holder = seats.get(client.seat).holder;
        return client.hello.reconnect() && holder != null && !holder.equals(client.hello.clientId());
    }

    /** Also true of one that has left: a player may send a whole turn and hang up. */
    boolean wasLastTakenBy(Client client) {
        return seats.get(client.seat).lastClient == client;
    }

    /** Gives a client its seat. Returns who sat there. */
    @Nullable
    Client occupy(Client client) {
        SeatState sitter = seats.get(client.seat);
        Client former = sitter.connected ? sitter.lastClient : null;
        sitter.lastClient = client;
        sitter.holder = Objects.requireNonNullElse(client.hello.clientId(), "");
        sitter.connected = true;
        changed = true;
        return former;
    }

    void vacate(int seat) {
        seats.get(seat).connected = false;
        changed = true;
    }

    void markReady(int seat) {
        changed |= !seats.get(seat).ready;
        seats.get(seat).ready = true;
    }

    void markResigned(int seat) {
        seats.get(seat).resigned = true;
        changed = true;
    }

    void markStandIn(int seat, boolean on) {
        changed |= seats.get(seat).standIn != on;
        seats.get(seat).standIn = on;
    }

    /** The seats that a battle still waits for. One that has resigned is not among them. */
    int[] unready() {
        return IntStream.range(0, seats.size())
                .filter(seat -> !seats.get(seat).ready && !seats.get(seat).resigned)
                .toArray();
    }

    boolean allReady() {
        return unready().length == 0;
    }

    /** Returns whether anything in {@link #describe} has changed since the last call. */
    boolean takeChanged() {
        boolean result = changed;
        changed = false;
        return result;
    }

    List<HostState.Sitter> note(boolean whole) {
        return IntStream.range(0, seats.size())
                .mapToObj(seat -> seats.get(seat).note(seat, whole))
                .filter(Objects::nonNull)
                .toList();
    }

    void restore(HostState.Sitter noted) {
        if (noted.index() == seats.size()) {
            add(new Seat(noted.id(), noted.team()));
        }
        seats.get(noted.index()).restore(noted);
    }

    List<SeatInfo> describe() {
        return seats.stream().map(this::describe).toList();
    }

    private SeatInfo describe(SeatState sitter) {
        return new SeatInfo(
                sitter.seat.id(),
                scenario.teams().get(sitter.seat.team()).name(),
                sitter.connected,
                sitter.ready,
                sitter.resigned,
                sitter.standIn);
    }
}
