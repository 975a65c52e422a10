package dev.warhost.server.replication;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.sim.Battle;
import dev.warhost.sim.crew.Crew;
import dev.warhost.sim.rules.Scenario;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * Sends a battle's frames: note what changed, encode each watched chunk once for each side, copy those bytes to each
 * client. It only reads the battle. The battle's thread calls it, and a crew shares the encoding and copying of a heavy tick.
 */
public final class Replicator {
    /** About a quarter of a millisecond. */
    private static final int BYTES_WORTH_A_HAND = 1 << 18;

    private static final int SORTING_TICKS = 64;
    private static final Comparator<Viewer> BY_PLACE = Comparator.comparingDouble(viewer -> viewer.camera.y());

    private final Battle battle;
    private final Crew crew;
    private final Briefing briefing;
    private final Changes changes;

    private final Subscriptions subscriptions;

    private final ReplicationCounters counters = new ReplicationCounters();
    private final List<Viewer> viewers = new ArrayList<>();
    private final List<Feed> feeds = new ArrayList<>();

    private final IntConsumer servePart = this::servePart;
    private int parts;
    private long lastFrameBytes;

    public Replicator(Battle battle, Briefing briefing) {
        this.battle = battle;
        crew = battle.crew();
        this.briefing = briefing;
        changes = new Changes(battle);

        subscriptions = new Subscriptions(battle);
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
        Feed feed = feedFor(hasSecrets ? side : Sight.ALL_SEEING, encoding);
        feed.viewers++;
        Viewer viewer = new Viewer(seat, side, full, link, feed, camera);
        viewers.add(viewer);
        return viewer;
    }

    public void remove(Viewer viewer) {
        viewers.remove(viewer);
        if (--viewer.feed.viewers == 0) {
            feeds.remove(viewer.feed);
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
        for (int i = 0; i < feeds.size(); i++) {
            feeds.get(i).capture(ticked);
        }

        long formerFrameBytes = counters.frameBytes;
        sendFrames();
        for (int i = 0; i < viewers.size(); i++) {
            Viewer viewer = viewers.get(i);
            if (!viewer.subscribed.equals(Subscribe.NOTHING)) {
                subscriptions.serve(viewer, ticked);
            }
            counters.unitsInViews += viewer.unitsInView;
            counters.unitsInBattle += battle.units().count();
        }
        for (int i = 0; i < feeds.size(); i++) {
            feeds.get(i).nextEdition();
        }
        lastFrameBytes = counters.frameBytes - formerFrameBytes;
        changes.remember();
    }

    /** Viewers that are near each other go to one hand, which then encodes their chunks for them all. */
    private void sendFrames() {
        parts = crew.partsFor(lastFrameBytes, BYTES_WORTH_A_HAND);
        if (parts > 1 && battle.tick() % SORTING_TICKS == 0) {
            viewers.sort(BY_PLACE);
        }
        crew.share(parts, servePart);
    }

    private void servePart(int part) {
        int end = Crew.start(part + 1, parts, viewers.size());
        for (int i = Crew.start(part, parts, viewers.size()); i < end; i++) {
            Viewer viewer = viewers.get(i);
            viewer.feed.assembler(part).serve(viewer);
        }
    }

    private Feed feedFor(int side, Encoding encoding) {
        for (Feed feed : feeds) {
            if (feed.side == side && feed.encoding == encoding) {
                return feed;
            }
        }
        Feed feed = new Feed(side, encoding, battle, changes, briefing.names(), crew.hands(), counters);
        feeds.add(feed);
        return feed;
    }
}
