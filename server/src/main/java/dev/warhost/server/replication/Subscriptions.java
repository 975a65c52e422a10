package dev.warhost.server.replication;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Rectangle;
import dev.warhost.protocol.wire.ServerMessages;
import dev.warhost.sim.Battle;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;

/**
 * Sends what clients have asked for besides frames: their view, their sight and their side's overview. Each says how
 * things stand, so a client that is behind is passed over and later gets only the latest.
 */
final class Subscriptions {
    /** In base64, this many bits are under 11 kB. */
    private static final int CELLS_PER_STRIP = 1 << 16;

    private final Battle battle;
    private final Map<Integer, Overview> overviews = new HashMap<>();

    Subscriptions(Battle battle) {
        this.battle = battle;
    }

    /** Called after the viewer's frame. */
    void serve(Viewer viewer, boolean ticked) {
        Subscribe wanted = viewer.subscribed;
        Sight sight = viewer.feed.sight;
        Overview overview = wanted.overview() ? overviewFor(viewer) : null;
        if (overview != null) {
            overview.bringUpToDate(sight, ticked);
        }
        if (wanted.sight() && sight.changed()) {
            viewer.sightOwed |= sight.changedWithin(viewer.view);
        }
        if (!viewer.link.caughtUp()) {
            return;
        }

        if (wanted.view() && viewer.viewOwed) {
            viewer.viewOwed = false;
            viewer.link.send(ServerMessages.encode(describeView(viewer)));
        }
        CellSet cells = sight.cells();
        if (wanted.sight() && viewer.sightOwed && cells != null) {
            viewer.sightOwed = false;
            sendSight(cells, viewer);
        }
        if (overview != null && viewer.overviewVersion != overview.version()) {
            viewer.overviewVersion = overview.version();
            overview.messages().forEach(viewer.link::send);
        }
    }

    private Overview overviewFor(Viewer viewer) {
        return overviews.computeIfAbsent(viewer.side, side -> new Overview(battle, side));
    }

    private ServerMessage.ViewInfo describeView(Viewer viewer) {
        ClientMessage.Camera camera = viewer.camera;
        double padding = View.padding(viewer.fittedRadius);
        Rectangle padded = new Rectangle(
                camera.x() - padding,
                camera.y() - padding,
                camera.width() + 2 * padding,
                camera.height() + 2 * padding);
        return new ServerMessage.ViewInfo(camera, padded, viewer.view.cells(), ChunkGrid.SIDE);
    }

    private void sendSight(CellSet cells, Viewer viewer) {
        Terrain terrain = battle.scenario().terrain();
        Rectangle chunks = viewer.view.cells();
        int left = (int) chunks.x();
        int width = Math.min((int) chunks.width(), terrain.width() - left);
        int bottom = Math.min((int) (chunks.y() + chunks.height()), terrain.height());
        for (int top = (int) chunks.y(); top < bottom; top += CELLS_PER_STRIP / width) {
            int height = Math.min(CELLS_PER_STRIP / width, bottom - top);
            byte[] bits = new byte[(width * height + 7) / 8];
            for (int y = 0, bit = 0; y < height; y++) {
                for (int x = 0; x < width; x++, bit++) {
                    if (cells.covers(Fixed.centre(left + x), Fixed.centre(top + y))) {
                        bits[bit >> 3] |= (byte) (1 << (bit & 7));
                    }
                }
            }
            viewer.link.send(ServerMessages.encode(new ServerMessage.SightCells(
                    left,
                    top,
                    width,
                    height,
                    Base64.getEncoder().encodeToString(bits),
                    top + height < bottom ? true : null)));
        }
    }
}
