package dev.warhost.server.loadtest;

import dev.warhost.protocol.message.Encoding;

/**
 * What to put a server through.
 *
 * @param scenario a file, or a name that the server knows
 */
public record Load(String scenario, Size size, Clients clients, int warmupSeconds, int seconds) {
    public record Size(int battles, int clientsEach) {
        public static final int MAX_CLIENTS = 10_000;

        public int clients() {
            return battles * clientsEach;
        }
    }

    /**
     * How the clients behave.
     *
     * @param takeSeats a battle's first clients join as players, and the rest as spectators
     * @param decoding how many clients decode what they get. The rest only read it, which leaves the server more CPU
     * @param ordersPerSecond at most, by each player that decodes
     */
    public record Clients(
            boolean takeSeats,
            int decoding,
            double ordersPerSecond,
            Encoding encoding,
            int cameraWidth,
            int cameraHeight) {}

    Load resized(Size other) {
        return new Load(scenario, other, clients, warmupSeconds, seconds);
    }
}
