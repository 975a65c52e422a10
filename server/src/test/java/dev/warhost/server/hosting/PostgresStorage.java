package dev.warhost.server.hosting;

import dev.warhost.server.database.Line;
import dev.warhost.server.database.Line.Fate;
import dev.warhost.server.database.Lot;
import dev.warhost.server.database.Node;
import dev.warhost.server.database.Postgres;
import dev.warhost.server.storage.Lane;
import dev.warhost.server.storage.Store;
import java.io.IOException;
import java.time.InstantSource;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;

/** One lot in a real database. Each process is a new node, which claims it. */
final class PostgresStorage implements Storage {
    static final Lot LOT = new Lot("0000010");

    /** A fake day of sweeps once a minute would be thousands of real queries. */
    private static final int MINUTES_PER_SWEEP = 30;

    private static final String NAMED = " where battle || '.' || part = ?";

    final Line line;
    /** The present process. */
    Node node;

    private final Postgres postgres;
    private final InstantSource wall;
    private final Random random;
    private BooleanSupplier fails = () -> false;
    private long changesLeft = Long.MAX_VALUE;
    private long serials;
    private long minutes;

    private PostgresStorage(Postgres postgres, InstantSource wall, long seed) {
        this.postgres = postgres;
        this.wall = wall;
        random = new Random(seed);
        line = postgres.newLine();
        line.writes = this::nextFate;
    }

    static Site site(Postgres postgres, long seed) {
        return new Site(wall -> new PostgresStorage(postgres, wall, seed));
    }

    static PostgresStorage of(Site site) {
        return (PostgresStorage) site.storage;
    }

    @Override
    public Store open(Lane background) throws IOException {
        node = new Node(line.database, wall);
        node.claims.claim(LOT);
        return node.store;
    }

    @Override
    public String prefix() {
        return LOT.id();
    }

    @Override
    public String newId() {
        return LOT.battle(++serials);
    }

    @Override
    public boolean sweeps() {
        return minutes++ % MINUTES_PER_SWEEP == 0;
    }

    @Override
    public void failWhen(BooleanSupplier fails) {
        this.fails = fails;
    }

    @Override
    public String trouble() {
        return "the database cannot be written: it cannot be reached";
    }

    @Override
    public void stopAfter(long changes) {
        changesLeft = changes;
    }

    @Override
    public boolean hasStopped() {
        return changesLeft < 0;
    }

    /** A node keeps nothing on its own machine. */
    @Override
    public void cutPower() {}

    @Override
    public List<String> names() {
        return postgres.column("select distinct battle || '.' || part from pieces order by 1");
    }

    @Override
    public List<String> damaged() {
        return postgres.column("select distinct name || '.' || part from damaged order by 1");
    }

    @Override
    public byte[] bytes(String name) {
        List<String> pieces =
                postgres.column("select encode(bytes, 'hex') from pieces" + NAMED + " order by start", name);
        return HexFormat.of().parseHex(String.join("", pieces));
    }

    @Override
    public byte[] damagedBytes(String name) {
        String[] battleAndPart = name.split("\\.", 2);
        return postgres.setAside(battleAndPart[0], battleAndPart[1]);
    }

    @Override
    public void put(String name, byte[] bytes) {
        postgres.run("delete from pieces" + NAMED + " and start > 0", name);
        postgres.run("update pieces set bytes = ?" + NAMED, bytes, name);
    }

    @Override
    public void delete(String name) {
        postgres.run("delete from pieces" + NAMED, name);
    }

    private Fate nextFate() {
        if (changesLeft-- < 0) {
            return Fate.NOT_SENT;
        }
        if (hasStopped() || fails.getAsBoolean()) {
            return random.nextBoolean() ? Fate.NOT_SENT : Fate.ANSWER_LOST;
        }
        return Fate.ANSWERED;
    }
}
