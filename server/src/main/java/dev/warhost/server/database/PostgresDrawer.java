package dev.warhost.server.database;

import dev.warhost.server.access.Drawer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A {@link Drawer} in the table {@code documents}. It writes only for the lots that this node holds. */
public final class PostgresDrawer implements Drawer {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresDrawer.class);

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Kept(String name, byte[] json) {}

    private final Database database;
    private final Claims claims;
    private final String drawer;

    public PostgresDrawer(Database database, Claims claims, String drawer) {
        this.database = database;
        this.claims = claims;
        this.drawer = drawer;
    }

    @Override
    public void put(String name, JsonNode document) throws IOException {
        claims.write(
                List.of(name),
                "insert into documents values (?, ?, ?) on conflict (drawer, name) do update set json = excluded.json",
                drawer,
                name,
                JsonMapper.shared().writeValueAsBytes(document));
    }

    @Override
    public void remove(String name) throws IOException {
        claims.write(List.of(name), "delete from documents where drawer = ? and name = ?", drawer, name);
    }

    @Override
    public <T> Contents<T> read(String prefix, Function<JsonNode, T> parser) throws IOException {
        Contents<T> contents = new Contents<>(new ArrayList<>(), new ArrayList<>());
        List<Kept> all = database.query(
                "select name, json from documents where drawer = ? and name between ? and ? || '~'",
                row -> new Kept(row.getString(1), row.getBytes(2)),
                drawer,
                prefix,
                prefix);
        for (Kept kept : all) {
            try {
                contents.documents().add(parser.apply(JsonMapper.shared().readTree(kept.json())));
            } catch (RuntimeException damage) {
                database.execute("insert into damaged values (?, ?, 0, ?)", kept.name(), drawer, kept.json());
                LOG.warn("{} in {} is damaged, and has been set aside", kept.name(), drawer);
                contents.damaged().add(kept.name());
            }
        }
        return contents;
    }
}
