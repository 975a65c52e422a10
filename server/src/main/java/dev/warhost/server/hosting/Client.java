package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Command;
import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import dev.warhost.server.replication.Link;
import dev.warhost.server.replication.Viewer;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** One connection to a battle. Its event loop calls the {@link Session} methods; the tick thread uses the rest. */
final class Client implements Session {
    /** More than the rate limit lets through in a burst. It takes a stalled thread, or a flood of orders in turn play. */
    static final int MAX_WAITING_REQUESTS = 512;

    final int seat;
    final Hello hello;
    final Link link;
    final Herald.Heard heard = new Herald.Heard();
    final Allowance answers = new Allowance();
    final Allowance signals = new Allowance();

    /** Set from its welcome until it is let go. */
    @Nullable
    Viewer viewer;

    boolean synced;
    boolean toldOfEnd;
    boolean statsOwed;

    private final Mailbox mailbox;
    private final AtomicInteger waitingRequests = new AtomicInteger();
    private volatile @Nullable Camera camera;
    private volatile Subscribe subscribed = Subscribe.NOTHING;

    Client(int seat, Hello hello, Link link, Mailbox mailbox) {
        this.seat = seat;
        this.hello = hello;
        this.link = link;
        this.mailbox = mailbox;
        camera = hello.camera();
    }

    @Override
    public void look(Camera where) {
        camera = where;
        mailbox.knock();
    }

    @Override
    public void subscribe(Subscribe wanted) {
        subscribed = wanted;
        mailbox.knock();
    }

    @Override
    public boolean submit(Command command) {
        return post(command);
    }

    @Override
    public boolean ask(ClientMessage.Query query) {
        return post(query);
    }

    @Override
    public void drained() {
        mailbox.knock();
    }

    @Override
    public void unblocked() {
        mailbox.knock();
    }

    @Override
    public void leave() {
        mailbox.post(new Mailbox.Leave(this));
    }

    @Nullable
    Camera camera() {
        return camera;
    }

    boolean isSpectator() {
        return seat == Viewer.SPECTATOR;
    }

    boolean wantsStats() {
        return synced && subscribed.stats();
    }

    /** Passes on the latest camera and subscription. The latter waits until joining is over, which has a fixed order. */
    void updateViewer() {
        Camera latest = camera;
        if (viewer != null) {
            if (latest != null) {
                viewer.look(latest);
            }
            viewer.subscribe(synced ? subscribed : Subscribe.NOTHING);
        }
    }

    void requestServed() {
        waitingRequests.decrementAndGet();
    }

    private boolean post(ClientMessage request) {
        if (waitingRequests.get() == MAX_WAITING_REQUESTS) {
            return false;
        }
        waitingRequests.incrementAndGet();
        mailbox.post(new Mailbox.Request(this, request));
        return true;
    }
}
