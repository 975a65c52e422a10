package dev.warhost.server.loadtest;

import dev.warhost.protocol.client.ClientOptions;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.message.ServerMessage.Welcome;
import dev.warhost.server.loadtest.ServerApi.Battle;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A load test's clients, battle by battle. One thread calls this class. */
final class Audience implements AutoCloseable {
    private static final int JOINING_AT_ONCE = 16;
    private static final int ANSWER_SECONDS = 60;

    final Outages outages = new Outages();
    final Owners owners = new Owners();
    final OrderTimes orderTimes = new OrderTimes();

    private final Load.Size size;
    private final Load.Clients clients;
    private final Clock clock;
    private final Dialler dialler = new Dialler();
    private final List<Watcher> watchers = new ArrayList<>();
    private final List<Decoder> decoders = new ArrayList<>();
    private final List<Pan> pans = new ArrayList<>();
    private int tickRate;

    Audience(Load load, Clock clock) {
        this.size = load.size();
        this.clients = load.clients();
        this.clock = clock;
    }

    void join(List<Battle> battles) throws LoadtestException, InterruptedException {
        for (int index = 0; index < size.clients(); index++) {
            while (watchers.size() < Math.min(size.clients(), index + JOINING_AT_ONCE)) {
                watchers.add(connect(battles.get(watchers.size() / size.clientsEach()), watchers.size()));
            }
            Watcher watcher = watchers.get(index);
            Welcome welcome = await(watcher.welcome(), index);
            Pan pan = new Pan(index % size.clientsEach(), size.clientsEach(), clients, welcome.map());
            pans.add(pan);
            watcher.look(pan.at(0));
            tickRate = welcome.tickRate();
            if (isPlayer(battles.get(index / size.clientsEach()), index)
                    && welcome.state().equals("waiting")) {
                await(watcher.ready(), index);
            }
        }
    }

    /** The one that the scenario asks for. */
    int tickRate() {
        return tickRate;
    }

    /** Moves one camera in every {@code turns}, so that the server does not get them all at the same moment. */
    void pan(double seconds, int turn, int turns) {
        for (int index = turn; index < watchers.size(); index += turns) {
            watchers.get(index).look(pans.get(index).at(seconds));
        }
    }

    void play() {
        decoders.forEach(Decoder::play);
    }

    long receivedBytes() {
        return watchers.stream().mapToLong(Watcher::receivedBytes).sum();
    }

    double meanUnitsInView() {
        return decoders.stream().mapToInt(Decoder::unitsInView).average().orElseThrow();
    }

    @Override
    public void close() {
        watchers.forEach(Watcher::close);
        dialler.close();
    }

    private boolean isPlayer(Battle battle, int index) {
        return clients.takeSeats()
                && index % size.clientsEach() < battle.seats().size();
    }

    private Watcher connect(Battle battle, int index) {
        boolean player = isPlayer(battle, index);
        String ticket = player ? battle.seats().get(index % size.clientsEach()).ticket() : battle.spectatorTicket();
        // The map's size comes with the welcome, so a camera waits in the corner until then.
        Camera corner = Camera.of(0, 0, clients.cameraWidth(), clients.cameraHeight());
        if (!decodes(index)) {
            Hello hello = new Hello(ticket, clients.encoding(), corner, false, 0, null, false);
            return new Reader(dialler, battle.url(), hello, outages, owners.trail(battle));
        }
        ClientOptions options =
                ClientOptions.defaults().withEncoding(clients.encoding()).withCamera(corner);
        Bot bot = new Bot(index, player ? clients.ordersPerSecond() : 0, clock, orderTimes);
        Decoder decoder = new Decoder(battle.url(), ticket, options, outages, owners.trail(battle), bot);
        decoders.add(decoder);
        return decoder;
    }

    /** They are spread evenly from the first client on, so that their cameras are a fair sample of the map. */
    private boolean decodes(int index) {
        return (long) index * clients.decoding() % size.clients() < clients.decoding();
    }

    private <T> T await(CompletableFuture<T> answer, int index) throws LoadtestException, InterruptedException {
        String failure = "client " + (index + 1) + " of " + size.clients() + " could not join: ";
        try {
            return answer.get(ANSWER_SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw new LoadtestException(failure + Outages.describe(Objects.requireNonNull(e.getCause())), e);
        } catch (TimeoutException e) {
            throw new LoadtestException(failure + "it took over " + ANSWER_SECONDS + " seconds", e);
        }
    }
}
