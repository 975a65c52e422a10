package dev.warhost.server.replication;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import org.jspecify.annotations.Nullable;

/** All that replication keeps for one client: little more than the chunks that it has. */
public final class Viewer {
    public static final int SPECTATOR = -1;

    final int seat;
    final int side;
    final boolean full;
    final Link link;
    final Feed feed;
    Camera camera;
    View view;

    /** The one before that. The two take turns. */
    private View formerView;

    boolean hasPicture;
    int descriptionsSent;
    int unitsInView;

    // What the view was last fitted to.
    private @Nullable Camera fittedCamera;

    int fittedRadius;

    Subscribe subscribed = Subscribe.NOTHING;
    boolean viewOwed;
    boolean sightOwed;
    int overviewVersion;

    Viewer(int seat, int side, boolean full, Link link, Feed feed, Camera camera) {
        this.seat = seat;
        this.side = side;
        this.full = full;
        this.link = link;
        this.feed = feed;
        this.camera = camera;
        view = new View(feed.changes.grid);
        formerView = new View(feed.changes.grid);
    }

    public void look(Camera where) {
        camera = where;
    }

    public void subscribe(Subscribe wanted) {
        if (!wanted.equals(subscribed)) {
            subscribed = wanted;
            viewOwed = true;
            sightOwed = true;
            overviewVersion = 0;
        }
    }

    void forgetPicture() {
        view.clear();
        unitsInView = 0;
        fittedCamera = null;
    }

    /** Returns whether the view changed. */
    @SuppressWarnings("ReferenceEquality") // Each camera message is a new object.
    boolean fitView(int largestRadius) {
        if (camera == fittedCamera && largestRadius == fittedRadius) {
            return false;
        }
        fittedCamera = camera;
        fittedRadius = largestRadius;
        viewOwed = true;
        if (view.suits(camera, largestRadius)) {
            return false;
        }
        View fitted = formerView;
        fitted.fit(camera, largestRadius, view);
        sightOwed |= !fitted.hasSameChunks(view);
        formerView = view;
        view = fitted;
        return true;
    }

    public boolean isFogged() {
        return feed.sight.isFogged();
    }
}
