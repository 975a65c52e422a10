package dev.warhost.server.cluster;

import dev.warhost.server.access.Drawer;
import dev.warhost.server.database.Claims;
import dev.warhost.server.database.Database;
import dev.warhost.server.database.DatabaseAddress;
import dev.warhost.server.database.PostgresDrawer;
import dev.warhost.server.database.PostgresStore;
import dev.warhost.server.database.Register;
import dev.warhost.server.storage.Archive;
import dev.warhost.server.storage.LaneThreads;
import dev.warhost.server.storage.Retention;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** A node's share of the database: its number, its claims, and all that writes under them. */
public final class NodeStorage implements AutoCloseable {
    final Database database;
    final Register register;
    final Claims claims;

    /** Completes when the database shows that another node has taken this one's place. */
    final CompletableFuture<Boolean> superseded = new CompletableFuture<>();

    private final LaneThreads threads = new LaneThreads();
    private final Archive archive;
    private volatile BooleanSupplier sweeps = () -> false;

    private NodeStorage(Database database, Retention retention, MeterRegistry registry) throws IOException {
        this.database = database;
        register = new Register(database);
        claims = new Claims(database, register.node(), () -> superseded.complete(true));
        InstantSource clock = InstantSource.system();
        archive = new Archive(
                new PostgresStore(database, claims, clock),
                threads.lanes(),
                retention,
                clock,
                registry,
                () -> sweeps.getAsBoolean());
        database.watch(registry);
    }

    public static NodeStorage open(DatabaseAddress address, Retention retention, MeterRegistry registry)
            throws IOException {
        Database database = Database.open(address);
        try {
            return new NodeStorage(database, retention, registry);
        } catch (IOException e) {
            database.close();
            throw new IOException("cannot use the database " + address + ": " + e, e);
        }
    }

    public Archive archive() {
        return archive;
    }

    public Drawer drawer(String name) {
        return new PostgresDrawer(database, claims, name);
    }

    void sweepWhile(BooleanSupplier steward) {
        sweeps = steward;
    }

    @Override
    public void close() {
        threads.close();
        database.close();
    }
}
