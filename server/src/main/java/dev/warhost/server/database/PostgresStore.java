package dev.warhost.server.database;

import dev.warhost.server.storage.Store;
import java.io.IOException;
import java.io.InputStream;
import java.time.InstantSource;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A {@link Store} in the table {@code pieces}. It reads any battle, and writes only those whose lots this node holds. */
public final class PostgresStore implements Store {
    private static final String OR_OVER =
            " on conflict (battle, part, start) do update set bytes = excluded.bytes, written = excluded.written";
    private static final String PUT = "insert into pieces values (?, ?, ?, ?, ?)" + OR_OVER;

    private final Database database;
    private final Claims claims;
    private final InstantSource clock;
    private final Unsynced unsynced;

    public PostgresStore(Database database, Claims claims, InstantSource clock) {
        this.database = database;
        this.claims = claims;
        this.clock = clock;
        unsynced = new Unsynced((battle, part, offset, bytes) ->
                claims.write(List.of(battle), PUT, battle, name(part), offset, bytes, now()));
        // What is left from an earlier claim would be written over what other nodes have stored since.
        claims.onClaim(unsynced::dropAll);
    }

    @Override
    public String name() {
        return "the database";
    }

    @Override
    public boolean mayDecay() {
        return false;
    }

    @Override
    public void commit(List<Append> group) throws IOException {
        List<String> battles = group.stream().map(Append::battle).toList();
        claims.write(
                battles,
                "insert into pieces select battle, 'log', start, bytes, ? from unnest(?, ?, ?) as page (battle, start, bytes)"
                        + OR_OVER,
                now(),
                battles.toArray(String[]::new),
                group.stream().mapToLong(Append::offset).toArray(),
                group.stream().map(Append::bytes).toArray(byte[][]::new));
    }

    @Override
    public void replace(String battle, Part part, byte[] bytes) throws IOException {
        unsynced.drop(battle, part);
        claims.write(
                List.of(battle),
                PUT + "; delete from pieces where battle = ? and part = ? and start > 0",
                battle,
                name(part),
                0L,
                bytes,
                now(),
                battle,
                name(part));
    }

    @Override
    public void write(String battle, Part part, long offset, byte[] bytes) throws IOException {
        unsynced.add(battle, part, offset, bytes);
    }

    @Override
    public void truncate(String battle, Part part, long bytes) throws IOException {
        sync(battle, part);
        String name = name(part);
        claims.write(
                List.of(battle),
                """
                delete from pieces where battle = ? and part = ? and start >= ?;
                update pieces set bytes = substring(bytes for (? - start)::integer)
                where battle = ? and part = ? and start + length(bytes) > ?
                    and start = (select max(start) from pieces where battle = ? and part = ?);
                insert into pieces values (?, ?, 0, '', ?) on conflict do nothing""",
                battle,
                name,
                bytes,
                bytes,
                battle,
                name,
                bytes,
                battle,
                name,
                battle,
                name,
                now());
    }

    @Override
    public void sync(String battle, Part part) throws IOException {
        unsynced.flush(battle, part);
    }

    @Override
    public long size(String battle, Part part) throws IOException {
        syncIfHeld(battle, part);
        List<Long> last = database.query(
                "select start + length(bytes) from pieces where battle = ? and part = ? order by start desc limit 1",
                row -> row.getLong(1),
                battle,
                name(part));
        return last.isEmpty() ? ABSENT : last.get(0);
    }

    @Override
    public InputStream read(String battle, Part part, long offset) throws IOException {
        syncIfHeld(battle, part);
        return new PieceStream(database, battle, name(part), offset);
    }

    @Override
    public void delete(String battle, Part... parts) throws IOException {
        Stream.of(parts).forEach(part -> unsynced.drop(battle, part));
        claims.write(List.of(battle), "delete from pieces where battle = ? and part = any (?)", battle, names(parts));
    }

    @Override
    public void setAside(String battle, Part... parts) throws IOException {
        for (Part part : parts) {
            sync(battle, part);
        }
        claims.write(List.of(battle), """
                with moved as (delete from pieces where battle = ? and part = any (?) returning *)
                insert into damaged select battle, part, start, bytes from moved""", battle, names(parts));
    }

    @Override
    public void expire(String battle) throws IOException {
        database.execute("""
                delete from pieces where battle = ? and part = 'recording'
                    and not exists (select from pieces where battle = ? and part = 'plan')""", battle, battle);
    }

    @Override
    public List<Stored> list(Part part, String prefix) throws IOException {
        return database.query(
                """
                select first.battle, last.start + length(last.bytes), last.written
                from pieces first, lateral (
                    select * from pieces where battle = first.battle and part = first.part order by start desc limit 1
                ) last
                where first.start = 0 and first.part = ? and first.battle between ? and ? || '~'""",
                row -> new Stored(
                        row.getString(1),
                        row.getLong(2),
                        row.getObject(3, OffsetDateTime.class).toInstant()),
                name(part),
                prefix,
                prefix);
    }

    /** What is left unsynced of a battle that has moved was made again by its new node. */
    private void syncIfHeld(String battle, Part part) throws IOException {
        if (claims.holds(Lot.of(battle))) {
            sync(battle, part);
        }
    }

    private OffsetDateTime now() {
        return clock.instant().atOffset(ZoneOffset.UTC);
    }

    private static String name(Part part) {
        return part.name().toLowerCase(Locale.ROOT);
    }

    private static String[] names(Part... parts) {
        return Stream.of(parts).map(PostgresStore::name).toArray(String[]::new);
    }
}
