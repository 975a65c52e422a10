package dev.warhost.server.cluster;

/**
 * A node, this one included.
 *
 * @param address as Pekko writes it
 * @param socketUrl where clients find it
 */
record Peer(String address, String socketUrl) {}
