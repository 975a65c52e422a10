package dev.warhost.server.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.warhost.server.access.Drawer;
import dev.warhost.server.storage.Store.Part;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.atomic.AtomicInteger;

/** What one process has of the database. */
public final class Node {
    public final Register register;
    public final Claims claims;
    public final PostgresStore store;
    /** How often it has been told that another has taken its place. */
    public final AtomicInteger supersessions = new AtomicInteger();

    private final Database database;

    public Node(Database database, InstantSource clock) throws IOException {
        this.database = database;
        register = new Register(database);
        claims = new Claims(database, register.node(), supersessions::incrementAndGet);
        store = new PostgresStore(database, claims, clock);
    }

    static Node holding(Database database, Lot... lots) throws IOException {
        Node node = new Node(database, InstantSource.fixed(Instant.EPOCH));
        for (Lot lot : lots) {
            node.claims.claim(lot);
        }
        return node;
    }

    public Drawer drawer(String name) {
        return new PostgresDrawer(database, claims, name);
    }

    int number() {
        return register.node();
    }

    String text(String battle, Part part) throws IOException {
        try (InputStream in = store.read(battle, part, 0)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
