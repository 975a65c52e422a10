package dev.warhost.server.replication;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.wire.FrameWriter;
import dev.warhost.sim.Battle;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Scenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Sends a battle's frames: note what changed, encode each watched chunk once for each side, copy those bytes to each
 * client. It only reads the battle, and runs on the battle's thread.
 */
public final class Replicator {
    private final Battle battle;
    private final Briefing briefing;
    private final Changes changes;
    private final Assembler assembler;
    private final Subscriptions subscriptions;
    private final View nothing;
    private final ReplicationCounters counters = new ReplicationCounters();
    private final List<Viewer> viewers = new ArrayList<>();
    private final Map<FeedKey, Feed> feeds = new HashMap<>();

    private record FeedKey(int side, Encoding encoding) {}

    public Replicator(Battle battle, Briefing briefing) {
        this.battle = battle;
        this.briefing = briefing;
        changes = new Changes(battle);
        assembler = new Assembler(changes, battle.units());
        subscriptions = new Subscriptions(battle);
        nothing = View.empty(changes.grid);
    }

    public ReplicationCounters counters() {
        return counters;
    }

    /**
     * The new viewer's first frame is a reset. The seat may be {@link Viewer#SPECTATOR}, and the team is then ignored. A
     * seat that was added in the lobby is not in the battle yet, which is why the caller names its team.
     */
    public Viewer add(int seat, int team, Encoding encoding, boolean full, Camera camera, Link link) {
        Scenario scenario = battle.scenario();
        int side = seat == Viewer.SPECTATOR
                ? Sight.ALL_SEEING
                : scenario.teams().get(team).side();
        boolean hasSecrets = scenario.hidesAnything() || changes.details.anyPrivate();
        Feed feed = feeds.computeIfAbsent(new FeedKey(hasSecrets ? side : Sight.ALL_SEEING, encoding), this::openFeed);
        feed.viewers++;
        Viewer viewer = new Viewer(seat, side, full, link, feed, camera, nothing);
        viewers.add(viewer);
        return viewer;
    }

    public void remove(Viewer viewer) {
        viewers.remove(viewer);
        if (--viewer.feed.viewers == 0) {
            feeds.values().remove(viewer.feed);
        }
    }

    /**
     * Sends each viewer its frame, if it is due one. Call it once after every tick; and with {@code ticked} false to serve
     * newcomers and cameras while the battle stands still.
     */
    public void publish(boolean ticked) {
        if (viewers.isEmpty()) {
            changes.skip();
            return;
        }
        changes.capture(ticked);
        feeds.forEach((key, feed) -> feed.capture(ticked));

        for (int i = 0; i < viewers.size(); i++) {
            Viewer viewer = viewers.get(i);
            serve(viewer);
            if (!viewer.subscribed.equals(Subscribe.NOTHING)) {
                subscriptions.serve(viewer, ticked);
            }
            counters.unitsInViews += viewer.unitsInView;
            counters.unitsInBattle += battle.units().count();
        }
        feeds.forEach((key, feed) -> feed.nextEdition());
        changes.remember();
    }

    private void serve(Viewer viewer) {
        Link.Flow flow = viewer.link.flow();
        if (flow == Link.Flow.STOPPED) {
            return;
        }
        boolean reset = flow == Link.Flow.WANTS_RESET || !viewer.hasPicture;
        if (reset) {
            viewer.view = nothing;
            viewer.unitsInView = 0;
            viewer.fittedCamera = null;
            counters.resetsSent++;
        }
        View before = viewer.view;

        boolean viewChanged = fitView(viewer);

        FrameWriter writer = viewer.feed.writer;
        writer.begin(battle.tick(), reset || viewer.full);
        if (!viewer.full) {
            boolean moving = assembler.difference(viewer, before);
            if (reset || moving || !writer.isEmpty()) {
                send(viewer, reset);
            }
        } else if (reset || viewChanged || !assembler.isQuiet(viewer)) {
            assembler.wholeView(viewer);
            send(viewer, reset);
        }
    }

    /** Returns whether the view changed. */
    @SuppressWarnings(
            "ReferenceEquality") // Each camera message is a new object, and an unchanged view is the same one.
    private boolean fitView(Viewer viewer) {
        // The true figure would tell a side of a giant that it has not seen.
        int largestRadius =
                viewer.isFogged() ? Figures.MAX_RADIUS : battle.units().largestRadius();
        if (viewer.camera == viewer.fittedCamera && largestRadius == viewer.fittedRadius) {
            return false;
        }
        viewer.fittedCamera = viewer.camera;
        viewer.fittedRadius = largestRadius;
        viewer.viewOwed = true;
        View view = viewer.view.following(viewer.camera, largestRadius);
        if (view == viewer.view) {
            return false;
        }
        viewer.sightOwed |= !Arrays.equals(view.chunks, viewer.view.chunks);
        viewer.view = view;
        return true;
    }

    private void send(Viewer viewer, boolean reset) {
        List<byte[]> descriptions = viewer.feed.lexicon.revealed();
        while (viewer.descriptionsSent < descriptions.size()) {
            viewer.link.send(descriptions.get(viewer.descriptionsSent++));
        }
        viewer.feed.writer.finish();
        viewer.link.sendFrame(viewer.feed.writer, reset);
        viewer.hasPicture = true;

        counters.framesSent++;
    }

    private Feed openFeed(FeedKey key) {
        return new Feed(key.side(), key.encoding(), battle, changes, briefing, counters);
    }
}
