package dev.warhost.server.loadtest;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ServerMessage.MapInfo;

/**
 * One camera's path: a straight line that bounces off the map's edges. The starts form a golden-ratio lattice, which
 * covers the map evenly for any number of clients.
 */
final class Pan {
    static final double CELLS_PER_SECOND = 10;

    private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

    private final Load.Clients clients;
    private final double spanX;
    private final double spanY;
    private final double startX;
    private final double startY;
    private final double heading;

    Pan(int client, int ofClients, Load.Clients clients, MapInfo map) {
        this.clients = clients;
        spanX = Math.max(0, map.width() - clients.cameraWidth());
        spanY = Math.max(0, map.height() - clients.cameraHeight());
        startX = spanX * (client + 0.5) / ofClients;
        startY = spanY * ((0.5 + client * GOLDEN_RATIO) % 1);
        // Another irrational step, so that where a camera heads has nothing to do with where it starts.
        heading = 2 * Math.PI * (client + 1) * Math.sqrt(2);
    }

    Camera at(double seconds) {
        double travelled = seconds * CELLS_PER_SECOND;
        return Camera.of(
                bounce(startX + travelled * Math.cos(heading), spanX),
                bounce(startY + travelled * Math.sin(heading), spanY),
                clients.cameraWidth(),
                clients.cameraHeight());
    }

    private static double bounce(double position, double span) {
        return span == 0 ? 0 : Math.abs(Math.IEEEremainder(position, 2 * span));
    }
}
