package dev.warhost.server.socket;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.hosting.BattleHandle;
import dev.warhost.server.hosting.BattleHandle.SeatName;
import dev.warhost.server.hosting.BattleStatus;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.hosting.Receipt;
import dev.warhost.server.hosting.Session;
import dev.warhost.server.hosting.Stamp;
import dev.warhost.server.replication.Link;
import dev.warhost.server.storage.Download;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** Battles with the seats ann (red) and bob (blue), which do nothing but note what they are told. */
public final class FakeHost implements Host, AutoCloseable {
    public final BlockingQueue<Guest> guests = new LinkedBlockingQueue<>();
    public volatile Runnable whileBuilding = () -> {};
    public volatile boolean closed;
    public volatile String trouble;

    private final List<BattleHandle> battles = new CopyOnWriteArrayList<>();
    private final AtomicInteger lastId = new AtomicInteger();

    public BattleHandle add(String name) {
        Battle battle = new Battle("b" + lastId.incrementAndGet(), name);
        battles.add(battle);
        return battle;
    }

    public void forgetAll() {
        battles.clear();
    }

    @Override
    public BattleHandle create(BattlePlan plan, Stamp stamp) {
        whileBuilding.run();
        return add(plan.scenario().name());
    }

    @Override
    public Optional<BattleHandle> find(String id) {
        return battles.stream().filter(battle -> battle.id().equals(id)).findFirst();
    }

    @Override
    public List<BattleHandle> battles() {
        return List.copyOf(battles);
    }

    @Override
    public Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    @Override
    public Optional<String> storageTrouble() {
        return Optional.empty();
    }

    @Override
    public CompletableFuture<Optional<Download>> recording(String id) {
        return CompletableFuture.completedFuture(Optional.empty());
    }

    @Override
    public CompletableFuture<Void> suspend() {
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void close() {
        closed = true;
    }

    public static final class Guest implements Session {
        public final String seat;
        public final Link link;
        /** Messages, and the words "drained" and "left". */
        public final AtomicInteger unblockings = new AtomicInteger();

        public final BlockingQueue<Object> told = new LinkedBlockingQueue<>();

        public volatile boolean busy;

        Guest(String seat, Link link) {
            this.seat = seat;
            this.link = link;
        }

        @Override
        public void look(ClientMessage.Camera camera) {
            told.add(camera);
        }

        @Override
        public void subscribe(ClientMessage.Subscribe wanted) {
            told.add(wanted);
        }

        @Override
        public boolean submit(ClientMessage.Command command) {
            return !busy && told.add(command);
        }

        @Override
        public boolean ask(ClientMessage.Query query) {
            return !busy && told.add(query);
        }

        @Override
        public void drained() {
            told.add("drained");
        }

        @Override
        public void unblocked() {
            unblockings.incrementAndGet();
        }

        @Override
        public void leave() {
            told.add("left");
        }
    }

    private final class Battle implements BattleHandle {
        private final String id;
        private final String name;
        private volatile boolean ended;

        Battle(String id, String name) {
            this.id = id;
            this.name = name;
        }

        @Override
        public String id() {
            return id;
        }

        @Override
        public List<SeatName> seats() {
            return List.of(new SeatName("ann", "red"), new SeatName("bob", "blue"));
        }

        @Override
        public BattleStatus status() {
            List<BattleStatus.Fate> fates = List.of(
                    new BattleStatus.Fate("hero", "red", true, 60, 1, 30, "{\"skin\":\"gold\"}"),
                    new BattleStatus.Fate("miller", "blue", false, 0, 0, 0, null));
            return ended
                    ? new BattleStatus(
                            id,
                            name,
                            BattleStatus.State.FINISHED,
                            7,
                            1,
                            0,
                            new BattleStatus.Outcome(List.of("red"), "why", fates))
                    : new BattleStatus(id, name, BattleStatus.State.RUNNING, 7, 2, 0, null);
        }

        @Override
        public long createdAt() {
            return 0;
        }

        @Override
        public Stamp stamp() {
            return null;
        }

        @Override
        public CompletionStage<BattleStatus> over() {
            return ended ? CompletableFuture.completedFuture(status()) : new CompletableFuture<>();
        }

        @Override
        public void end() {
            ended = true;
        }

        @Override
        public CompletableFuture<Receipt> steer(byte[] json, Stamp stamp) {
            throw new UnsupportedOperationException("commands are tested on a real host");
        }

        @Override
        public Session join(String seat, ClientMessage.Hello hello, Link link) {
            Guest guest = new Guest(seat, link);
            guests.add(guest);
            return guest;
        }
    }
}
