package dev.warhost.bench;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Zone;

/**
 * Who watches a battle.
 *
 * @param ground where the cameras stay
 * @param inFull whether the clients also get the overview, and the battle is recorded
 */
record Audience(int clients, Zone ground, Cameras cameras, Encoding encoding, boolean inFull) {
    enum Cameras {
        STILL,
        /** Each to and fro across the ground, in a lane of its own. */
        PANNING,
        /** All on one tick, once a second, and each to a place that it did not see. */
        JUMPING,
        /** Each covers all the ground. */
        WHOLE
    }

    private static final int WIDTH = 64;
    private static final int HEIGHT = 36;
    private static final double CELLS_PANNED_A_TICK = 0.2;
    private static final int TICKS_A_REPORT = 4;
    private static final int TICKS_A_JUMP = 20;

    static Audience allOver(Scenario scenario, int clients, Cameras cameras, Encoding encoding) {
        Zone map = new Zone(
                "", 0, 0, scenario.terrain().width(), scenario.terrain().height());
        return new Audience(clients, map, cameras, encoding, false);
    }

    boolean reports(int client, int tick) {
        return cameras == Cameras.JUMPING
                ? tick % TICKS_A_JUMP == 0
                : cameras == Cameras.PANNING && client % TICKS_A_REPORT == tick % TICKS_A_REPORT;
    }

    Camera camera(int client, int tick) {
        if (cameras == Cameras.WHOLE) {
            return Camera.of(ground.cellX(), ground.cellY(), ground.width(), ground.height());
        }
        int lane = cameras == Cameras.JUMPING ? (client + tick / TICKS_A_JUMP * clients / 3) % clients : client;
        int span = Math.max(1, ground.width() - WIDTH);
        double travelled = client * 97 + tick * CELLS_PANNED_A_TICK;
        double y = ground.cellY() + (double) lane * (ground.height() - HEIGHT) / clients;
        return Camera.of(ground.cellX() + Math.abs(travelled % (2 * span) - span), y, WIDTH, HEIGHT);
    }
}
